//! From the bytes that people bring to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Detection is slow, so it sees only this many bytes on each side of the first that is not UTF-8.
const SAMPLE: usize = 1 << 16;

/// Bytes as text, and how they were read.
pub struct Decoded<'a> {
    /// Without any byte order mark, and with U+FFFD for what is malformed.
    pub text: Cow<'a, str>,
    /// The one that they were read in.
    pub encoding: &'static Encoding,
    /// Whether any bytes were not valid in it.
    pub is_malformed: bool,
}

/// Reads the bytes in the encoding that they seem to have.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    // A byte order mark overrides the encoding that is guessed.
    let (text, encoding, is_malformed) = guess(bytes).decode(bytes);
    Decoded {
        text,
        encoding,
        is_malformed,
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let valid = Encoding::utf8_valid_up_to(bytes);
    if valid == bytes.len() {
        return UTF_8;
    }
    let end = bytes.len().min(valid + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(
        &bytes[valid.saturating_sub(SAMPLE)..end],
        end == bytes.len(),
    );
    detector.guess(None, Utf8Detection::Deny)
}

impl Decoded<'_> {
    /// In either byte order.
    pub fn is_utf_16(&self) -> bool {
        [UTF_16LE, UTF_16BE].contains(&self.encoding)
    }

    /// The name of the encoding, unless it is UTF-8 or UTF-16. Such a guess may be wrong, so the
    /// user should be told.
    pub fn legacy_name(&self) -> Option<String> {
        (self.encoding != UTF_8 && !self.is_utf_16())
            .then(|| self.encoding.name().replace("windows", "Windows"))
    }
}

/// The text with every line ended by `\n` alone.
pub fn with_unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
