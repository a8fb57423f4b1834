//! Marks one run of a program.

use super::answer::{Answer, Reader};
use super::form::Form;
use super::run::{Ending, Run};
use crate::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    WrongRolls,
    NotANumber,
    Crash,
    Timeout,
    OutputLimit,
    MemoryLimit,
}

impl Verdict {
    /// Its name in JSON, and its words.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::WrongAnswer => ("wrong-answer", "wrong answer"),
            Self::WrongRolls => (
                "wrong-rolls",
                "the count is right, but the rolls are not a shortest game",
            ),
            Self::NotANumber => ("not-a-number", "the output is not a number"),
            Self::Crash => ("crash", "the program crashed"),
            Self::Timeout => ("timeout", "the program ran out of time"),
            Self::OutputLimit => ("output-flood", "the program printed more than 4 MiB"),
            Self::MemoryLimit => ("memory-limit", "the program took too much memory"),
        }
    }
}

/// What a judge expects: the least number of rolls, or -1.
pub fn judge_answer(board: &Board) -> i64 {
    board.min_rolls().map_or(-1, i64::from)
}

/// A program's run on some boards.
#[derive(Clone, Debug)]
pub struct Trial {
    pub cases: Vec<Board>,
    pub run: Run,
    pub form: Form,
    /// What was given for each board, and the first surplus.
    pub answers: Vec<Answer>,
    /// The first board that was answered wrongly, and how.
    wrong: Option<(usize, Verdict)>,
    /// `None` if it passed.
    pub verdict: Option<Verdict>,
}

impl Trial {
    pub fn new(cases: &[Board], mut run: Run, reader: &Reader) -> Self {
        let given = run.answers.take();
        let mut trial = Self {
            cases: cases.to_vec(),
            answers: given.unwrap_or_else(|| reader.read(&run.output, cases)),
            run,
            form: reader.form(),
            wrong: None,
            verdict: None,
        };
        let is_strict = matches!(reader, Reader::Adapter(adapter) if adapter.is_strict);
        trial.wrong = trial.first_wrong(is_strict);
        // The exercise lets a program say that there is no game by a message and its exit status.
        let gives_up = matches!(reader, Reader::Adapter(_))
            && trial.wrong.is_none()
            && trial.cannot_be_finished()
            && trial.run.errors.trim().lines().count() < 2;
        trial.verdict = match trial.run.ending {
            Ending::Timeout => Some(Verdict::Timeout),
            Ending::Flood => Some(Verdict::OutputLimit),
            Ending::Memory => Some(Verdict::MemoryLimit),
            Ending::Failure(_) if gives_up => None,
            Ending::Failure(_) | Ending::Signal(_) => Some(Verdict::Crash),
            Ending::Success => trial.wrong.map(|(_, verdict)| verdict),
        };
        trial
    }

    /// Whether the program came to an end that says what it makes of its boards. So does a crash
    /// on a board that cannot be finished, where there is no distance to look up.
    pub fn is_answer(&self) -> bool {
        self.run.succeeded() || self.verdict == Some(Verdict::Crash) && self.cannot_be_finished()
    }

    /// An answer stands, though the program then waits for Enter or exits badly.
    pub fn has_right_answers(&self) -> bool {
        self.wrong.is_none() && !self.run.is_endless()
    }

    pub fn is_right_but_for_its_status(&self) -> bool {
        let has_exited = matches!(self.run.ending, Ending::Failure(_));
        has_exited && self.run.errors.is_empty() && self.wrong.is_none()
    }

    pub fn is_right_but_reads_on(&self) -> bool {
        let errors = ["EOFError", "NoSuchElementException"];
        errors.iter().any(|error| self.run.errors.contains(error)) && self.wrong.is_none()
    }

    pub fn cannot_be_finished(&self) -> bool {
        self.cases.iter().all(|board| board.min_rolls().is_none())
    }

    /// How many of the boards were answered rightly before the failure.
    pub fn cases_passed(&self) -> usize {
        self.wrong.map_or(0, |(case, _)| case)
    }

    /// The first board that was answered wrongly by a run that ended well, and that answer.
    pub fn wrong_answer(&self) -> Option<(&Board, &Answer)> {
        let (case, _) = self.wrong.filter(|_| self.run.succeeded())?;
        Some((&self.cases[case], &self.answers[case]))
    }

    /// The count that the program gave the first board, if it ran well and answered in numbers.
    pub fn number(&self) -> Option<i64> {
        match self.verdict {
            None | Some(Verdict::WrongAnswer | Verdict::WrongRolls) => {
                self.answers[0].count(self.form, &self.cases[0])
            }
            Some(_) => None,
        }
    }

    /// Whether it ran well and gave each board an answer, right or wrong.
    pub fn answers_each(&self) -> bool {
        self.number().is_some()
            && self.answers.len() == self.cases.len()
            && !self.answers.contains(&Answer::Nothing)
    }

    /// If it `is_strict`, a right game is wrong unless it is given as its rolls.
    fn first_wrong(&self, is_strict: bool) -> Option<(usize, Verdict)> {
        self.answers.iter().enumerate().find_map(|(case, answer)| {
            // An answer too many is held against the last board.
            let Some(board) = self.cases.get(case) else {
                return Some((case - 1, Verdict::WrongAnswer));
            };
            let has_slipped = is_strict
                && board.min_rolls().is_some()
                && (self.form == Form::COUNT || !Form::ROLLS.is_shortest(board, answer.numbers()));
            let fault = answer.fault(self.form, board);
            Some((case, fault.or(has_slipped.then_some(Verdict::WrongRolls))?))
        })
    }
}
