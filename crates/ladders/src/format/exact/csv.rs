//! CSV: its rows, and a sheet whose columns are `type`, `from` and `to`.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::keys::{Field, Key};
use super::native::{Native, number, own_key};
use crate::board::jump::Kind;
use crate::format::draft::{Context, Draft};
use crate::format::lexer::unquoted;
use crate::format::report::Report;
use crate::format::span::Span;

/// The most cells of a row, which is more than a spreadsheet has.
pub const MAX_CELLS: usize = 20_000;
pub const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// The cells of each row, as they are written. A row is cut off just past the limit.
pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = Vec<&str>> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let mut at = 0;
    let mut unused = [0; 256];
    std::iter::from_fn(move || {
        let mut cells = Vec::with_capacity(4);
        let mut start = at;
        loop {
            let (result, length, _) = reader.read_field(&text.as_bytes()[at..], &mut unused);
            at += length;
            match result {
                ReadFieldResult::End => return None,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::Field { record_end } => {
                    cells.truncate(MAX_CELLS);
                    cells.push(
                        text[start..at - usize::from(!record_end)].trim_matches(['\r', '\n']),
                    );
                    if record_end {
                        return Some(cells);
                    }
                    start = at;
                }
            }
        }
    })
}

/// A cell's text. Quotes may follow a space, as in `a, "b"`, and an apostrophe may guard a formula.
pub fn decode(cell: &str) -> Cow<'_, str> {
    let is_quoted = matches!(cell.trim().as_bytes(), [b'"', .., b'"']);
    let text = if is_quoted {
        unquoted(cell.trim())
    } else {
        cell
    };
    let guarded = text
        .strip_prefix('\'')
        .filter(|rest| !rest.starts_with(char::is_alphanumeric));
    let text = guarded.unwrap_or(text);
    if is_quoted && text.contains('"') {
        text.replace("\"\"", "\"").into()
    } else {
        text.into()
    }
}

/// Whether it opens a quote that it does not close as it should.
pub fn is_unclosed(cell: &str) -> bool {
    let Some(rest) = cell.strip_prefix('"') else {
        return false;
    };
    match rest.trim_end().strip_suffix('"') {
        Some(inside) => inside.replace("\"\"", "").contains('"'),
        None => true,
    }
}

pub fn read(context: Context<'_>, report: &mut Report) -> Option<Draft> {
    let text = context.text;
    let mut rows = rows(text, text.bytes().find(|byte| SEPARATORS.contains(byte))?);
    let header = rows.next().filter(|header| header.len() == 3)?;
    let column = |name| {
        header
            .iter()
            .position(|cell| decode(cell).trim().eq_ignore_ascii_case(name))
    };
    let columns = [column("type")?, column("from")?, column("to")?];
    let mut native = Native::new(context)?;
    for row in rows {
        let is_clean = |(at, cell): (usize, &&str)| cell.is_empty() || at < 3 && !is_unclosed(cell);
        if !row.iter().enumerate().all(is_clean) {
            return None;
        }
        let cells = columns.map(|column| row.get(column).copied().unwrap_or(&text[..0]));
        let [name, first, second] = cells.map(decode);
        let spans = cells.map(|cell| Span::of_slice(cell, text));
        let ends = || number(&first).zip(number(&second));
        match &*name {
            "ladder" => native.add_jump(ends()?, Kind::Ladder, spans[1].to(spans[2]))?,
            "snake" => native.add_jump(ends()?, Kind::Snake, spans[1].to(spans[2]))?,
            "" if first.is_empty() && second.is_empty() => {}
            _ if row[0].starts_with("# ") => native.has_comment = true,
            _ => native.fields.add(match own_key(&name)? {
                Key::Labels if second.is_empty() => return None,
                Key::Labels => Field::label(spans[0], &first, second, spans[2])?,
                _ if first.is_empty() || !second.is_empty() => return None,
                key => Field::new(key, spans[0], first, spans[1]),
            })?,
        }
    }
    native.finish(context, report)
}
