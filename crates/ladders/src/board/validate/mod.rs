//! The one place where a description becomes a valid board.

mod jumps;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::fault::{BoardError, Fault, MAX_LABEL, MAX_SQUARES, Part};
use super::setup::Setup;
use super::{Board, Parts};
use crate::rules::Rules;

/// The most moves that a search is asked to try one by one. One die numbered from 1 is free of
/// it; with other dice, each layer can be a single square.
const MAX_MOVES: u64 = 1_000_000_000;

impl Setup {
    /// On success the rules and the name are moved out.
    pub(crate) fn validate(&mut self) -> Result<Board, BoardError> {
        let mut error = BoardError::new();
        self.check_size(&mut error);
        if self.rules.has_house_rules() || self.rules.has_memory() {
            self.check_house_rules(&mut error);
        }
        // Built in place in the `Arc`: moving the parts costs as much as a search.
        let mut board = Arc::<Parts>::default();
        let parts = Arc::get_mut(&mut board).expect("it is not shared yet");
        if !self.labels.is_empty() {
            parts.labels = self.checked_labels(&mut error);
        }
        if !self.try_small_index(&mut parts.jumps) {
            parts.jumps = self.build_jumps(&mut error);
        }
        if !error.faults().is_empty() {
            return Err(error);
        }
        parts.squares = self.squares;
        parts.columns = self.columns;
        parts.name = self.name.take().filter(|name| !name.is_empty());
        std::mem::swap(&mut parts.rules, &mut self.rules);
        Ok(Board(board))
    }

    #[inline]
    fn check_size(&self, error: &mut BoardError) {
        let last = self.squares;
        let start = self.rules.start;
        let dice = &self.rules.dice;
        if last == 0 {
            error.add(Part::Squares, Fault::NoSquares);
        } else if last > MAX_SQUARES {
            error.add(Part::Squares, Fault::TooManySquares);
        } else if start > last {
            error.add(Part::Start, Fault::StartPastTheEnd { start, last });
        } else if (!self.rules.is_tuned() || dice.has_gaps() || *dice.range().start() > 1)
            && (self.rules.move_count(last) > MAX_MOVES
                || self.rules.numbering().positions(last) > MAX_SQUARES.into())
        {
            error.add(Part::Dice, Fault::TooManyMoves);
        }
        if self.columns == Some(0) {
            error.add(Part::Columns, Fault::NoColumns);
        }
    }

    /// Also sorts their lists, and removes duplicates.
    fn check_house_rules(&mut self, error: &mut BoardError) {
        for list in [
            &mut self.rules.again,
            &mut self.rules.enter_on,
            &mut self.rules.miss,
        ] {
            list.sort_unstable();
            list.dedup();
        }
        let rules = &self.rules;
        let Rules {
            dice,
            again,
            enter_on,
            miss,
            ..
        } = rules;
        for (part, totals) in [(Part::Again, again), (Part::EnterOn, enter_on)] {
            if let Some(&total) = totals.iter().find(|&&total| !dice.can_give(total)) {
                error.add(part, Fault::ImpossibleTotal(total));
            }
        }
        if let Some(&square) = miss
            .iter()
            .find(|square| !(1..=self.squares).contains(square))
        {
            error.add(Part::Miss, Fault::MissOffTheBoard(square));
        }
        if again.is_empty() {
            if rules.has_memory() {
                error.add(Part::ThirdAgain, Fault::ThirdWithoutAgain);
            }
        } else if !rules.has_memory()
            && *again == dice.rolls()
            && self.idle_misses().len() == miss.len()
        {
            error.add(Part::Again, Fault::EndlessTurn);
        }
    }

    /// The squares that miss a turn, but on which no move ends with the game still to finish.
    pub(crate) fn idle_misses(&self) -> Vec<u32> {
        if self.rules.miss.is_empty() {
            return Vec::new();
        }
        let miss = BTreeSet::from_iter(&self.rules.miss);
        let starts = self.jumps.iter().map(|(jump, _)| jump.from);
        let mut idle: BTreeSet<u32> = starts.filter(|from| miss.contains(from)).collect();
        if !self.rules.chain {
            // A player does stay on a jump's start if another jump ends there.
            for (jump, _) in &self.jumps {
                idle.remove(&jump.to);
            }
        }
        if miss.contains(&self.squares) {
            idle.insert(self.squares);
        }
        idle.into_iter().collect()
    }

    /// The labels that have any words.
    fn checked_labels(&self, error: &mut BoardError) -> Vec<(u32, String)> {
        let labels = self.labels.iter().filter(|(_, words)| !words.is_empty());
        for (&square, words) in labels.clone() {
            if !(1..=self.squares).contains(&square) {
                error.add(Part::Label(square), Fault::LabelOffTheBoard(square));
            } else if words.chars().count() > MAX_LABEL {
                error.add(Part::Label(square), Fault::LabelTooLong(square));
            }
        }
        labels
            .map(|(&square, words)| (square, words.clone()))
            .collect()
    }
}
