//! TOML, the native file.
//!
//! It is read by `toml_parser`, the parser inside the `toml` crate. That crate's own tree would not
//! do, since it has no comments, and a comment may give the size or disown a jump.

use std::borrow::Cow;
use std::cell::OnceCell;

use toml_parser::decoder::ScalarKind;
use toml_parser::lexer::TokenKind;
use toml_parser::parser::{self, EventKind, RecursionGuard};
use toml_parser::{ParseError, Raw, Source};

use super::document::{self, Event, MAX_DEPTH, Sink};
use crate::format::draft::{Context, Draft};
use crate::format::report::Report;
use crate::format::span::Span;

/// The parser holds every token at once, at 24 bytes each. The densest file that we write has
/// 29,400,000 in its 64 MiB.
const MAX_TOKENS: usize = 30_000_000;

/// Why a text was not read to its end.
pub enum Error {
    TooLong,
    /// The sink wanted no more.
    Stopped,
    /// Where the text stops being TOML, and why.
    Syntax(Span, String),
}

/// Whether the first line that counts is an assignment or a table's header.
pub fn may_fit(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim);
    let Some(line) = lines.find(|line| !line.is_empty() && !line.starts_with('#')) else {
        return false;
    };
    let is_key =
        |key: &str| key.starts_with(['"', '\'']) || !key.contains([' ', '\t', '[', '{', ',']);
    line.starts_with('[')
        || line
            .split_once('=')
            .is_some_and(|(key, _)| is_key(key.trim_end()))
}

