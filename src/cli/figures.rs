//! The odds of a game, as names and figures. The playground compiles this file too.

use std::time::Duration;

use ladders::{Fraction, Odds, Table};

use crate::shared::words::{counted, figure, percent};

pub const TOO_LONG: &str = "games this long would take over 10^9 moves or 10^7 rolls to follow";

pub struct Figures<'a> {
    pub odds: &'a Odds,
    pub players: u8,
    /// How long a roll takes.
    pub pace: Duration,
    pub exact: Option<&'a Fraction>,
    /// Numbers of rolls, for the chance of finishing within each.
    pub within: &'a [u32],
}

/// The median, the mode, and the 90th and 99th percentiles.
pub fn landmarks(odds: &Odds) -> [Option<u32>; 4] {
    odds.distribution.as_ref().map_or([None; 4], |rolls| {
        [rolls.quantile(0.5), rolls.mode(), rolls.quantile(0.9), rolls.quantile(0.99)]
    })
}

impl Figures<'_> {
    /// For a board whose shortest game has `least` rolls. A line with no name goes on from the last.
    pub fn lines(&self, least: usize) -> Vec<(String, String)> {
        let (&Self { odds, players, pace, exact, within }, mut lines) = (self, Vec::new());
        let mut line = |name: &str, value: String| lines.push((name.into(), value));
        let nearly_sure = odds.mean.is_none() && percent(odds.finish_chance) == "100%";
        line(
            "chance of finishing",
            if nearly_sure { "just under 100%".into() } else { percent(odds.finish_chance) },
        );
        line(
            "mean",
            odds.mean
                .map_or("none: a game can go on for ever".into(), |mean| figure(mean) + " rolls"),
        );
        if let Some(exact) = exact {
            line("exactly", exact.to_string());
        }
        if let Some(turns) = odds.mean_turns.filter(|_| odds.mean_turns != odds.mean) {
            line("mean in turns", figure(turns));
        }
        if let Some(std_dev) = odds.std_dev {
            line("standard deviation", figure(std_dev));
        }
        let names = ["median", "mode", "90% finish within", "99% finish within"];
        for (name, rolls) in names.into_iter().zip(landmarks(odds)) {
            if let Some(rolls) = rolls {
                line(name, rolls.to_string());
            }
        }
        if let Some(rolls) = &odds.distribution {
            for &most in within {
                line(&format!("within {}", counted(most, "roll")), percent(rolls.within(most)));
            }
        }
        let chance = if odds.shortest_chance > 1e-300 {
            percent(odds.shortest_chance)
        } else {
            "under 1e-298%".into()
        };
        line("shortest game", format!("{}, with a chance of {chance}", counted(least, "roll")));
        for (seat, chance) in (1..).zip(odds.win_chances(players.into()).unwrap_or_default()) {
            line(&format!("player {seat} wins"), percent(chance));
        }
        if let Some(table @ Table { mean_rounds, mean_turns, p90_turns, mean_rolls, .. }) =
            odds.table(players.into())
        {
            let (minutes, pace) =
                (table.minutes(pace.as_secs_f64()), counted(pace.as_secs_f64(), "second"));
            line(
                &format!("with {}", counted(players, "player")),
                format!("{minutes:.1} minutes on average, at {pace} a roll"),
            );
            line(
                "",
                format!("{mean_rounds:.1} rounds, {mean_turns:.1} turns, {mean_rolls:.1} rolls"),
            );
            line("", format!("90% end within {}", counted(p90_turns, "turn")));
        }
        lines
    }
}
