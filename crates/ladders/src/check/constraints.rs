//! What a judge promises about its boards. A program is tried on no other board.

use std::ops::RangeInclusive;

use crate::Board;

/// A jump, as from and to.
pub type Pair = (u32, u32);

pub fn pairs(board: &Board) -> Vec<Pair> {
    board
        .jumps()
        .iter()
        .map(|jump| (jump.from, jump.to))
        .collect()
}

/// Under every judge, no jump starts on the first square or on the last.
#[derive(Clone)]
pub struct Constraints {
    pub size: Size,
    pub ladders: RangeInclusive<usize>,
    pub snakes: RangeInclusive<usize>,
    /// How many of both together.
    pub in_all: RangeInclusive<usize>,
    pub ends: Ends,
    pub may_be_impossible: bool,
}

#[derive(Clone)]
pub enum Size {
    Squares(u32),
    /// The length of a square board's side.
    Side(RangeInclusive<u32>),
    /// Any, of which these are tried.
    Any(&'static [u32]),
}

/// Where a jump may end.
#[derive(Clone, PartialEq, Eq)]
pub enum Ends {
    Anywhere,
    /// On no square where another jump starts or ends.
    Apart,
    /// Apart, and on neither the first square nor the last.
    ApartAndInside,
}

impl Constraints {
    /// For copies of a program with room for so many ladders and snakes. Each has one of a kind if
    /// it can, since an empty list may not compile.
    pub fn of_copies(squares: u32, [ladders, snakes]: [usize; 2]) -> Self {
        Self {
            size: Size::Squares(squares),
            ladders: ladders.min(1)..=ladders,
            snakes: snakes.min(1)..=snakes,
            in_all: 0..=usize::MAX,
            ends: Ends::Apart,
            may_be_impossible: false,
        }
    }

    /// The sizes that boards come in, smallest first.
    pub fn sizes(&self) -> Vec<u32> {
        match &self.size {
            Size::Squares(squares) => vec![*squares],
            Size::Side(sides) => sides.clone().map(|side| side * side).collect(),
            Size::Any(tried) => tried.to_vec(),
        }
    }

    /// Whether a program can be told of a board of this size.
    pub fn allows_size(&self, squares: u32) -> bool {
        match self.size {
            Size::Squares(only) => squares == only,
            Size::Side(_) => squares.isqrt().pow(2) == squares,
            Size::Any(_) => true,
        }
    }

    /// The lowest and the highest square on which a jump may end.
    pub fn outermost_ends(&self, squares: u32) -> (u32, u32) {
        if self.ends == Ends::ApartAndInside {
            (2, squares - 1)
        } else {
            (1, squares)
        }
    }

    /// Whether there may be more jumps than these, of the kind of this one.
    pub fn may_have_another(&self, jumps: &[Pair], (from, to): Pair) -> bool {
        let allowed = if to > from {
            &self.ladders
        } else {
            &self.snakes
        };
        let same_kind = jumps.iter().filter(|(a, b)| (b > a) == (to > from)).count();
        same_kind < *allowed.end() && jumps.len() < *self.in_all.end()
    }

    /// Adds the jump, unless it clashes with one that is there or cannot be on this board.
    pub fn add(&self, squares: u32, jumps: &mut Vec<Pair>, (from, to): Pair) {
        let clashes = |&(a, b): &Pair| {
            a == from || self.ends != Ends::Anywhere && (b == from || a == to || b == to)
        };
        if self.has_room_for(squares, (from, to)) && !jumps.iter().any(clashes) {
            jumps.push((from, to));
        }
    }

    pub fn has_room_for(&self, squares: u32, (from, to): Pair) -> bool {
        let (lowest, highest) = self.outermost_ends(squares);
        from != to && (2..squares).contains(&from) && (lowest..=highest).contains(&to)
    }

    /// The board with these jumps, if the judge could set it.
    pub fn board(&self, squares: u32, jumps: &[Pair]) -> Option<Board> {
        let ladders = jumps.iter().filter(|(from, to)| to > from).count();
        let are_apart = || {
            let mut used = vec![false; squares as usize + 1];
            let mut ends = jumps.iter().flat_map(|&(from, to)| [from, to]);
            ends.all(|end| !std::mem::replace(&mut used[end as usize], true))
        };
        let fits = self.in_all.contains(&jumps.len())
            && self.ladders.contains(&ladders)
            && self.snakes.contains(&(jumps.len() - ladders))
            && jumps.iter().all(|&jump| self.has_room_for(squares, jump))
            && (self.ends == Ends::Anywhere || are_apart());
        if !fits {
            return None;
        }
        let board = Board::builder(squares)
            .jumps(jumps.iter().copied())
            .build()
            .ok()?;
        (self.may_be_impossible || board.min_rolls().is_some()).then_some(board)
    }
}
