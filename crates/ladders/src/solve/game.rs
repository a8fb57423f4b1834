//! A sequence of rolls on a board.

use std::fmt;

use ladders_text::words::{Joined, counted};

use crate::board::Board;
use crate::rules::Move;

/// A sequence of rolls from the start square. It displays as its rolls, or with `{:#}` as a line
/// for each move.
///
/// ```
/// let game = ladders::Board::example().solve()?;
/// assert_eq!(game.to_string(), "3 rolls: 1 6 5");
/// assert_eq!(format!("{game:#}").lines().next(), Some("  roll 1   1 → 2, ladder to 14"));
/// assert_eq!(game.moves().map(|step| step.to).collect::<Vec<_>>(), [14, 20, 25]);
/// # Ok::<(), ladders::Unfinishable>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    pub(super) board: Board,
    pub(super) rolls: Vec<u32>,
}

impl Game {
    /// The rolls, in playing order.
    #[must_use]
    pub fn rolls(&self) -> &[u32] {
        &self.rolls
    }

    /// What each roll does. The moves are made as they are asked for, so a game takes only 4
    /// bytes a roll.
    #[must_use]
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + '_ {
        let mut position = self.board.start();
        self.rolls.iter().map(move |&roll| {
            let step = self.board.step(position, roll);
            position = step.after();
            step
        })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            let digits = |number: u32| number.max(1).ilog10() as usize + 1;
            let width = digits(self.rolls.iter().copied().max().unwrap_or(0));
            return self.moves().try_for_each(|step| {
                write!(f, "  roll {:width$}  ", step.roll)?;
                step.write_outcome(f, digits(self.board.squares() - 1))?;
                writeln!(f)
            });
        }
        match self.rolls() {
            [] if self.board.start() == self.board.finish() => {
                f.write_str("0 rolls: the start is the last square")
            }
            [] => f.write_str("0 rolls"),
            rolls => write!(
                f,
                "{}: {}",
                counted(rolls.len(), "roll"),
                Joined(rolls, " ")
            ),
        }
    }
}

/// As its `rolls` and its `moves`, each with its `turn`, from 1.
#[cfg(feature = "serde")]
impl serde::Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        #[serde(rename = "Game")]
        struct Record<'a> {
            rolls: &'a [u32],
            #[serde(serialize_with = "one_at_a_time")]
            moves: &'a Game,
        }
        #[derive(serde::Serialize)]
        #[serde(rename = "Move")]
        struct Step {
            from: u32,
            roll: u32,
            landed: u32,
            to: u32,
            turn: u32,
        }
        fn one_at_a_time<S: serde::Serializer>(
            game: &Game,
            serializer: S,
        ) -> Result<S::Ok, S::Error> {
            let mut next = 1;
            serializer.collect_seq(game.moves().map(
                |Move {
                     from,
                     roll,
                     landed,
                     to,
                     then,
                     ..
                 }| {
                    let turn = next;
                    next += then.turns();
                    Step {
                        from,
                        roll,
                        landed,
                        to,
                        turn,
                    }
                },
            ))
        }
        Record {
            rolls: &self.rolls,
            moves: self,
        }
        .serialize(serializer)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rolls", &self.rolls)
            .finish_non_exhaustive()
    }
}
