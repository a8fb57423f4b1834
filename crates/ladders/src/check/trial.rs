//! Marks one run of a program.

use ladders_text::words::list_items;

use super::answer::Answer;
use super::mistakes::slips::is_shortest;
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

impl Form {
    /// An answer for each of the `cases`, and the first surplus.
    fn read(self, output: &str, cases: &[Board]) -> Vec<Answer> {
        let mut answers = match self {
            Self::Counts => counts(output, cases.len()),
            Self::CountsAndRolls => counts_and_rolls(output, cases.len()),
            Self::Sequence => vec![Answer::read(output, &cases[0])],
            Self::SequenceALine => {
                let lines = output.lines().zip(cases);
                lines
                    .map(|(line, board)| Answer::returned(line, board))
                    .collect()
            }
        };
        answers.resize(answers.len().max(cases.len()), Answer::Nothing);
        answers
    }
}

/// No numbers at all, unless every word is one.
fn only_numbers<'a>(words: impl Iterator<Item = &'a str>) -> Vec<i64> {
    words
        .map(str::parse)
        .collect::<Result<_, _>>()
        .unwrap_or_default()
}

fn counts(output: &str, cases: usize) -> Vec<Answer> {
    let numbers = only_numbers(output.split_whitespace())
        .into_iter()
        .take(cases + 1);
    numbers
        .map(|count| Answer::Rolls {
            count: Some(count),
            rolls: Vec::new(),
        })
        .collect()
}

fn counts_and_rolls(output: &str, cases: usize) -> Vec<Answer> {
    let mut numbers = only_numbers(list_items(output)).into_iter();
    let mut answers = Vec::new();
    while answers.len() <= cases
        && let Some(count) = numbers.next()
    {
        let length = match usize::try_from(count) {
            // The last board's rolls are all that is left, however many it says there are.
            Ok(_) if answers.len() + 1 == cases => usize::MAX,
            Ok(count) => count,
            Err(_) => 0,
        };
        let rolls = numbers.by_ref().take(length).collect();
        answers.push(Answer::Rolls {
            count: Some(count),
            rolls,
        });
    }
    answers
}

/// A program's run on some boards.
#[derive(Clone, Debug)]
pub struct Trial {
    pub cases: Vec<Board>,
    pub run: Run,
    form: Form,
    /// What was given for each board, and the first surplus.
    pub answers: Vec<Answer>,
    /// `None` if it passed.
    pub verdict: Option<Verdict>,
}

/// The first thing that is wrong with an output.
struct Wrong<'a> {
    case: usize,
    verdict: Verdict,
    rolls: &'a [i64],
}

impl Trial {
    pub fn new(cases: &[Board], run: Run, form: Form) -> Self {
        let answers = run
            .answers
            .clone()
            .unwrap_or_else(|| form.read(&run.output, cases));
        let trial = Self {
            cases: cases.to_vec(),
            run,
            form,
            answers,
            verdict: None,
        };
        let verdict = match trial.run.ending {
            Ending::Timeout => Some(Verdict::Timeout),
            Ending::Flood => Some(Verdict::OutputLimit),
            Ending::Memory => Some(Verdict::MemoryLimit),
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
        if !self.run.succeeded() {
            return None;
        }
        let wrong = self.first_wrong()?;
        let rolls = if self.form == Form::Counts {
            &[]
        } else {
            wrong.rolls
        };
        let rolls = rolls.iter().map(|&roll| roll.try_into().unwrap_or(0));
        Some((&self.cases[wrong.case], rolls.collect()))
    }

    /// The count that the program gave the first board, if it ran well and answered in numbers.
    pub fn number(&self) -> Option<i64> {
        match self.verdict {
            None | Some(Verdict::WrongAnswer | Verdict::WrongRolls) => self.answers[0].count(),
            Some(_) => None,
        }
    }

    /// Whether it ran well and gave each board an answer, right or wrong.
    pub fn answers_each(&self) -> bool {
        let is_one_each =
            self.answers.len() == self.cases.len() && !self.answers.contains(&Answer::Nothing);
        self.number().is_some() && (is_one_each || self.form != Form::Counts)
    }

    /// What was read for each board, where the answer is a sequence.
    pub fn sequences(&self) -> Option<&[Answer]> {
        match self.form {
            Form::Counts | Form::CountsAndRolls => None,
            Form::Sequence | Form::SequenceALine => Some(&self.answers),
        }
    }

    /// What was read for the first board, where the answer is a sequence.
    pub fn answer(&self) -> &Answer {
        self.sequences()
            .map_or(&Answer::Nothing, |answers| &answers[0])
    }

    fn first_wrong(&self) -> Option<Wrong<'_>> {
        self.answers.iter().enumerate().find_map(|(case, answer)| {
            Some(Wrong {
                verdict: self.fault_of(answer, self.cases.get(case))?,
                // An answer too many is held against the last board.
                case: case.min(self.cases.len() - 1),
                rolls: answer.rolls(),
            })
        })
    }

    /// What is wrong with an answer, which may be one for which there is no board.
    fn fault_of(&self, answer: &Answer, board: Option<&Board>) -> Option<Verdict> {
        let Some(count) = answer.count() else {
            return Some(Verdict::NotANumber);
        };
        let Some(board) = board.filter(|board| judge_answer(board) == count) else {
            return Some(Verdict::WrongAnswer);
        };
        let has_rolls = count >= 0 && self.form != Form::Counts;
        (has_rolls && !is_shortest(board, answer.rolls())).then_some(Verdict::WrongRolls)
    }
}
