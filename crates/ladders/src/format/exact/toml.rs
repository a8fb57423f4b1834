//! TOML, the native file.
//!
//! `toml_parser` finds the tokens and decodes them. Its own parser wants all the tokens at once,
//! which for the largest input is 1.5 GB, so their order is followed here.

use std::borrow::Cow;
use std::iter::Peekable;

use toml_parser::decoder::ScalarKind;
use toml_parser::lexer::{Lexer, Token, TokenKind};
use toml_parser::{ParseError, Raw, Source};

use super::document::{self, Event, Sink};
use crate::format::draft::{Context, Draft};
use crate::format::report::Report;
use crate::format::span::Span;

/// Whether the first line that counts is an assignment or a table's header.
pub fn may_fit(text: &str) -> bool {
    let line = text
        .lines()
        .map(str::trim)
        .find(|line| !line.is_empty() && !line.starts_with('#'));
    let is_key =
        |key: &str| key.starts_with(['"', '\'']) || !key.contains([' ', '\t', '[', '{', ',']);
    let assigns = |line: &str| {
        line.split_once('=')
            .is_some_and(|(key, _)| is_key(key.trim_end()))
    };
    line.is_some_and(|line| line.starts_with('[') || assigns(line))
}

/// The number in a line `format = 1`, and its place.
pub fn version(text: &str) -> Option<(u64, Span)> {
    text.match_indices("format").find_map(|(at, key)| {
        let before = text[..at].trim_end_matches([' ', '\t', '"', '\'']);
        let after = text[at + key.len()..].trim_start_matches([' ', '\t', '"', '\'']);
        let after = after
            .strip_prefix('=')
            .filter(|_| before.is_empty() || before.ends_with('\n'))?;
        let digits = after.split(['#', '\n']).next()?.trim();
        Some((digits.parse().ok()?, Span::of_slice(digits, text)))
    })
}

pub fn read(context: Context<'_>, report: &mut Report) -> Option<Draft> {
    document::read(
        |sink| parse(context.text, sink).ok(),
        decode,
        context,
        report,
    )
}

/// Sends the events of the document, as far as it is TOML and the sink wants them. The sink must
/// limit the depth, since this recurses.
pub fn parse(text: &str, sink: &mut dyn Sink) -> Parsed {
    let (tokens, last) = (Source::new(text).lex().peekable(), Span::default());
    Parser {
        text,
        tokens,
        sink,
        depth: 0,
        last,
    }
    .document()
}

fn raw_of(text: &str) -> Raw<'_> {
    let encoding = text
        .starts_with(['"', '\''])
        .then(|| Source::new(text).lex().next()?.kind().encoding());
    Raw::new_unchecked(
        text,
        encoding.flatten(),
        toml_parser::Span::new_unchecked(0, text.len()),
    )
}

/// A string without its quotes, an integer in plain digits, and anything else as it is.
pub fn decode(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.into();
    }
    let mut decoded = Cow::Borrowed("");
    match raw_of(text).decode_scalar(&mut decoded, &mut ()) {
        ScalarKind::Integer(radix) => i64::from_str_radix(&decoded, radix.value())
            .map_or(text.into(), |number| number.to_string().into()),
        _ if text.starts_with(['"', '\'']) => decoded,
        _ => text.into(),
    }
}

/// Where the text stops being TOML, and why.
type Parsed<T = ()> = Result<T, (Span, String)>;

struct Parser<'a> {
    text: &'a str,
    tokens: Peekable<Lexer<'a>>,
    sink: &'a mut dyn Sink,
    depth: usize,
    /// The place of the last event, where a section ends.
    last: Span,
}

fn span_of(token: Token) -> Span {
    (token.span().start()..token.span().end()).into()
}

