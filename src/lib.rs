//! The least number of rolls that finishes a Snakes and Ladders board, and the rolls themselves.
//!
//! ```
//! use ladders::Board;
//!
//! let board = Board::builder(25).ladder(2, 14).snake(18, 4).build()?;
//! let game = board.solve()?;
//! assert_eq!(game.rolls(), [1, 6, 5]);
//! assert_eq!(game.moves().next().unwrap().to, 14);
//! assert_eq!(board.min_rolls(), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod rules;
mod solve;

pub use board::{Board, BoardBuilder, BoardError, Jump};
pub use rules::{Dice, Move, Overshoot, RuleError, Rules};
pub use solve::{Game, Unfinishable};
