//! Solvers that are wrong on purpose.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use crate::Board;

#[derive(Clone, Copy)]
pub enum Solver {
    IgnoresSnakes,
    Optional {
        snakes_too: bool,
    },
    Chains,
    Search(Search),
    /// Takes the move that ends farthest on; or else the farthest ladder, or failing that the
    /// farthest square with no snake.
    Greedy {
        by_landing: bool,
    },
    SkipsSnakes,
    /// Visits the squares in order, so a move helps only if it ends higher than it began.
    ForwardPass,
    Capped(u32),
    Misnumbered {
        flipped: Flipped,
        from_top: bool,
    },
    NoMinusOne,
    FiveSides,
    /// Adds this to a right count.
    OffBy(i32),
    StartsOnZero,
    IgnoresSnakesToOne,
    /// Ends the game only on a roll that lands on the last square. If it `marks`, a ladder to that
    /// square has it seen, after which no roll may land there.
    FinishBeforeJump {
        marks: bool,
    },
    /// Adds this to the end of every jump.
    JumpOffBy(isize),
    /// Leaves the player on a jump's start, from where the only move is the jump.
    JumpCostsARoll,
}

/// The rows that are read from right to left, counting from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flipped {
    None,
    All,
    OddFromBottom,
    EvenFromBottom,
    OddFromTop,
    EvenFromTop,
}

/// A search with a seen set, and the choices that its writer makes.
#[derive(Clone, Copy)]
pub struct Search {
    pub stack: bool,
    pub sixes_first: bool,
    /// What must be unseen for a move to be made.
    pub test: Square,
    pub mark: Square,
    pub distance: Distance,
    pub stop: Stop,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Square {
    /// Before the jump.
    Landing,
    /// After the jump.
    End,
    Both,
    /// The square taken from the queue, and only then.
    Taken,
}

impl Square {
    fn has_landing(self) -> bool {
        matches!(self, Self::Landing | Self::Both)
    }

    fn has_end(self) -> bool {
        matches!(self, Self::End | Self::Both)
    }
}

/// Where a move's number of rolls is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Distance {
    /// In the queue, beside the square.
    Carried,
    /// In an array, at the square after the jump.
    AtEnd,
    /// In an array, at the square before the jump.
    AtLanding,
}

/// When the answer is read off.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    OnReach,
    OnTake,
    /// Only once the queue is empty.
    Never,
}

impl Solver {
    pub fn is_wrong_on(self, board: &Board) -> bool {
        if matches!(self, Self::NoMinusOne) {
            board.min_rolls().is_none()
        } else {
            self.answer(board) != board.min_rolls()
        }
    }

    /// Its answer, or `None` where it never gets to the last square.
    pub fn answer(self, board: &Board) -> Option<u32> {
        let mut table: Vec<usize> = (0..=board.squares() as usize).collect();
        for jump in board.jumps() {
            table[jump.from as usize] = jump.to as usize;
        }
        match self {
            Self::Capped(most) => board.min_rolls().filter(|&rolls| rolls <= most),
            Self::NoMinusOne => board.min_rolls(),
            Self::OffBy(more) => board
                .min_rolls()
                .map(|rolls| rolls.saturating_add_signed(more)),
            Self::FiveSides => search(&table, 1, |from| {
                landings(&table, from).take(5).map(|landing| table[landing])
            }),
            Self::StartsOnZero => search(&table, 0, |from| {
                landings(&table, from).map(|landing| table[landing])
            }),
            Self::JumpCostsARoll => search(&table, 1, |from| {
                if table[from] == from {
                    landings(&table, from)
                } else {
                    table[from]..=table[from]
                }
            }),
            Self::FinishBeforeJump { marks } => finish_before_jump(&table, marks),
            Self::JumpOffBy(more) => breadth_first(&table, |_, landing, end| {
                let end = if end == landing {
                    end
                } else {
                    end.saturating_add_signed(more)
                };
                [(end < table.len()).then_some(end), None]
            }),
            Self::Search(search) => search.run(&table),
            Self::Greedy { by_landing } => greedy(&table, by_landing),
            Self::Misnumbered { flipped, from_top } => {
                Search::RIGHT.run(&misread(&table, flipped, from_top))
            }
            Self::IgnoresSnakes => {
                breadth_first(&table, |_, landing, end| [Some(end.max(landing)), None])
            }
            Self::IgnoresSnakesToOne => breadth_first(&table, |_, landing, end| {
                [Some(if end == 1 { landing } else { end }), None]
            }),
            Self::ForwardPass => {
                breadth_first(&table, |from, _, end| [(end > from).then_some(end), None])
            }
            Self::SkipsSnakes => breadth_first(&table, |_, landing, end| {
                [(end >= landing).then_some(end), None]
            }),
            Self::Optional { snakes_too } => breadth_first(&table, |_, landing, end| {
                [Some(end), (snakes_too || end > landing).then_some(landing)]
            }),
            Self::Chains => breadth_first(&table, |_, _, end| {
                let chain = std::iter::successors(Some(end), |&square| Some(table[square]));
                [
                    chain
                        .take(table.len())
                        .find(|&square| table[square] == square),
                    None,
                ]
            }),
        }
    }
}

