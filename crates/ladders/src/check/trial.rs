//! Marks one run of a program.

use super::answer::Answer;
use super::mistakes::slips::is_shortest;
use super::run::{Ending, Run};
use crate::Board;
use ladders_text::words::list_items;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    WrongRolls,
    NotANumber,
    Crash,
    Timeout,
    Flood,
    Memory,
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
            Self::Flood => ("output-flood", "the program printed more than 4 MiB"),
            Self::Memory => ("memory-limit", "the program took too much memory"),
        }
    }
}

/// What a judge expects: the least number of rolls, or -1.
pub fn judge_answer(board: &Board) -> i64 {
    board.min_rolls().map_or(-1, i64::from)
}

/// What an output must look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Counts,
    CountsAndRolls,
    /// The rolls of one board, in the writer's own words. See [`Answer`].
    Sequence,
    /// What a function gave, on a line for each board.
    SequenceALine,
}

/// A program's run on some boards.
#[derive(Clone, Debug)]
pub struct Trial {
    pub cases: Vec<Board>,
    pub run: Run,
    form: Form,
    /// `None` if it passed.
    pub verdict: Option<Verdict>,
}

/// The first thing that is wrong with an output.
struct Wrong {
    case: usize,
    verdict: Verdict,
    rolls: Vec<i64>,
}

impl Trial {
    pub fn new(cases: &[Board], run: Run, form: Form) -> Self {
        let trial = Self {
            cases: cases.to_vec(),
            run,
            form,
            verdict: None,
        };
        let verdict = match trial.run.ending {
            Ending::Timeout => Some(Verdict::Timeout),
            Ending::Flood => Some(Verdict::Flood),
            Ending::Memory => Some(Verdict::Memory),
            Ending::Failure(_) | Ending::Signal(_) => Some(Verdict::Crash),
            Ending::Success => trial.first_wrong().map(|wrong| wrong.verdict),
        };
        Self { verdict, ..trial }
    }

    /// Whether the program came to an end that says what it makes of its boards. So does a crash
    /// on a board that cannot be finished, where there is no distance to look up.
    pub fn is_answer(&self) -> bool {
        self.run.succeeded() || self.verdict == Some(Verdict::Crash) && self.cannot_be_finished()
    }

    pub fn is_right_but_for_its_status(&self) -> bool {
        let has_exited = matches!(self.run.ending, Ending::Failure(_));
        has_exited && self.run.errors.is_empty() && self.first_wrong().is_none()
    }

    pub fn is_right_but_reads_on(&self) -> bool {
        let errors = ["EOFError", "NoSuchElementException"];
        errors.iter().any(|error| self.run.errors.contains(error)) && self.first_wrong().is_none()
    }

    pub fn cannot_be_finished(&self) -> bool {
        self.cases.iter().all(|board| board.min_rolls().is_none())
    }

    /// How many of the boards were answered rightly before the failure.
    pub fn cases_passed(&self) -> usize {
        self.first_wrong().map_or(0, |wrong| wrong.case)
    }

    /// The first board that was answered wrongly by a run that ended well, and the rolls given for it.
    pub fn wrong_rolls(&self) -> Option<(&Board, Vec<u32>)> {
        let wrong = self.first_wrong().filter(|_| self.run.succeeded())?;
        let rolls = wrong.rolls.iter().map(|&roll| roll.try_into().unwrap_or(0));
        Some((&self.cases[wrong.case], rolls.collect()))
    }

    /// The count that the program gave the first board, if it ran well and answered in numbers.
    pub fn number(&self) -> Option<i64> {
        if !matches!(
            self.verdict,
            None | Some(Verdict::WrongAnswer | Verdict::WrongRolls)
        ) {
            return None;
        }
        match self.sequences() {
            Some(sequences) => sequences[0].count(),
            None => list_items(&self.run.output).next()?.parse().ok(),
        }
    }

    /// Whether it ran well and gave each board an answer, right or wrong.
    pub fn answers_each(&self) -> bool {
        let is_one_each = self.run.output.split_whitespace().count() == self.cases.len();
        self.number().is_some() && (is_one_each || self.form != Form::Counts)
    }

    /// What was read for each board, where the answer is a sequence.
    pub fn sequences(&self) -> Option<Vec<Answer>> {
        let texts: Vec<&str> = match self.form {
            Form::Counts | Form::CountsAndRolls => return None,
            Form::Sequence => vec![&self.run.output],
            Form::SequenceALine => self.run.output.lines().collect(),
        };
        let texts = texts.into_iter().chain(std::iter::repeat(""));
        let read = if self.form == Form::Sequence {
            Answer::read
        } else {
            Answer::returned
        };
        Some(
            self.cases
                .iter()
                .zip(texts)
                .map(|(board, text)| read(text, board))
                .collect(),
        )
    }

    /// What was read for the first board, where the answer is a sequence.
    pub fn answer(&self) -> Answer {
        self.sequences()
            .and_then(|all| all.into_iter().next())
            .unwrap_or(Answer::Nothing)
    }

    /// What was read for each board, and any surplus.
    pub fn answers(&self) -> Vec<Answer> {
        self.sequences().unwrap_or_else(|| self.numbers())
    }

    fn first_wrong(&self) -> Option<Wrong> {
        (0..).zip(self.answers()).find_map(|(case, answer)| {
            // An answer too many is held against the last board.
            let (case, board) = (usize::min(case, self.cases.len() - 1), self.cases.get(case));
            let verdict = match (board, answer.count()) {
                (_, None) => Verdict::NotANumber,
                (Some(board), Some(count)) if count == judge_answer(board) => {
                    if count < 0 || self.form == Form::Counts || is_shortest(board, answer.rolls())
                    {
                        return None;
                    }
                    Verdict::WrongRolls
                }
                _ => Verdict::WrongAnswer,
            };
            Some(Wrong {
                case,
                verdict,
                rolls: answer.rolls().into(),
            })
        })
    }

    /// The answers of an output that may hold nothing but numbers: one a board, and any surplus.
    fn numbers(&self) -> Vec<Answer> {
        let (output, with_rolls) = (&self.run.output, self.form == Form::CountsAndRolls);
        let words: Vec<&str> = if with_rolls {
            list_items(output).collect()
        } else {
            output.split_whitespace().collect()
        };
        let numbers: Result<Vec<i64>, _> = words.iter().map(|word| word.parse()).collect();
        let mut numbers = numbers.unwrap_or_default().into_iter();
        let mut answers = Vec::new();
        while let Some(count) = numbers.next().filter(|_| answers.len() <= self.cases.len()) {
            let length = match usize::try_from(count) {
                Ok(_) if with_rolls && answers.len() + 1 == self.cases.len() => usize::MAX,
                Ok(count) if with_rolls => count,
                _ => 0,
            };
            answers.push(Answer::Rolls {
                count: Some(count),
                rolls: numbers.by_ref().take(length).collect(),
            });
        }
        answers.resize(answers.len().max(self.cases.len()), Answer::Nothing);
        answers
    }
}
