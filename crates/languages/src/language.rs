//! The languages that a learner's program may be in, and how to know and tokenize each.

use std::path::Path;

use super::tokens::Syntax;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Python,
    Cpp,
    C,
    Java,
    JavaScript,
    Go,
    Rust,
}

/// Each language, its name, and its extensions with the usual one first.
const LANGUAGES: [(Language, &str, &[&str]); 7] = [
    (Language::Python, "Python", &["py", "ipynb"]),
    (Language::Cpp, "C++", &["cpp", "cc", "cxx", "c++"]),
    (Language::C, "C", &["c"]),
    (Language::Java, "Java", &["java"]),
    (Language::JavaScript, "JavaScript", &["js", "cjs", "mjs"]),
    (Language::Go, "Go", &["go"]),
    (Language::Rust, "Rust", &["rs"]),
];

/// Whether a file's name ends in a dot and this, in any letter case.
pub fn has_ending(name: &str, wanted: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, ending)| ending.eq_ignore_ascii_case(wanted))
}

impl Language {
    /// Whether its programs run with no compiler.
    pub fn is_interpreted(self) -> bool {
        match self {
            Self::Python | Self::JavaScript => true,
            Self::C | Self::Cpp | Self::Java | Self::Go | Self::Rust => false,
        }
    }

    /// The language that a file's name says it is in.
    pub fn of(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES
            .iter()
            .find(|row| row.2.contains(&extension.as_str()))
            .map(|row| row.0)
    }

    /// Whether a file is a header of C or C++, which is no program by itself.
    pub fn is_header(name: &str) -> bool {
        ["h", "hpp", "hh", "hxx", "tpp"]
            .iter()
            .any(|ending| has_ending(name, ending))
    }

    /// A source's name without the `.txt` that an editor or a platform has added.
    pub fn without_txt(name: &str) -> &str {
        let stem = name.rsplit_once('.').filter(|_| has_ending(name, "txt"));
        let is_source = |stem: &&str| Self::of(stem).is_some() || Self::is_header(stem);
        stem.map(|(stem, _)| stem).filter(is_source).unwrap_or(name)
    }

    /// The usual extension of each, for a message.
    pub fn extensions() -> String {
        LANGUAGES.map(|row| format!(".{}", row.2[0])).join(" ") + " .ipynb"
    }

    pub fn name(self) -> &'static str {
        LANGUAGES
            .iter()
            .find(|row| row.0 == self)
            .map_or("", |row| row.1)
    }

    pub fn syntax(self) -> Syntax {
        let like_c = |quotes| Syntax {
            comments: &[("//", "\n"), ("/*", "*/")],
            quotes,
        };
        match self {
            Self::Python => Syntax {
                comments: &[("#", "\n")],
                quotes: &["\"\"\"", "'''", "\"", "'"],
            },
            Self::Cpp | Self::C | Self::Rust => like_c(&["\""]),
            Self::Java => like_c(&["\"\"\"", "\""]),
            Self::JavaScript => like_c(&["\"", "'", "`"]),
            Self::Go => like_c(&["\"", "`"]),
        }
    }
}
