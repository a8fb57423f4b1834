//! Where a player is, and what one roll does.

use std::fmt;

/// A player between two rolls: the square, and whatever else the rules need to remember.
/// Every position comes from [`Board::start`](crate::Board::start) by moves.
/// See [`Board::play`](crate::Board::play).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    square: u32,
    in_a_row: u32,
}

impl Position {
    /// On this square, with nothing to remember.
    #[inline]
    pub(crate) fn on(square: u32) -> Self {
        Self::new(square, 0)
    }

    #[inline]
    pub(super) fn new(square: u32, in_a_row: u32) -> Self {
        Self { square, in_a_row }
    }

    /// The square that the player stands on.
    #[must_use]
    #[inline]
    pub fn square(self) -> u32 {
        self.square
    }

    /// How many rolls of this turn have earned another: 0, 1 or 2. It is always 0 under
    /// [`ThirdAgain::Play`](crate::ThirdAgain::Play), where it makes no difference.
    #[must_use]
    #[inline]
    pub fn in_a_row(self) -> u32 {
        self.in_a_row
    }
}

/// Gives each position its place in an array. They go by square, and on one square the end of a
/// turn comes last, so that a roll that is void leads forward like a plain one.
#[derive(Clone, Copy)]
pub(crate) struct Numbering {
    pub(crate) to_a_square: u32,
}

impl Numbering {
    /// Lets the compiler know that without house rules, a position's index is its square.
    #[inline]
    pub(crate) fn given<const HOUSE: bool>(self) -> Self {
        if HOUSE { self } else { Self { to_a_square: 1 } }
    }

    #[inline]
    pub(crate) fn index(self, position: Position) -> usize {
        ((position.square + 1) * self.to_a_square - 1 - position.in_a_row) as usize
    }

    #[inline]
    pub(crate) fn position(self, index: usize) -> Position {
        let index = index as u32;
        if self.to_a_square == 1 {
            Position::on(index)
        } else {
            Position::new(index / 3, 2 - index % 3)
        }
    }

    /// How many positions there are on so many squares.
    pub(crate) fn positions(self, squares: u32) -> u64 {
        u64::from(squares) * u64::from(self.to_a_square)
    }
}

/// What kept a roll from simply being counted out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Twist {
    None,
    TooFar,
    Bounce,
    /// It is not one that leaves the start.
    NotIn,
    Void,
    Restart,
}

/// What follows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Then {
    /// Another roll in the same turn.
    Again,
    /// The end of the turn.
    Pass,
    /// The end of the turn, and a turn with no roll.
    Miss,
}

impl Then {
    /// How many of the player's turns it ends.
    pub(crate) fn turns(self) -> u32 {
        match self {
            Self::Again => 0,
            Self::Pass => 1,
            Self::Miss => 2,
        }
    }
}

/// One roll and what came of it. It displays as `roll 1: 1 → 2, ladder to 14`.
/// See [`Board::play`](crate::Board::play).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Move {
    /// Where the player stood.
    pub from: u32,
    /// The total of the dice.
    pub roll: u32,
    /// Where the roll took the player, before any jump.
    pub landed: u32,
    /// Where the player stands now, after any jump.
    pub to: u32,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) twist: Twist,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) then: Then,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) after: Position,
}

impl Move {
    /// The position that the move leaves the player in.
    #[must_use]
    #[inline]
    pub fn after(self) -> Position {
        self.after
    }

    /// Writes what came of the roll, with the first square padded to `width`.
    pub(crate) fn write_outcome(self, f: &mut fmt::Formatter<'_>, width: usize) -> fmt::Result {
        let Self {
            from, landed, to, ..
        } = self;
        write!(f, "{from:width$} → {landed}")?;
        f.write_str(match self.twist {
            Twist::None => "",
            Twist::TooFar => " (too far, so no move)",
            Twist::Bounce => " (bounced back)",
            Twist::NotIn => " (not a roll that leaves the start, so no move)",
            Twist::Void => " (the third in a row, so no move)",
            Twist::Restart => " (the third in a row, so back to the start)",
        })?;
        if to != landed {
            write!(
                f,
                ", {} to {to}",
                if to > landed { "ladder" } else { "snake" }
            )?;
        }
        f.write_str(match self.then {
            Then::Again => ", and roll again",
            Then::Pass => "",
            Then::Miss => ", and miss a turn",
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "roll {}: ", self.roll)?;
        self.write_outcome(f, 0)
    }
}
