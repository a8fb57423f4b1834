//! Boards for a class: all different, all as long, and none that can be solved without a search.

use std::collections::BTreeMap;

use ladders::Board;
use ladders::check::needs_search;
use ladders::generate::Order;
use rand_chacha::rand_core::Rng;
use rayon::prelude::*;

use super::random;

/// Tidy boards are made this many at a time.
const BATCH: u64 = 500;
/// The search ends after so many batches in a row that add no board.
const PATIENCE: usize = 8;

/// As many as can be found, up to `wanted`. Asking for more keeps the earlier ones as they are.
pub fn for_a_class(blank: &Board, wanted: usize, seed: u64) -> Vec<Board> {
    let order = Order::new(blank).tidy(true);
    let mut boards = Vec::new();
    let mut least = None;
    let mut fruitless = 0;
    let mut batches = (0..).map(|batch| needing_a_search(&order, seed, batch));
    while boards.len() < wanted && fruitless < PATIENCE {
        let batch = batches.next().unwrap_or_default();
        least = least.or_else(|| commonest_length(&batch));
        fruitless += 1;
        for board in batch {
            if board.min_rolls() == least && !boards.contains(&board) {
                boards.push(board);
                fruitless = 0;
            }
        }
    }
    boards.truncate(wanted);
    boards
}

fn needing_a_search(order: &Order, seed: u64, batch: u64) -> Vec<Board> {
    let seeds = (batch * BATCH..(batch + 1) * BATCH).into_par_iter();
    let boards = seeds.filter_map(|stream| order.generate(random(seed, stream).next_u64()).ok());
    boards.filter(needs_search).collect()
}

fn commonest_length(boards: &[Board]) -> Option<u32> {
    let mut counts = BTreeMap::new();
    for least in boards.iter().filter_map(Board::min_rolls) {
        *counts.entry(least).or_insert(0) += 1;
    }
    counts
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .map(|(least, _)| least)
}

#[test]
fn the_search_ends_where_too_few_exist() {
    assert!(for_a_class(&Board::builder(16).build().unwrap(), 100_000, 1).len() < 1000);
}
