//! The usual mistakes. Each has a few wrong solvers, for the ways in which people make it.

pub mod diagnose;
mod solvers;
pub mod untested;

pub use solvers::Solver;
use solvers::{Distance, Flipped, Search, Square, Stop};

use super::judges::Judge;
use crate::Board;
use crate::format::Format;

#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    /// Its name in JSON.
    pub name: &'static str,
    /// What the program does, and the help.
    pub advice: &'static str,
}

/// The mistakes that must be able to show for a program to pass.
pub const BASIC: [&str; 6] = [
    "ignores-snakes",
    "optional-jumps",
    "seen-before-jump",
    "stack-for-queue",
    "farthest-move",
    "forward-pass",
];

/// It has no solver, since such a program may do anything on another size.
pub const FIXED_SIZE: Mistake = Mistake {
    name: "fixed-size",
    advice: "it is right on one size of board alone. Use the number of squares that it is given, wherever the source has its own.",
};

/// Each mistake, with its solvers.
pub fn all() -> Vec<(Mistake, Vec<Solver>)> {
    let mistake = |name, advice, solvers| (Mistake { name, advice }, solvers);
    vec![
        mistake(
            "ignores-snakes",
            "it ignores snakes. Put snakes and ladders in one table, and look up every square that a roll lands on.",
            vec![Solver::IgnoresSnakes],
        ),
        mistake(
            "ignores-snake-to-1",
            "it ignores a snake that ends on square 1. If you number the squares from 0, that end is 0, so 0 cannot also mean no jump.",
            vec![Solver::IgnoresSnakesToOne],
        ),
        mistake(
            "optional-jumps",
            "it treats a jump as optional. A roll that lands on a jump leads to its end alone: do not queue its start too.",
            vec![
                Solver::Optional { snakes_too: true },
                Solver::Optional { snakes_too: false },
            ],
        ),
        mistake(
            "follows-chains",
            "it follows chains of jumps. A roll takes one jump at most, even if that ends on another: use `if`, not `while`.",
            vec![Solver::Chains],
        ),
        mistake(
            "seen-before-jump",
            "it marks a square as seen before its jump is taken. Take the jump first; then test, mark and number the square where it ends.",
            seen_before_jump(),
        ),
        mistake(
            "stack-for-queue",
            "it has a stack in place of the queue, so the first way found is not the shortest. Take squares from the front.",
            stack_for_queue(),
        ),
        mistake(
            "farthest-move",
            "it always takes the farthest move. A shorter one may lead to a better ladder: try every roll, breadth first.",
            vec![
                Solver::Greedy { by_landing: false },
                Solver::Greedy { by_landing: true },
            ],
        ),
        mistake(
            "forward-pass",
            "it only goes forward, in one pass or by skipping snakes' heads. A snake can be on the shortest way: queue its tail like any square.",
            vec![Solver::ForwardPass, Solver::SkipsSnakes],
        ),
        mistake(
            "depth-cap",
            "it gives up after a fixed number of rolls. Search until the queue is empty: snakes can make a game very long.",
            (1..100).map(Solver::Capped).collect(),
        ),
        mistake(
            "row-numbering",
            "it numbers the rows the wrong way. Square 1 is bottom left, and the direction turns at each row, counted from the bottom whether n is odd or even.",
            row_numbering(),
        ),
        mistake(
            "no-minus-one",
            "it does not answer -1 when the last square cannot be reached. Let the queue run empty, and then answer -1.",
            vec![Solver::NoMinusOne],
        ),
        mistake(
            "five-sided-die",
            "it never rolls a six. Try each roll from 1 to 6, with both ends included: `range(1, 7)`, or `roll <= 6`.",
            vec![Solver::FiveSides],
        ),
        mistake(
            "off-by-one",
            "its count is off by one. Count the rolls and not the squares: the start is 0 rolls away, and the roll that finishes counts.",
            vec![Solver::OffBy(1), Solver::OffBy(-1)],
        ),
        mistake(
            "starts-on-0",
            "it starts before the board, on square 0. The player begins on square 1.",
            vec![Solver::StartsOnZero],
        ),
        mistake(
            "finish-before-jump",
            "it misses a ladder that ends on the last square. Take the jump first, and then test whether the game is over.",
            vec![
                Solver::FinishBeforeJump { marks: false },
                Solver::FinishBeforeJump { marks: true },
            ],
        ),
        mistake(
            "jump-one-short",
            "its jumps end one square away from where they should. If you number the squares from 0, take 1 from both ends of a jump, once; if from 1, from neither.",
            vec![Solver::JumpOffBy(-1), Solver::JumpOffBy(1)],
        ),
        mistake(
            "jump-costs-a-roll",
            "it counts a jump as a roll of its own. The jump is part of the roll that lands on it: queue its end in place of its start.",
            vec![Solver::JumpCostsARoll],
        ),
    ]
}

