//! Every shortest game: counted, or listed.

use std::fmt;
use std::iter::FusedIterator;

use num_bigint::BigUint;

use super::array::ArrayBoard;
use super::game::Game;
use crate::board::Board;
use crate::limit::LimitError;
use crate::rules::{Move, Position};

/// The moves that are part of some shortest game.
struct ShortestMoves {
    board: ArrayBoard,
    /// The least number of rolls to each position that lies on a shortest game.
    depth: Vec<Option<u32>>,
    /// Those positions, nearest the start first.
    positions: Vec<Position>,
}

impl ShortestMoves {
    fn new(board: &Board) -> Self {
        let numbering = board.rules().numbering();
        let start = board.start();
        let finish = board.finish();
        let board = ArrayBoard::new(board);
        let mut depth = board.for_each_position(None);
        let mut positions = vec![start];
        depth[numbering.index(start)] = Some(0);
        // If the finish is not found, every position is dropped below.
        let _ = board.search_to_finish(start, |from, step| {
            depth[numbering.index(step.after())] =
                depth[numbering.index(from)].map(|depth| depth + 1);
            positions.push(step.after());
        });
        // Working back from the end, drop each position from which no move leads on.
        let mut shortest = Self {
            board,
            depth,
            positions: Vec::new(),
        };
        for &position in positions.iter().rev() {
            if position != finish && shortest.moves(position).next().is_none() {
                shortest.depth[numbering.index(position)] = None;
            }
        }
        positions.retain(|&position| shortest.depth[numbering.index(position)].is_some());
        Self {
            positions,
            ..shortest
        }
    }

    /// Those from one position, largest roll first.
    fn moves(&self, from: Position) -> impl DoubleEndedIterator<Item = Move> + '_ {
        let next = self.depth[self.board.index(from)].map(|depth| depth + 1);
        self.board
            .moves(from)
            .filter(move |step| self.depth[self.board.index(step.after())] == next)
    }
}

impl Board {
    /// Counts the shortest games, as distinct sequences of totals. The count is exact however
    /// large, and 0 if the board cannot be finished.
    ///
    /// Takes O(squares × distinct rolls) additions of numbers as long as the count.
    ///
    /// ```
    /// let count = ladders::Board::builder(100).build()?.count_shortest_games()?;
    /// assert_eq!(count.to_string(), "969");
    /// assert_eq!(count.to_u128(), Some(969));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Past 1,000,000 squares, or a product of squares and distinct rolls of 100,000,000.
    pub fn count_shortest_games(&self) -> Result<Count, LimitError> {
        self.check_size("counting games", 1_000_000, 100_000_000)?;
        let shortest = ShortestMoves::new(self);
        let mut ways = shortest.board.for_each_position(BigUint::ZERO);
        ways[shortest.board.index(self.start())] = 1u32.into();
        for &position in shortest
            .positions
            .iter()
            .filter(|&&position| position != self.finish())
        {
            // Taken, so that only two layers of long numbers are held at once.
            let here = std::mem::take(&mut ways[shortest.board.index(position)]);
            for step in shortest.moves(position) {
                ways[shortest.board.index(step.after())] += &here;
            }
        }
        Ok(Count(ways.swap_remove(shortest.board.index(self.finish()))))
    }

    /// Lists the shortest games, beginning with that of [`solve`](Self::solve). Of two games, the
    /// one with the larger roll at the first place where they differ comes first.
    ///
    /// Takes O(squares × distinct rolls) time to begin. Each game is found when it is asked for.
    ///
    /// ```
    /// let board = ladders::Board::builder(25).ladder(2, 14).snake(18, 4).build()?;
    /// let games: Vec<Vec<u32>> = board.shortest_games()?.map(|game| game.rolls().to_vec()).collect();
    /// assert_eq!(games, [[1, 6, 5], [1, 5, 6]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Past 10,000,000 squares, or a product of squares and distinct rolls of 1,000,000,000.
    pub fn shortest_games(&self) -> Result<impl FusedIterator<Item = Game> + use<>, LimitError> {
        self.check_size("listing games", 10_000_000, 1_000_000_000)?;
        let shortest = ShortestMoves::new(self);
        let board = self.clone();
        // A depth-first walk. Each entry is a move still to try: its place in the game, its roll
        // and where it leads. Larger rolls are pushed later, so they come off first.
        let mut untried = Vec::from_iter(shortest.positions.first().map(|&start| (0, None, start)));
        let mut rolls = Vec::new();
        let games = std::iter::from_fn(move || {
            loop {
                let (played, roll, position) = untried.pop()?;
                rolls.truncate(played);
                rolls.extend(roll);
                if position == board.finish() {
                    return Some(Game {
                        board: board.clone(),
                        rolls: rolls.clone(),
                    });
                }
                let moves = shortest.moves(position).rev();
                untried.extend(moves.map(|step| (rolls.len(), Some(step.roll), step.after())));
            }
        });
        Ok(games.fuse())
    }
}

/// A whole number of any size. It displays in decimal. See [`Board::count_shortest_games`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(BigUint);

impl Count {
    /// The number, if it fits.
    #[must_use]
    pub fn to_u128(&self) -> Option<u128> {
        (&self.0).try_into().ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
