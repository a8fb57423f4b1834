//! The classroom exercise: `SQUARES N M`, N ladders, M snakes. Inputs may follow one another.

use super::numbers::Numbers;
use crate::format::draft::{Draft, Drafts};
use crate::format::report::past_the_limit;

pub fn drafts(text: &str) -> Drafts<'_> {
    let mut numbers = Numbers::new(text);
    Box::new(move |report| {
        if numbers.is_at_end() {
            return None;
        }
        let (squares, span) = numbers.count("squares", report)?;
        let Ok(size) = squares.try_into() else {
            let cause = &past_the_limit(squares);
            return report.refuse(span, cause, "use a smaller board");
        };
        let mut draft = Draft::new(None);
        draft.set_squares(size, span);
        numbers.ladders_and_snakes(&mut draft, report)?;
        Some(draft)
    })
}