/// The same, less what cannot be done under this judge: only a grid has rows to number.
pub fn for_judge(judge: &Judge) -> Vec<(Mistake, Vec<Solver>)> {
    let mut all = all();
    all.retain(|(_, solvers)| {
        judge.format == Format::Leetcode || !matches!(solvers[0], Solver::Misnumbered { .. })
    });
    all
}

/// Whether the obvious ways to play miss the shortest game: always rolling 6, and always taking the
/// farthest move, however that is understood. The board must have the default rules.
///
/// ```
/// assert!(!ladders::check::needs_search(&ladders::Board::example()));
/// ```
#[must_use]
pub fn needs_search(board: &Board) -> bool {
    let least = board.min_rolls().unwrap_or(0);
    if least == 0 {
        return false;
    }
    let sixes = board.replay(&vec![6; least as usize - 1]);
    [false, true]
        .iter()
        .all(|&by_landing| Solver::Greedy { by_landing }.is_wrong_on(board))
        && !sixes.is_ok_and(|replay| replay.first_wasted_roll.is_none())
}

fn in_either_order(searches: impl IntoIterator<Item = Search>) -> Vec<Solver> {
    let both = |search| {
        [false, true].map(|sixes_first| {
            Solver::Search(Search {
                sixes_first,
                ..search
            })
        })
    };
    searches.into_iter().flat_map(both).collect()
}

fn seen_before_jump() -> Vec<Solver> {
    use Square::{Both, End, Landing};
    let search = |test, mark, distance, stop| Search {
        test,
        mark,
        distance,
        stop,
        ..Search::RIGHT
    };
    let carried = [
        (Landing, Both),
        (Landing, End),
        (Both, Landing),
        (Both, Both),
        (End, Landing),
    ];
    let carried = carried.map(|(test, mark)| search(test, mark, Distance::Carried, Stop::OnReach));
    let stored = [
        (Landing, Distance::AtEnd),
        (Both, Distance::AtEnd),
        (End, Distance::AtEnd),
        (Landing, Distance::AtLanding),
    ];
    let stored = stored.into_iter().flat_map(|(mark, distance)| {
        [Stop::OnReach, Stop::OnTake, Stop::Never].map(|stop| search(Landing, mark, distance, stop))
    });
    in_either_order(carried.into_iter().chain(stored))
}

fn stack_for_queue() -> Vec<Solver> {
    let search = |mark, stop| Search {
        stack: true,
        mark,
        stop,
        ..Search::RIGHT
    };
    in_either_order([
        search(Square::End, Stop::OnReach),
        search(Square::Taken, Stop::OnReach),
        search(Square::Taken, Stop::OnTake),
    ])
}

fn row_numbering() -> Vec<Solver> {
    let flips = [
        Flipped::None,
        Flipped::All,
        Flipped::OddFromBottom,
        Flipped::EvenFromBottom,
        Flipped::OddFromTop,
        Flipped::EvenFromTop,
    ];
    let ways = flips
        .into_iter()
        .flat_map(|flipped| [false, true].map(|from_top| (flipped, from_top)));
    ways.filter(|&way| way != (Flipped::OddFromBottom, false))
        .map(|(flipped, from_top)| Solver::Misnumbered { flipped, from_top })
        .collect()
}
