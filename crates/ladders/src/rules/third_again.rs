//! The rule for the third six in a row.

use std::fmt;
use std::str::FromStr;

use super::error::{BadRule, RuleError};

/// What becomes of the third roll in a row, in one turn, that would earn
/// [another](crate::Rules::again).
///
/// ```
/// use ladders::{Board, ThirdAgain};
///
/// let board = Board::builder(20).again([6]).third_again(ThirdAgain::Void).build()?;
/// assert_eq!(board.solve()?.rolls(), [6, 6, 5, 2]);
/// assert_eq!("void".parse(), Ok(ThirdAgain::Void));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ThirdAgain {
    /// It is like any other.
    #[default]
    Play,
    /// It is not played, and the turn ends.
    Void,
    /// The player is put on the start square, takes no jump there, and the turn ends.
    Restart,
}

impl fmt::Display for ThirdAgain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Play => "play",
            Self::Void => "void",
            Self::Restart => "restart",
        })
    }
}

impl FromStr for ThirdAgain {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let is_named = |rule: &Self| rule.to_string().eq_ignore_ascii_case(text.trim());
        [Self::Play, Self::Void, Self::Restart]
            .into_iter()
            .find(is_named)
            .ok_or(RuleError(BadRule::NotAThirdAgain))
    }
}
