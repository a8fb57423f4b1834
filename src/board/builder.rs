//! A board that is still being described.

use std::{error::Error, fmt};

use super::validate::{Flaw, validate};
use super::{Board, Jump};
use crate::rules::{Dice, Overshoot, Rules};

/// What a jump was called. A ladder must go up and a snake down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Ladder,
    Snake,
    Either,
}

impl Kind {
    /// Whether the jump goes the way that its name says.
    #[inline]
    pub(crate) fn fits(self, jump: Jump) -> bool {
        self != if jump.is_ladder() { Self::Snake } else { Self::Ladder }
    }

    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Ladder => "ladder",
            Self::Snake => "snake",
            Self::Either => "jump",
        }
    }
}

/// Describes a [`Board`]. Nothing is checked until [`build`](Self::build).
///
/// ```
/// use ladders::Board;
///
/// let board = Board::builder(30).dice("2d6".parse()?).chain(true).ladder(4, 9).jump(9, 20).build()?;
/// assert_eq!(board.solve()?.rolls(), [8, 10]);
///
/// let error = Board::builder(25).snake(4, 18).build().unwrap_err();
/// assert!(error.to_string().contains("18→4"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct BoardBuilder {
    pub(crate) squares: u32,
    pub(crate) rules: Rules,
    pub(crate) jumps: Vec<(Jump, Kind)>,
    pub(crate) name: Option<String>,
    pub(crate) columns: Option<u32>,
}

impl BoardBuilder {
    pub(super) fn new(squares: u32) -> Self {
        Self { squares, rules: Rules::default(), jumps: Vec::new(), name: None, columns: None }
    }

    /// Adds a ladder, which must go up.
    pub fn ladder(self, from: u32, to: u32) -> Self {
        self.add(from, to, Kind::Ladder)
    }

    /// Adds a snake, which must go down.
    pub fn snake(self, from: u32, to: u32) -> Self {
        self.add(from, to, Kind::Snake)
    }

    /// Adds a ladder or a snake, whichever way it goes.
    pub fn jump(self, from: u32, to: u32) -> Self {
        self.add(from, to, Kind::Either)
    }

    fn add(mut self, from: u32, to: u32, kind: Kind) -> Self {
        self.jumps.push((Jump { from, to }, kind));
        self
    }

    /// Sets all the rules at once.
    pub fn rules(mut self, rules: Rules) -> Self {
        self.rules = rules;
        self
    }

    /// Sets [`Rules::start`].
    pub fn start(mut self, square: u32) -> Self {
        self.rules.start = square;
        self
    }

    /// Sets [`Rules::dice`].
    pub fn dice(mut self, dice: Dice) -> Self {
        self.rules.dice = dice;
        self
    }

    /// Sets [`Rules::overshoot`].
    pub fn overshoot(mut self, overshoot: Overshoot) -> Self {
        self.rules.overshoot = overshoot;
        self
    }

    /// Sets [`Rules::chain`].
    pub fn chain(mut self, chain: bool) -> Self {
        self.rules.chain = chain;
        self
    }

    /// Names the board. An empty name is no name.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.name = Some(name.into());
        self
    }

    /// Sets the number of squares in a row of the board's picture.
    pub fn columns(mut self, columns: u32) -> Self {
        self.columns = Some(columns);
        self
    }

    /// Checks the description and makes the board. The same jump given twice counts once.
    ///
    /// Takes O(jumps + squares / 64) time and memory.
    ///
    /// # Errors
    /// If a square is out of range, a jump goes the wrong way or nowhere, two jumps leave one
    /// square, one leaves the last square, or jumps form a loop under [`Rules::chain`]. Also past
    /// the limits: 100,000,000 squares and, for dice whose totals are not 1 to some d, a product
    /// of squares and distinct rolls of 1,000,000,000.
    pub fn build(self) -> Result<Board, BoardError> {
        let (board, mut flaws) = validate(self);
        board.ok_or_else(|| {
            flaws.retain(|flaw| flaw.fatal);
            BoardError(flaws)
        })
    }
}

/// What is wrong with a board, with the mend: a line for each of the first 20 faults.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardError(Vec<Flaw>);

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> =
            self.0.iter().map(|flaw| format!("{}; {}", flaw.cause, flaw.mend)).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl Error for BoardError {}
