//! What judging must know of each language. How to compile and run it is the caller's business.

use super::function::{Function, Parameter};
use crate::Board;
use ladders_languages::language::Language;
use ladders_languages::tokens::Tokens;

pub trait Judged {
    fn stdin_markers(self) -> &'static [&'static str];
    fn functions_in<'a>(self, tokens: &Tokens<'a>) -> Vec<&'a str>;
    fn missing_library_errors(self) -> &'static [&'static str];
    fn python_2_errors(self) -> &'static [&'static str];
    fn call(self, name: &str, board: &Board) -> Option<String>;
    fn signature(self, function: &Function, own_name: Option<&str>) -> String;
}

impl Judged for Language {
    /// Pieces of its tokens, in lower case and joined by spaces, that suggest a program reads stdin.
    fn stdin_markers(self) -> &'static [&'static str] {
        match self {
            Self::Python => &[
                " input ",
                "raw_input",
                "stdin",
                "open ( 0",
                "read ( 0",
                "fileinput",
            ],
            Self::Cpp | Self::C => &[
                " cin ",
                "scanf",
                "stdin",
                "getchar",
                " gets ",
                " read ( 0",
                "mmap",
            ],
            Self::Java => &[
                "system . in ",
                "system . *",
                "filedescriptor . in",
                "console (",
                "readln",
                "stdin",
            ],
            Self::JavaScript => &["stdin", "readfilesync", "readsync"],
            Self::Go => &["stdin", "fmt . scan"],
            Self::Rust => &["stdin", "from_raw_fd"],
        }
    }

    /// The name of each function or method that a source defines. Go's methods are left out.
    fn functions_in<'a>(self, tokens: &Tokens<'a>) -> Vec<&'a str> {
        let has_body = |at: usize| {
            let mut depth = 0;
            let close = (at + 1..at + 500).find(|&index| {
                depth += i32::from(tokens.get(index) == "(") - i32::from(tokens.get(index) == ")");
                depth == 0
            });
            let follows = close
                .filter(|&close| close > at + 1)
                .map(|close| tokens.get(close + 1));
            follows.is_some_and(begins_a_body)
                && !["if", "for", "while", "switch", "catch"].contains(&tokens.get(at))
        };
        let is_defined = |&(at, _): &(usize, &str)| match (self, tokens.get(at.wrapping_sub(1))) {
            (Self::Python, "def") | (Self::Rust, "fn") | (Self::Go, "func") => true,
            (Self::Python | Self::Rust | Self::Go, _) => false,
            (Self::JavaScript, _) => {
                has_body(at)
                    || tokens.get(at + 1) == "=" && ["(", "function"].contains(&tokens.get(at + 2))
            }
            (Self::C | Self::Cpp | Self::Java, _) => has_body(at),
        };
        let names = tokens
            .iter()
            .enumerate()
            .filter(|(_, it)| it.starts_with(char::is_alphabetic));
        names.filter(is_defined).map(|(_, name)| name).collect()
    }

    /// What a crash says when this machine lacks a library that a judge would have.
    fn missing_library_errors(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["ModuleNotFoundError", "NameError: name 'Sorted"],
            Self::JavaScript => &[
                "Cannot find module",
                "Cannot find package",
                "PriorityQueue is not defined",
                ": Deque is not defined",
                ": _ is not defined",
            ],
            Self::Cpp | Self::C | Self::Java | Self::Go | Self::Rust => &[],
        }
    }

    /// What a crash says of a program for Python 2 that Python 3 can compile.
    fn python_2_errors(self) -> &'static [&'static str] {
        const ERRORS: &[&str] = &[
            "'dict' object has no attribute 'iter",
            "'dict' object has no attribute 'has_key'",
            "'sys' has no attribute 'maxint'",
        ];
        if self == Self::Python { ERRORS } else { &[] }
    }

    /// How a learner calls the exercise's function. `None` past ten pairs, which is all that Java's
    /// `Map.of` takes.
    fn call(self, name: &str, board: &Board) -> Option<String> {
        let (map, pair) = match self {
            Self::Python => ("{_}", "A: B"),
            Self::JavaScript => ("new Map([_])", "[A, B]"),
            Self::Java => ("Map.of(_)", "A, B"),
            Self::Cpp => ("{_}", "{A, B}"),
            Self::Go => ("map[int]int{_}", "A: B"),
            Self::Rust => ("&HashMap::from([_])", "(A, B)"),
            Self::C => return None,
        };
        let [ladders, snakes] = board.jumps_by_kind().map(|jumps| {
            let pairs: Vec<String> = jumps
                .iter()
                .map(|it| {
                    pair.replace('A', &it.from.to_string())
                        .replace('B', &it.to.to_string())
                })
                .collect();
            (pairs.len() <= 10).then(|| map.replace('_', &pairs.join(", ")))
        });
        Some(format!(
            "{name}({}, {}, {})",
            board.squares(),
            ladders?,
            snakes?
        ))
    }

    /// How a learner declares `function`, under its `own_name` if it has one.
    fn signature(self, function: &Function, own_name: Option<&str>) -> String {
        let pick = |for_rolls, for_count| {
            if function.gives_rolls() {
                for_rolls
            } else {
                for_count
            }
        };
        let [camel, snake, _] = function
            .names()
            .map(|name| own_name.map_or(name, Into::into));
        let either = if function.gives_rolls() {
            &snake
        } else {
            &camel
        };
        // `types` has the type of a number, a list, a table and a map.
        let list = |types: [&str; 4], write: fn(&str, &str) -> String| {
            let each = |it: &Parameter| write(&it.name(), types[it.code()]);
            function
                .parameters_in(self)
                .iter()
                .map(each)
                .collect::<Vec<_>>()
                .join(", ")
        };
        let names = || list([""; 4], |name, _| name.into());
        let type_first = |types| list(types, |name, of| format!("{of} {name}"));
        match self {
            Self::Python => format!("def {either}({})", names()),
            Self::JavaScript => format!("function {camel}({})", names()),
            Self::C => format!("int {camel}({})", type_first(["int", "int*", "int**", ""])),
            Self::Cpp => {
                let types = [
                    "int",
                    "vector<int>&",
                    "vector<vector<int>>&",
                    "const map<int, int>&",
                ];
                format!(
                    "{} {either}({})",
                    pick("vector<int>", "int"),
                    type_first(types)
                )
            }
            Self::Java => {
                let types = ["int", "int[]", "int[][]", "Map<Integer, Integer>"];
                format!(
                    "{} {camel}({})",
                    pick("List<Integer>", "int"),
                    type_first(types)
                )
            }
            Self::Go => {
                let types = ["int", "[]int", "[][]int", "map[int]int"];
                let parameters = list(types, |name, of| format!("{name} {of}"));
                format!("func {camel}({parameters}) {}", pick("[]int", "int"))
            }
            Self::Rust => {
                let types = [
                    pick("usize", "i32"),
                    "Vec<i32>",
                    "Vec<Vec<i32>>",
                    "&HashMap<usize, usize>",
                ];
                let parameters = list(types, |name, of| format!("{name}: {of}"));
                format!(
                    "fn {snake}({parameters}) -> {}",
                    pick("Option<Vec<usize>>", "i32")
                )
            }
        }
    }
}

/// Whether this token, after a list in brackets, makes that a definition's parameters.
pub fn begins_a_body(token: &str) -> bool {
    ["{", "throws", "const", "noexcept"].contains(&token)
}
