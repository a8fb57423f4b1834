//! From bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::report::Report;

/// The most bytes of input that are read.
pub const MAX_INPUT: usize = 64 << 20;

/// Gives the text, whose lines end in `\n` or `\r\n`, or reports why there is none.
pub(super) fn decode<'a>(bytes: &'a [u8], report: &mut Report) -> Option<Cow<'a, str>> {
    const NOT_TEXT: &str =
        "give the board as text, such as `ladders: 2-14` and `snakes: 18-4` on two lines";
    if bytes.len() > MAX_INPUT {
        report.error(None, "the input is past the limit of 64 MiB", "split it into smaller files");
        return None;
    }
    if let Some((what, mend)) = match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(("a PNG picture", NOT_TEXT)),
        [0xff, 0xd8, 0xff, ..] => Some(("a JPEG picture", NOT_TEXT)),
        [b'%', b'P', b'D', b'F', ..] => Some(("a PDF", NOT_TEXT)),
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            Some(("a workbook, a document or an archive", "save it as CSV or plain text"))
        }
        _ => None,
    } {
        report.error(None, format!("this is {what}, not a board"), mend);
        return None;
    }

    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=127, 0, 1..=127, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, 0, 1..=127, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let exact = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    let guessed = exact.is_none();
    let text = exact.or_else(|| {
        (encoding == UTF_8 && mark == 0).then(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
    });
    let Some(text) = text.filter(|text| !text.contains('\0')) else {
        report.error(None, "this is not text in UTF-8 or UTF-16", NOT_TEXT);
        return None;
    };
    if text.trim().is_empty() {
        report.error(None, "the input is empty", NOT_TEXT);
        return None;
    }
    if guessed {
        report.note(
            "the input is not UTF-8, so it was read as Windows-1252",
            "if its words come out wrong, save it as UTF-8",
        );
    }
    if text.match_indices('\r').any(|(at, _)| !text[at..].starts_with("\r\n")) {
        return Some(text.replace("\r\n", "\n").replace('\r', "\n").into());
    }
    Some(text)
}
