//! The numbers of a judge's input, read as `scanf` reads them: line ends do not matter.

use std::ops::Range;

use ladders_text::words::counted;

use crate::board::Jump;
use crate::board::fault::MAX_SQUARES;
use crate::board::jump::Kind;
use crate::format::diagnostic::Help;
use crate::format::draft::{Draft, Drafts};
use crate::format::lexer::is_blank;
use crate::format::name::Format;
use crate::format::report::{Report, past_the_limit, quote};
use crate::format::span::Span;

pub struct Numbers<'a> {
    text: &'a str,
    at: usize,
    /// Whether the input may be bare pairs, which the help then says when pairs are missing.
    pub may_be_bare_pairs: bool,
}

/// A count, and where it was stated.
pub type Count = (u64, Span);

fn is_separator(c: char) -> bool {
    matches!(c, ',' | '\n') || is_blank(c)
}

/// The lines that have a word.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| words(line).next().is_some())
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| is_separator(c) || c == ';')
        .filter(|word| !word.is_empty())
}

impl<'a> Numbers<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            at: 0,
            may_be_bare_pairs: false,
        }
    }

    /// `None` at the end, or once something else has been reported.
    #[inline]
    fn next(&mut self, report: &mut Report) -> Option<Count> {
        let Some((number, digits)) = usual_number(self.text.as_bytes(), self.at) else {
            return self.next_unusual(report);
        };
        self.at = digits.end;
        Some((number.into(), digits.into()))
    }

    /// Does all that [`Self::next`] does, for any separator and any word.
    #[cold]
    fn next_unusual(&mut self, report: &mut Report) -> Option<Count> {
        let word = self
            .rest()
            .split(is_separator)
            .find(|word| !word.is_empty())?;
        let span = Span::of_slice(word, self.text);
        self.at = span.range().end;
        let help = "a judge's input has only whole numbers from 0 up";
        match word.parse() {
            Ok(number) => Some((number, span)),
            _ if word.bytes().all(|byte| byte.is_ascii_digit()) => {
                report.refuse(span, &past_the_limit(quote(word)), "use a smaller number")
            }
            _ => report.refuse(
                span,
                &format!("{} is not a count or a square", quote(word)),
                help,
            ),
        }
    }

    /// Reads a count of `what`, which must come.
    pub fn count(&mut self, what: &str, report: &mut Report) -> Option<Count> {
        if !self.is_at_end() {
            return self.next(report);
        }
        let cause = format!("the input ends before the number of {what}");
        report.refuse(
            Span::from(self.at..self.at),
            &cause,
            "add it; if there are none, write 0",
        )
    }

    /// Reads two counts, and then so many ladders and so many snakes.
    #[inline]
    pub fn ladders_and_snakes(&mut self, draft: &mut Draft, report: &mut Report) -> Option<()> {
        let (ladders, first) = self.count("ladders", report)?;
        let (snakes, second) = self.count("snakes", report)?;
        let kind = |index| {
            if index < ladders {
                Kind::Ladder
            } else {
                Kind::Snake
            }
        };
        self.pairs(
            (ladders.saturating_add(snakes), first.to(second)),
            kind,
            draft,
            report,
        )
    }

    /// Reads the promised pairs into `draft`. `kind` says what the pair at each index is called.
    pub fn pairs(
        &mut self,
        (count, span): Count,
        kind: impl Fn(u64) -> Kind,
        draft: &mut Draft,
        report: &mut Report,
    ) -> Option<()> {
        let room = count.min(64) as usize;
        draft.board.jumps.reserve(room);
        draft.spans.reserve(room);
        let bytes = self.text.as_bytes();
        for came in 0..count {
            // Reading is most of a judge's work, so the usual pair has a short way through.
            if let Some((from, first)) = usual_number(bytes, self.at)
                && let Some((to, second)) = usual_number(bytes, first.end)
                && from != to
                && kind(came).fits(Jump { from, to })
            {
                self.at = second.end;
                draft.add_jump(
                    Jump { from, to },
                    Kind::Either,
                    (first.start..second.end).into(),
                );
                continue;
            }
            let from = if self.is_at_end() {
                None
            } else {
                Some(self.next(report)?)
            };
            if let Some((from, first)) = from
                && !self.is_at_end()
            {
                let (to, second) = self.next(report)?;
                add(from, to, kind(came), first.to(second), draft, report);
                continue;
            }
            let half = if from.is_some() {
                " and half of another"
            } else {
                ""
            };
            let cause = format!(
                "this promises {}, but {came} came{half}",
                counted(count, "pair")
            );
            let help = "add the missing pairs, or correct the count";
            if !self.may_be_bare_pairs {
                return report.refuse(span, &cause, help);
            }
            let help = format!("{help}; if every line is a jump, read it as text");
            return report.refuse(span, &cause, Help::read_as(help, [Format::Text]));
        }
        Some(())
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn is_at_end(&self) -> bool {
        self.text[self.at..].chars().all(is_separator)
    }
}

