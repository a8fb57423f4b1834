//! Gets rid of every state but the hubs, in floating point or in whole numbers.
//!
//! From the top down, each state becomes a mixture of the hubs and the game's end: where the
//! player next stands on one of those, and how many rolls that takes. Plain moves form a band, so
//! only the last few states' rows are kept.

use std::ops::{AddAssign, DivAssign};

use super::chain::Chain;

pub(super) trait Number:
    Clone + Default + for<'a> AddAssign<&'a Self> + for<'a> DivAssign<&'a Self>
{
    fn add_product(&mut self, a: &Self, b: &Self);
}

impl Number for f64 {
    #[inline]
    fn add_product(&mut self, a: &Self, b: &Self) {
        *self += a * b;
    }
}

/// A row for each hub and then one for the start. A row has a column for each hub, then one for
/// the end of the game (won or hopeless), then the expected rolls. Each is multiplied by `scale`
/// and by the ways to leave its state.
/// `ways` is indexed by the total rolled.
pub(super) fn rows<T: Number>(chain: &Chain<'_>, ways: &[T], scale: &T) -> Vec<Vec<T>> {
    let hubs = &chain.hubs;
    let start = chain.start;
    let end = hubs.len();
    let width = hubs.len() + 2;
    let mut recent = vec![
        vec![T::default(); width];
        (ways.len() * chain.numbering.to_a_square as usize).next_power_of_two()
    ];
    let mask = recent.len() - 1;
    let mut rows = vec![Vec::new(); end + 1];
    let mut is_hub = vec![false; chain.live.len()];
    for &hub in hubs {
        is_hub[hub] = true;
    }
    let hub = |state: usize| is_hub[state].then(|| hubs.partition_point(|&hub| hub < state));

    for state in chain.live_states() {
        let mut row = std::mem::take(&mut recent[state & mask]);
        row.fill(T::default());
        // A roll that goes nowhere is left out of the divisor, rather than subtracted from 1.
        let mut leaving = T::default();
        for &(roll, _) in &chain.rolls {
            let to = chain.next(state, roll);
            let ways = &ways[roll as usize];
            row[end + 1].add_product(ways, scale);
            if to == state {
                continue;
            }
            leaving += ways;
            match hub(to) {
                Some(column) => row[column].add_product(ways, scale),
                None if !chain.live[to] => row[end].add_product(ways, scale),
                None => row
                    .iter_mut()
                    .zip(&recent[to & mask])
                    .for_each(|(sum, part)| sum.add_product(ways, part)),
            }
        }
        if state == start {
            rows[end].clone_from(&row);
        }
        if let Some(index) = hub(state) {
            rows[index].clone_from(&row);
        } else {
            for sum in &mut row {
                *sum /= &leaving;
            }
        }
        recent[state & mask] = row;
    }
    rows
}
