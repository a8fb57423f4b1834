//! JSON that holds nothing that a terminal would obey.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::words::is_unprintable;

/// Writes `value` on a line of its own.
pub fn write_line(mut out: impl Write, value: &(impl Serialize + ?Sized)) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut out, Printable))?;
    writeln!(out)
}

/// The same line, as text.
pub fn line(value: &(impl Serialize + ?Sized)) -> String {
    let mut bytes = Vec::new();
    write_line(&mut bytes, value).expect("our values are all JSON, and memory can be written");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

/// JSON itself escapes only the first 32 characters.
struct Printable;

impl Formatter for Printable {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.chars().try_for_each(|c| {
            if is_unprintable(c) {
                write!(out, "\\u{:04x}", u32::from(c))
            } else {
                write!(out, "{c}")
            }
        })
    }
}
