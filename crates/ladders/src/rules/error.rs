//! Rules that cannot be made.

use thiserror::Error;

/// Why [`Dice`](crate::Dice) or another rule could not be made, and the mend.
///
/// ```
/// let error = "d0".parse::<ladders::Dice>().unwrap_err();
/// assert!(error.to_string().starts_with("there is nothing to roll; use at least one die"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}; {help}", help = .0.help())]
pub struct RuleError(pub(crate) BadRule);

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum BadRule {
    #[error("there is nothing to roll")]
    NothingToRoll,
    #[error("a die needs faces from 1 up")]
    NoFaces,
    #[error("the largest roll is past the limit of 1,000")]
    RollTooLarge,
    #[error("these are not dice")]
    NotDice,
    #[error("a lone {0} could be a number of sides, a number of dice or a face")]
    LoneNumber(u32),
    #[error("these are not faces with weights")]
    NotAWeight,
    #[error("a face with a weight of 0 never comes up")]
    NoWeight,
    #[error("the face {0} has two weights")]
    FaceTwice(u32),
    #[error("this is not an overshoot rule")]
    NotAnOvershoot,
    #[error("this is not a rule for the third roll in a row")]
    NotAThirdAgain,
}

impl BadRule {
    pub(crate) fn help(&self) -> String {
        match self {
            Self::NothingToRoll => "use at least one die and one side, such as d6".into(),
            Self::NoFaces => "list them, such as 1,2,2,3,5".into(),
            Self::RollTooLarge => "use fewer or smaller dice".into(),
            Self::NotDice => "write d6, 2d6, or a list of faces such as 1,2,2,3,5".into(),
            Self::LoneNumber(..=1) => "write d6 for one usual die".into(),
            Self::LoneNumber(n) => {
                format!("write {n}d6 for {n} usual dice, or d{n} for one die numbered 1 to {n}")
            }
            Self::NotAWeight => "give each face a weight of at most 18 digits either side of the point, such as 1:3,2:0.5".into(),
            Self::NoWeight => "leave that face out".into(),
            Self::FaceTwice(_) => "give it once, with their sum".into(),
            Self::NotAnOvershoot => "write stay, bounce or win".into(),
            Self::NotAThirdAgain => "write play, void or restart".into(),
        }
    }
}
