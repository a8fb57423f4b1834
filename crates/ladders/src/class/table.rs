//! A sheet with headings, as it was read, so that it can be written again with only some cells changed.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::platform::Platform;
use super::rows::Row;
use crate::check::Refusal;

#[derive(Clone, Debug)]
pub struct Table {
    pub text: String,
    pub encoding: &'static Encoding,
    pub has_byte_order_mark: bool,
    pub separator: u8,
    pub platform: Option<&'static Platform>,
    pub headings: Row,
    /// The row of each column's full marks, as Canvas has.
    pub points: Option<Row>,
    /// The pupils'.
    pub rows: Vec<Row>,
}

impl Table {
    /// What the teacher calls a column: its heading, less any id or full marks.
    pub fn title(&self, column: usize) -> &str {
        let heading = self.headings.cell(column);
        match self.platform {
            Some(platform) => (platform.title)(heading),
            None => heading
                .split(" (")
                .next()
                .and_then(|rest| rest.split(" /").next())
                .unwrap_or(heading),
        }
    }

    /// The first of the pupils' cells in a column that is not empty.
    pub fn first_filled(&self, column: usize) -> Option<&str> {
        let mut cells = self.rows.iter().map(|row| row.cell(column));
        cells.find(|cell| !cell.is_empty())
    }

    pub fn require_writable(&self, name: &str) -> Result<(), Refusal> {
        if self.text.contains(char::REPLACEMENT_CHARACTER) && self.encoding != UTF_8 {
            return Err(Refusal::about(
                name,
                "has bytes that could not be written back",
                "save it as UTF-8",
            ));
        }
        Ok(())
    }

    /// The file with these texts in one column. The rows must come in order.
    pub fn with_cells<'a>(
        &self,
        column: usize,
        cells: impl Iterator<Item = (&'a Row, &'a str)>,
    ) -> Vec<u8> {
        let mut text = String::from(if self.has_byte_order_mark {
            "\u{feff}"
        } else {
            ""
        });
        let mut copied = 0;
        for (row, cell) in cells {
            // A row may leave out its last cells.
            let missing = (column + 1).saturating_sub(row.spans.len());
            let span = &row.spans[column - missing];
            let start = if missing > 0 { span.end } else { span.start };
            let separator = char::from(self.separator);
            let is_quoted =
                self.text[start..span.end].contains('"') || cell.contains([separator, '"', '\n']);
            let quote = if is_quoted { "\"" } else { "" };
            let padding = separator.to_string().repeat(missing);
            text.extend([
                &self.text[copied..start],
                &padding,
                quote,
                &cell.replace('"', "\"\""),
                quote,
            ]);
            copied = span.end;
        }
        text += &self.text[copied..];
        // `encoding_rs` writes no UTF-16.
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(&text).0.into()
        }
    }
}
