//! The searches that the tuned one is measured against. They check nothing, and know one rule.

use std::collections::VecDeque;
use std::ops::Range;

use crate::boards::Layout;

pub struct Array {
    last: u32,
    least: u32,
    largest: u32,
    after_jump: Vec<u32>,
}

impl Array {
    /// The dice make every total from `least` to `largest`.
    pub fn new(layout: &Layout, (least, largest): (u32, u32)) -> Self {
        let mut after_jump: Vec<u32> = (0..=layout.squares).collect();
        for &(from, to) in &layout.jumps {
            after_jump[from as usize] = to;
        }
        Self {
            last: layout.squares,
            least,
            largest,
            after_jump,
        }
    }

    fn landings(&self, square: u32) -> Range<u32> {
        square + self.least..(square + self.largest + 1).min(self.last + 1)
    }

    /// The textbook search, with its parents in an array rather than a map.
    pub fn textbook_rolls(&self) -> Option<Vec<u32>> {
        self.rolls_by(|square| self.landings(square).rev())
    }

    /// The same for a die with these faces, which are in order.
    pub fn textbook_rolls_with(&self, faces: &[u32]) -> Option<Vec<u32>> {
        self.rolls_by(|square| {
            faces
                .iter()
                .rev()
                .map(move |face| square + face)
                .filter(|&landing| landing <= self.last)
        })
    }

    fn rolls_by<I: Iterator<Item = u32>>(&self, landings: impl Fn(u32) -> I) -> Option<Vec<u32>> {
        // No roll is 0, so a square with that roll has not been seen.
        let mut parents = vec![(0, 0); self.last as usize + 1];
        let mut queue = VecDeque::from([1]);
        'search: loop {
            let square = queue.pop_front()?;
            for landing in landings(square) {
                let to = self.after_jump[landing as usize];
                if to != 1 && parents[to as usize].1 == 0 {
                    parents[to as usize] = (square, landing - square);
                    if to == self.last {
                        break 'search;
                    }
                    queue.push_back(to);
                }
            }
        }
        let mut rolls = Vec::new();
        let mut square = self.last;
        while square != 1 {
            rolls.push(parents[square as usize].1);
            square = parents[square as usize].0;
        }
        rolls.reverse();
        Some(rolls)
    }

    /// The textbook search as a competitive programmer writes it: one rule, no parents.
    pub fn bare_count(&self) -> Option<u32> {
        let mut seen = vec![false; self.last as usize + 1];
        let mut queue = VecDeque::with_capacity(128);
        queue.push_back((1, 0));
        seen[1] = true;
        while let Some((square, rolls)) = queue.pop_front() {
            for landing in self.landings(square) {
                let to = self.after_jump[landing as usize];
                if !seen[to as usize] {
                    if to == self.last {
                        return Some(rolls + 1);
                    }
                    seen[to as usize] = true;
                    queue.push_back((to, rolls + 1));
                }
            }
        }
        None
    }

    /// `bfs` always finds the way, so the count takes as long as the rolls.
    pub fn pathfinding_count(&self) -> Option<u32> {
        let moves = |&square: &u32| {
            self.landings(square)
                .rev()
                .map(|landing| self.after_jump[landing as usize])
        };
        let way = pathfinding::prelude::bfs(&1, moves, |&square| square == self.last)?;
        Some(way.len() as u32 - 1)
    }
}
