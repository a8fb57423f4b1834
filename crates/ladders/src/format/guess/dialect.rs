//! How the syntaxes differ, once each is a tree.

use std::borrow::Cow;

use crate::format::exact::{csv, json, toml};
use crate::format::lexer::unquoted;
use crate::format::name::Format;

pub struct Dialect {
    /// The format to name, to have bare pairs read.
    pub pairs_as: Format,
    /// From a string as it is written to what it says.
    pub decode: fn(&str) -> Cow<'_, str>,
    /// Whether all of it is keys and values, with no prose or logic between them.
    pub is_data: bool,
    /// Whether its keys may be the variables of a program.
    pub has_variables: bool,
    /// Whether a record is a row, which is a jump only by its columns.
    pub has_rows: bool,
    /// How it writes that a key has no value.
    pub null: Option<&'static str>,
}

pub const TEXT: Dialect = Dialect {
    pairs_as: Format::Text,
    decode: without_quotes,
    is_data: false,
    has_variables: true,
    has_rows: false,
    null: None,
};
/// Many a Python file is also TOML.
pub const TOML: Dialect = Dialect {
    decode: toml::decode,
    is_data: true,
    ..TEXT
};
pub const JSON: Dialect = Dialect {
    decode: json::decode,
    has_variables: false,
    null: Some("null"),
    ..TOML
};
pub const CSV: Dialect = Dialect {
    pairs_as: Format::Csv,
    decode: csv::decode,
    has_rows: true,
    null: None,
    ..JSON
};

fn without_quotes(text: &str) -> Cow<'_, str> {
    let is_quoted = text.starts_with(['"', '\'', '“', '‘']);
    if is_quoted {
        unquoted(text)
    } else {
        text.trim_matches(['*', '`'])
    }
    .into()
}

impl Default for Dialect {
    fn default() -> Self {
        TEXT
    }
}
