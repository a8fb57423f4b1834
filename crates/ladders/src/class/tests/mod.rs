//! A class on bytes alone. Nothing is run: each program is given the feedback that its text asks for.

mod downloads;
mod programs;
mod returns;
mod sheets;

use std::sync::LazyLock;

use ladders_text::archive;

use super::{Class, Folder};
use crate::Board;
use crate::check::{Feedback, Refusal, Submission, Task};
use crate::format::Format;

const RIGHT: &str = "def shortest_rolls(squares, ladders, snakes): return 'right'\n";
const BACKWARDS: &str = "def shortest_rolls(squares, ladders, snakes): return 'backwards'\n";
/// It gives as many rolls as it should, and so gets half marks.
const SEVENS: &str = "def shortest_rolls(squares, ladders, snakes): return 'sevens'\n";

static TASK: LazyLock<Task> = LazyLock::new(|| {
    Task::new(Format::Exercise)
        .unwrap()
        .boards(20)
        .scored(true)
        .option_names(|it| Some(format!("--{it}")))
});

fn zip(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    archive::zip(files.iter().map(|(name, bytes)| (*name, bytes.as_ref())))
}

fn class(files: &[(&str, impl AsRef<[u8]>)]) -> Class {
    Class::new(
        &TASK,
        vec![Folder::from_zip("all.zip", zip(files)).unwrap()],
    )
    .unwrap()
}

/// The class, and the cells of each row.
fn marked(files: &[(&str, impl AsRef<[u8]>)]) -> (Class, Vec<[String; 9]>) {
    let (mut class, mut rows) = (class(files), Vec::new());
    for (index, (_, program)) in class.programs().into_iter().enumerate() {
        let feedback = program.map_or_else(Feedback::not_run, |submission| {
            let text = submission.text();
            TASK.check(|board: &Board| {
                let mut rolls = board.solve().ok()?.rolls().to_vec();
                if text.contains("backwards") {
                    rolls.reverse();
                } else if text.contains("sevens") {
                    rolls.fill(7);
                }
                Some(rolls)
            })
        });
        rows.push(class.record(index, feedback).cells());
    }
    (class, rows)
}

/// For each row, the names of its program's files, or else why it has none.
fn contents(class: &Class) -> Vec<String> {
    let each = |(_, program): (_, Result<Submission, Refusal>)| match program {
        Ok(submission) => submission
            .files()
            .map(|(name, _)| name)
            .collect::<Vec<_>>()
            .join(" "),
        Err(why) => why.cause(),
    };
    class.programs().into_iter().map(each).collect()
}
