//! Boards to test on.

use std::collections::BTreeMap;

use ladders::{Board, BoardBuilder, Overshoot, ThirdAgain};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub const OVERSHOOTS: [Overshoot; 3] = [Overshoot::Stay, Overshoot::Bounce, Overshoot::Win];
pub const DICE: [&str; 10] = [
    "d1",
    "d2",
    "d3",
    "d6",
    "d6",
    "d20",
    "2d6",
    "3d2",
    "1,2,2,3,5",
    "2,4",
];

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.0.next_u32() % (high - low + 1)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.next_u32() as usize % items.len()]
    }

    /// A board under random rules, with few or many jumps, short or long, and at times a wall
    /// of snakes that is just too short to bar the way or just long enough.
    pub fn board(&mut self, squares: u32, dice: &str) -> Board {
        let dice: ladders::Dice = dice.parse().unwrap();
        let anywhere = self.between(0, squares);
        let start = self.pick(&[0, 1, 1, anywhere]);
        let lowest = start.min(1);
        let mut jumps = BTreeMap::new();
        if squares > 1 {
            let sparseness = self.pick(&[2, 5, 20, 200]);
            let span = self.pick(&[3, 20, squares]);
            for _ in 0..self.between(0, squares / sparseness + 1) {
                let from = self.between(1, squares - 1);
                let to = self.between(
                    from.saturating_sub(span).max(lowest),
                    squares.min(from + span),
                );
                jumps.insert(from, to);
            }
            if self.between(0, 2) == 0 {
                let first = self.between(1, squares - 1);
                let width = dice.rolls().last().unwrap() - self.between(0, 1);
                for head in first..squares.min(first + width) {
                    jumps.insert(head, self.between(lowest, first));
                }
            }
        }
        let board = with_jumps(squares, jumps)
            .start(start)
            .dice(dice)
            .overshoot(self.pick(&OVERSHOOTS));
        board
            .clone()
            .chain(self.between(0, 1) == 1)
            .build()
            .or_else(|_| board.build())
            .unwrap()
    }

    /// The same, under any mix of house rules that makes sense, and at times a die with weights.
    pub fn family_board(&mut self, most: u32) -> Board {
        let squares = self.between(1, most);
        let dice = self.pick(&["d2", "d3", "d6", "d6", "2d3", "1:3,2:0.5,4:1"]);
        let board = self.board(squares, dice);
        let (rolls, all): (_, Vec<u32>) = (board.rules().dice.rolls(), (1..=squares).collect());
        loop {
            let third = self.pick(&[ThirdAgain::Play, ThirdAgain::Void, ThirdAgain::Restart]);
            let mut some = |items: &[u32]| {
                (0..self.between(0, 3))
                    .map(|_| self.pick(items))
                    .collect::<Vec<_>>()
            };
            let builder = board
                .to_builder()
                .again(some(&rolls))
                .enter_on(some(&rolls))
                .miss(some(&all));
            if let Ok(board) = builder.third_again(third).build() {
                return board;
            }
        }
    }

    /// A board of up to `most` squares, with any dice.
    pub fn any_board(&mut self, most: u32) -> Board {
        let squares = self.between(1, most);
        let dice = self.pick(&DICE);
        self.board(squares, dice)
    }
}

pub fn with_jumps(squares: u32, jumps: impl IntoIterator<Item = (u32, u32)>) -> BoardBuilder {
    let real = jumps.into_iter().filter(|(from, to)| from != to);
    Board::builder(squares).jumps(real)
}

/// Every way to put jumps on 1 to `most` squares.
pub fn every_layout(most: u32) -> impl Iterator<Item = BoardBuilder> {
    (1..=most).flat_map(|squares| {
        (0..squares.pow(squares - 1)).map(move |code| {
            with_jumps(
                squares,
                (1..squares).map(|from| (from, code / squares.pow(from - 1) % squares + 1)),
            )
        })
    })
}

pub fn classic() -> BoardBuilder {
    Board::classic().to_builder()
}
