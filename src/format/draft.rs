//! A board as it was written, with the place of each part. Every reader makes one of these.

use super::report::{Report, Span};
use crate::board::builder::Kind;
use crate::board::validate::{MAX_SQUARES, Place, validate};
use crate::board::{Board, BoardBuilder, Jump};

/// The size of a board that states none.
const USUAL_SQUARES: u32 = 100;

pub(super) struct Draft {
    pub(super) board: BoardBuilder,
    /// Whether `board.squares` came from the input, its format or a flag.
    pub(super) sized: bool,
    pub(super) spans: Spans,
}

#[derive(Default)]
pub(super) struct Spans {
    pub(super) squares: Option<Span>,
    pub(super) columns: Option<Span>,
    pub(super) start: Option<Span>,
    pub(super) dice: Option<Span>,
    /// One for each jump of the board.
    pub(super) jumps: Vec<Span>,
}

impl Draft {
    pub(super) fn new(squares: Option<u32>) -> Self {
        Self {
            board: Board::builder(squares.unwrap_or(USUAL_SQUARES)),
            sized: squares.is_some(),
            spans: Spans::default(),
        }
    }

    pub(super) fn set_squares(&mut self, squares: u32, span: Span) {
        (self.board.squares, self.sized, self.spans.squares) = (squares, true, Some(span));
    }

    /// After an error about the size, lets every jump fit, so that one fault gives one error.
    pub(super) fn give_up_on_size(&mut self) {
        (self.board.squares, self.sized) = (MAX_SQUARES, true);
    }

    #[inline]
    pub(super) fn add_jump(&mut self, jump: Jump, kind: Kind, span: Span) {
        self.board.jumps.push((jump, kind));
        self.spans.jumps.push(span);
    }

    /// Removes the jumps whose squares `doomed` picks.
    pub(super) fn remove_jumps(&mut self, doomed: impl Fn(u32) -> bool) {
        let mut jumps = self.board.jumps.iter();
        self.spans.jumps.retain(|_| jumps.next().is_some_and(|(jump, _)| !doomed(jump.from)));
        self.board.jumps.retain(|(jump, _)| !doomed(jump.from));
    }

    /// The highest square that a jump touches, and the place of that jump.
    pub(super) fn highest_square(&self) -> Option<(u32, Span)> {
        let tops = self.board.jumps.iter().map(|(jump, _)| jump.from.max(jump.to));
        tops.zip(self.spans.jumps.iter().copied()).max_by_key(|&(top, _)| top)
    }

    /// Validates the draft, and reports each flaw at its place.
    pub(super) fn finish(mut self, report: &mut Report) -> Option<Board> {
        if !self.sized {
            self.assume_size(report);
        }
        let (board, flaws) = validate(self.board);
        for flaw in flaws {
            let span = match flaw.place {
                Place::Squares => self.spans.squares,
                Place::Columns => self.spans.columns,
                Place::Start => self.spans.start,
                Place::Dice => self.spans.dice,
                Place::Jump(index) => Some(self.spans.jumps[index]),
            };
            if flaw.fatal {
                report.error(span, flaw.cause, flaw.mend);
            } else {
                report.warn(span, flaw.cause, flaw.mend);
            }
        }
        board
    }

    fn assume_size(&mut self, report: &mut Report) {
        match self.highest_square() {
            Some((square, span)) if square > USUAL_SQUARES => {
                let cause = format!(
                    "no size is stated, and square {square} does not fit the usual {USUAL_SQUARES}"
                );
                report.error(span, cause, "correct the jump, or give the size with --squares");
                self.give_up_on_size();
            }
            _ if report.failed() => {}
            _ => report.note(
                format!("no size is stated, so the board has {USUAL_SQUARES} squares"),
                "for another size, use --squares",
            ),
        }
    }
}
