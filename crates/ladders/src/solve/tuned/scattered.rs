//! Breadth-first search a square at a time, for dice such as `1,1000`.
//!
//! Their totals lie so far apart that a block holds about one square of a layer, and moving whole
//! blocks gains nothing.

use std::mem::swap;

use super::totals::Totals;
use crate::board::Board;
use crate::board::bits::Block;

/// The least gap between totals at which a layer is scattered.
const GAP: u32 = 32;

/// Whether this is the quicker search. Let d be the largest total. A layer settles into a shape
/// within d² squares, and across far more open ground than that, the search by blocks skips ahead.
pub(super) fn suits(board: &Board, totals: impl Totals) -> bool {
    let runs = totals.runs();
    let is_scattered = runs.len() > 1
        && runs.iter().all(|run| run.least == run.largest)
        && runs
            .windows(2)
            .all(|pair| pair[1].least - pair[0].least >= GAP);
    let open_ground = || board.squares() / (board.index().count() + 1);
    is_scattered && open_ground() < 16 * totals.largest().pow(2)
}

/// The least number of rolls from `start`. `on_layer` hears of each layer before the last
/// square's, in the order of the textbook's queue.
pub(super) fn search(
    board: &Board,
    start: u32,
    totals: impl Totals,
    mut on_layer: impl FnMut(&[u32]),
) -> Option<u32> {
    let last = board.squares();
    let jumps = board.index();
    let mut seen = Block::empty_board(last);
    let (block, square) = Block::single(start);
    seen[block] = square;
    let mut layer = vec![start];
    let mut next = Vec::new();
    let mut rolls = 0;
    while !layer.is_empty() {
        on_layer(&layer);
        rolls += 1;
        for &from in &layer {
            for run in totals.runs().iter().rev() {
                let to = jumps.after_jump(from + run.largest);
                let (block, number) = Block::locate(to);
                if to == last {
                    return Some(rolls);
                } else if to < last && !seen[block].contains(number) {
                    seen[block] |= Block::only(number);
                    next.push(to);
                }
            }
        }
        swap(&mut layer, &mut next);
        next.clear();
    }
    None
}

/// The rolls of the shortest game, if there is one.
pub(super) fn rolls(board: &Board, totals: impl Totals) -> Option<Vec<u32>> {
    let mut squares = Vec::new();
    let mut layer_starts = Vec::new();
    search(board, board.rules().start, totals, |layer| {
        layer_starts.push(squares.len());
        squares.extend_from_slice(layer);
    })?;
    // Going back, a square was reached by the first move from the layer before that leads to it.
    let jumps = board.index();
    let mut rolls = Vec::new();
    let mut to = board.squares();
    for &first in layer_starts.iter().rev() {
        let move_from = |&from: &u32| {
            let mut faces = totals.runs().iter().map(|run| run.largest);
            let roll = faces.rfind(|roll| jumps.after_jump(from + roll) == to)?;
            Some((from, roll))
        };
        let (from, roll) = squares[first..].iter().find_map(move_from)?;
        rolls.push(roll);
        to = from;
    }
    rolls.reverse();
    Some(rolls)
}
