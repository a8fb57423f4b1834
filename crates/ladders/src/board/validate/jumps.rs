//! The part of validation that checks the jumps, and puts them in an index.

use std::sync::OnceLock;

use crate::board::fault::{BoardError, Fault, MAX_SQUARES, Part};
use crate::board::index::{JumpIndex, Jumps, NO_END, SmallIndex};
use crate::board::jump::{Jump, Kind};
use crate::board::setup::Setup;
use crate::rules::{Overshoot, Rules};

impl Setup {
    /// The fast path: fills the small index, if the board is small, its jumps are valid and start on
    /// different squares, and no rule adds to them. Gives `false` if the general path is needed.
    #[inline]
    pub(super) fn try_small_index(&self, jumps: &mut Jumps) -> bool {
        let Rules {
            dice,
            overshoot,
            chain,
            ..
        } = &self.rules;
        if !SmallIndex::fits(self.squares, dice) || *chain || *overshoot != Overshoot::Stay {
            return false;
        }
        let small = jumps.small.insert(SmallIndex::EMPTY);
        let valid = self
            .jumps
            .iter()
            .take_while(|&&(jump, kind)| self.is_valid(jump, kind));
        small.fill(valid.map(|&(jump, _)| jump));
        jumps.count = small.starts.len() as usize;
        jumps.count == self.jumps.len()
    }

    /// The general path: follows chains, and adds the virtual jumps of the overshoot rule.
    #[inline(never)]
    pub(super) fn build_jumps(&self, error: &mut BoardError) -> Jumps {
        let mut index = self.index_jumps(error);
        let links = OnceLock::new();
        let last = self.squares;
        let count = index.ends.len();
        if self.rules.chain {
            follow_chains(
                links.get_or_init(|| index.jumps().collect::<Vec<_>>()),
                &mut index,
                |squares| {
                    if !error.is_full() {
                        let first = self
                            .jumps
                            .iter()
                            .position(|(jump, _)| jump.from == squares[0]);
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
                index.push(Jump {
                    from,
                    to: index.after_jump(square),
                });
            }
        }
        let mut small = SmallIndex::fits(last, &self.rules.dice).then_some(SmallIndex::EMPTY);
        if let Some(small) = &mut small {
            small.fill(index.jumps());
        }
        Jumps {
            count,
            small,
            index: index.into(),
            list: links,
        }
    }

    /// An index of the jumps, in which a faulty one has no end.
    fn index_jumps(&self, error: &mut BoardError) -> JumpIndex {
        // A jump from past the limit is a fault in any case, and must not size the index.
        let mut index = JumpIndex::new(
            self.jumps
                .iter()
                .map(|(jump, _)| jump.from.min(MAX_SQUARES)),
        );
        // Reading an end before writing it costs a cache miss, so it is skipped unless starts repeat.
        let has_duplicates = index.ends.len() < self.jumps.len();
        for (given, &(jump, kind)) in self.jumps.iter().enumerate() {
            if !self.is_valid(jump, kind) {
                error.add(Part::Jump(given), self.fault_of(jump, kind));
            } else if let Some(rank) = index.rank(jump.from) {
                let earlier = if has_duplicates {
                    index.ends[rank]
                } else {
                    NO_END
                };
                match earlier {
                    NO_END => index.ends[rank] = jump.to,
                    to if to == jump.to => {}
                    to => error.add(
                        Part::Jump(given),
                        Fault::SameStart(Jump { to, ..jump }, jump),
                    ),
                }
            }
        }
        index
    }

    /// Whether a jump is valid on its own. Its direction is unpredictable, so that test is branchless.
    #[inline]
    fn is_valid(&self, jump: Jump, kind: Kind) -> bool {
        let Jump { from, to } = jump;
        let lowest = u32::from(self.rules.start != 0);
        // Wrapping subtraction checks both bounds in one comparison.
        from != to
            && kind.fits(jump)
            && from.wrapping_sub(1) < self.squares.saturating_sub(1)
            && to.wrapping_sub(lowest) <= self.squares.saturating_sub(lowest)
    }

    /// Why a jump is not valid.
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
        let mut next = Some(first);
        let mut end = 0;
        while let Some(link) = next {
            end = index.ends[link];
            if seen[link] {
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
            seen[link] = true;
            chain.push(link);
            next = index.rank(end).filter(|&link| jumps[link].to != NO_END);
        }
        for link in chain.drain(..) {
            index.ends[link] = end;
        }
    }
}
