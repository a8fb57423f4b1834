//! The board: its squares, its jumps and its rules.

pub(crate) mod bits;
pub(crate) mod builder;
mod built_in;
pub(crate) mod fault;
#[cfg(any(feature = "draw", feature = "generate"))]
pub(crate) mod grid;
pub(crate) mod index;
pub(crate) mod jump;
mod play;
#[cfg(feature = "serde")]
pub(crate) mod record;
pub(crate) mod setup;
mod validate;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

pub use fault::{BoardError, Fault};
use index::{JumpIndex, Jumps, SmallIndex};
pub use jump::Jump;

use crate::limit::LimitError;
use crate::rules::Rules;

/// A Snakes and Ladders board with its rules. A board that exists is valid, never changes, and
/// is cheap to clone.
///
/// ```
/// let board = ladders::Board::builder(25).snake(18, 4).ladder(2, 14).build()?;
/// assert_eq!(board.squares(), 25);
/// assert_eq!(board.jumps()[0].to_string(), "2→14");
/// assert!(board.jumps()[0].is_ladder());
/// assert_eq!(board.jump_at(18).map(|snake| snake.to), Some(4));
/// assert_eq!((board.name(), board.columns(), board.rules().start), (None, None, 1));
/// # Ok::<(), ladders::BoardError>(())
/// ```
///
/// With the `serde` feature it has the keys of the native file, so it needs a format that names
/// its fields, as JSON does. It is validated when it is deserialized, and an unknown key is an error.
///
/// ```
/// # #[cfg(feature = "serde")] {
/// let json = serde_json::to_string(&ladders::Board::example())?;
/// assert_eq!(json, r#"{"squares":25,"ladders":[[2,14]],"snakes":[[18,4]]}"#);
/// assert!(serde_json::from_str::<ladders::Board>(&json.replace("25", "10")).is_err());
/// # }
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Board(Arc<Parts>);

#[derive(Default, PartialEq, Eq)]
struct Parts {
    squares: u32,
    rules: Rules,
    jumps: Jumps,
    name: Option<String>,
    columns: Option<u32>,
    labels: Vec<(u32, String)>,
}

impl Board {
    /// The number of squares, which is also the last square.
    #[must_use]
    #[inline]
    pub fn squares(&self) -> u32 {
        self.0.squares
    }

    /// The ladders and snakes, in the order of the squares that they start on. The first call
    /// lists them, in O(jumps + squares / 64) time.
    #[must_use]
    pub fn jumps(&self) -> &[Jump] {
        self.0.jumps.list()
    }

    /// The ladder or snake that starts on `square`, if one does. Takes constant time.
    #[must_use]
    pub fn jump_at(&self, square: u32) -> Option<Jump> {
        if self.rules().chain {
            return self.jumps().get(self.index().rank(square)?).copied();
        }
        let to = if square < self.squares() {
            self.after_jump(square)
        } else {
            square
        };
        (to != square).then_some(Jump { from: square, to })
    }

    /// The rules of play.
    #[must_use]
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// The board's name, if it has one.
    #[must_use]
    pub fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    /// The number of squares in a row of the board's picture, if it was given.
    #[must_use]
    pub fn columns(&self) -> Option<u32> {
        self.0.columns
    }

    /// Each square that has words on it, in order, and the words. See
    /// [`BoardBuilder::label`](crate::BoardBuilder::label).
    pub fn labels(&self) -> impl Iterator<Item = (u32, &str)> {
        self.0
            .labels
            .iter()
            .map(|(square, words)| (*square, words.as_str()))
    }

    /// The ladders, and the snakes.
    #[cfg(feature = "serde")]
    pub(crate) fn jumps_by_kind(&self) -> [Vec<Jump>; 2] {
        self.jumps()
            .iter()
            .partition::<Vec<_>, _>(|jump| jump.is_ladder())
            .into()
    }

    #[cfg(feature = "formats")]
    pub(crate) fn jump_count(&self) -> usize {
        self.0.jumps.count
    }

    #[inline]
    pub(crate) fn index(&self) -> &JumpIndex {
        self.0.jumps.index()
    }

    #[inline]
    pub(crate) fn small_index(&self) -> Option<&SmallIndex> {
        self.0.jumps.small.as_ref()
    }

    /// Where a player who lands on `square` ends up.
    #[inline]
    pub(crate) fn after_jump(&self, square: u32) -> u32 {
        match self.small_index() {
            Some(small) => small.after_jump(square),
            None => self.index().after_jump(square),
        }
    }

    /// Positions × distinct rolls.
    pub(crate) fn move_count(&self) -> u64 {
        self.rules().move_count(self.squares())
    }

    /// Refuses `task` past so many positions, or so many moves.
    pub(crate) fn check_size(
        &self,
        task: &'static str,
        squares: u64,
        moves: u64,
    ) -> Result<(), LimitError> {
        let (positions, their_moves) = if self.rules().has_memory() {
            (
                "positions, at three to a square,",
                "positions × distinct rolls",
            )
        } else {
            ("squares", "squares × distinct rolls")
        };
        LimitError::check(
            task,
            positions,
            self.rules().numbering().positions(self.squares()),
            squares,
        )?;
        LimitError::check(task, their_moves, self.move_count(), moves)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("name", &self.name())
            .field("squares", &self.squares())
            .field("columns", &self.columns())
            .field("jumps", &self.jumps())
            .field("rules", self.rules())
            .field("labels", &self.labels().collect::<BTreeMap<_, _>>())
            .finish()
    }
}