/// The number in a line `format = 1`, and its place.
pub fn version(text: &str) -> Option<(u64, Span)> {
    const AROUND_A_KEY: [char; 4] = [' ', '\t', '"', '\''];
    text.match_indices("format").find_map(|(at, key)| {
        let before = text[..at].trim_end_matches(AROUND_A_KEY);
        if !before.is_empty() && !before.ends_with('\n') {
            return None;
        }
        let value = text[at + key.len()..]
            .trim_start_matches(AROUND_A_KEY)
            .strip_prefix('=')?;
        let digits = value.split(['#', '\n']).next()?.trim();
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

/// Sends the events of the document, as far as it is TOML and the sink wants them.
pub fn parse(text: &str, sink: &mut dyn Sink) -> Result<(), Error> {
    // There is room for a usual file at once, since to grow the list costs more than to parse it.
    let mut tokens = Vec::with_capacity(MAX_TOKENS.min(text.len() / 2) + 1);
    // Blanks only part the other tokens, whose spans are checked again as they are decoded.
    let all = Source::new(text)
        .lex()
        .filter(|token| token.kind() != TokenKind::Whitespace);
    tokens.extend(all.take(MAX_TOKENS + 1));
    if tokens.len() > MAX_TOKENS {
        return Err(Error::TooLong);
    }
    let mut translator = Translator {
        text,
        sink,
        open: Vec::new(),
        last: Span::default(),
    };
    // The parser goes on after an error, but nothing more is taken from it.
    let first_error = OnceCell::new();
    let mut on_event = |event: parser::Event| {
        if first_error.get().is_none()
            && let Err(error) = translator.take(event)
        {
            let _ = first_error.set(error);
        }
    };
    let mut on_error = |error: ParseError| {
        let span = error
            .unexpected()
            .or(error.context())
            .map(span_of)
            .unwrap_or_default();
        let _ = first_error.set(Error::Syntax(span, error.description().into()));
    };
    // The sink has the same limit, and meets it first.
    let mut guarded = RecursionGuard::new(&mut on_event, MAX_DEPTH as u32 + 1);
    parser::parse_document(&tokens, &mut guarded, &mut on_error);
    match first_error.into_inner() {
        Some(error) => Err(error),
        None => translator.close_all(),
    }
}

/// A string without its quotes, an integer in plain digits, and anything else as it is.
pub fn decode(text: &str) -> Cow<'_, str> {
    if is_digits(text) {
        return text.into();
    }
    let mut decoded = Cow::Borrowed("");
    match raw(text).decode_scalar(&mut decoded, &mut ()) {
        ScalarKind::Integer(radix) => i64::from_str_radix(&decoded, radix.value())
            .map_or(text.into(), |number| number.to_string().into()),
        _ if text.starts_with(['"', '\'']) => decoded,
        _ => text.into(),
    }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// One key or scalar, ready to be decoded.
fn raw(text: &str) -> Raw<'_> {
    let encoding = Source::new(text)
        .lex()
        .next()
        .and_then(|token| token.kind().encoding());
    Raw::new_unchecked(
        text,
        encoding,
        toml_parser::Span::new_unchecked(0, text.len()),
    )
}

fn span_of(span: toml_parser::Span) -> Span {
    (span.start()..span.end()).into()
}

/// What opened an array or a table.
#[derive(PartialEq)]
enum Opener {
    Bracket,
    /// Its table ends at the next header.
    Header,
    /// The dot of a key. Its table ends with the key's value.
    Dot,
}

/// Turns the parser's events into ours.
struct Translator<'a> {
    text: &'a str,
    sink: &'a mut dyn Sink,
    open: Vec<Opener>,
    /// The place of the last event, where a section begins or ends.
    last: Span,
}

impl Translator<'_> {
    fn take(&mut self, event: parser::Event) -> Result<(), Error> {
        let span = span_of(event.span());
        match event.kind() {
            EventKind::StdTableOpen | EventKind::ArrayTableOpen => self.close_all(),
            EventKind::StdTableClose | EventKind::ArrayTableClose => {
                self.open(Opener::Header, Event::Section, self.last)
            }
            EventKind::KeySep => self.open(Opener::Dot, Event::Section, self.last),
            EventKind::ArrayOpen => self.open(Opener::Bracket, Event::Array, span),
            EventKind::InlineTableOpen => self.open(Opener::Bracket, Event::Object, span),
            EventKind::ArrayClose | EventKind::InlineTableClose => {
                self.close(span)?;
                self.end_value()
            }
            EventKind::SimpleKey => {
                self.validate(Event::Key, span)?;
                self.send(Event::Key, span)
            }
            EventKind::Scalar => {
                self.validate(Event::Scalar, span)?;
                self.send(Event::Scalar, span)?;
                self.end_value()
            }
            EventKind::Comment => (self.sink)(Event::Comment, span).ok_or(Error::Stopped),
            _ => Ok(()),
        }
    }

    /// The parser does not look inside a key or a scalar.
    fn validate(&self, event: Event, span: Span) -> Result<(), Error> {
        let text = &self.text[span.range()];
        let mut error: Option<ParseError> = None;
        if event == Event::Key {
            raw(text).decode_key(&mut (), &mut error);
        } else if text.is_empty() || text.starts_with('0') || !is_digits(text) {
            let _ = raw(text).decode_scalar(&mut (), &mut error);
        }
        match error {
            Some(error) => Err(Error::Syntax(span, error.description().into())),
            None => Ok(()),
        }
    }

    fn send(&mut self, event: Event, span: Span) -> Result<(), Error> {
        self.last = span;
        (self.sink)(event, span).ok_or(Error::Stopped)
    }

    fn open(&mut self, opener: Opener, event: Event, span: Span) -> Result<(), Error> {
        self.open.push(opener);
        self.send(event, span)
    }

    fn close(&mut self, span: Span) -> Result<(), Error> {
        self.open.pop();
        self.send(Event::Close, span)
    }

    fn end_value(&mut self) -> Result<(), Error> {
        while self.open.last() == Some(&Opener::Dot) {
            self.close(self.last)?;
        }
        Ok(())
    }

    fn close_all(&mut self) -> Result<(), Error> {
        while !self.open.is_empty() {
            self.close(self.last)?;
        }
        Ok(())
    }
}
