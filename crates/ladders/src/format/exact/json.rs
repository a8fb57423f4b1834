//! JSON. `serde_json` checks it, and finds where each value ends.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::document::{self, Event, MAX_DEPTH, Sink, TOO_DEEP};
use crate::format::diagnostic::Help;
use crate::format::draft::{Context, Draft};
use crate::format::lexer::unquoted;
use crate::format::name::Format;
use crate::format::report::Report;
use crate::format::span::Span;

pub fn fits(text: &str) -> bool {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    if !text.trim_start().starts_with(['{', '[']) || !matches!(values.next(), Some(Ok(_))) {
        return false;
    }
    let rest = text[values.byte_offset()..].trim_start();
    rest.is_empty() || rest.starts_with('{')
}

/// Takes the first value from `rest`, which is a part of `text`. `None` at its end or at an error.
pub fn next_value<'a>(text: &str, rest: &mut &'a str, report: &mut Report) -> Option<&'a str> {
    let mut values = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
    let value = values
        .next()?
        .map_err(|error| malformed(text, rest, &error, report))
        .ok()?;
    *rest = &rest[values.byte_offset()..];
    Some(value.get())
}

/// Reads a `value` of `text`.
pub fn read(value: &str, context: Context<'_>, report: &mut Report) -> Option<Draft> {
    let fields = value.strip_prefix('{')?.strip_suffix('}')?;
    document::read(
        |sink| parse(context.text, fields, sink),
        decode,
        context,
        report,
    )
}

/// Sends the events of a `part` of `text`, which is known to be well formed.
pub fn parse(text: &str, mut part: &str, sink: &mut dyn Sink) -> Option<()> {
    loop {
        part = part.trim_start_matches([',', ':', ' ', '\t', '\r', '\n']);
        let (event, length) = match part.as_bytes().first() {
            None => return Some(()),
            Some(b'[') => (Event::Array, 1),
            Some(b'{') => (Event::Object, 1),
            Some(b']' | b'}') => (Event::Close, 1),
            Some(b'"') => {
                let length = string_length(part)?;
                let is_key = part[length..].trim_ascii_start().starts_with(':');
                (if is_key { Event::Key } else { Event::Scalar }, length)
            }
            Some(_) => {
                let ends = |byte: u8| byte <= b' ' || matches!(byte, b',' | b']' | b'}');
                (
                    Event::Scalar,
                    part.bytes().position(ends).unwrap_or(part.len()),
                )
            }
        };
        sink(event, Span::of_slice(&part[..length], text))?;
        part = &part[length..];
    }
}

/// With its quotes.
fn string_length(text: &str) -> Option<usize> {
    let mut at = 1;
    loop {
        match text.as_bytes().get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

pub fn decode(raw: &str) -> Cow<'_, str> {
    if raw.contains('\\')
        && let Ok(text) = serde_json::from_str::<String>(raw)
    {
        return text.into();
    }
    if raw.starts_with('"') {
        unquoted(raw).into()
    } else {
        raw.into()
    }
}

fn malformed(text: &str, rest: &str, error: &serde_json::Error, report: &mut Report) {
    let above: usize = rest
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1))
        .map(str::len)
        .sum();
    let at = Span::of_slice(rest, text).range().start + above + error.column().saturating_sub(1);
    let opened = text
        .matches(['[', '{'])
        .count()
        .saturating_sub(text.matches([']', '}']).count());
    let message = if error.is_eof() && opened > MAX_DEPTH {
        TOO_DEEP.into()
    } else {
        error.to_string()
    };
    let cause = format!(
        "this is not JSON: {}",
        message.split(" at line ").next().unwrap_or("")
    );
    let help = "correct it; for comments, single quotes or trailing commas, read it as text";
    report.error(
        Span::from(at..at + 1),
        cause,
        Help::read_as(help, [Format::Text]),
    );
}
