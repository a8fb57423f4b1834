//! Where one program's answer stands, once that is known. It is the same for every board.

use super::context::Context;
use super::doubts::Doubt;
use super::output::Output;
use super::slot::Slot;
use crate::Board;
use crate::check::answer::Answer;
use crate::check::form::Form;

/// One way to take a game from an output.
#[derive(Clone, Debug)]
pub struct Reading {
    pub slot: Slot,
    pub count: CountInRun,
    pub form: Form,
    /// What the program calls square 1.
    pub first_square: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountInRun {
    No,
    First,
    Last,
}

impl Reading {
    /// Parts a slot's values into the count and the game.
    pub fn split(&self, mut values: Vec<i64>) -> (Option<i64>, Vec<i64>) {
        if self.form.has_squares() && self.first_square == 0 {
            for square in &mut values {
                *square = square.saturating_add(1);
            }
        }
        let count = match self.count {
            CountInRun::First if !values.is_empty() => Some(values.remove(0)),
            CountInRun::Last => values.pop(),
            CountInRun::First | CountInRun::No => None,
        };
        (count, values)
    }
}

#[derive(Clone, Debug)]
pub struct Adapter {
    /// Those that led to the answer on the easy boards. The first is used until it is refuted.
    readings: Vec<Reading>,
    /// Those that led to a game elsewhere in the output.
    earlier: Vec<Reading>,
    /// The slots that had the count.
    pub counts: Vec<Slot>,
    /// Why right answers would not be a pass.
    pub doubt: Option<Doubt>,
    /// Whether a slip of the form fails. If not, only the search is judged.
    pub is_strict: bool,
    /// A function's output has a line for each board.
    is_function: bool,
    /// What stood around its games, to tell them from other numbers where there is no game.
    pub context: Option<Context>,
}

impl Adapter {
    /// Each reading comes with whether it leads to the answer.
    pub fn new(readings: impl Iterator<Item = (Reading, bool)>, is_function: bool) -> Self {
        let mut adapter = Self {
            readings: Vec::new(),
            earlier: Vec::new(),
            counts: Vec::new(),
            doubt: None,
            is_strict: false,
            is_function,
            context: None,
        };
        for (reading, is_the_answer) in readings {
            if is_the_answer {
                adapter.readings.push(reading);
            } else {
                adapter.earlier.push(reading);
            }
        }
        adapter
    }

    pub fn last_list(form: Form, is_function: bool) -> Self {
        let reading = Reading {
            slot: Slot::LastList,
            count: CountInRun::No,
            form,
            first_square: 1,
        };
        Self::new([(reading, true)].into_iter(), is_function)
    }

    pub fn form(&self) -> Form {
        self.readings[0].form
    }

    pub fn read(&self, output: &str, cases: &[Board]) -> Vec<Answer> {
        let outputs = self.outputs(output).into_iter().zip(cases);
        outputs
            .map(|(output, board)| self.answer(&self.readings[0], &output, board))
            .collect()
    }

    /// Takes up the next reading of the answer under which this output is right, if there is one.
    pub fn try_another_reading(&mut self, output: &str, cases: &[Board]) -> bool {
        let outputs = self.outputs(output);
        let mut others = self.readings.iter().skip(1);
        let next = others.position(|reading| self.is_right(reading, &outputs, cases));
        next.map(|next| self.readings.drain(..=next)).is_some()
    }

    /// Whether a game that it prints before its answer is right here.
    pub fn is_right_earlier(&self, output: &str, cases: &[Board]) -> bool {
        let outputs = self.outputs(output);
        let can_finish = cases.iter().all(|board| board.min_rolls().is_some());
        let mut earlier = self.earlier.iter();
        can_finish && earlier.any(|reading| self.is_right(reading, &outputs, cases))
    }

    fn outputs(&self, output: &str) -> Vec<Output> {
        if self.is_function {
            output.lines().map(Output::new).collect()
        } else {
            vec![Output::new(output)]
        }
    }

    fn is_right(&self, reading: &Reading, outputs: &[Output], cases: &[Board]) -> bool {
        outputs.iter().zip(cases).all(|(output, board)| {
            let answer = self.answer(reading, output, board);
            answer.fault(reading.form, board).is_none()
        })
    }

    fn answer(&self, reading: &Reading, output: &Output, board: &Board) -> Answer {
        let mut place = reading.slot.find_in(output);
        if let Some(context) = self
            .context
            .as_ref()
            .filter(|_| board.min_rolls().is_none())
        {
            // The slot is right to be absent, so any number that is found must look like an answer.
            let mut places = self.readings.iter().map(|other| other.slot.find_in(output));
            place = places
                .find(|place| context.allows(output, place))
                .unwrap_or_default();
        }
        let values = output.values(&place);
        let counts = self
            .counts
            .iter()
            .flat_map(|slot| output.values(&slot.find_in(output)));
        let counts: Vec<i64> = counts.collect();
        let gives_up = values == [-1] || board.min_rolls().is_none() && counts.contains(&-1);
        let (in_run, numbers) = reading.split(values);
        if gives_up || numbers.is_empty() {
            return Answer::Impossible;
        }
        // A count is wrong only if it is so in every slot that may have it.
        let moves = reading.form.count(board, &numbers);
        let beside = counts
            .iter()
            .find(|&&count| count == moves)
            .or(counts.last());
        Answer::Game {
            count: in_run.or(beside.copied()),
            numbers,
            lines: output.lines(place[0], place[place.len() - 1]).into(),
        }
    }
}
