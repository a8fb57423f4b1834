//! Where something was said.

use std::ops::Range;

/// Some bytes of the text, or one of the settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    /// The settings are numbered from here, far past the end of any text.
    const SETTINGS: u32 = 1 << 31;

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this span to the end of `other`, or the reverse if `other` is first.
    pub fn to(self, other: Self) -> Self {
        Self {
            start: self.start.min(other.start),
            end: self.end.max(other.end),
        }
    }

    /// The place of `part`, which is a slice of `text`.
    pub fn of_slice(part: &str, text: &str) -> Self {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        (start..start + part.len()).into()
    }

    pub fn of_setting(index: usize) -> Self {
        let start = Self::SETTINGS + index as u32;
        Self { start, end: start }
    }

    /// The index of the setting, if it is one.
    pub fn setting(self) -> Option<usize> {
        self.start
            .checked_sub(Self::SETTINGS)
            .map(|index| index as usize)
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self {
            start: range.start as u32,
            end: range.end as u32,
        }
    }
}
