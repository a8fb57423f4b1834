//! Breadth-first search, as the textbooks give it. Read this file first.

use std::collections::VecDeque;

use super::table::Table;
use crate::rules::Move;

/// Finds the shortest game from `start`, if there is one, and gives its rolls.
/// `on_reach` hears of each square as it is first reached.
///
/// The queue holds squares in the order of their distance from the start, so the first way
/// found to a square is a shortest one. Larger rolls are tried first, so of all the shortest
/// ways it is the one with the largest roll at the first place where they differ.
pub fn search(board: &Table, start: u32, mut on_reach: impl FnMut(Move)) -> Option<Vec<u32>> {
    if start == board.last() {
        return Some(Vec::new());
    }
    // For each square reached: the square that we came from, and the roll that did it.
    let mut parent = vec![UNSEEN; board.last() as usize + 1];
    parent[start as usize] = (start, 1); // Seen; the walk back stops before it.
    let mut queue = VecDeque::from([start]);

    while let Some(square) = queue.pop_front() {
        for &roll in board.rolls().iter().rev() {
            let step = board.play(square, roll);
            if parent[step.to as usize] == UNSEEN {
                parent[step.to as usize] = (square, roll);
                on_reach(step);
                if step.to == board.last() {
                    return Some(walk_back(&parent, start, step.to));
                }
                queue.push_back(step.to);
            }
        }
    }
    None
}

/// No roll is 0, so this is no real parent.
const UNSEEN: (u32, u32) = (0, 0);

/// Follows the parents from `square` back to `start`, and gives the rolls in playing order.
fn walk_back(parent: &[(u32, u32)], start: u32, mut square: u32) -> Vec<u32> {
    let mut rolls = Vec::new();
    while square != start {
        let (previous, roll) = parent[square as usize];
        rolls.push(roll);
        square = previous;
    }
    rolls.reverse();
    rolls
}
