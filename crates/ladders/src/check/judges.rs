//! The table of judges: the boards that each sets, and how it runs a program on them.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use ladders_text::words::{Joined, list_items};

use super::constraints::{Constraints, Ends, Size};
use super::function::Function;
use super::function::Part::{Items, Length, Width, Widths};
use super::function::Value::{List, Map, Number, Table};
use super::trial::judge_answer;
use crate::format::{self, Format};
use crate::{Board, Jump};

/// One problem of a judge.
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is a column of the table"
)]
pub struct Judge {
    /// Its name, and the format of its input.
    pub format: Format,
    pub constraints: Constraints,
    /// What a whole program reads, in words.
    pub input_form: &'static str,
    /// Whether one input of a whole program holds several boards.
    pub has_cases: bool,
    /// Whether the answer is the rolls, rather than their number.
    pub wants_rolls: bool,
    pub function: Option<Function>,
    /// Whether it runs the file as it is, rather than call the function.
    pub runs_the_file: bool,
    /// Whether it runs C and C++ under AddressSanitizer, so that a stray access is a crash.
    pub sanitizes: bool,
}

const ANY: RangeInclusive<usize> = 0..=usize::MAX;

const HACKERRANK: Constraints = Constraints {
    size: Size::Squares(100),
    ladders: 1..=15,
    snakes: 1..=15,
    in_all: ANY,
    ends: Ends::Apart,
    may_be_impossible: true,
};

pub static JUDGES: &[Judge] = &[
    Judge {
        format: Format::Boj,
        constraints: Constraints {
            ends: Ends::ApartAndInside,
            may_be_impossible: false,
            ..HACKERRANK
        },
        input_form: "the numbers of ladders and of snakes on one line, and then a line for each ladder and each snake",
        has_cases: false,
        wants_rolls: false,
        function: None,
        runs_the_file: true,
        sanitizes: false,
    },
    Judge {
        format: Format::Hackerrank,
        constraints: HACKERRANK,
        input_form: "the number of boards, and for each the number of ladders, a line for each, the number of snakes, and a line for each",
        has_cases: true,
        wants_rolls: false,
        function: Some(Function {
            name: "quickestWayUp",
            parameters: &[("ladders", Table(ladders)), ("snakes", Table(snakes))],
            in_c: &[Length, Width, Items],
            reversed_in_javascript: false,
        }),
        runs_the_file: true,
        sanitizes: false,
    },
    Judge {
        format: Format::Leetcode,
        constraints: Constraints {
            size: Size::Side(2..=20),
            ladders: ANY,
            snakes: ANY,
            in_all: ANY,
            ends: Ends::Anywhere,
            may_be_impossible: true,
        },
        input_form: "the grid on one line, as a list of its rows from the top",
        has_cases: false,
        wants_rolls: false,
        function: Some(Function {
            name: "snakesAndLadders",
            parameters: &[("board", Table(grid))],
            in_c: &[Items, Length, Widths],
            reversed_in_javascript: false,
        }),
        runs_the_file: false,
        sanitizes: true,
    },
    // The old problem, and then the current one.
    Judge {
        format: Format::Gfg,
        constraints: Constraints {
            size: Size::Squares(30),
            ladders: ANY,
            snakes: ANY,
            in_all: 1..=10,
            ends: Ends::Apart,
            may_be_impossible: false,
        },
        input_form: "the number of boards, and for each the number of jumps on one line and all their pairs on the next",
        has_cases: true,
        wants_rolls: false,
        function: Some(Function {
            name: "minThrow",
            parameters: &[
                ("N", Number(|board| (board.jumps().len() as u32).into())),
                ("arr", List(|board| rows(board, |_| true).concat())),
            ],
            in_c: &[Items],
            reversed_in_javascript: true,
        }),
        runs_the_file: false,
        sanitizes: false,
    },
    Judge {
        format: Format::Gfg,
        constraints: Constraints {
            // The judge goes up to 1,000, where a failure could not be read.
            size: Size::Side(2..=30),
            ladders: 1..=usize::MAX,
            snakes: 1..=usize::MAX,
            ..HACKERRANK
        },
        input_form: "the side of the board, and the lists of ladders and of snakes, each with its name",
        has_cases: false,
        wants_rolls: false,
        function: Some(Function {
            name: "minThrows",
            parameters: &[
                ("n", Number(|board| board.squares().isqrt().into())),
                ("lad", List(|board| ladders(board).concat())),
                ("sn", List(|board| snakes(board).concat())),
            ],
            in_c: &[Items, Length],
            reversed_in_javascript: false,
        }),
        runs_the_file: false,
        sanitizes: false,
    },
    Judge {
        format: Format::Interviewbit,
        constraints: HACKERRANK,
        input_form: "the lists of ladders and of snakes, each with its name",
        has_cases: false,
        wants_rolls: false,
        function: Some(Function {
            name: "snakeLadder",
            parameters: &[("A", Table(ladders)), ("B", Table(snakes))],
            in_c: &[Items, Length, Width],
            reversed_in_javascript: false,
        }),
        runs_the_file: false,
        sanitizes: false,
    },
    Judge {
        format: Format::Exercise,
        constraints: Constraints {
            size: Size::Any(&[
                10, 13, 17, 20, 25, 30, 36, 51, 64, 81, 100, 143, 200, 299, 400,
            ]),
            ladders: ANY,
            snakes: ANY,
            ..HACKERRANK
        },
        input_form: "the numbers of squares, of ladders and of snakes on one line, and then a line for each ladder and each snake",
        has_cases: false,
        wants_rolls: true,
        function: Some(Function {
            name: "shortestRolls",
            parameters: &[
                ("squares", Number(|board| board.squares().into())),
                ("ladders", Map(ladders)),
                ("snakes", Map(snakes)),
            ],
            in_c: &[],
            reversed_in_javascript: false,
        }),
        runs_the_file: false,
        sanitizes: false,
    },
];

