//! Dice, and the totals that they can show.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::{AddAssign, RangeInclusive};
use std::str::FromStr;
use std::sync::Arc;

use ladders_text::words::{Joined, counted, either, shortened};
use num_integer::Integer;

use super::error::{BadRule, RuleError};
use super::weight::Weight;

const MAX_ROLL: u32 = 1_000;

/// What the player rolls. A roll is the total shown, and is at most 1,000.
///
/// ```
/// use ladders::Dice;
///
/// assert_eq!("2d4".parse::<Dice>()?.rolls(), [2, 3, 4, 5, 6, 7, 8]);
/// assert_eq!("1,2,2,5".parse::<Dice>()?.rolls(), [1, 2, 5]);
/// assert_eq!(Dice::with_faces([3, 1, 2])?, Dice::new(1, 3)?);
/// assert_eq!("2:0.25,1:0.75".parse::<Dice>()?.to_string(), "1:0.75,2:0.25");
/// # Ok::<(), ladders::RuleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dice(Kind);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Numbered {
        count: u32,
        sides: u32,
    },
    /// One die. The faces are sorted, at least two, and not simply 1 to n.
    Faces(Arc<[u32]>),
    /// One die. The faces are sorted, distinct and at least one.
    Weighted(Arc<[(u32, Weight)]>),
}

impl Dice {
    /// `count` dice, each numbered 1 to `sides`.
    ///
    /// # Errors
    /// If either is 0, or the largest total is over 1,000.
    #[inline]
    pub fn new(count: u32, sides: u32) -> Result<Self, RuleError> {
        if count == 0 || sides == 0 {
            return Err(RuleError(BadRule::NothingToRoll));
        }
        check_largest(count.saturating_mul(sides))?;
        Ok(Self(Kind::Numbered { count, sides }))
    }

    /// One die with these faces, each as likely as the next. A face may repeat.
    ///
    /// # Errors
    /// If there are no faces, or one is 0 or over 1,000.
    pub fn with_faces(faces: impl IntoIterator<Item = u32>) -> Result<Self, RuleError> {
        let mut faces: Vec<u32> = faces.into_iter().collect();
        faces.sort_unstable();
        if matches!(faces.first(), None | Some(0)) {
            return Err(RuleError(BadRule::NoFaces));
        }
        check_largest(faces[faces.len() - 1])?;
        if faces.iter().copied().eq(1..=faces.len() as u32) {
            return Self::new(1, faces.len() as u32);
        }
        if let [only] = faces[..] {
            // The same die, in a form that can be written: a lone number reads as a slip.
            faces.push(only);
        }
        Ok(Self(Kind::Faces(faces.into())))
    }

    /// One die whose faces come up in proportion to their weights, as cowrie shells do. Each pair
    /// is a face and its weight. Decimal weights are had by parsing, as `1:0.75,2:0.25`.
    ///
    /// # Errors
    /// As [`with_faces`](Self::with_faces), or if a weight is 0.
    pub fn with_weights(faces: impl IntoIterator<Item = (u32, u32)>) -> Result<Self, RuleError> {
        Self::weighted(
            faces
                .into_iter()
                .map(|(face, weight)| Ok((face, Weight::whole(weight)?))),
        )
    }

    fn weighted(
        faces: impl Iterator<Item = Result<(u32, Weight), RuleError>>,
    ) -> Result<Self, RuleError> {
        let mut weights = BTreeMap::new();
        for pair in faces {
            let (face, weight) = pair?;
            if weights.insert(face, weight).is_some() {
                return Err(RuleError(BadRule::FaceTwice(face)));
            }
        }
        Self::with_faces(weights.keys().copied())?;
        Ok(Self(Kind::Weighted(weights.into_iter().collect())))
    }

    /// Whether only format 2 can write it.
    #[cfg(feature = "serde")]
    pub(crate) fn has_weights(&self) -> bool {
        matches!(self.0, Kind::Weighted(_))
    }

    /// As it stands after "Roll".
    pub(super) fn in_words(&self) -> String {
        match &self.0 {
            Kind::Numbered { count: 1, sides: 6 } => "a die".into(),
            Kind::Numbered { count: 1, sides } => format!("a die with {}", counted(sides, "side")),
            Kind::Numbered { count, sides: 6 } => format!("{count} dice, add them up"),
            Kind::Numbered { count, sides } => {
                format!(
                    "{count} dice with {} each, add them up",
                    counted(sides, "side")
                )
            }
            Kind::Faces(faces) => {
                format!(
                    "a die with the faces {}",
                    shortened(&Joined(faces, ", ").to_string(), 80)
                )
            }
            Kind::Weighted(_) => format!(
                "for {} (weights {})",
                either(&self.rolls()),
                shortened(&self.to_string(), 80)
            ),
        }
    }

