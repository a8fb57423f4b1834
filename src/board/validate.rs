//! The one place where a description becomes a valid board.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::builder::BoardBuilder;
use super::fault::{BoardError, Fault, MAX_LABEL, MAX_SQUARES, Part};
use super::index::{JumpIndex, Jumps, NO_END, SmallIndex};
use super::jump::{Jump, Kind};
use super::{Board, Parts};
use crate::rules::{Overshoot, Rules};

/// The most moves that a search is asked to try one by one.
const MAX_MOVES: u64 = 1_000_000_000;

impl BoardBuilder {
    /// Checks the description and makes the board. The same jump given twice counts once.
    ///
    /// Takes O(jumps + squares / 64) time and memory.
    ///
    /// # Errors
    /// With each [`Fault`] that the description has.
    #[inline]
    pub fn build(mut self) -> Result<Board, BoardError> {
        self.validate()
    }

    /// If there is a board, it takes the rules and the name away with it.
    pub(crate) fn validate(&mut self) -> Result<Board, BoardError> {
        let mut error = BoardError::new();
        self.check_size(&mut error);
        if self.rules.has_house_rules() || self.rules.has_memory() {
            self.check_house_rules(&mut error);
        }
        // The parts are filled in where they will stay: moving them costs as much as a search.
        let mut board = Arc::<Parts>::default();
        let parts = Arc::get_mut(&mut board).expect("it is not shared yet");
        if !self.labels.is_empty() {
            parts.labels = self.checked_labels(&mut error);
        }
        if !self.place_usual_jumps(&mut parts.jumps) {
            parts.jumps = self.any_jumps(&mut error);
        }
        if !error.faults().is_empty() {
            return Err(error);
        }
        (parts.squares, parts.columns) = (self.squares, self.columns);
        parts.name = self.name.take().filter(|name| !name.is_empty());
        std::mem::swap(&mut parts.rules, &mut self.rules);
        Ok(Board(board))
    }

    /// The usual board needs nothing sorted: it is small, its jumps are sound and differ, and no
    /// rule adds to them. Tells whether this is one.
    #[inline]
    fn place_usual_jumps(&self, jumps: &mut Jumps) -> bool {
        let Rules { dice, overshoot, chain, .. } = &self.rules;
        if !SmallIndex::suits(self.squares, dice) || *chain || *overshoot != Overshoot::Stay {
            return false;
        }
        let small = jumps.small.insert(SmallIndex::EMPTY);
        let sound = self.jumps.iter().take_while(|&&(jump, kind)| self.is_sound(jump, kind));
        small.fill(sound.map(|&(jump, _)| jump));
        jumps.count = small.starts.len() as usize;
        jumps.count == self.jumps.len()
    }

    #[inline(never)]
    fn any_jumps(&self, error: &mut BoardError) -> Jumps {
        let (mut index, links) = (self.place_jumps(error), OnceLock::new());
        let (last, count) = (self.squares, index.ends.len());
        if self.rules.chain {
            follow_chains(
                links.get_or_init(|| index.jumps().collect::<Vec<_>>()),
                &mut index,
                |squares| {
                    if !error.is_full() {
                        let first = self.jumps.iter().position(|(jump, _)| jump.from == squares[0]);
                        error.add(Part::Jump(first.unwrap_or(0)), Fault::Loop(squares.into()));
                    }
                },
            );
        }
        if !error.faults().is_empty() {
            return Jumps::default();
        }
        for from in last + 1..last + self.rules.dice.range().end() {
            if let Some((square, _)) = self.rules.overshoot.landing(last, from) {
                index.push(Jump { from, to: index.after_jump(square) });
            }
        }
        let mut small = SmallIndex::suits(last, &self.rules.dice).then_some(SmallIndex::EMPTY);
        if let Some(small) = &mut small {
            small.fill(index.jumps());
        }
        Jumps { count, small, index: index.into(), list: links }
    }

    #[inline]
    fn check_size(&self, error: &mut BoardError) {
        let (last, start, dice) = (self.squares, self.rules.start, &self.rules.dice);
        if last == 0 {
            error.add(Part::Squares, Fault::NoSquares);
        } else if last > MAX_SQUARES {
            error.add(Part::Squares, Fault::TooManySquares);
        } else if start > last {
            error.add(Part::Start, Fault::StartPastTheEnd { start, last });
        } else if (!self.rules.is_tuned() || dice.has_gaps() || *dice.range().start() > 1)
            && (self.rules.move_count(last) > MAX_MOVES
                || self.rules.numbering().positions(last) > MAX_SQUARES.into())
        {
            error.add(Part::Dice, Fault::TooManyMoves);
        }
        if self.columns == Some(0) {
            error.add(Part::Columns, Fault::NoColumns);
        }
    }

