//! Makes a board to order, by changing one jump at a time towards the targets.
//!
//! It counts its steps rather than its seconds, and its arithmetic is only what IEEE 754 rounds
//! alike everywhere, so a seed gives the same board on every machine.

use std::ops::RangeInclusive;

use super::layout::{Ends, Layout};
use super::order::{GenerateError, Order, Session};
use crate::board::Board;
use crate::limit::LimitError;

/// Roughly the multiplications that a search may spend: a few seconds' worth.
const EFFORT: u64 = 6_000_000_000;

/// A board that can be finished, and how far it is from the targets.
struct Attempt {
    board: Board,
    error: f64,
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
        let minutes = self.session.as_ref().map(|session| &session.minutes);
        if self
            .mean
            .iter()
            .chain(minutes)
            .any(RangeInclusive::is_empty)
        {
            return Err(GenerateError::EmptyRange);
        }
        let Attempt { board, error } = search(self, seed)?.ok_or(GenerateError::Stuck)?;
        if error == 0.0 {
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
        layout.scatter_tidily()?;
    } else {
        layout.scatter()?;
    }
    let steps = affordable_steps(order, layout.jumps.len() as u64);
    // Aimed steps come only after the blind ones, so that a seed keeps the board that those find.
    let blind_steps = if order.tidy { 0 } else { steps };
    let aimed_steps = if order.tidy || order.min_rolls.is_some() {
        steps
    } else {
        0
    };
    let error_of = |attempt: &Option<Attempt>| {
        attempt
            .as_ref()
            .map_or(f64::INFINITY, |attempt| attempt.error)
    };
    let mut best = attempt(&layout)?;
    let mut error = error_of(&best);
    for step in 0..blind_steps + aimed_steps {
        if error == 0.0 {
            break;
        }
        let undo = take_step(&mut layout, step >= blind_steps);
        let attempt = attempt(&layout)?;
        // Now and then a step away is kept, to get out of a dead end.
        let slack = if layout.random.one_in(200) { 0.5 } else { 0.0 };
        if error_of(&attempt) <= error + slack {
            error = error_of(&attempt);
        } else {
            undo.apply(&mut layout);
        }
        if error_of(&attempt) < error_of(&best) {
            best = attempt;
        }
    }
    Ok(best)
}

/// How many attempts fit in [`EFFORT`], on a board with so many `jumps`.
fn affordable_steps(order: &Order, jumps: u64) -> u64 {
    if jumps == 0 {
        return 0;
    }
    let moves = order.blank.move_count();
    let mut cost = 2000 + 300 * jumps;
    if order.mean.is_some() || order.session.is_some() {
        cost += moves * (jumps + 100) + jumps.pow(3) / 3;
    } else {
        cost += 10 * moves;
    }
    if let Some(session) = &order.session {
        cost += moves.saturating_mul(session.passes()).min(EFFORT);
    }
    (EFFORT / cost).clamp(1, 300_000)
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
    if let Some(wanted) = layout.order.min_rolls
        && may_aim
        && layout.random.one_in(2)
        && let Some((index, ends)) = aimed_place(layout, wanted)
    {
        let undo = Undo::Move(index, layout.jumps[index]);
        layout.set(index, ends);
        return undo;
    }
    let index = layout.any_jump();
    let old = layout.jumps[index];
    let new = if layout.order.tidy {
        layout.change_tidily(index)
    } else if layout.is_crowded() {
        return Undo::Trade([layout.trade(index), (index, old)]);
    } else {
        layout.change(index)
    };
    layout.set(index, new);
    Undo::Move(index, old)
}

/// A jump, and a place for it that brings the shortest game nearer to `wanted` rolls.
fn aimed_place(layout: &mut Layout<'_>, wanted: u32) -> Option<(usize, Ends)> {
    let game: Vec<_> = layout.board().solve().ok()?.moves().collect();
    if game.len() as u32 == wanted {
        return None;
    }
    (0..20).find_map(|_| {
        let (index, ends) = layout.aim(&game, wanted)?;
        (!layout.order.tidy || layout.is_tidy_with(index, ends)).then_some((index, ends))
    })
}

fn attempt(layout: &Layout<'_>) -> Result<Option<Attempt>, LimitError> {
    let Order {
        min_rolls,
        mean,
        session,
        ..
    } = layout.order;
    let board = layout.board();
    let Some(least) = board.min_rolls() else {
        return Ok(None);
    };
    let mut error = min_rolls.map_or(0.0, |wanted| {
        gap(least.into(), &(wanted.into()..=wanted.into()))
    });
    if mean.is_some() || session.is_some() || error == 0.0 && is_small(&board) {
        let Some(rolls) = board.mean_rolls()? else {
            return Ok(None);
        };
        if let Some(range) = mean {
            error += gap(rolls, range);
        }
        if let Some(session) = session {
            error += session.error(&board, rolls)?;
        }
    }
    Ok(Some(Attempt { board, error }))
}

/// How far `value` is from `range`, as a ratio less one, so that every target weighs alike.
fn gap(value: f64, range: &RangeInclusive<f64>) -> f64 {
    if range.contains(&value) {
        return 0.0;
    }
    let nearest = value.max(*range.start()).min(*range.end());
    ((value.max(nearest) + 1.0) / (value.min(nearest) + 1.0) - 1.0).max(f64::MIN_POSITIVE)
}

impl Session {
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
    fn error(&self, board: &Board, mean: f64) -> Result<f64, LimitError> {
        let wanted = self.rolls();
        let table = if mean < 10.0 * wanted.end() {
            board.table(self.players)?
        } else {
            None
        };
        let rolls = match table {
            Some(table) if self.minutes.contains(&table.minutes(self.seconds_a_roll)) => {
                return Ok(0.0);
            }
            Some(table) => table.mean_rolls,
            None => mean * self.players as f64,
        };
        Ok(gap(rolls, &wanted).max(f64::MIN_POSITIVE))
    }
}

/// Whether it is cheap to make sure that no game can get stuck.
fn is_small(board: &Board) -> bool {
    board.squares() <= 10_000 && board.jumps().len() <= 500
}
