//! Breadth-first search, as the textbooks give it. Read this file first.
//!
//! A `Position` is where the player stands between two rolls. Think of it as the square.

use std::collections::{HashMap, VecDeque};

use crate::board::Board;
use crate::rules::Position;

/// The rolls of a shortest game, or `None` if the board cannot be finished.
///
/// ```
/// let board = ladders::Board::builder(25).ladder(2, 14).snake(18, 4).build()?;
/// assert_eq!(ladders::textbook::shortest_rolls(&board), Some(vec![1, 6, 5]));
/// # Ok::<(), ladders::BoardError>(())
/// ```
///
/// It tries each roll from each position at most once. [`Board::solve`] gives the same rolls sooner.
#[must_use]
pub fn shortest_rolls(board: &Board) -> Option<Vec<u32>> {
    // First in, first out: every position 1 roll away is taken before any that is 2 away, and so
    // on. That is why the first way found to a position is a shortest one.
    let mut queue = VecDeque::from([board.start()]);
    // For each position reached since the start: where we came from, and with which roll.
    let mut parents = HashMap::new();

    while let Some(here) = queue.pop_front() {
        if here == board.finish() {
            return Some(walk_back(&parents, here));
        }
        // One move for each roll, with its snake or ladder already taken.
        for step in board.moves(here) {
            let next = step.after();
            let seen = next == board.start() || parents.contains_key(&next);
            if !seen {
                parents.insert(next, (here, step.roll));
                queue.push_back(next);
            }
        }
    }
    None
}

/// Follows the parents from `here` back to the start, which has none.
fn walk_back(parents: &HashMap<Position, (Position, u32)>, mut here: Position) -> Vec<u32> {
    let mut rolls = Vec::new();
    while let Some(&(parent, roll)) = parents.get(&here) {
        rolls.push(roll);
        here = parent;
    }
    rolls.reverse();
    rolls
}
