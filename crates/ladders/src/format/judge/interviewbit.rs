//! "Snake Ladder Problem!": the ladders `A` and the snakes `B`, on 100 squares.

use super::lists::{Arguments, has_only};
use crate::board::jump::Kind;
use crate::format::draft::{Draft, Drafts};

pub const SQUARES: u32 = 100;

pub fn fits(text: &str) -> bool {
    has_only(text, &["A", "B"])
}

pub fn drafts(text: &str) -> Drafts<'_> {
    let mut arguments = Arguments::new(text, "A = [ [32, 62] [42, 68] ] B = [ [95, 13] ]");
    Box::new(move |report| {
        if arguments.is_at_end() {
            return None;
        }
        let mut draft = Draft::new(Some(SQUARES));
        arguments.jumps("A", Kind::Ladder, &mut draft, report)?;
        arguments.jumps("B", Kind::Snake, &mut draft, report)?;
        Some(draft)
    })
}
