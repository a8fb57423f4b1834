//! Checks a Rust closure, by playing the part of the program that would call it.

use std::time::Duration;

use ladders_text::words::Joined;

use super::answer::Answer;
use super::feedback::Feedback;
use super::job::Mode;
use super::run::{Ending, Run};
use super::state_machine::{Check, Step};
use super::task::Task;
use crate::Board;

impl Task {
    /// Checks a `solver` that gives the rolls of a shortest game, or `None` if there is no game.
    /// Where the judge wants only the count, only their number is looked at. The solver runs on this
    /// thread with no time limit, and a panic in it is not caught. The [module](super) has an example.
    pub fn check(&self, mut solver: impl FnMut(&Board) -> Option<Vec<u32>>) -> Feedback {
        // The feedback speaks of a function where that gives rolls too, and otherwise of a program.
        let mut check = match Check::of_function(self, |_| self.usual().wants_rolls) {
            Ok((check, _)) => check,
            Err(_) => Check::without_source(self),
        };
        loop {
            match check.step(Duration::ZERO) {
                Step::Run(job) if job.mode == Mode::Plain => {
                    let games: Vec<_> = job.boards.iter().map(&mut solver).collect();
                    job.report(Ok(self.run_of(&games)));
                }
                Step::Build(_) | Step::Run(_) | Step::Wait => {}
                Step::Done(feedback) => return feedback,
            }
        }
    }

    fn run_of(&self, games: &[Option<Vec<u32>>]) -> Run {
        let shown = |game: &Option<Vec<u32>>| match game {
            None => "-1\n".into(),
            Some(rolls) if self.usual().wants_rolls => format!("{rolls:?}\n"),
            Some(rolls) if self.with_rolls => format!("{} {}\n", rolls.len(), Joined(rolls, " ")),
            Some(rolls) => format!("{}\n", rolls.len()),
        };
        let answer = |game: &Option<Vec<u32>>| match game {
            None => Answer::Impossible,
            Some(rolls) if self.usual().wants_rolls || self.with_rolls => {
                Answer::of(None, rolls.iter().copied().map(i64::from).collect())
            }
            Some(rolls) => Answer::of(None, vec![i64::from(rolls.len() as u32)]),
        };
        Run {
            answers: Some(games.iter().map(answer).collect()),
            ..Run::new(
                Ending::Success,
                games.iter().map(shown).collect::<String>(),
                "",
            )
        }
    }
}
