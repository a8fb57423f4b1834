//! Boards as text. Needs the `formats` feature.

pub(crate) mod amend;
pub(crate) mod decode;
mod detect;
pub(crate) mod diagnostic;
mod draft;
mod judge;
mod lexer;
pub(crate) mod reader;
pub(crate) mod report;
mod typed;
pub(crate) mod write;

use std::{convert::Infallible, fmt};

use crate::board::Board;
use amend::Amendments;
pub use diagnostic::{Diagnostic, ReadError};
use reader::{Context, Drafts, once};
use report::{Report, Severity};
pub use write::{WriteError, write};

/// The newest version of the native file.
const VERSION: u64 = 1;

/// A way to write boards down. It displays as its [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The native file.
    Toml,
    /// The native file's keys, and the shapes that games give them.
    Json,
    /// Labelled lines, and Python or JavaScript literals. It is read, never written.
    Text,
    /// A row a jump.
    Csv,
    /// Baekjoon 16928.
    Boj,
    /// HackerRank's "The Quickest Way Up".
    Hackerrank,
    /// LeetCode 909.
    Leetcode,
    /// GeeksforGeeks' "Snake and Ladder Problem".
    Gfg,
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
    ];

    /// The name that the command knows it by, such as `boj`.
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
        }
    }

    fn drafts<'a>(self, text: &'a str, context: Context, report: &mut Report) -> Drafts<'a> {
        match self {
            Self::Toml => once(typed::toml::draft(text, context, report)),
            Self::Json => typed::json::drafts(text, context),
            Self::Text => once(typed::text::draft(text, context, report)),
            Self::Csv => once(typed::csv::draft(text, context, report)),
            Self::Boj => judge::boj::drafts(text, context),
            Self::Hackerrank => judge::hackerrank::drafts(text, report),
            Self::Leetcode => judge::leetcode::drafts(text),
            Self::Gfg => judge::gfg::drafts(text, report),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What [`read`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The boards, in order. There is at least one.
    pub boards: Vec<Board>,
    /// The first 20 things that were assumed, or that may not be what was meant.
    pub warnings: Vec<Diagnostic>,
}

/// Reads every board of `input`, which is UTF-8 or UTF-16. With no `format`, it is recognised
/// from the content. Takes time in proportion to the input.
///
/// ```
/// use ladders::format::{Format, read};
///
/// let reading = read("1 1\n5 90\n70 12\n", None)?;
/// assert_eq!(reading.boards[0].min_rolls(), Some(3));
///
/// let error = read("1 1\n5 90\n170 12\n", Some(Format::Boj)).unwrap_err();
/// assert_eq!(error.errors()[0].position(), Some((3, 1)));
/// # Ok::<(), ladders::format::ReadError>(())
/// ```
///
/// # Errors
/// If the input is malformed, ambiguous or over 64 MiB, or a board is not valid.
pub fn read(input: impl AsRef<[u8]>, format: Option<Format>) -> Result<Reading, ReadError> {
    let (mut boards, mut remarks) = (Vec::new(), Vec::new());
    let Ok(rest) =
        reader::read_each(Some(input.as_ref()), format, &Amendments::default(), |found| {
            boards.push(found.board);
            remarks.extend(found.remarks);
            Ok::<(), Infallible>(())
        });
    let (errors, others): (Vec<_>, Vec<_>) =
        remarks.into_iter().chain(rest).partition(|remark| remark.severity == Severity::Error);
    if errors.is_empty() {
        Ok(Reading { boards, warnings: others.into_iter().map(Diagnostic::new).collect() })
    } else {
        Err(ReadError(errors.into_iter().map(Diagnostic::new).collect()))
    }
}
