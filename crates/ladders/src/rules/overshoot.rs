//! The rule for a roll that goes too far.

use std::fmt;
use std::str::FromStr;

use super::error::{BadRule, RuleError};
use super::moves::Twist;

/// What a roll past the last square does.
///
/// ```
/// assert_eq!("bounce".parse(), Ok(ladders::Overshoot::Bounce));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Overshoot {
    /// The roll is spent and the player does not move.
    #[default]
    Stay,
    /// The player counts back from the last square, no further than square 1.
    Bounce,
    /// The game is finished.
    Win,
}

impl Overshoot {
    /// Where a roll lands that counts up to `square`, which may be past the `last`.
    #[inline]
    pub(crate) fn landing(self, last: u32, square: u32) -> Option<(u32, Twist)> {
        if square <= last {
            return Some((square, Twist::None));
        }
        self.past(last, square)
    }

    #[cold]
    fn past(self, last: u32, square: u32) -> Option<(u32, Twist)> {
        match self {
            Self::Stay => None,
            Self::Bounce => Some((last.saturating_sub(square - last).max(1), Twist::Bounce)),
            Self::Win => Some((last, Twist::None)),
        }
    }
}

impl fmt::Display for Overshoot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Stay => "stay",
            Self::Bounce => "bounce",
            Self::Win => "win",
        })
    }
}

impl FromStr for Overshoot {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        [Self::Stay, Self::Bounce, Self::Win]
            .into_iter()
            .find(|rule| rule.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or(RuleError(BadRule::NotAnOvershoot))
    }
}
