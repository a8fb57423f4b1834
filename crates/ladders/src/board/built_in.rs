//! The boards that have names.

use super::Board;

#[expect(clippy::missing_panics_doc, reason = "the boards are fixed, and valid")]
impl Board {
    /// A small board to learn on: 25 squares, the ladder 2→14 and the snake 18→4.
    ///
    /// ```
    /// assert_eq!(ladders::Board::example().min_rolls(), Some(3));
    /// ```
    #[must_use]
    pub fn example() -> Self {
        Self::builder(25)
            .ladder(2, 14)
            .snake(18, 4)
            .build()
            .expect("it is valid")
    }

    /// Chutes and Ladders: 100 squares, starting off the board.
    ///
    /// ```
    /// assert_eq!(ladders::Board::classic().min_rolls(), Some(7));
    /// ```
    #[must_use]
    pub fn classic() -> Self {
        Self::builder(100)
            .start(0)
            .jumps(LADDERS)
            .jumps(CHUTES)
            .build()
            .expect("it is valid")
    }
}

const LADDERS: [(u32, u32); 9] = [
    (1, 38),
    (4, 14),
    (9, 31),
    (21, 42),
    (28, 84),
    (36, 44),
    (51, 67),
    (71, 91),
    (80, 100),
];
#[rustfmt::skip]
const CHUTES: [(u32, u32); 10] =
    [(16, 6), (47, 26), (49, 11), (56, 53), (62, 19), (64, 60), (87, 24), (93, 73), (95, 75), (98, 78)];
