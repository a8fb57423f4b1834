//! The queue of the tuned search: the squares of one layer, a block at a time.

use crate::board::bits::{Block, InBlock};

pub(super) struct Queue {
    squares: Vec<Block>,
    /// The first `length` are the blocks that have any. The rest is room for more.
    blocks: Vec<u32>,
    length: usize,
}

impl Queue {
    /// For squares up to `last`. A roll may land past it, but no player stays there.
    #[inline]
    pub(super) fn new(last: u32) -> Self {
        Self {
            squares: Block::empty_board(last),
            blocks: vec![0; 2],
            length: 0,
        }
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.length == 0
    }

    #[inline]
    pub(super) fn contains(&self, square: u32) -> bool {
        let (block, number) = Block::locate(square);
        self.squares[block].contains(number)
    }

    /// Makes room for where the landings in so many blocks can lead.
    #[inline]
    pub(super) fn make_room(&mut self, blocks: usize) {
        let room = self.squares.len().min(blocks * Block::SIZE as usize) + 1;
        if self.blocks.len() < room {
            self.blocks.resize(room, 0);
        }
    }

    /// Whether the block is new cannot be predicted, so that takes no branch.
    #[inline]
    pub(super) fn add(&mut self, (block, squares): InBlock) {
        let Some(queued) = self.squares.get_mut(block) else {
            return;
        };
        self.blocks[self.length] = block as u32;
        self.length += usize::from(queued.is_empty() & !squares.is_empty());
        *queued |= squares;
    }

    #[inline]
    pub(super) fn drain(&mut self, mut visit: impl FnMut(InBlock)) {
        if self.length > 16 + self.squares.len() / 8 {
            // So many blocks are queued that it pays to visit them in the order of memory.
            self.length = 0;
            for (block, squares) in (0..).zip(&self.squares) {
                self.blocks[self.length] = block;
                self.length += usize::from(!squares.is_empty());
            }
        }
        for &block in &self.blocks[..std::mem::take(&mut self.length)] {
            visit((
                block as usize,
                std::mem::take(&mut self.squares[block as usize]),
            ));
        }
    }
}
