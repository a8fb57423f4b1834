//! What a program's output says of each board.

use ladders_text::words::list_items;

use super::experiment::Adapter;
use super::form::Form;
use super::trial::{Verdict, judge_answer};
use crate::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Nothing,
    Impossible,
    Game {
        /// The number of rolls, if it is given beside the game.
        count: Option<i64>,
        /// In the [`Reader`]'s form.
        numbers: Vec<i64>,
        /// The lines of output that they were found in, if that took a search.
        lines: String,
    },
}

impl Answer {
    pub fn of(count: Option<i64>, numbers: Vec<i64>) -> Self {
        Self::Game {
            count,
            numbers,
            lines: String::new(),
        }
    }

    /// How many rolls it says that the board takes.
    pub fn count(&self, form: Form, board: &Board) -> Option<i64> {
        match self {
            Self::Nothing => None,
            Self::Impossible => Some(-1),
            Self::Game { count, numbers, .. } => count.or(Some(form.count(board, numbers))),
        }
    }

    pub fn fault(&self, form: Form, board: &Board) -> Option<Verdict> {
        match self.count(form, board) {
            None => Some(Verdict::NotANumber),
            Some(count) if count != judge_answer(board) => Some(Verdict::WrongAnswer),
            Some(0..) if !form.is_shortest(board, self.numbers()) => Some(Verdict::WrongRolls),
            Some(_) => None,
        }
    }

    pub fn numbers(&self) -> &[i64] {
        match self {
            Self::Game { numbers, .. } => numbers,
            Self::Nothing | Self::Impossible => &[],
        }
    }
}

/// Where the answers stand in an output.
#[derive(Clone)]
pub enum Reader {
    Counts,
    CountsAndRolls,
    /// The exercise leaves that to the program.
    Adapter(Box<Adapter>),
}

impl Reader {
    pub fn form(&self) -> Form {
        match self {
            Self::Counts => Form::COUNT,
            Self::CountsAndRolls => Form::ROLLS,
            Self::Adapter(adapter) => adapter.form(),
        }
    }

    /// An answer for each of the `cases`, and the first surplus.
    pub fn read(&self, output: &str, cases: &[Board]) -> Vec<Answer> {
        let mut answers = match self {
            Self::Counts => counts(output, cases.len()),
            Self::CountsAndRolls => counts_and_rolls(output, cases.len()),
            Self::Adapter(adapter) => adapter.read(output, cases),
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
    let counts = only_numbers(output.split_whitespace()).into_iter();
    let answers = counts.map(|count| Answer::of(None, vec![count]));
    answers.take(cases + 1).collect()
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
        answers.push(Answer::of(Some(count), rolls));
    }
    answers
}