    /// Also puts their lists in order.
    fn check_house_rules(&mut self, error: &mut BoardError) {
        for list in [&mut self.rules.again, &mut self.rules.enter_on, &mut self.rules.miss] {
            list.sort_unstable();
            list.dedup();
        }
        let rules = &self.rules;
        let Rules { dice, again, enter_on, miss, .. } = rules;
        for (part, totals) in [(Part::Again, again), (Part::EnterOn, enter_on)] {
            if let Some(&total) = totals.iter().find(|&&total| !dice.can_give(total)) {
                error.add(part, Fault::ImpossibleTotal(total));
            }
        }
        if let Some(&square) = miss.iter().find(|square| !(1..=self.squares).contains(square)) {
            error.add(Part::Miss, Fault::MissOffTheBoard(square));
        }
        if again.is_empty() {
            if rules.has_memory() {
                error.add(Part::ThirdAgain, Fault::ThirdWithoutAgain);
            }
        } else if !rules.has_memory()
            && *again == dice.rolls()
            && self.idle_misses().len() == miss.len()
        {
            error.add(Part::Again, Fault::EndlessTurn);
        }
    }

    /// The squares that miss a turn, but on which no move ends with the game still to finish.
    pub(crate) fn idle_misses(&self) -> Vec<u32> {
        let (rules, mut idle) = (&self.rules, BTreeSet::new());
        if !rules.miss.is_empty() {
            let (miss, jumps) = (BTreeSet::from_iter(&rules.miss), self.jumps.iter());
            idle.extend(
                jumps.clone().map(|(jump, _)| jump.from).filter(|from| miss.contains(from)),
            );
            for (jump, _) in jumps.filter(|_| !rules.chain) {
                idle.remove(&jump.to);
            }
            idle.extend(miss.get(&self.squares).copied());
        }
        idle.into_iter().collect()
    }

    /// The labels that have any words.
    fn checked_labels(&self, error: &mut BoardError) -> Vec<(u32, String)> {
        let labels = self.labels.iter().filter(|(_, words)| !words.is_empty());
        for (&square, words) in labels.clone() {
            if !(1..=self.squares).contains(&square) {
                error.add(Part::Label(square), Fault::LabelOffTheBoard(square));
            } else if words.chars().count() > MAX_LABEL {
                error.add(Part::Label(square), Fault::LabelTooLong(square));
            }
        }
        labels.map(|(&square, words)| (square, words.clone())).collect()
    }

    /// An index of the jumps, in which a faulty one has no end.
    fn place_jumps(&self, error: &mut BoardError) -> JumpIndex {
        // A jump from past the limit is a fault in any case, and must not size the index.
        let mut index =
            JumpIndex::new(self.jumps.iter().map(|(jump, _)| jump.from.min(MAX_SQUARES)));
        // Looking at an end before it is set waits on memory, so that is only done if two could clash.
        let may_clash = index.ends.len() < self.jumps.len();
        for (given, &(jump, kind)) in self.jumps.iter().enumerate() {
            if !self.is_sound(jump, kind) {
                error.add(Part::Jump(given), self.fault_of(jump, kind));
            } else if let Some(rank) = index.rank(jump.from) {
                match if may_clash { index.ends[rank] } else { NO_END } {
                    NO_END => index.ends[rank] = jump.to,
                    to if to == jump.to => {}
                    to => error.add(Part::Jump(given), Fault::SameStart(Jump { to, ..jump }, jump)),
                }
            }
        }
        index
    }

    /// Whether a jump is right on its own. Which way it goes cannot be foreseen, so that takes no branch.
    #[inline]
    fn is_sound(&self, jump: Jump, kind: Kind) -> bool {
        let (Jump { from, to }, lowest) = (jump, u32::from(self.rules.start != 0));
        let is_within =
            |square: u32, first, end: u32| square.wrapping_sub(first) < end.saturating_sub(first);
        from != to
            && kind.fits(jump)
            && is_within(from, 1, self.squares)
            && is_within(to, lowest, self.squares.saturating_add(1))
    }

    /// What is wrong with one that is not.
    #[cold]
    fn fault_of(&self, jump: Jump, kind: Kind) -> Fault {
        let last = self.squares;
        match (jump.from, jump.to) {
            (from, to) if from == to => Fault::Nowhere(jump),
            _ if !kind.fits(jump) && jump.is_ladder() => Fault::SnakeGoesUp(jump),
            _ if !kind.fits(jump) => Fault::LadderGoesDown(jump),
            (from, to) if from.max(to) > last => Fault::PastTheEnd { jump, last },
            (0, _) => Fault::FromZero(jump),
            (_, 0) if self.rules.start != 0 => Fault::ToZero(jump),
            _ => Fault::FromTheLast(jump),
        }
    }
}

/// Moves each end in `index` to the end of its chain, and hands the squares of each loop to `on_loop`.
fn follow_chains(jumps: &[Jump], index: &mut JumpIndex, mut on_loop: impl FnMut(&[u32])) {
    let mut seen = vec![false; jumps.len()];
    let mut chain = Vec::new();
    for first in (0..jumps.len()).filter(|&link| jumps[link].to != NO_END) {
        let (mut next, mut end) = (Some(first), 0);
        while let Some(link) = next {
            end = index.ends[link];
            if std::mem::replace(&mut seen[link], true) {
                if let Some(entry) = chain.iter().position(|&earlier| earlier == link) {
                    on_loop(
                        &chain[entry..]
                            .iter()
                            .map(|&link: &usize| jumps[link].from)
                            .collect::<Vec<_>>(),
                    );
                }
                break;
            }
            chain.push(link);
            next = index.rank(end).filter(|&link| jumps[link].to != NO_END);
        }
        for link in chain.drain(..) {
            index.ends[link] = end;
        }
    }
}
