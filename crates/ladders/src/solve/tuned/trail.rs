//! From the layers of a search to the rolls of its game.
//!
//! A set has no order to break ties by. So we go back through the layers and keep the landings
//! that lead to the finish, then forward, always by the largest roll that lands on one. That is
//! the definition of the game wanted, since a shortest game lands on no square later than it could.

use super::totals::Totals;
use crate::board::Board;
use crate::board::bits::{Block, InBlock};

/// The new landings of every layer, in order.
#[derive(Default)]
pub(super) struct Trail {
    landings: Vec<InBlock>,
    layers: Vec<Layer>,
}

struct Layer {
    /// How many entries of the landings are its own.
    blocks: u32,
    /// The largest rolls across open ground that follow it.
    skipped: u32,
}

impl Trail {
    #[inline]
    pub(super) fn push(&mut self, landings: &[InBlock], skipped: u32) {
        self.landings.extend(landings.iter().copied());
        self.layers.push(Layer {
            blocks: landings.len() as u32,
            skipped,
        });
    }

    pub(super) fn into_rolls(mut self, board: &Board, totals: impl Totals, count: u32) -> Vec<u32> {
        let first = self.keep_good(board, totals);
        let d = totals.largest();
        let jumps = board.index();
        let mut rolls = Vec::with_capacity(count as usize);
        let mut from = board.rules().start;
        let mut later = &self.landings[first..];
        for layer in &self.layers {
            let (good, rest) = later.split_at(layer.blocks as usize);
            later = rest;
            let roll = totals.largest_into(from, |limit| {
                good.iter()
                    .filter_map(|&(block, squares)| squares.highest_up_to(block, limit))
                    .max()
            });
            rolls.push(roll);
            rolls.resize(rolls.len() + layer.skipped as usize, d);
            from = jumps.after_jump(from + roll) + layer.skipped * d;
        }
        rolls
    }

    /// Moves the landings that lead to the finish to the end of the list, and tells where they
    /// begin. Each layer then counts only these.
    fn keep_good(&mut self, board: &Board, totals: impl Totals) -> usize {
        // The squares from which the rolls that are left can finish. It is never cleared: no
        // layer leads to a square that could finish sooner, or there would be a shorter game.
        let in_time = &mut Block::empty_board(board.squares() + totals.largest())[..];
        let jumps = board.index();
        let (last_block, finish) = Block::single(board.squares());
        in_time[last_block] = finish;

        let landings = &mut self.landings[..];
        let mut unread = landings.len();
        let mut first = landings.len();
        for layer in self.layers.iter_mut().rev() {
            let end = first;
            let open_ground = layer.skipped * totals.largest();
            for _ in 0..layer.blocks {
                unread -= 1;
                let (block, squares) = landings[unread];
                // Rolls across open ground are like a jump from every square.
                let starts = if open_ground > 0 {
                    squares
                } else {
                    jumps.starts(block)
                };
                let mut good = (squares - starts) & in_time[block];
                for number in (squares & starts).members() {
                    let (to_block, to) = Block::locate(match open_ground {
                        0 => jumps.end(block, number),
                        _ => Block::square(block, number) + open_ground,
                    });
                    good |= Block::only_if(number, in_time[to_block].contains(to));
                }
                landings[first - 1] = (block, good);
                first -= usize::from(!good.is_empty());
            }
            layer.blocks = (end - first) as u32;
            for &(block, good) in &landings[first..end] {
                good.behind(block, totals.runs(), |(block, squares)| {
                    in_time[block] |= squares;
                });
            }
        }
        first
    }
}
