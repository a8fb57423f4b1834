//! The tuned search, which moves a whole layer at once.

mod large;
mod queue;
mod scattered;
mod small;
mod totals;
mod trail;

use totals::{Totals, with_totals};

use super::unfinishable::Blocked;
use crate::board::Board;
use crate::rules::Position;

/// A board whose rules the tuned search plays by.
#[derive(Clone, Copy)]
pub(super) struct Tuned<'a>(&'a Board);

impl<'a> Tuned<'a> {
    #[inline]
    pub(super) fn new(board: &'a Board) -> Option<Self> {
        board.rules().is_tuned().then_some(Self(board))
    }

    /// The least number of rolls from `start`, which is not the finish.
    #[inline]
    pub(super) fn min_rolls(self, start: Position) -> Option<u32> {
        let dice = &self.0.rules().dice;
        let start = start.square();
        with_totals(
            dice,
            |d6| self.count(start, d6),
            |runs| self.count(start, runs),
        )
    }

    /// The rolls of the shortest game, which has at least one.
    #[inline]
    pub(super) fn rolls(self) -> Result<Vec<u32>, Blocked> {
        with_totals(
            &self.0.rules().dice,
            |d6| self.game(d6),
            |runs| self.game(runs),
        )
    }

    /// How far a game gets, if none finishes.
    pub(super) fn blocked(self) -> Option<Blocked> {
        let board = self.0;
        let start = self.0.rules().start;
        let dice = &board.rules().dice;
        with_totals(
            dice,
            |d6| large::min_rolls(board, start, d6),
            |runs| large::min_rolls(board, start, runs),
        )
        .err()
    }

    #[inline]
    fn count(self, start: u32, totals: impl Totals) -> Option<u32> {
        match self.0.small_index() {
            Some(jumps) => small::search(self.0, jumps, start, totals, |_, _| ()),
            None if scattered::suits(self.0, totals) => {
                scattered::search(self.0, start, totals, |_| ())
            }
            None => large::min_rolls(self.0, start, totals).ok(),
        }
    }

    #[inline]
    fn game(self, totals: impl Totals) -> Result<Vec<u32>, Blocked> {
        let rolls = match self.0.small_index() {
            Some(jumps) => small::rolls(self.0, jumps, totals),
            None if scattered::suits(self.0, totals) => scattered::rolls(self.0, totals),
            None => None,
        };
        // Those two do not note how far they got, and the small one gives up on a game of many rolls.
        rolls.map_or_else(|| large::rolls(self.0, totals), Ok)
    }
}
