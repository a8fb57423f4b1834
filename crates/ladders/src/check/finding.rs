//! What trying a program found.

use super::judges::Judge;
use super::mistakes::Mistake;
use super::score::Tally;
use super::task::Task;
use super::trial::{Trial, Verdict};

#[derive(Clone, Debug)]
pub struct Finding {
    pub task: Task,
    /// Whether the boards were the program's own, and copies of that.
    pub is_written_in: bool,
    pub boards_tried: usize,
    /// Those before the first failure.
    pub boards_passed: usize,
    pub warnings: Vec<String>,
    /// For a pass on boards that were not the judge's own, the mistakes that they could not show.
    pub untested: Vec<&'static str>,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub verdict: Verdict,
    pub trial: Trial,
    /// The boards as the judge writes them.
    pub input: String,
    /// The judge's answer for each.
    pub expected: Vec<String>,
    /// Whether shrinking came to its end in the time that it has.
    pub is_smallest: bool,
    pub mistake: Option<Mistake>,
    /// How the program is given a board, if it failed on the very first.
    pub interface: Option<String>,
    /// If its board is written in, how the copy that failed differs.
    pub rewritten: Option<Rewritten>,
    /// The call that fails, in the program's own language, if it is short to write.
    pub call: Option<String>,
    /// If a score is wanted.
    pub tally: Option<Tally>,
}

#[derive(Clone, Debug)]
pub struct Rewritten {
    /// Such as "lines 2, 3".
    pub place: String,
    /// None, if the program failed as it is.
    pub lines: Vec<String>,
}

impl Failure {
    /// Of a trial that did not pass, with nothing more known of it.
    pub fn new(judge: &Judge, trial: Trial) -> Self {
        Self {
            verdict: trial.verdict.unwrap_or(Verdict::WrongAnswer),
            input: judge.input(&trial.cases),
            expected: trial
                .cases
                .iter()
                .map(|board| judge.expected(board).to_string())
                .collect(),
            trial,
            is_smallest: true,
            mistake: None,
            interface: None,
            rewritten: None,
            call: None,
            tally: None,
        }
    }
}