    /// The distinct totals, smallest first.
    #[must_use]
    pub fn rolls(&self) -> Vec<u32> {
        match &self.0 {
            &Kind::Numbered { count, sides } => (count..=count * sides).collect(),
            Kind::Faces(faces) => faces.chunk_by(u32::eq).map(|same| same[0]).collect(),
            Kind::Weighted(faces) => faces.iter().map(|&(face, _)| face).collect(),
        }
    }

    /// Whether the dice can show this total.
    pub(crate) fn can_give(&self, total: u32) -> bool {
        match &self.0 {
            &Kind::Numbered { count, sides } => (count..=count * sides).contains(&total),
            Kind::Faces(faces) => faces.binary_search(&total).is_ok(),
            Kind::Weighted(faces) => faces
                .binary_search_by_key(&total, |&(face, _)| face)
                .is_ok(),
        }
    }

    /// The number of ways to roll each total, indexed by the total, in the type that `number` makes.
    pub(crate) fn ways<T: Clone + Default + for<'a> AddAssign<&'a T>>(
        &self,
        number: fn(u128) -> T,
    ) -> Vec<T> {
        let (count, faces): (u32, Vec<u32>) = match &self.0 {
            &Kind::Numbered { count, sides } => (count, (1..=sides).collect()),
            Kind::Faces(faces) => (1, faces.to_vec()),
            Kind::Weighted(faces) => {
                let common = faces
                    .iter()
                    .fold(0, |common, (_, weight)| weight.parts().gcd(&common));
                let mut ways = vec![T::default(); faces[faces.len() - 1].0 as usize + 1];
                for &(face, weight) in faces.iter() {
                    ways[face as usize] = number(weight.parts() / common);
                }
                return ways;
            }
        };
        let mut ways = vec![number(1)];
        for _ in 0..count {
            let mut with_another_die =
                vec![T::default(); ways.len() + faces[faces.len() - 1] as usize];
            for &face in &faces {
                for (total, ways) in ways.iter().enumerate() {
                    with_another_die[total + face as usize] += ways;
                }
            }
            ways = with_another_die;
        }
        ways
    }

    /// From the least total to the largest.
    #[inline]
    pub(crate) fn range(&self) -> RangeInclusive<u32> {
        match &self.0 {
            &Kind::Numbered { count, sides } => count..=count * sides,
            Kind::Faces(faces) => faces[0]..=faces[faces.len() - 1],
            Kind::Weighted(faces) => faces[0].0..=faces[faces.len() - 1].0,
        }
    }

    /// Whether some total within the [`range`](Self::range) cannot be given.
    #[inline]
    pub(crate) fn has_gaps(&self) -> bool {
        let distinct = match &self.0 {
            Kind::Numbered { .. } => return false,
            Kind::Faces(faces) => faces.chunk_by(u32::eq).count(),
            Kind::Weighted(faces) => faces.len(),
        };
        distinct < self.range().count()
    }
}

fn check_largest(roll: u32) -> Result<(), RuleError> {
    if roll > MAX_ROLL {
        return Err(RuleError(BadRule::RollTooLarge));
    }
    Ok(())
}

impl Default for Dice {
    #[inline]
    fn default() -> Self {
        Self(Kind::Numbered { count: 1, sides: 6 })
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Numbered { count: 1, sides } => write!(f, "d{sides}"),
            Kind::Numbered { count, sides } => write!(f, "{count}d{sides}"),
            Kind::Faces(faces) => write!(f, "{}", Joined(faces, ",")),
            Kind::Weighted(faces) => {
                let faces: Vec<String> = faces
                    .iter()
                    .map(|(face, weight)| format!("{face}:{weight}"))
                    .collect();
                f.write_str(&faces.join(","))
            }
        }
    }
}

impl FromStr for Dice {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let number = |part: &str| match part.trim().parse::<u32>() {
            Ok(number) => Ok(number),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Ok(u32::MAX),
            Err(_) => Err(RuleError(BadRule::NotDice)),
        };
        if text.contains(':') {
            return Self::weighted(text.split(',').map(|pair| {
                let (face, weight) = pair.split_once(':').ok_or(RuleError(BadRule::NotAWeight))?;
                Ok((number(face)?, weight.parse()?))
            }));
        }
        match text.trim().split_once(['d', 'D']) {
            Some(("", sides)) => Self::new(1, number(sides)?),
            Some((count, sides)) => Self::new(number(count)?, number(sides)?),
            None => match text.split(',').map(number).collect::<Result<Vec<_>, _>>()?[..] {
                [n] => Err(RuleError(BadRule::LoneNumber(n))),
                ref faces => Self::with_faces(faces.iter().copied()),
            },
        }
    }
}
