//! A TOML or JSON document as a stream of events, and the reader of one that has our own keys.

use std::borrow::Cow;

use super::keys::{Field, Key};
use super::native::{Native, number, own_key};
use crate::board::jump::Kind;
use crate::format::draft::{Context, Draft};
use crate::format::report::Report;
use crate::format::span::Span;

pub const MAX_DEPTH: usize = 64;
pub const TOO_DEEP: &str = "the nesting is past the limit of 64 deep";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Key,
    Scalar,
    Array,
    Object,
    /// A table of TOML that is opened by a header or a dotted key. Its key may come again.
    Section,
    /// The end of the innermost array, object or section.
    Close,
    Comment,
}

/// Takes each event with its place. It gives `None` to hear no more.
pub trait Sink: FnMut(Event, Span) -> Option<()> {}

impl<F: FnMut(Event, Span) -> Option<()>> Sink for F {}

/// What a key at the top of the document holds.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Jumps(Kind),
    Field(Key),
}

struct Reader<'a> {
    source: &'a str,
    decode: fn(&str) -> Cow<'_, str>,
    native: Native<'a>,
    /// The keys so far, with the current one last.
    slots: Vec<(Slot, Span)>,
    depth: usize,
    /// The key of the next scalar, inside the current value.
    inner_key: Option<Span>,
    /// The current list or map.
    items: String,
    /// Where that began.
    opening: Span,
    /// The current jump's `from` and `to`.
    ends: [Option<(u32, Span)>; 2],
}

/// `parse` sends the events of the text, and `decode` gives the text of a key or a scalar.
pub fn read(
    parse: impl FnOnce(&mut dyn Sink) -> Option<()>,
    decode: fn(&str) -> Cow<'_, str>,
    context: Context<'_>,
    report: &mut Report,
) -> Option<Draft> {
    let mut reader = Reader {
        source: context.text,
        decode,
        native: Native::new(context)?,
        slots: Vec::new(),
        depth: 0,
        inner_key: None,
        items: String::new(),
        opening: Span::default(),
        ends: [None; 2],
    };
    parse(&mut |event, span| reader.take(event, span))?;
    reader.native.finish(context, report)
}

impl<'a> Reader<'a> {
    fn text(&self, span: Span) -> Cow<'a, str> {
        (self.decode)(&self.source[span.range()])
    }

    fn take(&mut self, event: Event, span: Span) -> Option<()> {
        match (event, self.slots.last().copied()) {
            (Event::Comment, _) => self.native.has_comment = true,
            (Event::Key, _) if self.depth == 0 => {
                let slot = match &*self.text(span).to_lowercase() {
                    "ladders" => Slot::Jumps(Kind::Ladder),
                    "snakes" => Slot::Jumps(Kind::Snake),
                    name => Slot::Field(own_key(name)?),
                };
                self.slots.push((slot, span));
            }
            (Event::Key, _) => self.inner_key = Some(span),
            (Event::Scalar, Some((Slot::Jumps(kind), _))) => self.end(kind, span)?,
            (Event::Scalar, Some((Slot::Field(key), name))) => self.value(key, name, span)?,
            (Event::Close, slot) => self.close(slot?, span)?,
            (_, slot) => self.open(event, slot?.0, span)?,
        }
        Some(())
    }

    fn open(&mut self, event: Event, slot: Slot, span: Span) -> Option<()> {
        let is_repeated = || {
            self.slots
                .iter()
                .rev()
                .skip(1)
                .any(|&(other, _)| other == slot)
        };
        let fits = match (slot, self.depth) {
            (_, 0) if event != Event::Section && is_repeated() => false,
            (Slot::Jumps(_) | Slot::Field(Key::Dice), 0) => true,
            (Slot::Jumps(_), 1) => self.inner_key.is_none() && self.ends == [None; 2],
            (Slot::Field(Key::Labels), 0) => event != Event::Array,
            (Slot::Field(key), 0) => key.is_list() && event == Event::Array,
            _ => false,
        };
        self.depth += 1;
        self.opening = span;
        fits.then_some(())
    }

    fn close(&mut self, (slot, name): (Slot, Span), span: Span) -> Option<()> {
        self.depth -= 1;
        match (slot, std::mem::take(&mut self.ends)) {
            (Slot::Jumps(_) | Slot::Field(Key::Labels), [None, None]) => Some(()),
            (Slot::Jumps(kind), [from, to]) => {
                let (from, first) = from?;
                let (to, second) = to?;
                self.native.add_jump((from, to), kind, first.to(second))
            }
            (Slot::Field(key), _) => {
                let items = std::mem::take(&mut self.items);
                let text = items.trim_end_matches(',').to_owned();
                self.native
                    .fields
                    .add(Field::new(key, name, text.into(), self.opening.to(span)))
            }
        }
    }

    /// A number under `ladders` or `snakes`: in a pair, after `from` or `to`, or after its square.
    fn end(&mut self, kind: Kind, span: Span) -> Option<()> {
        let square = number(&self.text(span))?;
        let index = match self.inner_key.take().map(|key| (self.text(key), key)) {
            None if self.depth == 2 => usize::from(self.ends[0].is_some()),
            Some((name, _)) if name == "from" || name == "to" => usize::from(name == "to"),
            Some((from, key)) => {
                return self
                    .native
                    .add_jump((number(&from)?, square), kind, key.to(span));
            }
            None => return None,
        };
        self.ends[index]
            .replace((square, span))
            .is_none()
            .then_some(())
    }

    fn value(&mut self, key: Key, name: Span, span: Span) -> Option<()> {
        let field = Field::new(key, name, self.text(span), span);
        match (
            self.depth,
            self.inner_key.take().map(|inner| self.text(inner)),
        ) {
            _ if &self.source[span.range()] == "null" => None,
            (0, _) if key.is_list() || key == Key::Labels => None,
            (0, _) => self.native.fields.add(field),
            (_, square) if key == Key::Labels => {
                self.native
                    .fields
                    .add(Field::label(name, &square?, field.text?, span)?)
            }
            (_, face) => {
                self.items.extend(face.map(|face| format!("{face}:")));
                self.items.extend([&*field.text?, ","]);
                Some(())
            }
        }
    }
}