/// The problems of the judge that has this format.
pub fn problems(format: Format) -> impl Iterator<Item = &'static Judge> {
    JUDGES.iter().filter(move |judge| judge.format == format)
}

impl Judge {
    /// The boards as the judge writes them.
    pub fn input(&self, cases: &[Board]) -> String {
        format::write(cases, self.format).expect("a judge's format holds the boards that it sets")
    }

    /// What it expects for a board, without the last line's end.
    pub fn expected<'a>(&self, board: &'a Board) -> impl Display + use<'a> {
        Expected {
            board,
            with_rolls: self.wants_rolls,
        }
    }
}

struct Expected<'a> {
    board: &'a Board,
    with_rolls: bool,
}

impl Display for Expected<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        judge_answer(self.board).fmt(f)?;
        match self.with_rolls.then(|| self.board.solve()) {
            Some(Ok(game)) => write!(f, "\n{}", Joined(game.rolls(), " ")),
            _ => Ok(()),
        }
    }
}

fn ladders(board: &Board) -> Vec<Vec<i64>> {
    rows(board, Jump::is_ladder)
}

fn snakes(board: &Board) -> Vec<Vec<i64>> {
    rows(board, |jump| !jump.is_ladder())
}

fn rows(board: &Board, wanted: fn(Jump) -> bool) -> Vec<Vec<i64>> {
    let jumps = board.jumps().iter().filter(|&&jump| wanted(jump));
    jumps
        .map(|jump| vec![jump.from.into(), jump.to.into()])
        .collect()
}

/// The cells in the order of LeetCode's own text.
fn grid(board: &Board) -> Vec<Vec<i64>> {
    let text = format::write(std::slice::from_ref(board), Format::Leetcode).unwrap_or_default();
    let cells: Vec<i64> = list_items(&text)
        .filter_map(|cell| cell.parse().ok())
        .collect();
    cells
        .chunks(board.squares().isqrt() as usize)
        .map(Vec::from)
        .collect()
}