/// The number after `at` and the place of its digits, if it is below 100 and has blanks around it.
#[inline]
fn usual_number(bytes: &[u8], at: usize) -> Option<(u32, Range<usize>)> {
    let is_blank = |byte: &u8| matches!(byte, b' ' | b'\n' | b'\r');
    let mut start = at + usize::from(is_blank(bytes.get(at)?));
    while is_blank(bytes.get(start)?) {
        start += 1;
    }
    match *bytes.get(start..start + 3)? {
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9', end] if is_blank(&end) => Some((
            u32::from((tens - b'0') * 10 + (ones - b'0')),
            start..start + 2,
        )),
        [ones @ b'0'..=b'9', end, _] if is_blank(&end) => {
            Some((u32::from(ones - b'0'), start..start + 1))
        }
        _ => None,
    }
}

pub fn add(from: u64, to: u64, kind: Kind, span: Span, draft: &mut Draft, report: &mut Report) {
    if from.max(to) > MAX_SQUARES.into() {
        return report.error(
            span,
            past_the_limit(from.max(to)),
            "use a square of the board",
        );
    }
    let jump = Jump {
        from: from as u32,
        to: to as u32,
    };
    if from == to && (1..=draft.board.squares).contains(&jump.from) {
        let cause = format!("the {} {jump} goes nowhere, so it is no jump", kind.noun());
        return report.warn(span, cause, "remove it");
    }
    if from != to && !kind.fits(jump) {
        let way = if jump.is_ladder() { "up" } else { "down" };
        let cause = format!(
            "the {} {jump} goes {way}; it is taken as written",
            kind.noun()
        );
        report.warn(
            span,
            cause,
            format!("if the pair is the wrong way round, write {to} {from}"),
        );
    }
    draft.add_jump(jump, Kind::Either, span);
}

/// Reads `T` and then that many cases.
pub fn cases<'a>(
    text: &'a str,
    read_case: impl Fn(&mut Numbers<'_>, &mut Report) -> Option<Draft> + 'a,
    report: &mut Report,
) -> Drafts<'a> {
    let mut numbers = Numbers::new(text);
    let stated = numbers.count("cases", report);
    let mut read = 0;
    Box::new(move |report| {
        let (count, span) = stated?;
        let cases = || counted(count, "case");
        if read == count {
            if let Some((_, surplus)) = numbers.next(report) {
                let cause = format!("the input promises {}, but more numbers follow", cases());
                let help = "correct the number of cases or of pairs, or remove the rest";
                report.error(surplus, cause, help);
            }
            return None;
        }
        if numbers.is_at_end() {
            let cause = format!("this promises {}, but {read} came", cases());
            return report.refuse(span, &cause, "add the missing cases, or correct the count");
        }
        read += 1;
        read_case(&mut numbers, report)
    })
}
