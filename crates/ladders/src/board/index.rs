//! Finds the jump on a square in constant time, without an array entry for each square.
//!
//! A roll that overshoots is taken to land on a square past the last, and a virtual jump from there
//! does what the rule says. So a search needs to know nothing of bouncing.

use std::sync::OnceLock;

use super::bits::{Block, SmallSet};
use super::jump::Jump;
use crate::rules::Dice;

/// A board's jumps. At least one index is built at once. The rest is built lazily,
/// since most boards are searched once and dropped.
#[derive(Default)]
pub(super) struct Jumps {
    /// The number of real jumps. The virtual ones, from past the last square, come after them.
    pub(super) count: usize,
    pub(super) small: Option<SmallIndex>,
    pub(super) index: OnceLock<JumpIndex>,
    /// Built at once under the chain rule, where an index has only the end of each chain.
    pub(super) list: OnceLock<Vec<Jump>>,
}

impl Jumps {
    pub(super) fn list(&self) -> &[Jump] {
        self.list.get_or_init(|| {
            let mut list = Vec::with_capacity(self.count);
            match &self.small {
                Some(small) => list.extend(small.jumps().take(self.count)),
                None => list.extend(self.index().jumps().take(self.count)),
            }
            list
        })
    }

    #[inline]
    pub(super) fn index(&self) -> &JumpIndex {
        self.index.get_or_init(|| {
            let mut index = JumpIndex::new(std::iter::empty());
            self.list().iter().for_each(|&jump| index.push(jump));
            index
        })
    }
}

impl PartialEq for Jumps {
    fn eq(&self, other: &Self) -> bool {
        self.list() == other.list()
    }
}

impl Eq for Jumps {}

/// The end of a jump, until it is set.
pub(super) const NO_END: u32 = u32::MAX;

pub(crate) struct JumpIndex {
    /// For each block up to the last jump: the squares that have one, and how many jumps come
    /// before the block.
    blocks: Vec<(Block, u32)>,
    /// Where each jump leaves the player, with chains followed if the rules say so.
    pub(super) ends: Vec<u32>,
}

impl JumpIndex {
    /// An index of jumps that start on these squares, in any order. Their ends are yet to be set.
    pub(super) fn new(starts: impl Iterator<Item = u32> + Clone) -> Self {
        let count = starts
            .clone()
            .max()
            .map_or(0, |square| Block::locate(square).0 + 1);
        let mut blocks = vec![(Block::EMPTY, 0); count];
        for (block, number) in starts.map(Block::locate) {
            blocks[block].0 |= Block::only(number);
        }
        let mut total = 0;
        for (starts, before) in &mut blocks {
            *before = total;
            total += starts.len();
        }
        Self {
            blocks,
            ends: vec![NO_END; total as usize],
        }
    }

    /// Adds a jump that starts past all the others.
    pub(super) fn push(&mut self, jump: Jump) {
        let (block, number) = Block::locate(jump.from);
        self.blocks
            .resize(block + 1, (Block::EMPTY, self.ends.len() as u32));
        self.blocks[block].0 |= Block::only(number);
        self.ends.push(jump.to);
    }

    /// How many jumps it has, the virtual ones too.
    pub(crate) fn count(&self) -> u32 {
        self.ends.len() as u32
    }

    /// In order, each with its end in [`ends`](Self::ends).
    pub(super) fn jumps(&self) -> impl Iterator<Item = Jump> + '_ {
        let starts = self
            .blocks
            .iter()
            .enumerate()
            .flat_map(|(block, (starts, _))| starts.squares(block));
        starts.zip(&self.ends).map(|(from, &to)| Jump { from, to })
    }

    /// How many jumps start below `square`, if one starts on it.
    #[inline]
    pub(super) fn rank(&self, square: u32) -> Option<usize> {
        let (block, number) = Block::locate(square);
        let &(starts, before) = self.blocks.get(block)?;
        starts
            .contains(number)
            .then(|| (before + starts.rank(number)) as usize)
    }

    /// The squares of `block` on which a jump starts.
    #[inline]
    pub(crate) fn starts(&self, block: usize) -> Block {
        self.blocks
            .get(block)
            .map_or(Block::EMPTY, |&(starts, _)| starts)
    }

    /// The end of the jump that starts on this number of `block`. There must be one.
    #[inline]
    pub(crate) fn end(&self, block: usize, number: u32) -> u32 {
        let (starts, before) = self.blocks[block];
        self.ends[(before + starts.rank(number)) as usize]
    }

    /// Where a player who lands on `square` ends up.
    #[inline]
    pub(crate) fn after_jump(&self, square: u32) -> u32 {
        self.rank(square).map_or(square, |rank| self.ends[rank])
    }
}

/// The same for a board that fits one [`SmallSet`], as a plain table.
pub(crate) struct SmallIndex {
    /// The squares on which a jump starts.
    pub(crate) starts: SmallSet,
    after_jump: [u8; SmallSet::SIZE as usize],
}

impl SmallIndex {
    pub(super) const EMPTY: Self = {
        let mut after_jump = [0; SmallSet::SIZE as usize];
        let mut square = 0;
        while square < after_jump.len() {
            after_jump[square] = square as u8;
            square += 1;
        }
        Self {
            starts: SmallSet::EMPTY,
            after_jump,
        }
    };

    /// Whether every square that a roll can count up to is in a [`SmallSet`].
    #[inline]
    pub(super) fn fits(last: u32, dice: &Dice) -> bool {
        dice.range().end().saturating_add(last) <= SmallSet::SIZE
            && *dice.range().end() < Block::SIZE
    }

    #[inline]
    pub(super) fn fill(&mut self, jumps: impl Iterator<Item = Jump>) {
        self.starts = jumps.fold(SmallSet::EMPTY, |starts, Jump { from, to }| {
            self.after_jump[(from % SmallSet::SIZE) as usize] = to as u8;
            starts | SmallSet::only(from)
        });
    }

    #[inline]
    pub(crate) fn after_jump(&self, square: u32) -> u32 {
        self.after_jump[square as usize].into()
    }

    /// In order.
    pub(super) fn jumps(&self) -> impl Iterator<Item = Jump> + '_ {
        self.starts.members().map(|from| Jump {
            from,
            to: self.after_jump(from),
        })
    }
}
