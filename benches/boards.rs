//! Seeded boards for the benchmarks.

use std::collections::HashSet;

use ladders::{Board, Dice};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A board before it is built.
pub struct Layout {
    pub squares: u32,
    pub dice: Dice,
    /// In no order.
    pub jumps: Vec<(u32, u32)>,
}

impl Layout {
    pub fn build(&self) -> Board {
        let board = Board::builder(self.squares).dice(self.dice.clone());
        board.jumps(self.jumps.iter().copied()).build().unwrap()
    }
}

/// `count` boards that can be finished, with `jumps` jumps of at most `span` squares either way.
pub fn layouts(count: usize, squares: u32, jumps: u32, span: u32, dice: &str) -> Vec<Layout> {
    let dice: Dice = dice.parse().unwrap();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut between = move |low: u32, high: u32| low + random.next_u32() % (high - low + 1);
    let draw = || {
        let mut taken = HashSet::new();
        let mut list = Vec::new();
        while list.len() < jumps as usize {
            let from = between(2, squares - 1);
            let to = between(
                from.saturating_sub(span).max(2),
                (from + span).min(squares - 1),
            );
            if from != to && taken.insert(from) {
                list.push((from, to));
            }
        }
        Layout {
            squares,
            dice: dice.clone(),
            jumps: list,
        }
    };
    std::iter::repeat_with(draw)
        .filter(|layout| layout.build().min_rolls().is_some())
        .take(count)
        .collect()
}

/// A kind of large board.
pub struct Kind {
    pub name: &'static str,
    /// One square in this many has a jump.
    sparseness: u32,
    span: u32,
    dice: &'static str,
}

pub const SHORT: u32 = 50;
pub const LONG: u32 = 100_000_000;

pub const fn kind(name: &'static str, sparseness: u32, span: u32, dice: &'static str) -> Kind {
    Kind {
        name,
        sparseness,
        span,
        dice,
    }
}

/// With one die.
pub const KINDS: [Kind; 6] = [
    kind("empty", u32::MAX, 0, "d6"),
    kind("1 in 1,000, short", 1000, SHORT, "d6"),
    kind("1 in 1,000, long", 1000, LONG, "d6"),
    kind("1 in 5, short", 5, SHORT, "d6"),
    kind("1 in 5, long", 5, LONG, "d6"),
    kind("1 in 1,000, long, d20", 1000, LONG, "d20"),
];

impl Kind {
    pub fn layouts(&self, count: usize, squares: u32) -> Vec<Layout> {
        layouts(
            count,
            squares,
            squares / self.sparseness,
            self.span,
            self.dice,
        )
    }
}
