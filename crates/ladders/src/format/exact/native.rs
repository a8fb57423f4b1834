//! A board of our own keys, as it is gathered from any syntax.

use super::keys::{Fields, Key};
use crate::board::fault::MAX_SQUARES;
use crate::board::jump::{Jump, Kind};
use crate::format::draft::{Context, Draft, MAX_JUMPS};
use crate::format::report::Report;
use crate::format::span::Span;

pub struct Native<'a> {
    pub fields: Fields<'a>,
    draft: Draft,
    /// In a file with no size, a comment may give it.
    pub has_comment: bool,
}

/// A square, in digits alone.
pub fn number(text: &str) -> Option<u32> {
    text.parse()
        .ok()
        .filter(|&number| number <= MAX_SQUARES && !text.starts_with('+'))
}

/// The key of this name, unless its meaning would have to be guessed.
pub fn own_key(name: &str) -> Option<Key> {
    Key::named(name).filter(|key| !matches!(key, Key::Size | Key::Rows))
}

impl Native<'_> {
    /// `None` if a setting changes what the numbers mean, which it never does in our own files.
    pub fn new(context: Context<'_>) -> Option<Self> {
        let fields = Fields::default();
        let draft = Draft::new(None);
        let is_renumbered = context.shift() > 0 || context.offsets;
        (!is_renumbered).then_some(Self {
            fields,
            draft,
            has_comment: false,
        })
    }

    /// `None` if it goes the wrong way, for then its key may not mean what ours does.
    pub fn add_jump(&mut self, (from, to): (u32, u32), kind: Kind, span: Span) -> Option<()> {
        let is_right = (kind == Kind::Ladder) == (from < to) && self.draft.spans.len() < MAX_JUMPS;
        is_right.then(|| self.draft.add_jump(Jump { from, to }, kind, span))
    }

    pub fn finish(mut self, context: Context<'_>, report: &mut Report) -> Option<Draft> {
        match self.fields.get(Key::Squares) {
            Some(field) => self
                .draft
                .set_squares(number(field.text.as_deref()?)?, field.span),
            None if self.draft.board.jumps.is_empty() => return None,
            None if self.has_comment && self.fields.version().is_none() => return None,
            None => {}
        }
        self.fields.check_version(&mut Report::default())?;
        self.fields.apply(context, &mut self.draft, report);
        Some(self.draft)
    }
}
