//! The tuned search on a board that fits one [`SmallSet`], where a whole layer moves at once.

use super::totals::Totals;
use crate::board::Board;
use crate::board::bits::SmallSet;
use crate::board::index::SmallIndex;

/// Room for more layers would take longer to clear than the usual game takes to find.
const MAX_LAYERS: usize = 24;

/// The least number of rolls from `start`. `on_layer` hears of the squares that each roll in
/// turn is the first to land on.
#[inline]
pub(super) fn search(
    board: &Board,
    jumps: &SmallIndex,
    start: u32,
    totals: impl Totals,
    mut on_layer: impl FnMut(u32, SmallSet),
) -> Option<u32> {
    let mut open = SmallSet::FULL.up_to(board.squares()) | jumps.starts;
    let mut layer = SmallSet::only(start);
    let mut rolls = 0;
    while !layer.contains(board.squares()) {
        if layer.is_empty() {
            return None;
        }
        let fresh = layer.ahead(totals.runs()) & open;
        on_layer(rolls, fresh);
        open = open - fresh;
        layer = fresh - jumps.starts;
        rolls += 1;
        if layer.contains(board.squares()) {
            break;
        }
        for square in (fresh & jumps.starts).members() {
            layer |= SmallSet::only(jumps.after_jump(square));
        }
    }
    Some(rolls)
}

/// The rolls of the shortest game. A set has no order to break ties by, so we go back through
/// the layers to keep the landings that lead to the finish, then forward by the largest rolls.
#[inline]
pub(super) fn rolls(board: &Board, jumps: &SmallIndex, totals: impl Totals) -> Option<Vec<u32>> {
    let mut layers = [SmallSet::EMPTY; MAX_LAYERS];
    let mut from = board.rules().start;
    let count = search(board, jumps, from, totals, |roll, fresh| {
        layers[roll as usize % MAX_LAYERS] = fresh;
    })?;
    let layers = layers.get_mut(..count as usize)?;

    let mut in_time = SmallSet::only(board.squares());
    for layer in layers.iter_mut().rev() {
        let mut good = (*layer - jumps.starts) & in_time;
        for square in (*layer & jumps.starts).members() {
            let is_good = in_time.contains(jumps.after_jump(square));
            good |= if is_good {
                SmallSet::only(square)
            } else {
                SmallSet::EMPTY
            };
        }
        *layer = good;
        in_time = good.behind(totals.runs());
    }

    let mut rolls = Vec::with_capacity(layers.len());
    for &good in &*layers {
        let roll = totals.largest_into(from, |limit| good.up_to(limit).highest());
        rolls.push(roll);
        from = jumps.after_jump(from + roll);
    }
    Some(rolls)
}
