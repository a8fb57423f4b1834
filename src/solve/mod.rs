//! Shortest games.

mod all;
mod game;
mod replay;
pub(crate) mod table;
pub(crate) mod textbook;
mod unfinishable;

use crate::board::Board;
pub use all::Count;
pub use game::Game;
pub use replay::{Replay, ReplayError};
use table::Table;
pub use unfinishable::Unfinishable;

impl Board {
    /// Finds a game with the least number of rolls. Of all such games it is the one that takes
    /// the largest roll at the first place where they differ.
    ///
    /// ```
    /// // The best way is up to 60, down the snake, and up again.
    /// let board = ladders::Board::builder(100).ladder(3, 60).snake(62, 30).ladder(31, 97).build()?;
    /// assert_eq!(board.solve()?.rolls(), [2, 2, 1, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If no sequence of rolls reaches the last square.
    pub fn solve(&self) -> Result<Game, Unfinishable> {
        let start = self.rules().start;
        let mut farthest = start;
        match textbook::search(&Table::new(self), start, |step| farthest = farthest.max(step.to)) {
            Some(rolls) => Ok(Game { board: self.clone(), rolls }),
            None => Err(Unfinishable::new(self, farthest)),
        }
    }

    /// The least number of rolls that finishes the game, if it can be finished.
    #[must_use]
    pub fn min_rolls(&self) -> Option<u32> {
        self.min_rolls_from(self.rules().start)
    }

    fn min_rolls_from(&self, start: u32) -> Option<u32> {
        textbook::search(&Table::new(self), start, |_| ()).map(|rolls| rolls.len() as u32)
    }
}
