//! Ladders and snakes.

use std::fmt;

/// A ladder or a snake. See [`Board::jumps`](crate::Board::jumps).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Jump {
    /// The foot of the ladder or the head of the snake.
    pub from: u32,
    /// The top of the ladder or the tail of the snake.
    pub to: u32,
}

impl Jump {
    /// Whether it leads up. If not, it is a snake.
    #[must_use]
    #[inline]
    pub fn is_ladder(self) -> bool {
        self.to > self.from
    }

    pub(crate) fn noun(self) -> &'static str {
        if self.is_ladder() { "ladder" } else { "snake" }
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}→{}", self.from, self.to)
    }
}

/// What a jump was called. A ladder must go up and a snake down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    // Each discriminant equals `is_ladder` for the jumps that it rejects, so `fits` is branchless.
    Ladder = 0,
    Snake = 1,
    Either,
}

impl Kind {
    /// Whether the jump goes the way that its name says.
    #[inline]
    pub(crate) fn fits(self, jump: Jump) -> bool {
        self as u8 != u8::from(jump.is_ladder())
    }

    #[cfg(feature = "formats")]
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Ladder => "ladder",
            Self::Snake => "snake",
            Self::Either => "jump",
        }
    }
}
