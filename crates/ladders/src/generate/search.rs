//! Makes a board to order, by changing one jump at a time towards the targets.
//!
//! It counts its steps rather than its seconds, and its arithmetic is only what IEEE 754 rounds
//! alike everywhere, so a seed gives the same board on every machine.

use std::ops::RangeInclusive;

use super::layout::{Ends, Layout};
use super::order::{GenerateError, Order, Sitting};
use crate::board::Board;
use crate::limit::LimitError;

/// Roughly the multiplications that a search may spend: a few seconds' worth.
const EFFORT: u64 = 6_000_000_000;

/// A board that can be finished, and how far it is from the targets.
struct Attempt {
    board: Board,
    miss: f64,
}

impl Order {
    /// Makes a board that can be finished and meets the targets. A seed gives the same board on
    /// every machine. It gives up after some seconds' worth of steps.
    ///
    /// No two jumps share a square, none touches the start, the last square or one that misses a
    /// turn, and none lies within one row. On up to 10,000 squares and 500 jumps, or with a mean or minutes to meet, no game
    /// can get stuck either.
    ///
    /// # Errors
    /// If the order cannot be met, or the search did not find how.
    pub fn generate(&self, seed: u64) -> Result<Board, GenerateError> {
        let minutes = self.sitting.as_ref().map(|sitting| &sitting.minutes);
        if self
            .mean
            .iter()
            .chain(minutes)
            .any(RangeInclusive::is_empty)
        {
            return Err(GenerateError::EmptyRange);
        }
        let Attempt { board, miss } = search(self, seed)?.ok_or(GenerateError::Stuck)?;
        if miss == 0.0 {
            Ok(board)
        } else {
            Err(GenerateError::Missed { nearest: board })
        }
    }
}

/// The first board found that meets the order, or else the nearest that can be finished.
fn search(order: &Order, seed: u64) -> Result<Option<Attempt>, GenerateError> {
    let mut layout = Layout::new(order, seed);
    if order.tidy {
        layout.scatter_tidily()
    } else {
        layout.scatter()
    }?;
    let count = layout.jumps.len() as u64;
    let moves = order.blank.move_count();
    let step_cost = 2000
        + 300 * count
        + order
            .sitting
            .as_ref()
            .map_or(0, |sitting| moves.saturating_mul(sitting.passes()))
            .min(EFFORT)
        + if order.mean.is_some() || order.sitting.is_some() {
            moves * (count + 100) + count.pow(3) / 3
        } else {
            10 * moves
        };
    let steps = if count == 0 {
        0
    } else {
        (EFFORT / step_cost).clamp(1, 300_000)
    };

    let mut best = attempt(&layout)?;
    let mut miss = best.as_ref().map_or(f64::INFINITY, |best| best.miss);
    // Aimed steps come only after the blind ones, so that a seed keeps the board that those find.
    let blind = if order.tidy { 0 } else { steps };
    for step in 0..blind
        + if order.tidy || order.min_rolls.is_some() {
            steps
        } else {
            0
        }
    {
        if miss == 0.0 {
            break;
        }
        let undo = take_step(&mut layout, step >= blind);
        let attempt = attempt(&layout)?;
        // Now and then a step away is kept, to get out of a dead end.
        let slack = if layout.random.one_in(200) { 0.5 } else { 0.0 };
        let new_miss = attempt
            .as_ref()
            .map_or(f64::INFINITY, |attempt| attempt.miss);
        if new_miss <= miss + slack {
            miss = new_miss;
        } else {
            undo.apply(&mut layout);
        }
        if new_miss < best.as_ref().map_or(f64::INFINITY, |best| best.miss) {
            best = attempt;
        }
    }
    Ok(best)
}

/// The jumps that a step changed, as they were.
enum Undo {
    Move(usize, Ends),
    Trade([(usize, Ends); 2]),
}

