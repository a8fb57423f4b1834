//! The flags that say what is asked of a program.

use std::path::PathBuf;
use std::time::Duration;

use ladders::format::Format;

use super::args::{formats, is_judge, seconds};
use super::input::{Advice, Source};
use super::outcome::{Failure, Outcome};
use crate::check::program::Terms;
use crate::check::task::Task;

const ADVICE: Advice =
    Advice { how_to_give: "give --on a board's file, or example", takes_flags: false };

#[derive(clap::Args)]
pub struct TaskFlags {
    /// The judge that the program is written for
    #[arg(value_parser = formats(is_judge), ignore_case = true)]
    judge: Format,
    /// The function to call, if it does not have the judge's name
    #[arg(long, value_name = "NAME", value_parser = name)]
    function: Option<String>,
    /// Try this one board, as for a program that has the board written into it
    #[arg(long, value_name = "BOARD", conflicts_with_all = ["seed", "boards"])]
    on: Option<PathBuf>,
    /// The program prints the count and then the rolls
    #[arg(long)]
    with_rolls: bool,
    /// Picks the boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many boards to try
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    boards: u32,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    timeout: Duration,
}

/// It goes into a driver's source, so it must be a name and no more.
fn name(text: &str) -> Result<String, &'static str> {
    let is_name = text.starts_with(|c: char| !c.is_numeric())
        && text.chars().all(|c| c.is_alphanumeric() || c == '_');
    is_name
        .then(|| text.into())
        .ok_or("write the name alone, with no class or brackets, such as play")
}

impl TaskFlags {
    pub fn task(&self) -> Outcome<Task> {
        let terms = Terms { with_rolls: self.with_rolls, timeout: self.timeout };
        let mut task = Task::new(self.judge, terms, self.seed, self.boards as usize);
        if let Some(name) = &self.function {
            task = task.with_function(name.clone())?;
        }
        if self.on.is_none() {
            return Ok(task);
        }
        let mut boards = Vec::new();
        Source::all(self.on.as_slice(), false, ADVICE)?[0].read(&[], ADVICE, |case| {
            boards.push(case.board);
            let several = || {
                Failure::new(
                    "--on takes one board, and this input holds several",
                    "put the board in a file of its own",
                )
            };
            case.is_last.then_some(()).ok_or_else(several)
        })?;
        Ok(task.on(boards.pop().ok_or(Failure::Reported)?)?)
    }
}
