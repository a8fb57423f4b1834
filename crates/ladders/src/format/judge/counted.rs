//! The input of a design interview: a count and the snakes, a count and the ladders, then a count
//! and the players' names. It states no size.

use super::numbers::{Numbers, lines, words};
use crate::board::jump::Kind;
use crate::format::draft::Draft;
use crate::format::report::Report;

/// Whether the lines are one number and then pairs, twice over. HackerRank's begin with two
/// counts, on one line or on two.
pub fn fits(text: &str) -> bool {
    let mut lines = lines(text);
    let mut block = || {
        let count: usize = lines.next()?.trim().parse().ok()?;
        (lines
            .by_ref()
            .take(count)
            .filter(|line| words(line).count() == 2)
            .count()
            == count)
            .then_some(count)
    };
    block().is_some_and(|snakes| snakes > 0)
        && block().is_some()
        && lines
            .nth(1)
            .is_none_or(|name| name.contains(char::is_alphabetic))
}

pub fn draft(text: &str, report: &mut Report) -> Option<Draft> {
    let mut numbers = Numbers::new(text);
    let mut draft = Draft::new(None);
    for kind in [Kind::Snake, Kind::Ladder] {
        let count = numbers.count(&format!("{}s", kind.noun()), report)?;
        numbers.pairs(count, |_| kind, &mut draft, report)?;
    }
    if !numbers.is_at_end() {
        let (players, span) = numbers.count("players", report)?;
        let names = numbers
            .rest()
            .lines()
            .filter(|line| !line.trim().is_empty());
        if !names.clone().all(|name| name.contains(char::is_alphabetic))
            || players > 0 && names.count() == 0
        {
            let cause = "this should be the number of players, but what follows is not their names";
            let help = "correct the counts of the snakes and the ladders";
            return report.refuse(span, cause, help);
        }
    }
    Some(draft)
}
