//! The formats, by name.

use std::fmt;
use std::str::FromStr;

use ladders_text::words::Joined;
use thiserror::Error;

/// A way to write boards down. It displays as its [`name`](Self::name), and is parsed from it.
///
/// ```
/// use ladders::format::Format;
///
/// assert_eq!("CSV".parse(), Ok(Format::Csv));
/// assert_eq!(Format::Boj.to_string(), "boj");
/// assert!("xml".parse::<Format>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The native file.
    Toml,
    /// The native file's keys, and the shapes that games give them.
    Json,
    /// Notes, Markdown, YAML, or source code in any language. It is read, never written.
    Text,
    /// A row a jump.
    Csv,
    /// Baekjoon 16928.
    Boj,
    /// HackerRank's "The Quickest Way Up".
    Hackerrank,
    /// LeetCode 909.
    Leetcode,
    /// GeeksforGeeks' "Snake and Ladder Problem", the old one and the current one.
    Gfg,
    /// InterviewBit's "Snake Ladder Problem!".
    Interviewbit,
    /// A count and the snakes, a count and the ladders, then any players. It is read, never written.
    Counted,
    /// The classroom exercise: `SQUARES LADDERS SNAKES`, then the ladders and the snakes.
    Exercise,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Toml,
        Self::Json,
        Self::Text,
        Self::Csv,
        Self::Boj,
        Self::Hackerrank,
        Self::Leetcode,
        Self::Gfg,
        Self::Interviewbit,
        Self::Counted,
        Self::Exercise,
    ];

    /// Its short name, such as `boj`.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Toml => "toml",
            Self::Json => "json",
            Self::Text => "text",
            Self::Csv => "csv",
            Self::Boj => "boj",
            Self::Hackerrank => "hackerrank",
            Self::Leetcode => "leetcode",
            Self::Gfg => "gfg",
            Self::Interviewbit => "interviewbit",
            Self::Counted => "counted",
            Self::Exercise => "exercise",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let mut formats = Self::ALL.iter().copied();
        formats
            .find(|format| format.name().eq_ignore_ascii_case(name.trim()))
            .ok_or(UnknownFormat)
    }
}

/// No [`Format`] has this name. Its text lists the names.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(
    "this is not the name of a format; write one of {}",
    Joined(Format::ALL, ", ")
)]
#[non_exhaustive]
pub struct UnknownFormat;
