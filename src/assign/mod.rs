//! What a teacher hands out: a board and a worksheet for each pupil, starters, and the exercise as
//! an online judge's problem. Nothing here touches a file.

pub mod boards;
pub mod names;
pub mod problem;
pub mod worksheet;

/// A file's path and its text, from the folder of that name here.
macro_rules! files {
    ($($path:literal),* $(,)?) => { [$(($path, include_str!($path))),*] };
}

/// The files that are the same for every class.
pub const FIXED: [(&str, &str); 12] = files![
    "starters/solution.py",
    "starters/solution.js",
    "starters/Solution.java",
    "starters/solution.cpp",
    "starters/solution.c",
    "starters/solution.rs",
    "starters/solution.go",
    "problem/problem_statement/problem.en.tex",
    "problem/input_validators/board/board.cpp",
    "problem/output_validators/rolls/rolls.cpp",
    "problem/submissions/accepted/breadth_first.cpp",
    "problem/submissions/wrong_answer/farthest_move.cpp",
];
