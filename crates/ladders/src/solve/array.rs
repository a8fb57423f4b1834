//! The textbook search over arrays. It serves any rules, on a board of any size.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::unfinishable::Blocked;
use crate::board::Board;
use crate::rules::{Move, Numbering, Position, Rules};

/// A board with one array entry a square.
pub(super) struct ArrayBoard {
    last: u32,
    rules: Rules,
    numbering: Numbering,
    /// The distinct rolls, largest first.
    rolls: Vec<u32>,
    after_jump: Vec<u32>,
}

impl ArrayBoard {
    pub(super) fn new(board: &Board) -> Self {
        let mut after_jump: Vec<u32> = (0..=board.squares()).collect();
        for jump in board.jumps() {
            after_jump[jump.from as usize] = board.after_jump(jump.from);
        }
        let rules = board.rules().clone();
        let mut rolls = board.rules().dice.rolls();
        rolls.reverse();
        Self {
            last: board.squares(),
            numbering: rules.numbering(),
            rules,
            rolls,
            after_jump,
        }
    }

    /// An array with `value` for each position, at its [`index`](Self::index).
    pub(super) fn for_each_position<T: Clone>(&self, value: T) -> Vec<T> {
        vec![value; self.index(Position::on(self.last)) + 1]
    }

    #[inline]
    pub(super) fn index(&self, position: Position) -> usize {
        self.numbering.index(position)
    }

    /// There are none once the game is over.
    #[inline]
    fn rolls_from(&self, position: Position) -> &[u32] {
        if position.square() == self.last {
            &[]
        } else {
            &self.rolls
        }
    }

    /// As [`Board::moves`].
    #[inline]
    pub(super) fn moves(&self, from: Position) -> impl DoubleEndedIterator<Item = Move> + '_ {
        self.rolls_from(from).iter().map(move |&roll| {
            self.rules.play(self.last, from, roll, |square| {
                self.after_jump[square as usize]
            })
        })
    }

    /// Searches from `start` until `on_reach` breaks. That hears of each position as it is first
    /// reached: where from, and by which move.
    #[inline]
    pub(super) fn search(
        &self,
        start: Position,
        on_reach: impl FnMut(Position, Move) -> ControlFlow<()>,
    ) {
        if self.rules.has_house_rules() {
            self.search_with::<true>(start, on_reach);
        } else {
            self.search_with::<false>(start, on_reach);
        }
    }

    fn search_with<const HOUSE: bool>(
        &self,
        start: Position,
        mut on_reach: impl FnMut(Position, Move) -> ControlFlow<()>,
    ) {
        let numbering = self.numbering.given::<HOUSE>();
        let last = self.last;
        let after_jump = self.after_jump.as_slice();
        let mut seen = self.for_each_position(false);
        let mut queue = VecDeque::from([start]);
        seen[numbering.index(start)] = true;
        while let Some(here) = queue.pop_front() {
            for &roll in self.rolls_from(here) {
                let step = self
                    .rules
                    .play_with::<HOUSE>(last, here, roll, |square| after_jump[square as usize]);
                if !seen[numbering.index(step.after())] {
                    seen[numbering.index(step.after())] = true;
                    if on_reach(here, step).is_break() {
                        return;
                    }
                    queue.push_back(step.after());
                }
            }
        }
    }

    /// The same, until the game is finished.
    #[inline]
    pub(super) fn search_to_finish(
        &self,
        start: Position,
        mut on_reach: impl FnMut(Position, Move),
    ) -> Result<(), Blocked> {
        let mut farthest = start.square();
        self.search(start, |from, step| {
            on_reach(from, step);
            farthest = farthest.max(step.to);
            if farthest == self.last {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        if farthest == self.last {
            Ok(())
        } else {
            Err(Blocked { farthest })
        }
    }

    /// The rolls of the shortest game from `start`.
    pub(super) fn rolls(&self, start: Position) -> Result<Vec<u32>, Blocked> {
        // Arrays of zeros are handed over untouched, so only what is reached takes memory.
        let mut parents = self.for_each_position(0u32);
        let mut last_rolls = self.for_each_position(0u16);
        self.search_to_finish(start, |from, step| {
            let index = self.index(step.after());
            parents[index] = self.index(from) as u32;
            last_rolls[index] = step.roll as u16;
        })?;
        let mut rolls = Vec::new();
        let mut index = self.index(Position::on(self.last));
        while index != self.index(start) {
            rolls.push(last_rolls[index].into());
            index = parents[index] as usize;
        }
        rolls.reverse();
        Ok(rolls)
    }
}
