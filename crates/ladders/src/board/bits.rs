//! A set of squares in one machine integer. Every bit trick of the search is here.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A set of small numbers, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bits<W>(W);

/// 64 squares of a board of any size.
pub(crate) type Block = Bits<u64>;
/// All the squares of a board of up to 127.
pub(crate) type SmallSet = Bits<u128>;

/// Some squares of the block with this index.
pub(crate) type InBlock = (usize, Block);

/// A range of consecutive totals. A list of runs is sorted, and is split at each multiple of 64,
/// unless it is one run of 64 totals or more.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Run {
    pub(crate) least: u32,
    pub(crate) largest: u32,
}

impl Run {
    /// Whether what it reaches from any squares of a block has no gaps.
    #[inline]
    pub(crate) fn is_wide(self) -> bool {
        self.largest - self.least + 1 >= Block::SIZE
    }

    /// How many whole blocks it moves a player on.
    #[inline]
    fn blocks(self) -> usize {
        Block::locate(self.least).0
    }
}

macro_rules! for_both_widths {
    ($($word:ty),*) => {$(
        impl Bits<$word> {
            pub(crate) const SIZE: u32 = <$word>::BITS;
            pub(crate) const EMPTY: Self = Self(0);

            #[inline]
            pub(crate) fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub(crate) fn contains(self, number: u32) -> bool {
                !(self & Self::only(number)).is_empty()
            }

            #[inline]
            pub(crate) fn len(self) -> u32 {
                self.0.count_ones()
            }

            /// The members up to and including `number`, which may be past the size.
            #[inline]
            pub(crate) fn up_to(self, number: u32) -> Self {
                Self(self.0 & <$word>::MAX >> (Self::SIZE - 1).saturating_sub(number))
            }

            #[inline]
            pub(crate) fn highest(self) -> Option<u32> {
                self.0.checked_ilog2()
            }

            /// The members, lowest first.
            #[inline]
            pub(crate) fn members(mut self) -> impl Iterator<Item = u32> {
                std::iter::from_fn(move || {
                    let lowest = (self.0 != 0).then(|| self.0.trailing_zeros())?;
                    self.0 &= self.0 - 1;
                    Some(lowest)
                })
            }
        }

        impl BitAnd for Bits<$word> {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for Bits<$word> {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitOrAssign for Bits<$word> {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        /// The members of one set that are not in the other.
        impl Sub for Bits<$word> {
            type Output = Self;

            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    )*};
}

for_both_widths!(u64, u128);

impl SmallSet {
    pub(crate) const FULL: Self = Self(u128::MAX);

    #[inline]
    pub(crate) fn only(number: u32) -> Self {
        // A table lookup is faster than a 128-bit shift.
        static ONLY: [u128; 128] = {
            let mut sets = [0; 128];
            let mut number = 0;
            while number < 128 {
                sets[number] = 1 << number;
                number += 1;
            }
            sets
        };
        Self(ONLY[(number % Self::SIZE) as usize])
    }

    /// Each member plus each total. The totals are taken modulo 64.
    #[inline]
    pub(crate) fn ahead(self, runs: &[Run]) -> Self {
        let smear = |&run| self.smear(run, |bits, by| bits << (by % Block::SIZE));
        runs.iter().map(smear).fold(Self::EMPTY, Self::bitor)
    }

    /// Each member minus each total.
    #[inline]
    pub(crate) fn behind(self, runs: &[Run]) -> Self {
        let smear = |&run| self.smear(run, |bits, by| bits >> (by % Block::SIZE));
        runs.iter().map(smear).fold(Self::EMPTY, Self::bitor)
    }

    /// Each shift doubles the totals that are covered.
    #[inline]
    fn smear(self, run: Run, shift: impl Fn(u128, u32) -> u128) -> Self {
        let mut bits = shift(self.0, run.least);
        let mut covered = 1;
        let totals = run.largest - run.least + 1;
        while 2 * covered < totals {
            bits |= shift(bits, covered);
            covered *= 2;
        }
        Self(bits | shift(bits, totals - covered))
    }

    #[inline]
    fn halves(self) -> [Block; 2] {
        [Bits(self.0 as u64), Bits((self.0 >> Block::SIZE) as u64)]
    }
}

impl Block {
    #[inline]
    pub(crate) fn only(number: u32) -> Self {
        Self(1 << number)
    }

    /// The set of `number` alone, or the empty set. It is branchless.
    #[inline]
    pub(crate) fn only_if(number: u32, wanted: bool) -> Self {
        Self(u64::from(wanted) << number)
    }

    /// Visits the squares that one roll reaches from these squares of `block`, which must not be empty.
    #[inline(always)]
    #[allow(
        clippy::inline_always,
        reason = "it is the body of the search's busiest loop"
    )]
    pub(crate) fn ahead(self, block: usize, runs: &[Run], mut visit: impl FnMut(InBlock)) {
        if let [run] = runs
            && run.is_wide()
        {
            let (lowest, highest) = self.ends(block);
            return Self::span(lowest + run.least, highest + run.largest).for_each(visit);
        }
        let mut reach = SmallSet::EMPTY;
        for (index, &run) in runs.iter().enumerate() {
            reach |= Bits(u128::from(self.0)).ahead(&[run]);
            if runs
                .get(index + 1)
                .is_none_or(|next| next.blocks() > run.blocks())
            {
                let [low, high] = std::mem::take(&mut reach).halves();
                visit((block + run.blocks(), low));
                visit((block + run.blocks() + 1, high));
            }
        }
    }

    /// Visits the squares from which one roll lands on these squares of `block`.
    #[inline]
    pub(crate) fn behind(self, block: usize, runs: &[Run], mut visit: impl FnMut(InBlock)) {
        if let [run] = runs
            && run.is_wide()
        {
            let (lowest, highest) = self.ends(block);
            let first = lowest.saturating_sub(run.largest);
            return Self::span(first, highest - run.least).for_each(visit);
        }
        for runs in runs.chunk_by(|run, next| run.blocks() == next.blocks()) {
            let [low, high] = Bits(u128::from(self.0) << Self::SIZE).behind(runs).halves();
            for (back, squares) in [(runs[0].blocks() + 1, low), (runs[0].blocks(), high)] {
                if let Some(block) = block.checked_sub(back) {
                    visit((block, squares));
                }
            }
        }
    }

    /// The lowest and the highest of these squares of `block`.
    #[inline]
    pub(crate) fn ends(self, block: usize) -> (u32, u32) {
        (
            Self::square(block, self.0.trailing_zeros()),
            Self::square(block, self.0.ilog2()),
        )
    }

    /// These squares of `block`, lowest first.
    #[inline]
    pub(crate) fn squares(self, block: usize) -> impl Iterator<Item = u32> {
        self.members()
            .map(move |number| Self::square(block, number))
    }

    /// Whether the members are `length` numbers in a row.
    #[inline]
    pub(crate) fn is_row_of(self, length: u32) -> bool {
        length < Self::SIZE && self.0.wrapping_shr(self.0.trailing_zeros()) == (1 << length) - 1
    }

    /// This square alone.
    #[inline]
    pub(crate) fn single(square: u32) -> InBlock {
        let (block, number) = Self::locate(square);
        (block, Self::only(number))
    }

    /// The highest of these squares of `block` that is not past `limit`.
    #[inline]
    pub(crate) fn highest_up_to(self, block: usize, limit: u32) -> Option<u32> {
        let first = Self::square(block, 0);
        Some(first + self.up_to(limit.checked_sub(first)?).highest()?)
    }

    /// How many members are less than `number`.
    #[inline]
    pub(crate) fn rank(self, number: u32) -> u32 {
        (self.0 & ((1 << number) - 1)).count_ones()
    }

    /// An empty block for each that holds a square up to `last`. It starts as `vec![0; n]`, whose
    /// pages the system zeroes lazily.
    pub(crate) fn empty_board(last: u32) -> Vec<Self> {
        vec![0; Self::locate(last).0 + 1]
            .into_iter()
            .map(Self)
            .collect()
    }

    /// The block that holds `square`, and the square's number within it.
    #[inline]
    pub(crate) fn locate(square: u32) -> (usize, u32) {
        ((square / Self::SIZE) as usize, square % Self::SIZE)
    }

    /// The square that has this number within `block`.
    #[inline]
    pub(crate) fn square(block: usize, number: u32) -> u32 {
        block as u32 * Self::SIZE + number
    }

    /// The squares `first..=last`, a block at a time.
    #[inline]
    pub(crate) fn span(first: u32, last: u32) -> impl Iterator<Item = InBlock> {
        let end = if first <= last {
            Self::locate(last).0 + 1
        } else {
            0
        };
        (Self::locate(first).0..end).map(move |block| {
            let base = Self::square(block, 0);
            (
                block,
                Self(u64::MAX << first.saturating_sub(base)).up_to(last - base),
            )
        })
    }
}
