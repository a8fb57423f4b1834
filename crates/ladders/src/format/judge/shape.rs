//! Tells apart the inputs that are nothing but numbers, by the shape of their lines.

use ladders_text::words::counted;

use super::numbers::{lines, words};
use super::{boj, exercise, gfg, hackerrank};
use crate::format::diagnostic::Help;
use crate::format::name::Format;
use crate::format::report::Report;
use crate::format::span::Span;

/// Whether the first line is nothing but numbers.
pub fn begins_with_numbers(text: &str) -> bool {
    lines(text).next().is_some_and(|line| {
        words(line).all(|word| {
            word.trim_matches('"')
                .bytes()
                .all(|byte| byte.is_ascii_digit())
        })
    })
}

pub fn detect(text: &str, report: &mut Report) -> Option<Format> {
    let mut lines = lines(text);
    let first = lines.next()?;
    let span = Span::of_slice(first, text);
    let number = |word: &str| word.trim_matches('"').parse().unwrap_or(u64::MAX);
    match words(first).take(3).map(number).collect::<Vec<u64>>()[..] {
        [cases] => with_cases(text, hackerrank_or_gfg(cases, lines), span, report),
        [ladders, snakes] => boj_or_bare_pairs(text, ladders.saturating_add(snakes), span, report),
        _ => with_a_long_first_line(text, span, report),
    }
}

/// Bare pairs look like a Baekjoon input whose counts are wrong, so only right counts decide.
fn boj_or_bare_pairs(
    text: &str,
    promised: u64,
    first_line: Span,
    report: &mut Report,
) -> Option<Format> {
    // Enough numbers for the first board are enough to try: a fault further on is then an error.
    let enough =
        usize::try_from(promised.saturating_mul(2).saturating_add(2)).unwrap_or(usize::MAX);
    let came = (words(text).take(enough).count() - 2) as u64 / 2;
    if came == promised && !text[first_line.range()].contains([';', '"']) {
        return Some(Format::Boj);
    }
    let pairs = if text[first_line.range()].contains([',', ';']) {
        Format::Csv
    } else {
        Format::Text
    };
    let cause = format!(
        "as Baekjoon's input this promises {}, but {came} came; or it may be the first of a list of bare pairs",
        counted(promised, "pair")
    );
    let help = format!("read it as {pairs} if every line is a jump, or as boj once it is whole");
    let help = Help::read_as(help, [pairs, Format::Boj]);
    report.refuse(first_line, &cause, help)
}

/// HackerRank has two counts a case and one pair a line; GfG has one count, and one line of pairs.
/// It also says whether the lines leave no doubt.
fn hackerrank_or_gfg<'a>(cases: u64, lines: impl Iterator<Item = &'a str>) -> (Format, bool) {
    let mut counts = 0;
    let mut after_count = false;
    let mut fits_gfg = true;
    for line in lines {
        match words(line).take(3).count() {
            1 => {
                counts += 1;
                after_count = true;
            }
            2 if after_count => {
                after_count = false;
                fits_gfg &= words(line)
                    .all(|word| word.parse().is_ok_and(|square: u32| square <= gfg::SQUARES));
            }
            2 => return (Format::Hackerrank, true),
            _ => return (Format::Gfg, true),
        }
    }
    if !fits_gfg || counts > cases {
        (Format::Hackerrank, true)
    } else {
        (Format::Gfg, false)
    }
}

/// Whether all the counts are right for this judge, and with `validate` all the boards too.
fn fits(format: Format, text: &str, validate: bool) -> bool {
    let mut trial = Report::default();
    let mut drafts = match format {
        Format::Boj => boj::drafts(text, true),
        Format::Hackerrank => hackerrank::drafts(text, &mut trial),
        Format::Exercise => exercise::drafts(text),
        _ => gfg::drafts(text, &mut trial),
    };
    while let Some(draft) = drafts(&mut trial) {
        if validate && draft.finish(&mut trial).is_none() {
            break;
        }
    }
    !trial.failed()
}

/// An input whose counts are wrong may as well be that of a judge that we do not know.
fn with_cases(
    text: &str,
    (format, is_sure): (Format, bool),
    first_line: Span,
    report: &mut Report,
) -> Option<Format> {
    if !fits(format, text, false) {
        return refuse(first_line, format, report);
    }
    if !is_sure {
        let help = "if it is a HackerRank input that was cut short, read it as that";
        let help = Help::read_as(help, [Format::Hackerrank]);
        report.note(None, "this was read as gfg, on 30 squares", help);
    }
    Some(format)
}

/// Only the exercise begins with three numbers. Any other input has lost its line ends, so that
/// only the counts are left to go by.
fn with_a_long_first_line(text: &str, first_line: Span, report: &mut Report) -> Option<Format> {
    let mut judges = [Format::Boj, Format::Hackerrank, Format::Gfg].into_iter();
    let Some(format) = judges.find(|&format| fits(format, text, true)) else {
        return match (
            words(&text[first_line.range()]).count(),
            fits(Format::Exercise, text, false),
        ) {
            (3, true) => Some(Format::Exercise),
            (3, _) | (_, true) => refuse(first_line, Format::Exercise, report),
            _ => refuse(first_line, Format::Boj, report),
        };
    };
    let help = Help::read_as("to be sure of it, name the format", [format]);
    report.note(
        None,
        format!("this was read as {format}, whose counts it fits"),
        help,
    );
    Some(format)
}

fn refuse(first_line: Span, nearest: Format, report: &mut Report) -> Option<Format> {
    let help = format!(
        "keep only the jumps, as in `ladders: 3-16` and `snakes: 25-6`; or if it is {nearest}'s input, read it as that to see what is missing"
    );
    let cause = "these numbers have no labels, and fit the counts of no judge that is known";
    report.refuse(first_line, cause, Help::read_as(help, [nearest]))
}
