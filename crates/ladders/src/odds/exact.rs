//! The mean as a fraction, in whole numbers throughout.
//!
//! Scaled by the product of every divisor that the reduction uses, all its divisions are exact.
//! The hubs are then eliminated by Bareiss's method, whose divisions are exact too.

use std::fmt;

use num_bigint::BigUint;
use num_integer::Integer;

use super::chain::Chain;
use super::reduce::{self, Number};
use crate::limit::LimitError;

/// A fraction of any size, in lowest terms. It displays as `3/2`, or as `3` if it is whole.
/// See [`Board::exact_mean`](crate::Board::exact_mean).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: BigUint,
    denominator: BigUint,
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.denominator == 1u32.into() {
            write!(f, "{}", self.numerator)
        } else {
            write!(f, "{}/{}", self.numerator, self.denominator)
        }
    }
}

impl Number for BigUint {
    fn add_product(&mut self, a: &Self, b: &Self) {
        *self += a * b;
    }
}

/// Every game of `chain` must finish.
pub(super) fn mean(chain: &Chain<'_>) -> Result<Fraction, LimitError> {
    let one = BigUint::from(1u32);
    if chain.live_states().next().is_none() {
        return Ok(Fraction {
            numerator: BigUint::ZERO,
            denominator: one,
        });
    }
    let ways = chain.board.rules().dice.ways(BigUint::from);
    let end = chain.hubs.len();
    // Within the chain's own limits, all this fits in 128 bits.
    let bits = u128::from(ways.iter().sum::<BigUint>().bits());
    let words = (u128::from(chain.numbering.positions(chain.board.squares())) * bits).div_ceil(64);
    let sweep = u128::from(chain.sweep_work()) * words * bits.div_ceil(64);
    let work = sweep + (end as u128).pow(3) * words * words;
    LimitError::check("an exact mean", "steps", work, 5_000_000_000)?;

    let leaving = |state: usize| {
        let rolls = chain
            .rolls
            .iter()
            .filter(|&&(roll, _)| chain.next(state, roll) != state);
        rolls
            .map(|&(roll, _)| &ways[roll as usize])
            .sum::<BigUint>()
    };
    let others = chain
        .live_states()
        .filter(|state| chain.hubs.binary_search(state).is_err());
    let mut previous: BigUint = others.map(leaving).product();
    let mut rows = reduce::rows(chain, &ways, &previous);

    for hub in 0..end {
        let (done, later) = rows.split_at_mut(hub + 1);
        let row = &done[hub];
        let pivot: BigUint = row[hub + 1..=end].iter().sum();
        for other in later {
            for column in hub + 1..row.len() {
                other[column] = (&other[column] * &pivot + &other[hub] * &row[column]) / &previous;
            }
        }
        previous = pivot;
    }
    let denominator = &rows[end][end];
    let numerator = &rows[end][end + 1];
    let common = numerator.gcd(denominator);
    Ok(Fraction {
        numerator: numerator / &common,
        denominator: denominator / common,
    })
}
