//! An output as its numbers, each with the text around it. No word of any language is known.

use std::ops::Range;

/// Only the end of a longer output is looked at.
const MAX_BYTES: usize = 100_000;
/// A number that stands further along its line has no [`Number::line_start`].
const MAX_LINE_START: usize = 120;

pub struct Output {
    pub text: String,
    pub numbers: Vec<Number>,
}

pub struct Number {
    pub value: i64,
    pub span: Range<usize>,
    /// The text since the number before, as [`squeezed`].
    pub gap: String,
    /// The end of that, from its last word on.
    pub label: String,
    /// How many numbers its line has before it.
    pub place: usize,
    /// Its line as far as itself, squeezed, with `#` for each number.
    pub line_start: Option<String>,
}

impl Number {
    pub fn begins_line(&self) -> bool {
        self.place == 0
    }

    /// The last word before it, if that is on its line.
    pub fn word(&self) -> &str {
        let on_its_line = self.label.rsplit('\n').next().unwrap_or("");
        words(on_its_line).next().unwrap_or("")
    }
}

impl Output {
    pub fn new(output: &str) -> Self {
        let cut = output.len().saturating_sub(MAX_BYTES);
        let end = String::from_utf8_lossy(&output.as_bytes()[cut..]);
        let plain = anstream::adapter::strip_str(&end).to_string();
        let text = with_lists_unwrapped(&format!("\n{plain}").replace('−', "-"));
        let mut numbers = Vec::<Number>::new();
        let mut line_start = String::new();
        for span in spans(&text) {
            let before = &text[numbers.last().map_or(0, |last| last.span.end)..span.start];
            let gap = squeezed(before);
            if let Some((_, on_its_line)) = gap.rsplit_once('\n') {
                line_start = on_its_line.into();
            } else {
                line_start.extend(["#", &gap]);
            }
            let place = match numbers.last() {
                Some(last) if !gap.contains('\n') => last.place + 1,
                _ => 0,
            };
            let to_last_word = before.trim_end_matches(|c: char| !c.is_alphabetic());
            let last_word = to_last_word.trim_end_matches(char::is_alphabetic).len();
            numbers.push(Number {
                value: text[span.clone()].parse().unwrap_or(i64::MAX),
                span,
                label: squeezed(&before[last_word..]).to_lowercase(),
                place,
                gap,
                line_start: (line_start.len() <= MAX_LINE_START).then(|| line_start.clone()),
            });
        }
        Self { text, numbers }
    }

    /// The values of the numbers at these indices.
    pub fn values(&self, indices: &[usize]) -> Vec<i64> {
        let numbers = indices.iter().map(|&index| &self.numbers[index]);
        numbers.map(|number| number.value).collect()
    }

    /// The whole lines from one number to another.
    pub fn lines(&self, first: usize, last: usize) -> &str {
        let start = self.numbers[first].span.start;
        let end = self.numbers[last].span.end;
        let from = self.text[..start].rfind('\n').unwrap_or(0);
        let rest = self.text[end..].lines().next().unwrap_or("");
        self.text[from..end + rest.len()].trim()
    }

    /// All the text from the line of the number before this one.
    pub fn text_around(&self, index: usize) -> &str {
        let before = self.numbers[..index]
            .last()
            .map_or(0, |number| number.span.start);
        &self.text[self.text[..before].rfind('\n').unwrap_or(0)..]
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
}

/// Without its spaces, which may only line up columns.
pub fn squeezed(text: &str) -> String {
    text.replace(|c: char| c.is_whitespace() && c != '\n', "")
}

/// Node.js wraps a long list.
fn with_lists_unwrapped(text: &str) -> String {
    let unwrapped = |piece: &str| match piece.split_once(']') {
        Some((list, rest)) => format!("{}]{rest}", list.replace('\n', " ")),
        None => piece.into(),
    };
    let mut pieces = text.split_inclusive('[');
    let before_any = pieces.next().unwrap_or("").to_owned();
    before_any + &pieces.map(unwrapped).collect::<String>()
}

/// The whole numbers. The digits in `d6` and in `0.25` are none, and the dashes in `1-6-5` are no signs.
fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_in_a_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let is_digit = |c: char| c.is_ascii_digit();
    let words = text.split(move |c| !is_in_a_word(c));
    let words = words.filter(move |word| word.starts_with(is_digit));
    words.filter_map(move |word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let end = start + word.find(|c| !is_digit(c)).unwrap_or(word.len());
        let whole_part = text[..start].strip_suffix('.').unwrap_or("");
        let decimals = text[end..].strip_prefix('.').unwrap_or("");
        if whole_part.ends_with(is_digit) || decimals.starts_with(is_digit) {
            return None;
        }
        let before_sign = text[..start]
            .strip_suffix('-')
            .filter(|rest| !rest.ends_with(|c| is_in_a_word(c) || c == '-'));
        Some(before_sign.map_or(start, str::len)..end)
    })
}
