//! Where the jumps lie, and the ways to move them.

use std::collections::{BTreeMap, BTreeSet};

use super::order::{GenerateError, Order};
use crate::board::Board;
use crate::board::grid::Grid;
use crate::random::Random;
use crate::rules::Move;

/// A jump as its lower and its higher square. The ladders come first in a list of them.
pub(super) type Ends = (u32, u32);

pub(super) struct Layout<'a> {
    pub(super) order: &'a Order,
    pub(super) random: Random,
    pub(super) grid: Grid,
    pub(super) jumps: Vec<Ends>,
    taken: BTreeSet<u32>,
}

impl<'a> Layout<'a> {
    /// With no jumps yet.
    pub(super) fn new(order: &'a Order, seed: u64) -> Self {
        Self {
            order,
            random: Random::new(seed, 0),
            grid: Grid::of(&order.blank),
            jumps: Vec::new(),
            taken: BTreeSet::new(),
        }
    }

    pub(super) fn board(&self) -> Board {
        let mut board = self.order.blank.to_builder();
        board.0.jumps.clear();
        let jumps = self.jumps.iter().enumerate().map(|(index, &(low, high))| {
            if self.is_ladder(index) {
                (low, high)
            } else {
                (high, low)
            }
        });
        board
            .jumps(jumps)
            .build()
            .expect("jumps on free squares of their own are valid")
    }

    pub(super) fn is_ladder(&self, index: usize) -> bool {
        index < self.order.ladders as usize
    }

    pub(super) fn any_jump(&mut self) -> usize {
        self.random.between(0, self.jumps.len() as u32 - 1) as usize
    }

    /// Whether the jump at `index`, or a new one, may have these ends.
    pub(super) fn has_room(&self, index: usize, (low, high): Ends) -> bool {
        let is_its_own = |end| {
            self.jumps
                .get(index)
                .is_some_and(|old| end == old.0 || end == old.1)
        };
        low < high
            && [low, high]
                .into_iter()
                .all(|end| self.is_free(end) || is_its_own(end))
            && self.spans_rows((low, high))
    }

    /// So few squares are free that a jump can seldom move to them.
    pub(super) fn is_crowded(&self) -> bool {
        10 * self.taken.len() as u64 > 9 * u64::from(self.order.blank.squares())
    }

    fn is_free(&self, square: u32) -> bool {
        (1..self.order.blank.squares()).contains(&square)
            && square != self.order.blank.rules().start
            && self
                .order
                .blank
                .rules()
                .miss
                .binary_search(&square)
                .is_err()
            && !self.taken.contains(&square)
    }

    fn spans_rows(&self, (low, high): Ends) -> bool {
        self.grid.place(low).0 != self.grid.place(high).0
    }

    /// Lays the jumps at random. Squares are drawn with at most half of them from any one row,
    /// so that in order, the first half can be paired with the second.
    pub(super) fn scatter(&mut self) -> Result<(), GenerateError> {
        let jumps = u64::from(self.order.ladders) + u64::from(self.order.snakes);
        let mut in_row = BTreeMap::new();
        let last = self.order.blank.squares();
        let no_room = Err(GenerateError::NoRoom {
            jumps,
            squares: last,
        });
        if 2 * jumps > last.into() {
            return no_room;
        }
        let count = jumps as usize;
        // After a run of unlucky draws, every square is tried in turn.
        let draws: Vec<u32> = (0..4 * count)
            .map(|_| self.random.between(1, last))
            .collect();
        for square in draws.into_iter().chain(1..last) {
            if self.taken.len() == 2 * count {
                break;
            }
            let used = in_row.entry(self.grid.place(square).0).or_insert(0);
            if self.is_free(square) && *used < count {
                *used += 1;
                self.taken.insert(square);
            }
        }
        if self.taken.len() < 2 * count {
            return no_room;
        }
        let squares: Vec<u32> = self.taken.iter().copied().collect();
        self.jumps = squares
            .iter()
            .copied()
            .zip(squares[count..].iter().copied())
            .collect();
        // Those are all half a board long, and in order. Shuffle them and vary them.
        for index in (0..count).cycle().take(3 * count) {
            let other = self.any_jump();
            self.jumps.swap(index, other);
            let new = self.change(index);
            self.set(index, new);
        }
        if self.is_crowded() {
            for index in (0..count).cycle().take(6 * count) {
                self.trade(index);
            }
        }
        Ok(())
    }

