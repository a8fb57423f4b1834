//! All that is known of one language.

use crate::function::{Case, Signature};
use crate::links::Linker;
use crate::tokens::{Syntax, Tokens};
use crate::toolchain::Toolchain;

/// A language that a learner's program may be in.
pub struct Language {
    /// As people write it.
    pub name: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    /// How it writes what is not code.
    pub syntax: Syntax,
    /// The name and the text of the file that pupils are given to fill in.
    pub starter: (&'static str, &'static str),
    /// Pieces of its tokens, in lower case and joined by spaces, that suggest that a program reads
    /// stdin.
    pub stdin_markers: &'static [&'static str],
    /// The crashes that are no fault of a program's search.
    pub excuses: &'static [Excuse],

    /// The ways in which it may spell the name of a judge's function.
    pub cases: &'static [Case],
    /// Whether the token at this index is the name of a function that is being defined.
    pub(crate) is_definition: fn(&Tokens<'_>, usize) -> bool,
    /// Whether a source can be run as a whole program.
    pub has_main: fn(&Tokens<'_>) -> bool,
    /// How a learner declares a judge's function.
    pub declare: fn(&Signature) -> String,
    /// `None` if it has no maps, and so cannot have the exercise's function.
    pub maps: Option<Maps>,
    /// Where it is slow to compile: gives a source the function `laddersNumber(index)`, for the
    /// numbers on the first line of stdin. One build then serves for many boards.
    pub reads_numbers: Option<fn(&str) -> String>,

    /// For each import in a file of this name and text, the names that it may stand for,
    /// likeliest first.
    pub imports: fn(&str, &str) -> Vec<Vec<String>>,
    /// The names by which other files find a file.
    pub(crate) exports: for<'a> fn(&Language, &Tokens<'a>) -> Vec<&'a str>,
    /// Adds to a program the files that one of its members needs without importing them.
    pub(crate) link: fn(&mut Linker<'_>, usize),
    /// The build file from which it learns a program's own name.
    pub(crate) manifest: Option<&'static str>,
    /// The names of sources that serve a build, and are no program. A name may follow a dot.
    pub build_files: &'static [&'static str],
    /// Whether a build must start at the program's entry, even to call a function in another file.
    pub builds_from_entry: bool,

    /// How its tools read a source's bytes.
    pub(crate) encoding: Encoding,
    /// How a source is made ready to run.
    pub toolchain: Toolchain,
    /// A whole program that prints 7, on which the toolchain is tried before a learner is blamed.
    pub known_program: &'static str,
}

/// A crash after which a program gets no verdict.
pub struct Excuse {
    /// The program's stderr has one of these.
    pub markers: &'static [&'static str],
    /// What that says of the program, such as "is written in Python 2".
    pub predicate: &'static str,
    /// What to do about it.
    pub help: &'static str,
}

impl Excuse {
    /// This machine lacks a library that a judge would have.
    pub(crate) const fn missing_library(markers: &'static [&'static str]) -> Self {
        Self {
            markers,
            predicate: "needs something that is not here",
            help: "add its file to the program, or do without it",
        }
    }
}

/// How a language has the exercise's ladders and snakes.
pub struct Maps {
    /// What one is, in words.
    pub description: &'static str,
    /// What stands before the pairs of one that is written out, and what after.
    pub brackets: (&'static str, &'static str),
    /// A key with its value.
    pub pair: fn(u32, u32) -> String,
}

impl Maps {
    pub(crate) const DESCRIPTION: &str = "a map from each start to its end";
}

/// The encodings that a language's tools can read. A source in another is converted for them.
pub(crate) enum Encoding {
    Utf8,
    /// Any but UTF-16.
    Bytes,
    /// UTF-8, or the one that is named by the comment that this finds.
    Declared(fn(&str) -> Option<&str>),
}

impl Language {
    /// Whether its programs run with no compiler.
    pub fn is_interpreted(&self) -> bool {
        matches!(self.toolchain, Toolchain::Interpreted { .. })
    }

    /// The tokens of a source in it.
    pub fn tokens<'a>(&self, text: &'a str) -> Tokens<'a> {
        Tokens::of(text, &self.syntax)
    }

    /// The `has_main` of a language whose programs begin in a function of that name.
    pub(crate) fn has_main_function(tokens: &Tokens<'_>) -> bool {
        tokens.has(&["main", "("])
    }

    /// The name of each function or method that a source defines.
    pub fn functions<'a>(&self, tokens: &Tokens<'a>) -> Vec<&'a str> {
        let names = tokens.iter().enumerate().filter(|&(index, token)| {
            token.starts_with(char::is_alphabetic) && (self.is_definition)(tokens, index)
        });
        names.map(|(_, name)| name).collect()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
