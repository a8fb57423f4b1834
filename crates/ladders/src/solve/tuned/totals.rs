//! The dice as the tuned search sees them: runs of totals that follow one another.

use crate::board::bits::{Block, Run};
use crate::rules::Dice;

pub(super) trait Totals: Copy {
    /// In order.
    fn runs(&self) -> &[Run];

    #[inline]
    fn largest(&self) -> u32 {
        self.runs().last().map_or(0, |run| run.largest)
    }

    fn each(&self) -> impl Iterator<Item = u32> {
        self.runs().iter().flat_map(|run| run.least..=run.largest)
    }

    /// Whether on open ground a layer always comes to be squares in a row.
    #[inline]
    fn settle_into_a_row(&self) -> bool {
        matches!(self.runs(), [run] if run.least < run.largest)
    }

    /// How many rolls short of an obstacle a skip must stop. Every skipped roll is the largest, but
    /// a game may need smaller ones to line up with a landing, and it takes those last.
    ///
    /// Let d be the largest total. The game stands in a row of d squares, so it may have to fall
    /// back by d - 1 within the row. With 2d6 a roll can lose 10 of those 11, so two rolls do it,
    /// and one of them is the roll that lands. With no gaps, as many rolls as the least total are
    /// always enough. With gaps, each may lose only 1.
    #[inline]
    fn rolls_to_line_up(&self) -> u32 {
        if let [run] = self.runs() {
            run.least - 1
        } else {
            self.largest()
        }
    }

    /// The same for a layer of any shape, within which a game may have to fall back by `width`.
    ///
    /// Let the least total lose m against the largest, and let every loss be a multiple of g. Of any
    /// m / g other losses, some add up to a multiple of m, and fewer rolls would lose as much.
    fn rolls_to_lose(&self, width: u32) -> u32 {
        let losses = || self.each().map(|total| self.largest() - total);
        let most = losses().next().unwrap_or(0);
        if most == 0 {
            return 0;
        }
        width / most + most / losses().fold(0, num_integer::gcd)
    }

    /// The largest total that leads from a square into a set, where one does. `highest` gives the
    /// set's highest member up to a limit.
    #[inline]
    fn largest_into(&self, from: u32, highest: impl Fn(u32) -> Option<u32>) -> u32 {
        let within =
            |run: &Run| highest(from + run.largest).filter(|&square| square >= from + run.least);
        self.runs()
            .iter()
            .rev()
            .find_map(within)
            .expect("a good landing leads to another")
            - from
    }
}

/// The usual die has a type of its own, so that the compiler can work out its shifts.
#[derive(Clone, Copy)]
pub(super) struct D6;

impl Totals for D6 {
    #[inline]
    fn runs(&self) -> &[Run] {
        &[Run {
            least: 1,
            largest: 6,
        }]
    }
}

impl Totals for &[Run] {
    #[inline]
    fn runs(&self) -> &[Run] {
        self
    }
}

/// Hands the totals of `dice` to one of two forms of the same work. Usual dice need no allocation.
#[inline]
pub(super) fn with_totals<T>(
    dice: &Dice,
    d6: impl FnOnce(D6) -> T,
    other: impl FnOnce(&[Run]) -> T,
) -> T {
    let (least, largest) = dice.range().into_inner();
    let whole = Run { least, largest };
    if dice.has_gaps() || largest >= Block::SIZE && !whole.is_wide() {
        let totals = dice.rolls();
        let runs = totals.chunk_by(|&total, &next| next == total + 1 && next % Block::SIZE != 0);
        other(
            &runs
                .map(|run| Run {
                    least: run[0],
                    largest: run[run.len() - 1],
                })
                .collect::<Vec<_>>(),
        )
    } else if D6.runs() == [whole] {
        d6(D6)
    } else {
        other(&[whole])
    }
}
