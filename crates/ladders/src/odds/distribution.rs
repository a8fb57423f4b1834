//! The chance of finishing on each roll.

use super::chain::Chain;
use super::follow::{By, NEGLIGIBLE, follow, is_too_long};
use super::table::win_chances;

/// How many rolls a game takes. See [`Board::odds`](crate::Board::odds).
///
/// ```
/// // One roll in two finishes.
/// let board = ladders::Board::builder(2).dice("d2".parse()?).build()?;
/// let rolls = board.odds()?.distribution.unwrap();
/// assert_eq!(rolls.chances()[..4], [0.0, 0.5, 0.25, 0.125]);
/// assert_eq!((rolls.mode(), rolls.quantile(0.9)), (Some(1), Some(4)));
/// assert!((rolls.win_chances(2)[0] - 2.0 / 3.0).abs() < 1e-12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution(Vec<f64>);

impl Distribution {
    /// `mean` is at most the expected rolls until a game is won or hopeless.
    pub(super) fn new(chain: &Chain<'_>, mean: f64) -> Option<Self> {
        if is_too_long(chain, mean) {
            return None;
        }
        follow(chain, By::Roll, NEGLIGIBLE).map(|followed| Self(followed.finishes))
    }

    /// The chance of finishing in exactly 0 rolls, 1 roll, and so on. What is left out at the
    /// end adds up to less than 1e-13.
    #[must_use]
    pub fn chances(&self) -> &[f64] {
        &self.0
    }

    /// The chance of finishing in this many rolls or fewer.
    #[must_use]
    pub fn within(&self, rolls: u32) -> f64 {
        self.0
            .iter()
            .take((rolls as usize).saturating_add(1))
            .sum::<f64>()
            .min(1.0)
    }

    /// The least number of rolls within which this share of all games is finished, if that many
    /// ever are. The median is `quantile(0.5)`.
    #[must_use]
    pub fn quantile(&self, share: f64) -> Option<u32> {
        let mut finished = 0.0;
        for (rolls, chance) in (0..).zip(&self.0) {
            finished += chance;
            // An exact tie must not be lost to rounding.
            if finished > 0.0 && finished >= share - 1e-12 {
                return Some(rolls);
            }
        }
        None
    }

    /// The likeliest number of rolls, or the least of those that tie. `None` if no game finishes.
    #[must_use]
    pub fn mode(&self) -> Option<u32> {
        let peak = self.0.iter().copied().fold(0.0, f64::max);
        self.0
            .iter()
            .position(|&chance| chance > peak * (1.0 - 1e-12))
            .map(|rolls| rolls as u32)
    }

    /// Each seat's chance to finish first, where `players` make one roll each in turn. For turns
    /// of other lengths, see [`Odds::win_chances`](crate::Odds::win_chances). Takes
    /// O(players × rolls) time.
    #[must_use]
    pub fn win_chances(&self, players: usize) -> Vec<f64> {
        win_chances(&self.0, players)
    }
}
