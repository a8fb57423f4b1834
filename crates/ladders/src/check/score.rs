//! How much of the task a program does, as a suggestion for its grade.

use ladders_text::words::counted;

use super::form::Form;
use super::mailbox::Pipeline;
use super::mistakes::needs_search;
use super::program::Program;
use super::refusal::Result;
use super::trial::{Trial, Verdict, judge_answer};
use crate::Board;

const BOARDS: usize = 40;
/// After so many, the other boards are not tried.
const MAX_TIMEOUTS: usize = 3;
/// A failure gets no more than this.
const CAP: f64 = 0.9;
/// One named mistake leaves at least this.
const FLOOR: f64 = 0.5;

fn may_go_on(trials: &[Trial]) -> bool {
    trials
        .iter()
        .filter(|it| it.verdict == Some(Verdict::Timeout))
        .count()
        < MAX_TIMEOUTS
}

/// How a program that failed does on some boards.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    boards: usize,
    /// Those that were not tried count as missed.
    untried: usize,
    least: usize,
    /// `None` where the judge wants only the count.
    finished: Option<usize>,
}

impl Tally {
    /// Each of the `trials` is of one of the `boards`.
    fn new(trials: &[Trial], boards: usize, wants_rolls: bool) -> Self {
        // An answer stands, though the program then waits for Enter or exits badly.
        let answered = trials
            .iter()
            .filter(|it| it.run.succeeded() || it.verdict == Some(Verdict::Crash));
        let mut least = 0;
        let mut finished = 0;
        for trial in answered {
            let board = &trial.cases[0];
            let answer = &trial.answers[0];
            least += usize::from(answer.count(trial.form, board) == Some(judge_answer(board)));
            finished += usize::from(Form::ROLLS.is_game(board, answer.numbers()));
        }
        let finished = wants_rolls.then_some(finished);
        Self {
            boards,
            untried: boards - trials.len(),
            least,
            finished,
        }
    }

    /// Tries it on boards that a guess gets wrong, one in a run, so that a crash costs only one.
    pub async fn of(program: &Program<'_>) -> Result<Self> {
        let Program {
            mailbox,
            task,
            judge,
            ..
        } = program;
        mailbox.lock().activity = "working out a score";
        let boards: Vec<&Board> = match &task.only {
            Some(board) => vec![board],
            None => program
                .boards()
                .0
                .pool
                .iter()
                .filter(|it| needs_search(it))
                .take(BOARDS)
                .collect(),
        };
        let (mut pipeline, mut left) = (Pipeline::new(mailbox), boards.iter());
        let mut start = || Some(program.trial(std::slice::from_ref(left.next()?), task.timeout));
        let mut trials = Vec::new();
        while may_go_on(&trials)
            && let Some(trial) = pipeline.next(&mut start).await.transpose()?
        {
            trials.push(trial);
        }
        Ok(Self::new(
            &trials,
            boards.len(),
            judge.wants_rolls || task.with_rolls,
        ))
    }

    /// To four decimals.
    fn share(self) -> f64 {
        let halves = self.least + self.finished.unwrap_or(self.least);
        (halves as f64 / (2 * self.boards.max(1)) as f64 * 1e4).round() / 1e4
    }

    pub fn score(self, is_named: bool) -> f64 {
        self.share().clamp(if is_named { FLOOR } else { 0.0 }, CAP)
    }

    /// How the score comes about, in sentences.
    pub fn explanation(self, is_named: bool) -> String {
        let Self {
            boards,
            untried,
            least,
            finished,
        } = self;
        let rolls = finished.map(|finished| {
            format!(", and the rolls really finished the game on {finished}. Each is worth half")
        });
        let late = (untried > 0).then(|| {
            format!(" After {MAX_TIMEOUTS} timeouts, the last {untried} were counted as missed.")
        });
        let bound = match self.score(is_named).total_cmp(&self.share()) {
            std::cmp::Ordering::Less => format!(" A program that fails gets at most {CAP}."),
            std::cmp::Ordering::Equal => String::new(),
            std::cmp::Ordering::Greater => {
                format!(" One known mistake explains it all, so it gets at least {FLOOR}.")
            }
        };
        format!(
            "Of {}, the number of rolls was the least on {least}{}.{}{bound}",
            counted(boards, "board"),
            rolls.unwrap_or_default(),
            late.unwrap_or_default(),
        )
    }
}
