//! What can be wrong with a board, and the help for each.

use ladders_text::words::Joined;
use thiserror::Error;

use super::jump::Jump;

pub(crate) const MAX_SQUARES: u32 = 100_000_000;
pub(crate) const MAX_LABEL: usize = 200;
/// How many faults are reported at once.
pub(crate) const MAX_FAULTS: usize = 20;

/// Why a description is not a board. Its text has a line for each fault, with the mend.
///
/// ```
/// use ladders::{Board, Fault};
///
/// let error = Board::builder(100).ladder(5, 101).build().unwrap_err();
/// assert!(matches!(error.faults()[0], Fault::PastTheEnd { last: 100, .. }));
/// assert_eq!(
///     error.to_string(),
///     "the ladder 5→101 is off the board: the last square is 100; \
///      use squares from 1 to 100, or make the board larger"
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", Joined(&self.lines(), "\n"))]
pub struct BoardError {
    faults: Vec<Fault>,
    /// The part of the description that each fault is in.
    parts: Vec<Part>,
}

/// A part of a board's description.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    Squares,
    Columns,
    Start,
    Dice,
    Again,
    ThirdAgain,
    EnterOn,
    Miss,
    /// The label of this square.
    Label(u32),
    /// The jump at this index, in the order given.
    Jump(usize),
}

impl BoardError {
    /// No faults yet.
    pub(super) fn new() -> Self {
        Self {
            faults: Vec::new(),
            parts: Vec::new(),
        }
    }

    /// The first 20 faults. There is at least one.
    #[must_use]
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    #[cfg(feature = "formats")]
    pub(crate) fn into_parts(self) -> impl Iterator<Item = (Part, Fault)> {
        self.parts.into_iter().zip(self.faults)
    }

    pub(super) fn is_full(&self) -> bool {
        self.faults.len() >= MAX_FAULTS
    }

    #[cold]
    pub(super) fn add(&mut self, part: Part, fault: Fault) {
        if !self.is_full() {
            self.parts.push(part);
            self.faults.push(fault);
        }
    }

    fn lines(&self) -> Vec<String> {
        self.faults
            .iter()
            .map(|fault| format!("{fault}; {}", fault.help()))
            .collect()
    }
}

/// One thing that is wrong with a board. See [`BoardError`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Fault {
    /// The size is 0.
    #[error("the board has no squares")]
    NoSquares,
    /// The size is past the limit.
    #[error("the board is past the limit of 100,000,000 squares")]
    TooManySquares,
    /// The rules need a search of every move, and the board has too many.
    #[error(
        "with these dice and rules, the search is past its limit of 100,000,000 positions or 1,000,000,000 moves"
    )]
    TooManyMoves,
    /// The number of columns is 0.
    #[error("the board has no columns")]
    NoColumns,
    /// The start is not on the board.
    #[error("the start, {start}, is past the last square")]
    #[non_exhaustive]
    StartPastTheEnd {
        /// The start.
        start: u32,
        /// The last square.
        last: u32,
    },
    /// An end of a jump is not on the board.
    #[error("the {} {jump} is off the board: the last square is {last}", jump.noun())]
    #[non_exhaustive]
    PastTheEnd {
        /// The jump.
        jump: Jump,
        /// The last square.
        last: u32,
    },
    /// The jump starts on square 0.
    #[error("the {noun} {0} starts on 0, which is off the board", noun = .0.noun())]
    FromZero(Jump),
    /// The jump ends on square 0, and the game does not start there.
    #[error("the snake {0} ends on 0, which is off the board")]
    ToZero(Jump),
    /// The jump ends where it starts.
    #[error("the jump {0} goes nowhere")]
    Nowhere(Jump),
    /// The jump was given as a ladder.
    #[error("the ladder {0} goes down")]
    LadderGoesDown(Jump),
    /// The jump was given as a snake.
    #[error("the snake {0} goes up")]
    SnakeGoesUp(Jump),
    /// The jump starts on the last square.
    #[error("the snake {0} starts on the last square, where the game ends")]
    FromTheLast(Jump),
    /// The two jumps start on one square.
    #[error("two jumps start on square {square}: {0} and {1}", square = .0.from)]
    SameStart(Jump, Jump),
    /// Under [`Rules::chain`](crate::Rules::chain), the jumps from these squares never end.
    #[error("under chain, these jumps form a loop: {}", show_loop(.0))]
    Loop(Vec<u32>),
    /// There is a rule for the third roll that earns another, and no roll earns one.
    #[error(
        "there is a rule for the third time that a player rolls again, but no total rolls again"
    )]
    ThirdWithoutAgain,
    /// A rule names this total, which the dice cannot give.
    #[error("the dice cannot give a total of {0}")]
    ImpossibleTotal(u32),
    /// Every total earns another roll, and no rule ends a turn.
    #[error("every total rolls again, so the first turn would never end")]
    EndlessTurn,
    /// This square misses a turn, and is not on the board.
    #[error("square {0}, where a turn is missed, is off the board")]
    MissOffTheBoard(u32),
    /// This square has a label, and is not on the board.
    #[error("square {0}, which has a label, is off the board")]
    LabelOffTheBoard(u32),
    /// The label of this square is past the limit.
    #[error("the label of square {0} is past the limit of {MAX_LABEL} characters")]
    LabelTooLong(u32),
}

impl Fault {
    pub(crate) fn help(&self) -> String {
        let turn = |Jump { from, to }, given: &str, other: &str| {
            format!(
                "a pair is from, then to: put {to} first for the {given} {to}→{from}, or list it as a {other}"
            )
        };
        match *self {
            Self::NoSquares => "give it at least 1".into(),
            Self::TooManySquares => "use a smaller board".into(),
            Self::TooManyMoves => {
                "use a smaller board, or plainer rules: one die numbered from 1 up, and none for entering or for the third in a row".into()
            }
            Self::NoColumns => "give at least 1, or leave it out".into(),
            Self::StartPastTheEnd { last, .. } => format!("start on a square from 0 to {last}"),
            Self::PastTheEnd { last, .. } => {
                format!("use squares from 1 to {last}, or make the board larger")
            }
            Self::FromZero(_) => "number the squares from 1".into(),
            Self::ToZero(_) => "number the squares from 1, or begin off the board".into(),
            Self::Nowhere(_) => "correct one end, or remove it".into(),
            Self::LadderGoesDown(jump) => turn(jump, "ladder", "snake"),
            Self::SnakeGoesUp(jump) => turn(jump, "snake", "ladder"),
            Self::FromTheLast(_) => "remove it, or make the board larger".into(),
            Self::SameStart(..) => "keep one of them".into(),
            Self::Loop(_) => "remove one of them, or play one jump a roll".into(),
            Self::ThirdWithoutAgain => {
                "say which totals roll again, or play the third like any other".into()
            }
            Self::ImpossibleTotal(_) => {
                "name only totals that they can give, or use other dice".into()
            }
            Self::EndlessTurn => "leave a total out, or add a rule for the third in a row".into(),
            Self::LabelTooLong(_) => "use fewer words, so that they can be read".into(),
            Self::MissOffTheBoard(_) | Self::LabelOffTheBoard(_) => {
                "name a square from 1 to the last".into()
            }
        }
    }
}

fn show_loop(squares: &[u32]) -> String {
    const SHOWN: usize = 20;
    let gap = if squares.len() > SHOWN { "→…" } else { "" };
    let first = squares.first().unwrap_or(&0);
    format!(
        "{}{gap}→{first}",
        Joined(&squares[..squares.len().min(SHOWN)], "→")
    )
}
