//! Checks a Rust closure, by playing the part of the program that would call it.

use std::time::Duration;

use super::feedback::Feedback;
use super::job::Mode;
use super::run::{Ending, Run};
use super::state_machine::{Check, Step};
use super::task::Task;
use crate::Board;
use ladders_text::words::Joined;

impl Task {
    /// Checks a `solver` that gives the rolls of a shortest game, or `None` if there is no game.
    /// Where the judge wants only the count, only their number is looked at. The solver runs on this
    /// thread with no time limit, and a panic in it is not caught. The [module](super) has an example.
    pub fn check(&self, mut solver: impl FnMut(&Board) -> Option<Vec<u32>>) -> Feedback {
        let judge = self.usual();
        let mut answer = |board| match solver(&board) {
            None => "-1\n".into(),
            Some(rolls) if judge.wants_rolls => format!("{rolls:?}\n"),
            Some(rolls) if self.with_rolls => format!("{} {}\n", rolls.len(), Joined(&rolls, " ")),
            Some(rolls) => format!("{}\n", rolls.len()),
        };
        // Only a function's rolls are read as one list on a line.
        let mut check = match Check::of_function(self, |_| judge.wants_rolls) {
            Ok((check, _)) => check,
            Err(_) => Check::without_source(self),
        };
        loop {
            match check.step(Duration::ZERO) {
                Step::Run(job) if job.mode == Mode::Plain => {
                    let output: String = job.boards.iter().cloned().map(&mut answer).collect();
                    job.report(Ok(Run::new(Ending::Success, output, "")));
                }
                Step::Build(_) | Step::Run(_) | Step::Wait => {}
                Step::Done(feedback) => return feedback,
            }
        }
    }
}
