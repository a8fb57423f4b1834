//! A board as `serde` sees it: the keys of the native file, without those that have their default.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Board;
use super::jump::Jump;
use crate::rules::Rules;

// A key that is not known may be a rule, and the board would be another game without it.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Board", expecting = "a board", deny_unknown_fields)]
pub(crate) struct Record {
    #[serde(
        default,
        deserialize_with = "known_version",
        skip_serializing_if = "Option::is_none"
    )]
    format: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    squares: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    overshoot: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chain: Option<bool>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    again: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    third_again: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    enter_on: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    miss: Vec<u32>,
    #[serde(default)]
    ladders: Vec<(u32, u32)>,
    #[serde(default)]
    snakes: Vec<(u32, u32)>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    labels: BTreeMap<u32, String>,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [ladders, snakes] = self
            .jumps_by_kind()
            .map(|jumps| jumps.iter().map(|&Jump { from, to }| (from, to)).collect());
        let record = Record {
            format: Some(self.version()).filter(|&version| version > 1),
            ladders,
            snakes,
            labels: self.0.labels.iter().cloned().collect(),
            ..self.settings()
        };
        record.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Record::deserialize(deserializer)?
            .build()
            .map_err(D::Error::custom)
    }
}

/// The newest version of the native file.
pub(crate) const VERSION: u64 = 2;

impl Board {
    /// Its record, without the version, the jumps and the labels.
    pub(crate) fn settings(&self) -> Record {
        let Rules {
            start,
            dice,
            overshoot,
            chain,
            again,
            third_again,
            enter_on,
            miss,
        } = self.rules();
        let default = Rules::default();
        Record {
            name: self.name().map(Into::into),
            squares: self.squares(),
            columns: self.columns(),
            start: (*start != default.start).then_some(*start),
            dice: (*dice != default.dice).then(|| dice.to_string()),
            overshoot: (*overshoot != default.overshoot).then(|| overshoot.to_string()),
            chain: (*chain != default.chain).then_some(*chain),
            again: again.clone(),
            third_again: (*third_again != default.third_again).then(|| third_again.to_string()),
            enter_on: enter_on.clone(),
            miss: miss.clone(),
            ..Record::default()
        }
    }

    /// The oldest version that holds this board. A reader of version 1 only warns of a key that it
    /// does not know, and would answer for another game.
    pub(crate) fn version(&self) -> u64 {
        // Every rule is named, so that a new one stops the compiler here.
        let rules = self.rules();
        let Rules {
            start: _,
            dice,
            overshoot: _,
            chain: _,
            again: _,
            third_again: _,
            enter_on: _,
            miss: _,
        } = rules;
        let has_new_rule = rules.has_house_rules() || dice.has_weights();
        if has_new_rule || self.labels().next().is_some() {
            2
        } else {
            1
        }
    }
}

/// Checked while deserializing, so that a newer file is refused for its version and not for a new key.
fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u64>, D::Error> {
    match u64::deserialize(deserializer)? {
        format @ 1..=VERSION => Ok(Some(format)),
        format => Err(D::Error::custom(format!(
            "this board is in format {format}, and this version of ladders reads formats 1 to {VERSION}"
        ))),
    }
}

impl Record {
    fn build(self) -> Result<Board, Box<dyn std::error::Error>> {
        let default = Rules::default();
        let mut board = Board::builder(self.squares).rules(Rules {
            start: self.start.unwrap_or(default.start),
            dice: self.dice.map_or(Ok(default.dice), |dice| dice.parse())?,
            overshoot: self
                .overshoot
                .map_or(Ok(default.overshoot), |rule| rule.parse())?,
            chain: self.chain.unwrap_or(default.chain),
            again: self.again,
            third_again: self
                .third_again
                .map_or(Ok(default.third_again), |rule| rule.parse())?,
            enter_on: self.enter_on,
            miss: self.miss,
        });
        board.0.name = self.name;
        board.0.columns = self.columns;
        board.0.labels = self.labels;
        for (from, to) in self.ladders {
            board = board.ladder(from, to);
        }
        for (from, to) in self.snakes {
            board = board.snake(from, to);
        }
        let board = board.build()?;
        match self.format {
            Some(format) if format < board.version() => Err(format!(
                "format {format} cannot hold this board; write format {}",
                board.version()
            )
            .into()),
            _ => Ok(board),
        }
    }
}
