//! "Snake and Ladder Problem". The old one is `T`, then T cases of `N` and N pairs, on 30 squares.
//! The current one names its side `n`, its ladders `lad` and its snakes `sn`.

use super::lists::{Arguments, has_only};
use super::numbers::{Numbers, cases};
use crate::board::jump::Kind;
use crate::format::draft::{Draft, Drafts};
use crate::format::report::Report;

pub const SQUARES: u32 = 30;

pub fn fits_current(text: &str) -> bool {
    has_only(text, &["n", "lad", "sn"])
}

fn current(text: &str) -> Drafts<'_> {
    let mut arguments = Arguments::new(text, "n = 6, lad[] = [3, 22], sn[] = [17, 4]");
    Box::new(move |report| {
        if arguments.is_at_end() {
            return None;
        }
        let mut draft = Draft::new(None);
        arguments.name("n", report)?;
        let (side, span) = arguments.number(report)?;
        draft.set_squares(
            side.saturating_mul(side).try_into().unwrap_or(u32::MAX),
            span,
        );
        arguments.jumps("lad", Kind::Ladder, &mut draft, report)?;
        arguments.jumps("sn", Kind::Snake, &mut draft, report)?;
        Some(draft)
    })
}

pub fn drafts<'a>(text: &'a str, report: &mut Report) -> Drafts<'a> {
    if text.trim_start().starts_with(char::is_alphabetic) {
        return current(text);
    }
    let case = |numbers: &mut Numbers<'_>, report: &mut Report| {
        let mut draft = Draft::new(Some(SQUARES));
        let jumps = numbers.count("jumps", report)?;
        numbers.pairs(jumps, |_| Kind::Either, &mut draft, report)?;
        Some(draft)
    };
    cases(text, case, report)
}
