//! The files that pupils are given to fill in.

macro_rules! starters {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("starters/", $name)))),*] };
}

/// Each one's name and text.
pub const STARTERS: [(&str, &str); 7] = starters![
    "solution.py",
    "solution.js",
    "Solution.java",
    "solution.cpp",
    "solution.c",
    "solution.rs",
    "solution.go"
];