    /// Another place for a jump: one end moved a little, or the whole drawn anew. Where there is
    /// no room, it stays.
    pub(super) fn change(&mut self, index: usize) -> Ends {
        let (low, high) = self.jumps[index];
        let columns = self.grid.columns;
        for _ in 0..20 {
            let kept = if self.random.one_in(2) {
                self.random.pick(&[low, high])
            } else {
                self.random.between(1, self.order.blank.squares())
            };
            let reach = self.random.pick(&[
                2 * columns,
                self.order.blank.squares() / 3,
                self.order.blank.squares(),
            ]);
            let other = self
                .random
                .between(kept.saturating_sub(reach), kept + reach);
            let ends = (kept.min(other), kept.max(other));
            if self.has_room(index, ends) {
                return ends;
            }
        }
        (low, high)
    }

    /// Exchanges an end of this jump with one of another, which needs no free square. Gives that
    /// other jump as it was.
    pub(super) fn trade(&mut self, index: usize) -> (usize, Ends) {
        let other = self.any_jump();
        let (low, high) = self.jumps[index];
        let (first, second) = self.jumps[other];
        let (given, kept) = if self.random.one_in(2) {
            (first, second)
        } else {
            (second, first)
        };
        let new = [
            (low.min(given), low.max(given)),
            (high.min(kept), high.max(kept)),
        ];
        if other != index && new.iter().all(|&ends| self.spans_rows(ends)) {
            [self.jumps[index], self.jumps[other]] = new;
        }
        (other, (first, second))
    }

    /// A place for some jump that brings `game`, a shortest one, nearer to `wanted` rolls. On a
    /// large board, a jump that is moved at random almost never does.
    pub(super) fn aim(&mut self, game: &[Move], wanted: u32) -> Option<(usize, Ends)> {
        let rolls = game.len() as u32;
        let first = self.random.between(0, rolls.checked_sub(1)?);
        if rolls <= wanted {
            // Move a jump that the game takes: anywhere, or only so that it gains less.
            let jump = game
                .iter()
                .cycle()
                .skip(first as usize)
                .take(game.len())
                .find(|step| step.to != step.landed)?;
            let index = self
                .jumps
                .iter()
                .position(|ends| ends.0 == jump.landed || ends.1 == jump.landed)?;
            if self.random.one_in(2) {
                return Some((index, self.change(index)));
            }
            let (low, high) = self.jumps[index];
            let stride = game.iter().map(|step| step.roll).max()?;
            let ends = (
                low,
                high.saturating_sub(
                    self.random
                        .between(1, stride.saturating_mul(wanted - rolls)),
                ),
            );
            return self.has_room(index, ends).then_some((index, ends));
        }
        // A ladder from beside one of its moves to just before a later one.
        let skipped = if self.random.one_in(2) {
            rolls - wanted
        } else {
            self.random.between(1, rolls - wanted)
        };
        let early = game[first as usize];
        let late = game[(first + skipped).min(rolls - 1) as usize];
        let foot = early.from + self.random.between(1, early.roll);
        let top = late.to.saturating_sub(self.random.between(0, late.roll));
        let index = self.random.between(0, self.order.ladders.checked_sub(1)?) as usize;
        self.has_room(index, (foot, top))
            .then_some((index, (foot, top)))
    }

    /// Moves the jump at `index`, or adds one just past the last.
    pub(super) fn set(&mut self, index: usize, ends: Ends) {
        if let Some(old) = self.jumps.get_mut(index) {
            self.taken.remove(&old.0);
            self.taken.remove(&old.1);
            *old = ends;
        } else {
            self.jumps.push(ends);
        }
        self.taken.extend([ends.0, ends.1]);
    }

    pub(super) fn clear(&mut self) {
        self.jumps.clear();
        self.taken.clear();
    }
}
