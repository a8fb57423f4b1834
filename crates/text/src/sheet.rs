//! A table for a spreadsheet.

use super::words::{guarded, printable};

/// CSV in which text stays text, whatever separator the spreadsheet expects.
pub fn write(rows: impl IntoIterator<Item: IntoIterator<Item = String>>) -> Vec<u8> {
    let mut sheet = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::new());
    for row in rows {
        let guard = |cell: String| {
            if cell.is_empty() {
                cell
            } else {
                guarded(&printable(&cell))
            }
        };
        sheet
            .write_record(row.into_iter().map(guard))
            .expect("memory can be written");
    }
    sheet.into_inner().expect("memory can be written")
}

/// The same, under a row of headings.
pub fn headed<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Vec<u8> {
    write([headings.map(String::from)].into_iter().chain(rows))
}
