//! Breadth-first search a layer at a time, 64 squares at a stroke.
//!
//! A layer is a set of squares. Rolling from all of a block is a few shifts, and one and-not
//! keeps the squares that have not been landed on before. Only jumps are handled one by one.
//!
//! Let d be the largest total. When a layer is just d plain squares in a row of one block, the next
//! is the d after them, and so on until an obstacle is near. Those rolls are taken by arithmetic.
//! Dice with gaps settle into some other shape, which also moves on by d with each roll.
#![allow(
    clippy::inline_always,
    reason = "a layer is a few hundred instructions, so each call shows"
)]

use std::hint::select_unpredictable;
use std::iter::once;

use super::queue::Queue;
use super::totals::Totals;
use super::trail::Trail;
use crate::board::Board;
use crate::board::bits::{Block, InBlock};
use crate::board::index::JumpIndex;
use crate::rules::Overshoot;
use crate::solve::unfinishable::Blocked;

/// A layer's shape is looked at once in so many rolls, since that costs more than rolling from it.
const SHAPE_INTERVAL: u32 = 32;

/// The least number of rolls from `start`.
#[inline(never)]
pub(super) fn min_rolls(board: &Board, start: u32, totals: impl Totals) -> Result<u32, Blocked> {
    Search::new(board, totals).run(start, |_, _| ())
}

/// The rolls of the shortest game.
#[inline(never)]
pub(super) fn rolls(board: &Board, totals: impl Totals) -> Result<Vec<u32>, Blocked> {
    let mut trail = Trail::default();
    let count = Search::new(board, totals).run(board.rules().start, |landings, skipped| {
        trail.push(landings, skipped);
    })?;
    Ok(trail.into_rolls(board, totals, count))
}

struct Search<'a, T> {
    jumps: &'a JumpIndex,
    last: u32,
    totals: T,
    /// Every square landed on so far.
    landed: Vec<Block>,
}

impl<'a, T: Totals> Search<'a, T> {
    #[inline]
    fn new(board: &'a Board, totals: T) -> Self {
        let last = board.squares();
        // A roll is worked out for two blocks, even where the second is out of its reach.
        let end = last + totals.largest() + Block::SIZE;
        let mut landed = Block::empty_board(end);
        if board.rules().overshoot == Overshoot::Stay {
            // Nothing lands past the last square, so those are never new.
            Block::span(last + 1, end).for_each(|(block, squares)| landed[block] = squares);
        }
        Self {
            jumps: board.index(),
            last,
            totals,
            landed,
        }
    }

    /// `on_layer` hears of each layer's new landings, and of how many rolls were skipped after it.
    #[inline]
    fn run(
        mut self,
        start: u32,
        mut on_layer: impl FnMut(&[InBlock], u32),
    ) -> Result<u32, Blocked> {
        let mut queue = Queue::new(self.last);
        let mut landings = Vec::new();
        let mut rolls = 0;
        queue.add(Block::single(start));
        while !queue.contains(self.last) {
            if queue.is_empty() {
                return Err(Blocked {
                    farthest: self.farthest().max(start),
                });
            }
            landings.clear();
            queue.drain(|squares| self.roll(squares, &mut landings));
            queue.make_room(landings.len());
            let mut skipped = self.skip_open_ground(&landings, &mut queue);
            if !self.totals.settle_into_a_row() && skipped == 0 && rolls % SHAPE_INTERVAL == 0 {
                skipped = self.skip_in_any_shape(&landings, &mut queue).unwrap_or(0);
            }
            if skipped == 0 {
                self.jump(&landings, &mut queue);
            }
            on_layer(&landings, skipped);
            rolls += 1 + skipped;
        }
        Ok(rolls)
    }

    /// Adds the squares that rolls from these are the first to land on.
    #[inline(always)]
    fn roll(&mut self, (block, squares): InBlock, landings: &mut Vec<InBlock>) {
        squares.ahead(block, self.totals.runs(), |(block, squares)| {
            let fresh = squares - self.landed[block];
            self.landed[block] |= fresh;
            push_if(landings, (block, fresh), !fresh.is_empty());
        });
    }

    /// Takes the jumps among `landings`, and queues the squares where players end up.
    #[inline(always)]
    fn jump(&self, landings: &[InBlock], queue: &mut Queue) {
        for &(block, squares) in landings {
            let starts = self.jumps.starts(block);
            queue.add((block, squares - starts));
            for number in (squares & starts).members() {
                queue.add(Block::single(self.jumps.end(block, number)));
            }
        }
    }

