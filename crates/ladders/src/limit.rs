//! The refusal of work that would take too long.

use ladders_text::words::grouped;
use thiserror::Error;

/// The board is past a limit of this calculation. Its text names the limit.
///
/// ```
/// let error = ladders::Board::builder(2_000_000).build()?.count_shortest_games().unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "for counting games, the limit on squares is 1,000,000, and this board has 2,000,000"
/// );
/// # Ok::<(), ladders::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct LimitError(pub(crate) Limit);

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum Limit {
    #[error("for {task}, the limit on {what} is {}, and this board has {}", grouped(*most), grouped(*amount))]
    Size {
        task: &'static str,
        what: &'static str,
        amount: u128,
        most: u128,
    },
    #[error("for the odds, the limit on the mean is 10^300 rolls, and this board is past it")]
    Mean,
}

impl LimitError {
    /// Refuses `task` if `amount` of `what` is more than `most`.
    pub(crate) fn check(
        task: &'static str,
        what: &'static str,
        amount: impl Into<u128>,
        most: u64,
    ) -> Result<(), Self> {
        let amount = amount.into();
        let most = most.into();
        if amount <= most {
            Ok(())
        } else {
            Err(Self(Limit::Size {
                task,
                what,
                amount,
                most,
            }))
        }
    }
}
