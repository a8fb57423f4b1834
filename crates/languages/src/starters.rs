//! The files that pupils are given to fill in.

macro_rules! starters {
    ($($folder:literal / $name:literal),*) => { [$(($name, include_str!(concat!($folder, "/", $name)))),*] };
}

/// Each one's name and text.
pub const STARTERS: [(&str, &str); 7] = starters![
    "python" / "solution.py",
    "javascript" / "solution.js",
    "java" / "Solution.java",
    "cpp" / "solution.cpp",
    "c" / "solution.c",
    "rust" / "solution.rs",
    "go" / "solution.go"
];
