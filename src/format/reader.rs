//! Reads the boards of one input, one at a time.

use std::borrow::Cow;

use super::amend::Amendments;
use super::decode::decode;
use super::diagnostic::Details;
use super::draft::Draft;
use super::report::Report;
use super::{Format, detect};
use crate::board::Board;

/// Gives the next draft of an input. After `None` it is not called again.
pub(super) type Drafts<'a> = Box<dyn FnMut(&mut Report) -> Option<Draft> + 'a>;

/// What a reader needs to know beyond the text.
#[derive(Clone, Copy)]
pub(super) struct Context {
    /// The user named the format, so nothing in the text is ambiguous on that account.
    pub(super) named: bool,
    /// A flag gives the size.
    pub(super) sized: bool,
}

/// Hands each board of `input` to `each`, with what there is to say about it, until `each`
/// gives an error or a board is bad. Gives what there is still to say, such as those errors.
/// With no `input`, the one board is what the amendments describe.
///
/// # Errors
/// Those of `each`.
pub fn read_each<E>(
    input: Option<&[u8]>,
    format: Option<Format>,
    amendments: &Amendments,
    mut each: impl FnMut(Found) -> Result<(), E>,
) -> Result<Vec<Details>, E> {
    let mut report = Report::default();
    let text = input.and_then(|bytes| decode(bytes, &mut report));
    let context = Context { named: format.is_some(), sized: amendments.squares.is_some() };
    let mut drafts = match &text {
        Some(text) => match format.or_else(|| detect::detect(text, &mut report)) {
            Some(format) => format.drafts(text, context, &mut report),
            None => once(None),
        },
        None => once(input.is_none().then(|| Draft::new(None))),
    };

    let source = text.as_ref().map_or("", Cow::as_ref);
    let mut flags = String::new();
    let take = |report: &mut Report, flags: &str| -> Vec<Details> {
        report
            .remarks
            .sort_by_key(|remark| remark.span.map(|span| (span.in_flags, span.range().start)));
        report.remarks.drain(..).map(|remark| Details::new(&remark, source, flags)).collect()
    };
    let (mut next, mut case) = (drafts(&mut report), 0);
    while let Some(mut draft) = next.filter(|_| !report.is_full()) {
        amendments.apply(&mut draft, &mut flags, &mut report);
        let board = draft.finish(&mut report).filter(|_| !report.failed());
        // A board is answered only once the text after it is known to be another board or the
        // end: a surplus line may be a jump that its count left out.
        next = drafts(&mut report);
        case += 1;
        if let Some(board) = board.filter(|_| !report.failed()) {
            let several = case > 1 || next.is_some();
            each(Found { board, case, several, remarks: take(&mut report, &flags) })?;
        }
    }
    if case == 0 && !report.failed() {
        report.error(None, "the input holds no board", "give at least one");
    }
    Ok(take(&mut report, &flags))
}

/// A board, and where it stood in its input.
#[derive(Debug)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command labels boards"))]
pub struct Found {
    /// The board.
    pub board: Board,
    /// Which of the input's boards it is, from 1.
    pub case: usize,
    /// Whether the input has others.
    pub several: bool,
    /// Warnings and notes.
    pub remarks: Vec<Details>,
}

/// The drafts of an input that has at most one.
pub(super) fn once<'a>(mut draft: Option<Draft>) -> Drafts<'a> {
    Box::new(move |_| draft.take())
}
