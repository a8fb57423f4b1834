//! What is asked for, and why it may not be had.

use std::ops::RangeInclusive;

use thiserror::Error;

use crate::board::Board;
use crate::limit::LimitError;

/// Describes a board to [`generate`](Self::generate).
///
/// ```
/// use ladders::{Board, generate::Order};
///
/// let blank = Board::builder(36).build()?;
/// let order = Order::new(&blank).ladders(3).snakes(4).min_rolls(4).mean(10.0..=20.0);
/// let board = order.generate(1)?;
/// assert_eq!((board.jumps().len(), board.min_rolls()), (7, Some(4)));
/// assert_eq!(order.generate(1)?, board);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Order {
    pub(super) blank: Board,
    pub(super) ladders: u32,
    pub(super) snakes: u32,
    pub(super) min_rolls: Option<u32>,
    pub(super) mean: Option<RangeInclusive<f64>>,
    pub(super) session: Option<Session>,
    pub(super) tidy: bool,
}

/// How long the whole table's game is to take.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Session {
    pub(super) minutes: RangeInclusive<f64>,
    pub(super) players: usize,
    pub(super) seconds_a_roll: f64,
}

impl Order {
    /// Asks for a board that is like `blank` in all but its jumps, and has no targets.
    pub fn new(blank: &Board) -> Self {
        let usual = |per_hundred: u32| blank.squares().min(1000) * per_hundred / 100;
        Self {
            blank: blank.clone(),
            ladders: usual(9),
            snakes: usual(10),
            min_rolls: None,
            mean: None,
            session: None,
            tidy: false,
        }
    }

    /// Sets the number of ladders. By default there are 9 for each 100 squares, up to 90.
    pub fn ladders(self, ladders: u32) -> Self {
        Self { ladders, ..self }
    }

    /// Sets the number of snakes. By default there are 10 for each 100 squares, up to 100.
    pub fn snakes(self, snakes: u32) -> Self {
        Self { snakes, ..self }
    }

    /// Whether the board must be tidy. Take each jump as a straight line between the centres of its
    /// squares, a square being 1 wide. Then no two lines come within 0.7 of each other, none runs
    /// more than two columns for each row that it spans, and of each kind that there is, one spans
    /// two fifths of the rows (rounded down).
    pub fn tidy(self, tidy: bool) -> Self {
        Self { tidy, ..self }
    }

    /// The least number of rolls must be exactly this.
    pub fn min_rolls(self, rolls: u32) -> Self {
        Self {
            min_rolls: Some(rolls),
            ..self
        }
    }

    /// The mean number of rolls must be in this range.
    pub fn mean(self, rolls: RangeInclusive<f64>) -> Self {
        Self {
            mean: Some(rolls),
            ..self
        }
    }

    /// The [mean length](crate::Table::minutes) of a game of so many `players`, at least one, must
    /// be in this range.
    pub fn minutes(
        self,
        minutes: RangeInclusive<f64>,
        players: usize,
        seconds_a_roll: f64,
    ) -> Self {
        Self {
            session: Some(Session {
                minutes,
                players: players.max(1),
                seconds_a_roll,
            }),
            ..self
        }
    }
}

/// Why an [`Order`] gave no board.
///
/// ```
/// use ladders::{Board, generate::{GenerateError, Order}};
///
/// let order = Order::new(&Board::builder(100).build()?).ladders(0).snakes(0).min_rolls(3);
/// let Err(GenerateError::Missed { nearest, .. }) = order.generate(1) else { panic!() };
/// assert_eq!(nearest.min_rolls(), Some(17));
/// # Ok::<(), ladders::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The board has no room for so many jumps.
    #[error(
        "{jumps} jumps do not fit {squares} squares, if each has two squares of its own in different rows"
    )]
    #[non_exhaustive]
    NoRoom {
        /// The ladders and snakes that were asked for.
        jumps: u64,
        /// The size of the board.
        squares: u32,
    },
    /// The range for the mean or the minutes has no number in it.
    #[error("a range for the mean or the minutes is empty; give its lower end first")]
    EmptyRange,
    /// No way was found to lay so many jumps out tidily.
    #[error("no room was found for so many jumps on a tidy board of this size")]
    NotTidy,
    /// Every board tried could leave a player stuck.
    #[error("no board was found on which every game finishes")]
    Stuck,
    /// No board tried met the targets.
    #[error("no board was found that meets the targets")]
    #[non_exhaustive]
    Missed {
        /// The one that came nearest.
        nearest: Board,
    },
    /// The mean of such a board cannot be worked out.
    #[error(transparent)]
    Limit(#[from] LimitError),
}