/// A sound search over unsound moves: `stops` says where a square, a landing and its end may leave a player.
fn breadth_first(
    table: &[usize],
    stops: impl Fn(usize, usize, usize) -> [Option<usize>; 2],
) -> Option<u32> {
    let stops = &stops;
    search(table, 1, |from| {
        landings(table, from)
            .flat_map(move |landing| stops(from, landing, table[landing]))
            .flatten()
    })
}

/// The least number of `moves` from `start` to the last square.
fn search<Moves: Iterator<Item = usize>>(
    table: &[usize],
    start: usize,
    moves: impl Fn(usize) -> Moves,
) -> Option<u32> {
    let mut distance = vec![None; table.len()];
    let mut queue = VecDeque::with_capacity(table.len());
    distance[start] = Some(0);
    queue.push_back(start);
    while distance[table.len() - 1].is_none()
        && let Some(square) = queue.pop_front()
    {
        // `for_each` flattens the moves into one loop, where `for` would not.
        moves(square).for_each(|next| {
            if distance[next].is_none() {
                distance[next] = distance[square].map(|rolls| rolls + 1);
                queue.push_back(next);
            }
        });
    }
    distance[table.len() - 1]
}

fn landings(table: &[usize], from: usize) -> RangeInclusive<usize> {
    from + 1..=(table.len() - 1).min(from + 6)
}

fn finish_before_jump(table: &[usize], marks: bool) -> Option<u32> {
    let last = table.len() - 1;
    let by_landing = breadth_first(table, |_, landing, end| {
        [(end != last || landing == last).then_some(end), None]
    });
    if marks && by_landing != Search::RIGHT.run(table) {
        None
    } else {
        by_landing
    }
}

impl Search {
    pub const RIGHT: Self = Self {
        stack: false,
        sixes_first: false,
        test: Square::End,
        mark: Square::End,
        distance: Distance::Carried,
        stop: Stop::OnReach,
    };

    fn run(self, table: &[usize]) -> Option<u32> {
        let last = table.len() - 1;
        let mut seen = vec![false; table.len()];
        let mut stored = vec![None; table.len()];
        seen[1] = self.mark != Square::Taken;
        let mut queue = VecDeque::with_capacity(table.len());
        queue.push_back((1, 0));
        let rolls = if self.sixes_first {
            [6, 5, 4, 3, 2, 1]
        } else {
            [1, 2, 3, 4, 5, 6]
        };
        // Some of these searches never end.
        for _ in 0..20 * last {
            let Some((square, carried)) = (if self.stack {
                queue.pop_back()
            } else {
                queue.pop_front()
            }) else {
                break;
            };
            // Looked up anew for each roll, since a snake back to this square overwrites it.
            let rolls_here = |stored: &[Option<u32>]| match self.distance {
                Distance::Carried => carried,
                _ => stored[square].unwrap_or(0),
            };
            if square == last && self.stop == Stop::OnTake {
                return Some(rolls_here(&stored));
            }
            if self.mark == Square::Taken && std::mem::replace(&mut seen[square], true) {
                continue;
            }
            for roll in rolls {
                let landing = square + roll;
                let Some(&end) = table.get(landing) else {
                    continue;
                };
                if self.test.has_landing() & seen[landing] | self.test.has_end() & seen[end] {
                    continue;
                }
                let rolls = rolls_here(&stored);
                if end == last && self.stop == Stop::OnReach {
                    return Some(rolls + 1);
                }
                seen[landing] |= self.mark.has_landing();
                seen[end] |= self.mark.has_end();
                stored[if self.distance == Distance::AtLanding {
                    landing
                } else {
                    end
                }] = Some(rolls + 1);
                queue.push_back((end, rolls + 1));
            }
        }
        if queue.is_empty() { stored[last] } else { None }
    }
}

fn greedy(table: &[usize], by_landing: bool) -> Option<u32> {
    let last = table.len() - 1;
    let step = |&square: &usize| {
        let merit = |&landing: &usize| {
            if by_landing {
                (table[landing].cmp(&landing), table[landing])
            } else {
                (std::cmp::Ordering::Equal, table[landing])
            }
        };
        landings(table, square)
            .max_by_key(merit)
            .map(|landing| table[landing])
    };
    std::iter::successors(Some(1), step)
        .take(last)
        .position(|square| square == last)
        .map(|rolls| rolls as u32)
}

/// The jumps as a program sees them if it numbers the grid this way.
fn misread(table: &[usize], flipped: Flipped, from_top: bool) -> Vec<usize> {
    let side = (table.len() - 1).isqrt();
    let read = |square: usize| {
        let nth = (square - 1) / side;
        let along = (square - 1) % side;
        let level = if from_top { side - 1 - nth } else { nth };
        let odd = level % 2 == 1;
        let odd_from_top = (side - 1 - level) % 2 == 1;
        let backwards = match flipped {
            Flipped::None => false,
            Flipped::All => true,
            Flipped::OddFromBottom => odd,
            Flipped::EvenFromBottom => !odd,
            Flipped::OddFromTop => odd_from_top,
            Flipped::EvenFromTop => !odd_from_top,
        };
        let truth = 1
            + level * side
            + if backwards == odd {
                along
            } else {
                side - 1 - along
            };
        if table[truth] == truth {
            square
        } else {
            table[truth]
        }
    };
    // Only a square board is ever given as a grid.
    if side * side + 1 == table.len() {
        [0].into_iter().chain((1..table.len()).map(read)).collect()
    } else {
        table.to_vec()
    }
}
