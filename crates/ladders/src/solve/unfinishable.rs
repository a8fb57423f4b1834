//! Why a board cannot be finished.

use std::error::Error;
use std::fmt;

use crate::board::{Board, Jump};
use crate::rules::{Position, Twist};

/// How far a search got, that did not get to the last square.
pub(super) struct Blocked {
    pub(super) farthest: u32,
}

/// The board cannot be finished. Its text says why.
///
/// ```
/// let wall = (11..=16).fold(ladders::Board::builder(20), |board, head| board.snake(head, 3));
/// let why = wall.build()?.solve().unwrap_err();
/// assert_eq!(why.farthest(), 10);
/// assert_eq!(why.snakes().len(), 6);
/// # Ok::<(), ladders::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinishable {
    last: u32,
    farthest: u32,
    snakes: Vec<Jump>,
    /// What the other rolls do.
    others: Vec<&'static str>,
}

impl Unfinishable {
    /// No roll from `farthest` gets any farther, so each meets a snake or is stopped by a rule.
    pub(super) fn new(board: &Board, Blocked { farthest }: Blocked) -> Self {
        let last = board.squares();
        let mut snakes = Vec::new();
        let mut others = Vec::new();
        for roll in board.rules().dice.rolls() {
            let step = board.step(Position::on(farthest), roll);
            match step.twist {
                Twist::NotIn => others.push("is not one that leaves the start"),
                _ if farthest + roll > last => others.push("overshoots the last square"),
                _ if step.to > farthest => others.push("is the third in a row"),
                _ => snakes.push(Jump {
                    from: step.landed,
                    to: step.to,
                }),
            }
        }
        others.sort_unstable();
        others.dedup();
        Self {
            last,
            farthest,
            snakes,
            others,
        }
    }

    /// The highest square on which a player can end a move.
    #[must_use]
    pub fn farthest(&self) -> u32 {
        self.farthest
    }

    /// The snakes that bar the way from [`farthest`](Self::farthest). Under
    /// [`Rules::chain`](crate::Rules::chain), a chain that ends lower counts as one snake.
    #[must_use]
    pub fn snakes(&self) -> &[Jump] {
        &self.snakes
    }
}

impl fmt::Display for Unfinishable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 20;
        write!(
            f,
            "the farthest square that can be reached is {} of {}, and every roll from there ",
            self.farthest, self.last
        )?;
        if !self.snakes.is_empty() {
            let mut snakes: Vec<String> = self
                .snakes
                .iter()
                .take(SHOWN)
                .map(Jump::to_string)
                .collect();
            if self.snakes.len() > SHOWN {
                snakes.push(format!("and {} more", self.snakes.len() - SHOWN));
            }
            write!(
                f,
                "meets a snake ({}){}",
                snakes.join(", "),
                if self.others.is_empty() { "" } else { " or " }
            )?;
        }
        f.write_str(&self.others.join(" or "))
    }
}

impl Error for Unfinishable {}
