//! A sequence of rolls on a board.

use std::fmt;

use crate::board::Board;
use crate::rules::Move;

/// A sequence of rolls from the start square. See [`Board::solve`].
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    pub(super) board: Board,
    pub(super) rolls: Vec<u32>,
}

impl Game {
    /// The rolls, in playing order.
    #[must_use]
    pub fn rolls(&self) -> &[u32] {
        &self.rolls
    }

    /// What each roll does. The moves are made as they are asked for, so a game takes only 4
    /// bytes a roll.
    #[must_use]
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + '_ {
        let mut square = self.board.rules().start;
        self.rolls.iter().map(move |&roll| {
            let step = self.board.play(square, roll);
            square = step.to;
            step
        })
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("rolls", &self.rolls).finish_non_exhaustive()
    }
}
