//! The numbers of an output, and what the words around each say that it is.

use std::ops::Range;

use crate::Board;

/// How the words begin that make a number beside them a count, as in `Fewest rolls: 3`.
const COUNT_WORDS: [&str; 12] = [
    "rolls", "throws", "moves", "steps", "turns", "min", "few", "least", "short", "count",
    "length", "answer",
];

/// A number with one of these in its label counts no rolls, as in `Squares in the path: 4`.
const SQUARES_WORDS: [&str; 6] = ["squares", "cells", "tiles", "positions", "nodes", "states"];

/// A number straight after one of these is a square or a prompt's, as in `to reach 25`.
const PLACE_WORDS: [&str; 9] = [
    "square", "cell", "tile", "position", "reach", "from", "to", "ladder", "snake",
];
/// And after one of these, or none, it may number a line, as in `Roll 2: 6`.
const NUMBERED_WORDS: [&str; 6] = ["", "roll", "throw", "move", "step", "turn"];

/// A number, and the text on either side of it as far as the next.
pub(super) struct Number<'a> {
    pub(super) value: i64,
    before: &'a str,
    pub(super) after: &'a str,
    begins_line: bool,
}

impl Number<'_> {
    pub(super) fn may_start_answer(&self) -> bool {
        self.begins_line
            || self
                .before
                .replace("->", "")
                .replace("=>", "")
                .contains([':', '?', '>', '['])
    }

    /// The text before it on its line, and after it in its clause.
    fn context(&self) -> (&str, &str) {
        let after = self
            .after
            .split(['\n', ':', '?', '>', '[', '(', ')'])
            .next()
            .unwrap_or("");
        (self.before.rsplit('\n').next().unwrap_or(""), after)
    }

    /// The words before it, from the last colon or prompt but one.
    fn label(&self) -> impl Iterator<Item = &str> {
        let label = self
            .context()
            .0
            .trim_end_matches(|c: char| !c.is_alphabetic());
        words(label.rsplit([':', '?', '>']).next().unwrap_or(""))
    }

    pub(super) fn is_called_a_count(&self) -> bool {
        let mut words = self.label().chain(words(self.context().1));
        words.any(|word| COUNT_WORDS.iter().any(|start| word.starts_with(start)))
    }

    fn counts_squares(&self) -> bool {
        let names_rolls = |word| NUMBERED_WORDS[1..].contains(&str::trim_end_matches(word, 's'));
        self.label().any(|word| SQUARES_WORDS.contains(&word))
            && !self.label().chain(words(self.context().1)).any(names_rolls)
    }

    /// Whether it is given as a count, rather than as a roll or as part of a prompt.
    pub(super) fn is_a_count(&self, board: &Board) -> bool {
        let (before, after) = self.context();
        let is_in_a_list = after.len() == self.after.len() && words(after).next().is_none();
        let is_in_a_list = is_in_a_list && !self.after.is_empty() || after.contains(['-', '=']);
        let may_be_an_echo = board
            .jumps_by_kind()
            .map(|jumps| Ok(jumps.len()))
            .contains(&self.value.try_into());
        let is_labelled = before.trim_end().ends_with([':', '=', '?', '>']) && !may_be_an_echo;
        let stands_alone = self.begins_line
            && words(after).next().is_none()
            && (is_labelled || before.trim_matches([' ', '\t', '(']).is_empty());
        self.value < i64::from(board.squares())
            && !is_in_a_list
            && !self.counts_squares()
            && (self.is_called_a_count() || stands_alone)
    }
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
}

/// The digits in `d6` are part of a word, and the dashes in `1-6-5` are no signs.
pub(super) fn spans(text: &str) -> Vec<Range<usize>> {
    let is_in_a_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let mut found = Vec::new();
    for word in text
        .split(|c| !is_in_a_word(c))
        .filter(|word| word.starts_with(|c: char| c.is_ascii_digit()))
    {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let end = start + word.bytes().take_while(u8::is_ascii_digit).count();
        let signed = text[..start]
            .strip_suffix('-')
            .filter(|rest| !rest.ends_with(|c| is_in_a_word(c) || c == '-'));
        found.push(signed.map_or(start, str::len)..end);
    }
    found
}

/// The numbers that may be part of an answer.
pub(super) fn numbers(text: &str) -> Vec<Number<'_>> {
    let (mut found, mut next) = (spans(text), None);
    found.reverse();
    found.retain(|span| {
        let is_kept = !is_irrelevant(text, span, next);
        next = is_kept.then_some(span.start).or(next);
        is_kept
    });
    found.reverse();
    let number = |index: usize| {
        let before =
            &text[index.checked_sub(1).map_or(0, |last| found[last].end)..found[index].start];
        Number {
            value: text[found[index].clone()].parse().unwrap_or(i64::MAX),
            before,
            after: &text
                [found[index].end..found.get(index + 1).map_or(text.len(), |next| next.start)],
            begins_line: index == 0 || before.contains('\n'),
        }
    };
    (0..found.len()).map(number).collect()
}

/// Whether the number at `span` names a place, numbers the line of the `next`, or has decimals.
fn is_irrelevant(text: &str, span: &Range<usize>, next: Option<usize>) -> bool {
    let (before, after) = (&text[..span.start], &text[span.end..]);
    let lead = before.trim_end_matches([' ', '#']);
    let rest = lead.trim_end_matches(char::is_alphabetic);
    let word = &lead[rest.len()..];
    let numbers_a_line = NUMBERED_WORDS.contains(&word)
        && (!word.is_empty() || rest.is_empty() || rest.ends_with(['\n', ':']))
        && (after.starts_with(": ") && !word.is_empty()
            || after.starts_with(". ")
            || after.starts_with(") "))
        && next.is_some_and(|next| !text[span.end..next].contains('\n'));
    let is_digit = |c: char| c.is_ascii_digit();
    let has_decimals = after
        .strip_prefix('.')
        .is_some_and(|rest| rest.starts_with(is_digit))
        || before
            .strip_suffix('.')
            .is_some_and(|rest| rest.ends_with(is_digit));
    PLACE_WORDS.contains(&word) && !text[span.clone()].starts_with('-')
        || numbers_a_line
        || has_decimals
}
