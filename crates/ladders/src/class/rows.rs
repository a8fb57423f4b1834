//! The rows of a sheet, each with the places of its cells.

use std::ops::Range;

use super::headings::Heading;
use crate::format::{csv_cell, csv_rows, is_unclosed};

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// Without quotes, and with single spaces.
    pub cells: Vec<String>,
    /// Where each stands in the text.
    pub spans: Vec<Range<usize>>,
}

/// Where a fault is in the text, its cause, and the help.
pub type Fault = (usize, String, &'static str);

/// Those that hold anything.
pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let row = move |cells: Vec<&str>| {
        let start = |cell: &&str| cell.as_ptr().addr() - text.as_ptr().addr();
        let mut spans: Vec<Range<usize>> = cells
            .iter()
            .map(|cell| start(cell)..start(cell) + cell.len())
            .collect();
        // An empty first cell is found before the end of the line above.
        if let [first, second, ..] = &mut spans[..]
            && Range::is_empty(first)
        {
            *first = second.start - 1..second.start - 1;
        }
        Row {
            cells: cells.iter().map(|cell| tidy(&csv_cell(cell))).collect(),
            spans,
        }
    };
    csv_rows(text, separator)
        .map(row)
        .filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
}

pub fn tidy(cell: &str) -> String {
    cell.replace('\u{feff}', "")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn find(&self, heading: Heading) -> Option<usize> {
        self.cells
            .iter()
            .position(|cell| Heading::of(cell) == Some(heading))
    }

    /// The column that has just this text.
    pub fn position(&self, text: &str) -> Option<usize> {
        self.cells.iter().position(|cell| cell == text)
    }

    pub fn start(&self) -> usize {
        self.spans[0].start
    }

    /// Whether it begins as Moodle's do in any language, with a word and a number.
    pub fn is_a_participant(&self) -> bool {
        let word = self.cell(0).trim_end_matches(|c: char| c.is_ascii_digit());
        self.cells.len() > 2
            && word.len() < self.cell(0).len()
            && word.chars().filter(|c| c.is_alphabetic()).count() > 2
            && !word.contains(|c: char| c.is_ascii_digit())
    }

    /// A quote that is left open would swallow the rows below.
    pub fn require_closed(&self, text: &str) -> Result<(), Fault> {
        let is_open = |span: &&Range<usize>| {
            let cell = &text[span.start..span.end];
            is_unclosed(cell) && cell.contains(['\r', '\n'])
        };
        self.spans.iter().find(is_open).map_or(Ok(()), |span| {
            Err((
                span.start,
                "a quote is opened here, and not closed".into(),
                "close it, or take it out",
            ))
        })
    }
}
