//! Baekjoon 16928: `N M`, N ladders, M snakes, on 100 squares. Inputs may follow one another.

use super::numbers::Numbers;
use crate::format::draft::{Draft, Drafts};

pub const SQUARES: u32 = 100;

pub fn drafts(text: &str, may_be_bare_pairs: bool) -> Drafts<'_> {
    let mut numbers = Numbers::new(text);
    numbers.may_be_bare_pairs = may_be_bare_pairs;
    Box::new(move |report| {
        if numbers.is_at_end() {
            return None;
        }
        let mut draft = Draft::new(Some(SQUARES));
        numbers.ladders_and_snakes(&mut draft, report)?;
        Some(draft)
    })
}
