//! The shortest game, by the quickest search that can play by the board's rules.

use std::ops::ControlFlow;

use super::array::ArrayBoard;
use super::game::Game;
use super::tuned::Tuned;
use super::unfinishable::Unfinishable;
use crate::board::Board;
use crate::limit::LimitError;
use crate::rules::Position;

impl Board {
    /// Finds a game with the least number of rolls. Of all such games it is the one that takes
    /// the largest roll at the first place where they differ.
    ///
    /// With one die numbered 1 to d, it takes O(squares / d + jumps) steps of O(1 + d / 64), and
    /// fewer where long stretches have no jumps. Several dice are about as fast. At worst, and always
    /// under [`enter_on`](crate::Rules::enter_on) and [`third_again`](crate::Rules::third_again), it
    /// takes O(squares × distinct rolls) time. Those two rules take 11 and 25 bytes a square.
    ///
    /// ```
    /// // The best way is up to 60, down the snake, and up again.
    /// let board = ladders::Board::builder(100).ladder(3, 60).snake(62, 30).ladder(31, 97).build()?;
    /// assert_eq!(board.solve()?.rolls(), [2, 2, 1, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If no sequence of rolls reaches the last square.
    pub fn solve(&self) -> Result<Game, Unfinishable> {
        let rolls = match Tuned::new(self) {
            _ if self.start() == self.finish() => Ok(Vec::new()),
            Some(tuned) => tuned.rolls(),
            None => ArrayBoard::new(self).rolls(self.start()),
        };
        match rolls {
            Ok(rolls) => Ok(Game {
                board: self.clone(),
                rolls,
            }),
            Err(blocked) => Err(Unfinishable::new(self, blocked)),
        }
    }

    /// The least number of rolls that finishes the game, if it can be finished.
    ///
    /// It is faster than [`solve`](Self::solve). Without `enter_on` and `third_again` it takes 2 bits
    /// a square, and room for one layer. With the usual dice on 100 squares it allocates nothing.
    ///
    /// ```
    /// assert_eq!(ladders::Board::builder(100).build()?.min_rolls(), Some(17));
    /// # Ok::<(), ladders::BoardError>(())
    /// ```
    #[must_use]
    pub fn min_rolls(&self) -> Option<u32> {
        self.min_rolls_from(self.start())
    }

    pub(super) fn min_rolls_from(&self, start: Position) -> Option<u32> {
        match Tuned::new(self) {
            _ if start == self.finish() => Some(0),
            Some(tuned) => tuned.min_rolls(start),
            None => ArrayBoard::new(self)
                .rolls(start)
                .ok()
                .map(|rolls| rolls.len() as u32),
        }
    }

    /// The error that [`solve`](Self::solve) would give, found in no more memory than
    /// [`min_rolls`](Self::min_rolls) takes.
    ///
    /// ```
    /// let board = ladders::Board::builder(10).dice("2,4".parse()?).build()?;
    /// assert_eq!(board.why_unfinishable().map(|why| why.farthest()), Some(9));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn why_unfinishable(&self) -> Option<Unfinishable> {
        let blocked = match Tuned::new(self) {
            Some(tuned) => tuned.blocked(),
            None => ArrayBoard::new(self)
                .search_to_finish(self.start(), |_, _| ())
                .err(),
        };
        blocked.map(|blocked| Unfinishable::new(self, blocked))
    }

    /// The least number of rolls from the start to each square, indexed by the square. It is
    /// `None` where no move ends, as at the foot of a ladder.
    ///
    /// Takes O(squares × distinct rolls) time.
    ///
    /// ```
    /// let distances = ladders::Board::example().distances()?;
    /// assert_eq!([1, 2, 14, 25].map(|square| distances[square]), [Some(0), None, Some(1), Some(3)]);
    /// # Ok::<(), ladders::LimitError>(())
    /// ```
    ///
    /// # Errors
    /// Past 10,000,000 squares, or a product of squares and distinct rolls of 1,000,000,000.
    pub fn distances(&self) -> Result<Vec<Option<u32>>, LimitError> {
        self.check_size("distances", 10_000_000, 1_000_000_000)?;
        let board = ArrayBoard::new(self);
        let mut to_positions = board.for_each_position(0);
        let mut distances = vec![None; self.squares() as usize + 1];
        distances[self.rules().start as usize] = Some(0);
        board.search(self.start(), |from, step| {
            let rolls = to_positions[board.index(from)] + 1;
            to_positions[board.index(step.after())] = rolls;
            distances[step.to as usize].get_or_insert(rolls);
            ControlFlow::Continue(())
        });
        Ok(distances)
    }
}