impl Parser<'_> {
    fn document(&mut self) -> Parsed {
        while self.skip(true) != TokenKind::Eof {
            if self.take(TokenKind::LeftSquareBracket).is_some() {
                self.close_to(0)?;
                let is_array = self.take(TokenKind::LeftSquareBracket).is_some();
                self.key()?;
                self.send(Event::Section, self.last)?;
                for _ in 0..=u8::from(is_array) {
                    self.expect(TokenKind::RightSquareBracket, "`]`")?;
                }
            } else {
                self.pair()?;
            }
            if self.skip(false) != TokenKind::Eof {
                self.expect(TokenKind::Newline, "the end of the line")?;
            }
        }
        self.close_to(0)
    }

    fn pair(&mut self) -> Parsed {
        let depth = self.depth;
        self.key()?;
        self.expect(TokenKind::Equals, "`=`")?;
        self.value()?;
        self.close_to(depth)
    }

    /// A key, which opens a section at each of its dots.
    fn key(&mut self) -> Parsed {
        loop {
            let span = self.atom("a key")?;
            self.send(Event::Key, span)?;
            if self.take(TokenKind::Dot).is_none() {
                return Ok(());
            }
            self.send(Event::Section, span)?;
        }
    }

    fn value(&mut self) -> Parsed {
        let open = self.skip(false);
        let (event, close) = match open {
            TokenKind::LeftSquareBracket => (Event::Array, TokenKind::RightSquareBracket),
            TokenKind::LeftCurlyBracket => (Event::Object, TokenKind::RightCurlyBracket),
            _ => return self.scalar(),
        };
        let span = self.expect(open, "a bracket")?;
        self.send(event, span)?;
        while self.skip(true) != close {
            if event == Event::Array {
                self.value()
            } else {
                self.pair()
            }?;
            if self.skip(true) != close {
                self.expect(TokenKind::Comma, "`,` or a closing bracket")?;
            }
        }
        let span = self.expect(close, "a closing bracket")?;
        self.send(Event::Close, span)
    }

    fn scalar(&mut self) -> Parsed {
        let is_bare = self.skip(false) == TokenKind::Atom;
        let mut span = self.atom("a value")?;
        // A fraction is several tokens, and so is a date with a time.
        let is_date = self.text[span.range()].matches('-').count() == 2;
        let goes_on = |kind| {
            matches!(kind, TokenKind::Atom | TokenKind::Dot)
                || is_date && kind == TokenKind::Whitespace
        };
        while let Some(token) = self
            .tokens
            .next_if(|token| is_bare && goes_on(token.kind()))
        {
            if token.kind() != TokenKind::Whitespace {
                span = span.to(span_of(token));
            }
        }
        self.send(Event::Scalar, span)
    }

    fn send(&mut self, event: Event, span: Span) -> Parsed {
        let mut error: Option<ParseError> = None;
        let raw = &self.text[span.range()];
        match event {
            Event::Scalar if !raw.starts_with('0') && raw.bytes().all(|it| it.is_ascii_digit()) => {
            }
            Event::Key => raw_of(raw).decode_key(&mut (), &mut error),
            Event::Scalar => _ = raw_of(raw).decode_scalar(&mut (), &mut error),
            Event::Array | Event::Object | Event::Section => self.depth += 1,
            Event::Close => self.depth -= 1,
            Event::Comment => {}
        }
        error.map_or(Ok(()), |error| Err((span, error.description().into())))?;
        self.last = span;
        (self.sink)(event, span).ok_or((span, String::new()))
    }

    fn close_to(&mut self, depth: usize) -> Parsed {
        (depth..self.depth).try_for_each(|_| self.send(Event::Close, self.last))
    }

    /// Passes blanks and comments, and with `lines` their ends too. Gives what comes next.
    fn skip(&mut self, lines: bool) -> TokenKind {
        while let Some(&token) = self.tokens.peek() {
            match token.kind() {
                TokenKind::Comment => _ = (self.sink)(Event::Comment, span_of(token)),
                TokenKind::Whitespace => {}
                TokenKind::Newline if lines => {}
                kind => return kind,
            }
            self.tokens.next();
        }
        TokenKind::Eof
    }

    fn take(&mut self, kind: TokenKind) -> Option<Span> {
        self.skip(false);
        self.tokens
            .next_if(|token| token.kind() == kind)
            .map(span_of)
    }

    /// A bare word or a string.
    fn atom(&mut self, what: &str) -> Parsed<Span> {
        let kind = self.skip(false);
        self.expect(
            if kind.encoding().is_some() {
                kind
            } else {
                TokenKind::Atom
            },
            what,
        )
    }

    fn expect(&mut self, kind: TokenKind, what: &str) -> Parsed<Span> {
        self.take(kind).ok_or_else(|| {
            let span = self.tokens.peek().copied().map(span_of).unwrap_or_default();
            (span, format!("{what} should come here"))
        })
    }
}
