//! An answer that is told a move at a time: like lines make columns, and one of those is the rolls.

use std::collections::BTreeMap;

use super::numbers::{spans, words};

/// What the numbers of one column have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Key<'a> {
    /// The word or the bracket before each: `rolled 6`, `(6, 20)`.
    After(&'a str),
    /// The first word of their lines, and their place there.
    Place(&'a str, usize),
}

#[derive(Default)]
pub struct Column {
    pub values: Vec<i64>,
    /// The index of each value's line.
    pub lines: Vec<usize>,
}

pub fn columns(lines: &[&str]) -> impl Iterator<Item = Column> {
    let mut columns: BTreeMap<Key<'_>, Column> = BTreeMap::new();
    for (index, line) in lines.iter().enumerate() {
        let spans = spans(line);
        // A move has a few numbers, and a list of moves has a bracket for each.
        let is_a_move = spans.len() < 9;
        let mut end = 0;
        for (place, span) in spans.iter().enumerate() {
            let before = &line[std::mem::replace(&mut end, span.end)..span.start];
            let after = words(before)
                .last()
                .or(before.ends_with('(').then_some("("));
            let first_word = words(&line[..spans[0].start]).next().unwrap_or("");
            let by_place = is_a_move.then_some(Key::Place(first_word, place));
            for key in after.map(Key::After).into_iter().chain(by_place) {
                let column = columns.entry(key).or_default();
                column
                    .values
                    .push(line[span.clone()].parse().unwrap_or(i64::MAX));
                column.lines.push(index);
            }
        }
    }
    columns.into_values()
}

impl Column {
    /// Whether it could be rolls, and does not just number the moves.
    pub fn looks_like_rolls(&self) -> bool {
        self.values.iter().all(|value| (1..=6).contains(value))
            && !self
                .values
                .iter()
                .zip(1..)
                .all(|(&value, number)| value == number)
    }
}
