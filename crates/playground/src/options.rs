//! What is asked of a program, as the page's form has it.

use std::time::Duration;

use ladders::Board;
use ladders::check::{Refusal, Task};
use ladders::format::Format;
use serde::Deserialize;

use crate::Answer;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    judge: String,
    function: String,
    seconds: f64,
    boards: Option<usize>,
    /// `None` is the usual one, whose boards are kept.
    pub seed: Option<u64>,
    with_rolls: bool,
    is_on_this_board: bool,
}

/// The label of the field for a method of [`Task`].
fn label(method: &str) -> Option<String> {
    let label = match method {
        "function" => "Function",
        "timeout" => "Time limit",
        "boards" => "Boards",
        "with_rolls" => "With rolls",
        _ => return None,
    };
    Some(format!("“{label}” (in Options)"))
}

/// A pupil's feedback is read away from the page, so it says how to try a board with the command.
fn label_in_a_class(method: &str) -> Option<String> {
    label(method).or((method == "on").then(|| "--on".into()))
}

impl Options {
    /// A task's clones share its boards, so the one for each judge is kept in `known`.
    pub fn task(&self, known: &mut Vec<Task>, board: Board, is_class: bool) -> Answer<Task> {
        let judge: Format = self.judge.parse()?;
        let task = if let Some(task) = known.iter().find(|task| task.judge() == judge) {
            task.clone()
        } else {
            let task = Task::new(judge).ok_or("this is no judge")?;
            known.push(task.clone());
            task
        };
        let mut task = (task.option_names(if is_class { label_in_a_class } else { label }))
            .scored(is_class)
            .timeout(Duration::try_from_secs_f64(self.seconds)?)
            .with_rolls(self.with_rolls);
        if let Some(seed) = self.seed {
            task = task.seed(seed);
        }
        if let Some(count) = self.boards {
            task = task.boards(count);
        }
        if !self.function.trim().is_empty() {
            task = task.function(self.function.trim())?;
        }
        if self.is_on_this_board {
            let help = "change the board, or untick “Only this page's board” in Options";
            task = task
                .on(board)
                .map_err(|why| Refusal::new(why.cause(), help))?;
        }
        Ok(task)
    }
}
