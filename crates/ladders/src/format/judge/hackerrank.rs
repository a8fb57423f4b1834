//! "The Quickest Way Up": `T`, then T cases on 100 squares.
//!
//! In the line layout each count stands before its own pairs. In the comma layout the two counts
//! share a line, as in `3,7`, and all the pairs follow.

use super::numbers::{Numbers, cases, words};
use crate::board::jump::Kind;
use crate::format::draft::{Draft, Drafts};
use crate::format::report::Report;

pub const SQUARES: u32 = 100;

pub fn drafts<'a>(text: &'a str, report: &mut Report) -> Drafts<'a> {
    let mut widths = text
        .lines()
        .map(|line| words(line).count())
        .filter(|&width| width > 0);
    let counts_together = (widths.next(), widths.next()) == (Some(1), Some(2));
    let case = move |numbers: &mut Numbers<'_>, report: &mut Report| {
        let mut draft = Draft::new(Some(SQUARES));
        let ladders = numbers.count("ladders", report)?;
        let early = if counts_together {
            Some(numbers.count("snakes", report)?)
        } else {
            None
        };
        numbers.pairs(ladders, |_| Kind::Ladder, &mut draft, report)?;
        let snakes = early.or_else(|| numbers.count("snakes", report))?;
        numbers.pairs(snakes, |_| Kind::Snake, &mut draft, report)?;
        Some(draft)
    };
    cases(text, case, report)
}
