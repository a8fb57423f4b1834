//! How often a face comes up, beside the others. It is a decimal, kept exactly.

use std::fmt;
use std::str::FromStr;

use super::error::{BadRule, RuleError};

/// The most digits on either side of the point.
const DIGITS: usize = 18;
const ONE: u128 = 10u128.pow(DIGITS as u32);

/// Above 0, and counted in parts of [`ONE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Weight(u128);

impl Weight {
    pub(super) fn whole(weight: u32) -> Result<Self, RuleError> {
        Self::of_parts(u128::from(weight) * ONE)
    }

    fn of_parts(parts: u128) -> Result<Self, RuleError> {
        if parts == 0 {
            Err(RuleError(BadRule::NoWeight))
        } else {
            Ok(Self(parts))
        }
    }

    pub(super) fn parts(self) -> u128 {
        self.0
    }
}

impl FromStr for Weight {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let (whole, decimals) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
        let fits = |digits: &str| {
            digits.len() <= DIGITS && digits.bytes().all(|digit| digit.is_ascii_digit())
        };
        let is_decimal = fits(whole) && fits(decimals) && whole.len() + decimals.len() > 0;
        match format!("{whole}{decimals:0<DIGITS$}").parse() {
            Ok(parts) if is_decimal => Self::of_parts(parts),
            _ => Err(RuleError(BadRule::NotAWeight)),
        }
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:0DIGITS$}", self.0 / ONE, self.0 % ONE);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}