    /// If `landings` are d plain squares in a row, takes as many rolls of d as meet no jump,
    /// no old landing and not the last square. Gives how many that is.
    #[inline(always)]
    fn skip_open_ground(&mut self, landings: &[InBlock], queue: &mut Queue) -> u32 {
        let Some(&(block, squares)) = landings.first() else {
            return 0;
        };
        let d = self.totals.largest();
        let is_open = (landings.len() == 1) & (squares & self.jumps.starts(block)).is_empty();
        // Together these are rare, so one branch on them all is predicted well.
        if !select_unpredictable(is_open, squares, Block::EMPTY).is_row_of(d) {
            return 0;
        }
        let top = Block::square(block, squares.highest().unwrap_or(0));
        let rolls = self
            .open_rolls(top)
            .saturating_sub(self.totals.rolls_to_line_up());
        if rolls > 0 {
            let end = top + rolls * d;
            Block::span(top + 1, end).for_each(|(block, squares)| self.landed[block] |= squares);
            Block::span(end + 1 - d, end).for_each(|squares| queue.add(squares));
        }
        rolls
    }

    /// The same, if the next layer will be `landings` moved on by d. Then so will each one after it:
    /// a plain square that was landed on before has had its own roll of d.
    #[inline(never)]
    fn skip_in_any_shape(&mut self, landings: &[InBlock], queue: &mut Queue) -> Option<u32> {
        let ends = landings.iter().map(|&(block, squares)| squares.ends(block));
        let (bottom, top) = ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
        let d = self.totals.largest();
        let has_jump = |(block, squares): InBlock| !(squares & self.jumps.starts(block)).is_empty();
        // A wider layer is several fronts.
        if top - bottom > d * d || Block::span(bottom, top).any(has_jump) {
            return None;
        }
        let rolls = self
            .open_rolls(top)
            .saturating_sub(self.totals.rolls_to_lose(top - bottom));
        if rolls == 0 {
            return None;
        }
        let mut layer: Vec<u32> = landings
            .iter()
            .flat_map(|&(block, squares)| squares.squares(block))
            .collect();
        layer.sort_unstable();
        let is_old = |square| {
            let (block, number) = Block::locate(square);
            self.landed[block].contains(number)
        };
        let is_moved_on = |square: u32| layer.binary_search(&square.wrapping_sub(d)).is_ok();
        let keeps_the_shape = |&from: &u32| {
            self.totals
                .each()
                .all(|total| is_old(from + total) || is_moved_on(from + total))
                && !(from + d..=top).step_by(d as usize).any(is_old)
        };
        if !layer.iter().all(keeps_the_shape) {
            return None;
        }
        queue.make_room(layer.len());
        for from in layer {
            for (block, square) in (0..rolls).map(|roll| Block::single(from + d + roll * d)) {
                self.landed[block] |= square;
            }
            queue.add(Block::single(from + rolls * d));
        }
        Some(rolls)
    }

    /// How many rolls of d from `square` stop short of any obstacle.
    #[inline]
    fn open_rolls(&self, square: u32) -> u32 {
        self.obstacle_after(square).saturating_sub(square + 1) / self.totals.largest()
    }

    /// The next square that has a jump, has been landed on or is the last.
    fn obstacle_after(&self, square: u32) -> u32 {
        let obstacles = |block| self.landed[block] | self.jumps.starts(block);
        let (near, number) = Block::locate(square);
        let (end, _) = Block::locate(self.last);
        let here = (near, obstacles(near) - obstacles(near).up_to(number));
        let mut blocks = once(here).chain((near + 1..=end).map(|block| (block, obstacles(block))));
        let first = blocks.find_map(|(block, squares)| squares.squares(block).next());
        first.map_or(self.last, |square| square.min(self.last))
    }

    /// The farthest square on which a move has ended.
    fn farthest(&self) -> u32 {
        let mut farthest = 0;
        for (block, &landed) in self.landed.iter().enumerate() {
            let starts = self.jumps.starts(block);
            let plain = (landed - starts).highest_up_to(block, self.last);
            let ends = (landed & starts)
                .members()
                .map(|number| self.jumps.end(block, number));
            farthest = ends.chain(plain).fold(farthest, u32::max);
        }
        farthest
    }
}

/// Pushes without a branch. The processor cannot predict these conditions, and a misprediction
/// costs more than the push.
#[inline]
fn push_if<T>(list: &mut Vec<T>, item: T, wanted: bool) {
    let length = list.len() + usize::from(wanted);
    list.push(item);
    list.truncate(length);
}
