//! A record of the search, for showing it at work.

use std::collections::HashSet;
use std::fmt;

use ladders_text::words::{Joined, counted};

use super::array::ArrayBoard;
use crate::board::Board;
use crate::limit::LimitError;
use crate::rules::{Move, Position};

/// What the [`textbook`](crate::textbook) search does, up to the roll that first reaches the last
/// square. It displays as its layers, and what they prove.
///
/// ```
/// let trace = ladders::Board::example().trace()?;
/// assert_eq!(trace.layers()[1], [3, 4, 5, 6, 7, 14]);
/// assert!(trace.to_string().contains("after 1 roll: 3-7, 14"));
///
/// let snake = trace.rolls().find(|tried| tried.step.landed == 18).unwrap();
/// assert_eq!(snake.step.to_string(), "roll 4: 14 → 18, snake to 4");
/// assert_eq!((snake.distance, snake.is_new), (1, false));
/// # Ok::<(), ladders::LimitError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    board: Board,
    /// The rolls that reached something new. The others are played again when they are asked for.
    new: Vec<Tried>,
    finished: bool,
}

/// One roll that the search tried. See [`Trace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tried {
    /// The roll, and what came of it.
    pub step: Move,
    /// The position that it was tried from.
    pub from: Position,
    /// The least number of rolls to that position.
    pub distance: u32,
    /// Whether it reached a position not seen before, which then joined the queue.
    pub is_new: bool,
}

impl Board {
    /// Records the search. Takes O(squares × distinct rolls) time and O(squares) memory.
    /// See [`Trace`].
    ///
    /// # Errors
    /// Past 10,000 squares.
    pub fn trace(&self) -> Result<Trace, LimitError> {
        LimitError::check("showing the search", "squares", self.squares(), 10_000)?;
        let board = ArrayBoard::new(self);
        let mut distances = board.for_each_position(0);
        let mut new = Vec::new();
        let search = board.search_to_finish(self.start(), |from, step| {
            let distance = distances[board.index(from)];
            distances[board.index(step.after())] = distance + 1;
            new.push(Tried {
                step,
                from,
                distance,
                is_new: true,
            });
        });
        Ok(Trace {
            board: self.clone(),
            new,
            finished: search.is_ok(),
        })
    }
}

impl Trace {
    /// Every roll that was tried, in order.
    pub fn rolls(&self) -> impl Iterator<Item = Tried> + '_ {
        let later = self
            .new
            .iter()
            .map(|tried| (tried.step.after(), tried.distance + 1));
        let queue = [(self.board.start(), 0)].into_iter().chain(later);
        let rolls = queue.flat_map(|(here, distance)| {
            self.board.moves(here).map(move |step| Tried {
                step,
                from: here,
                distance,
                is_new: true,
            })
        });
        let mut new = self.new.iter().peekable();
        rolls.map_while(move |tried| {
            if self.finished && new.peek().is_none() {
                return None;
            }
            let is_new = new.next_if_eq(&&tried).is_some();
            Some(Tried { is_new, ..tried })
        })
    }

    /// The squares first reached after 0 rolls, 1 roll and so on, each layer in order. If the last
    /// square is found, its layer has only what had been found by then. A layer may be empty, if
    /// its positions are all on squares that were reached before with other rolls in a row.
    #[must_use]
    pub fn layers(&self) -> Vec<Vec<u32>> {
        let mut seen = HashSet::from([self.board.rules().start]);
        let later = self
            .new
            .chunk_by(|a, b| a.distance == b.distance)
            .map(|layer| {
                let mut squares: Vec<u32> = layer
                    .iter()
                    .map(|tried| tried.step.to)
                    .filter(|&square| seen.insert(square))
                    .collect();
                squares.sort_unstable();
                squares
            });
        [vec![self.board.rules().start]]
            .into_iter()
            .chain(later)
            .collect()
    }

    /// Why no game is shorter, or none exists. It speaks of the layers, which stand beside it.
    pub(crate) fn proof(&self) -> String {
        let last = self.board.squares();
        match self.new.last() {
            _ if !self.finished => format!(
                "No game exists: every roll from these squares leads to one of them, and {last} is not one."
            ),
            None => "No game is shorter than no rolls at all.".into(),
            Some(Tried { distance, .. }) => format!(
                "No game is shorter: every square within {} is listed, and {last} is not among those.",
                counted(distance, "roll")
            ),
        }
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layers = self.layers();
        let last = self.board.squares();
        if self.board.rules().has_memory() {
            writeln!(
                f,
                "A square is searched once for each number of rolls again in a row: 0, 1 and 2."
            )?;
        }
        f.write_str("Squares first reached")?;
        for (count, layer) in layers.iter().enumerate() {
            let runs = layer.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
                [first, _, .., end] => format!("{first}-{end}"),
                _ => Joined(run, ", ").to_string(),
            });
            let runs = if layer.is_empty() {
                "none".into()
            } else {
                runs.collect::<Vec<_>>().join(", ")
            };
            write!(f, "\n  after {}: {runs}", counted(count, "roll"))?;
        }
        if self.finished {
            writeln!(f, " (the search stops on finding {last})")?;
        } else {
            writeln!(f, "\n  after {}: none", counted(layers.len(), "roll"))?;
        }
        f.write_str(&self.proof())
    }
}
