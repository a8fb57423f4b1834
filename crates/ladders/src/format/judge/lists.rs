//! The arguments of a function, as the judges print them: `n = 6, lad[] = [3, 22]`.

use super::numbers::add;
use crate::board::jump::Kind;
use crate::format::draft::Draft;
use crate::format::lexer::{Lexer, Sort, Token, whole_number};
use crate::format::report::{Report, quote};
use crate::format::span::Span;

/// The tokens of the inputs in a judge's examples. The rest of an example is its answer.
pub struct Tokens<'a> {
    lexer: Lexer<'a>,
    in_input: bool,
    /// Just after `Input`, where a number is the example's.
    in_label: bool,
}

pub fn tokens(text: &str) -> Tokens<'_> {
    Tokens {
        lexer: Lexer::new(text),
        in_input: true,
        in_label: false,
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline(always)]
    #[allow(
        clippy::inline_always,
        reason = "the token is then written straight to its place"
    )]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let token = self.lexer.next()?;
            let is = |word: &str| token.sort == Sort::Word && token.text.eq_ignore_ascii_case(word);
            self.in_input = is("input") || self.in_input && !is("output") && !is("example");
            self.in_label = is("input") || self.in_label && token.sort == Sort::Number;
            let gaps = [
                Sort::End,
                Sort::Comma,
                Sort::Comment,
                Sort::Colon,
                Sort::Assign,
            ];
            if self.in_input && !self.in_label && !gaps.contains(&token.sort) {
                return Some(token);
            }
        }
    }
}

/// Whether the only words of the text are these names, in this order, and its lists are all in `[]`.
pub fn has_only(text: &str, names: &[&str]) -> bool {
    let mut count = 0;
    for (index, token) in tokens(text).enumerate() {
        if index == 0 || token.sort == Sort::Word {
            if !token.text.eq_ignore_ascii_case(names[count % names.len()]) {
                return false;
            }
            count += 1;
        }
    }
    count >= names.len() && tokens(text).all(|token| !matches!(token.text, "{" | "("))
}

pub struct Arguments<'a> {
    /// `Peekable` would copy each token several times, which a large grid shows.
    next: Option<Token<'a>>,
    rest: Tokens<'a>,
    end: Span,
    /// An input as it should be.
    example: &'static str,
}

impl<'a> Arguments<'a> {
    pub fn new(text: &'a str, example: &'static str) -> Self {
        let mut rest = tokens(text);
        let end = text.trim_end().len();
        Self {
            next: rest.next(),
            rest,
            end: (end..end).into(),
            example,
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.next.is_none()
    }

    /// Takes the next token, which must be what `what` describes.
    pub fn expect(
        &mut self,
        what: &str,
        fits: impl FnOnce(Token<'_>) -> bool,
        report: &mut Report,
    ) -> Option<Token<'a>> {
        let token = self.next;
        if self.takes_if(fits) {
            return token;
        }
        let (span, cause) = match token {
            Some(token) => (
                token.span,
                format!("{} stands where {what} should", quote(token.text)),
            ),
            None => (self.end, format!("the input ends where {what} should come")),
        };
        report.refuse(span, &cause, format!("write it as `{}`", self.example))
    }

    pub fn takes(&mut self, sort: Sort) -> bool {
        self.takes_if(|token| token.sort == sort)
    }

    #[inline]
    pub fn takes_if(&mut self, fits: impl FnOnce(Token<'_>) -> bool) -> bool {
        let fits = self.next.is_some_and(fits);
        if fits {
            self.advance();
        }
        fits
    }

    #[inline(never)]
    fn advance(&mut self) {
        self.next = self.rest.next();
    }

    pub fn name(&mut self, name: &str, report: &mut Report) -> Option<()> {
        let word = self.expect(
            &quote(name),
            |token| token.text.eq_ignore_ascii_case(name),
            report,
        )?;
        // The `[]` of `lad[]`.
        let touches = |next: Token<'_>| next.span.range().start == word.span.range().end;
        if self.next.is_some_and(touches) && self.takes(Sort::Open) {
            self.expect("`]`", |token| token.sort == Sort::Close, report)?;
        }
        Some(())
    }

    pub fn number(&mut self, report: &mut Report) -> Option<(u64, Span)> {
        let token = self.expect(
            "a whole number",
            |token| whole_number(token.text).is_some(),
            report,
        )?;
        Some((whole_number(token.text)?, token.span))
    }

    /// Reads a named list of jumps. Each pair may have a bracket of its own.
    pub fn jumps(
        &mut self,
        name: &str,
        kind: Kind,
        draft: &mut Draft,
        report: &mut Report,
    ) -> Option<()> {
        self.name(name, report)?;
        self.expect("`[`", |token| token.sort == Sort::Open, report)?;
        while !self.takes(Sort::Close) {
            let has_bracket = self.takes(Sort::Open);
            let (from, first) = self.number(report)?;
            let (to, second) = self.number(report)?;
            add(from, to, kind, first.to(second), draft, report);
            if has_bracket {
                self.expect("`]`", |token| token.sort == Sort::Close, report)?;
            }
        }
        Some(())
    }
}