impl Undo {
    fn apply(self, layout: &mut Layout<'_>) {
        match self {
            Self::Move(index, ends) => layout.set(index, ends),
            Self::Trade(jumps) => {
                for (index, ends) in jumps {
                    layout.jumps[index] = ends;
                }
            }
        }
    }
}

fn take_step(layout: &mut Layout<'_>, may_aim: bool) -> Undo {
    let Order {
        tidy, min_rolls, ..
    } = *layout.order;
    let aimed = min_rolls
        .filter(|_| may_aim && layout.random.one_in(2))
        .and_then(|wanted| {
            let game: Vec<_> = layout.board().solve().ok()?.moves().collect();
            let mut places = std::iter::repeat_with(|| {
                layout
                    .aim(&game, wanted)
                    .filter(|&(index, ends)| !tidy || layout.is_tidy_with(index, ends))
            });
            (game.len() as u32 != wanted).then(|| places.by_ref().take(20).flatten().next())?
        });
    let index = aimed.map_or_else(|| layout.any_jump(), |(index, _)| index);
    let old = layout.jumps[index];
    let new = match aimed {
        Some((_, ends)) => ends,
        None if tidy => layout.change_tidily(index),
        None if layout.is_crowded() => return Undo::Trade([layout.trade(index), (index, old)]),
        None => layout.change(index),
    };
    layout.set(index, new);
    Undo::Move(index, old)
}

fn attempt(layout: &Layout<'_>) -> Result<Option<Attempt>, LimitError> {
    let Order {
        min_rolls,
        mean,
        sitting,
        ..
    } = layout.order;
    let board = layout.board();
    let Some(least) = board.min_rolls() else {
        return Ok(None);
    };
    let mut miss = min_rolls.map_or(0.0, |wanted| {
        gap(least.into(), &(wanted.into()..=wanted.into()))
    });
    if mean.is_some() || sitting.is_some() || miss == 0.0 && is_small(&board) {
        let Some(rolls) = board.mean_rolls()? else {
            return Ok(None);
        };
        miss += mean.as_ref().map_or(0.0, |range| gap(rolls, range));
        miss += sitting
            .as_ref()
            .map_or(Ok(0.0), |sitting| sitting.miss(&board, rolls))?;
    }
    Ok(Some(Attempt { board, miss }))
}

/// How far `value` is from `range`, as a ratio less one, so that every target weighs alike.
fn gap(value: f64, range: &RangeInclusive<f64>) -> f64 {
    if range.contains(&value) {
        return 0.0;
    }
    let nearest = value.max(*range.start()).min(*range.end());
    ((value.max(nearest) + 1.0) / (value.min(nearest) + 1.0) - 1.0).max(f64::MIN_POSITIVE)
}

impl Sitting {
    /// The range in rolls.
    fn rolls(&self) -> RangeInclusive<f64> {
        let rolls = |minutes: &f64| minutes * 60.0 / self.seconds_a_roll;
        rolls(self.minutes.start())..=rolls(self.minutes.end())
    }

    /// About how many times each move is made, to follow a game of the least length wanted.
    #[expect(clippy::cast_sign_loss, reason = "a length below 0 may as well be 0")]
    fn passes(&self) -> u64 {
        (self.rolls().start() * 100.0 / self.players as f64) as u64
    }

    /// `mean` is one player's. A game that is far too long is not worth following.
    fn miss(&self, board: &Board, mean: f64) -> Result<f64, LimitError> {
        let wanted = self.rolls();
        let table = if mean < 10.0 * wanted.end() {
            board.table(self.players)?
        } else {
            None
        };
        Ok(match table {
            Some(table) if self.minutes.contains(&table.minutes(self.seconds_a_roll)) => 0.0,
            _ => gap(
                table.map_or(mean * self.players as f64, |table| table.mean_rolls),
                &wanted,
            )
            .max(f64::MIN_POSITIVE),
        })
    }
}

/// Whether it is cheap to make sure that no game can get stuck.
fn is_small(board: &Board) -> bool {
    board.squares() <= 10_000 && board.jumps().len() <= 500
}
