//! Finds where a program's answer stands, and in what form, from its outputs on easy boards.

use std::collections::{BTreeSet, HashSet};

use super::adapter::{Adapter, CountInRun, Reading};
use super::context::Context;
use super::doubts;
use super::output::Output;
use super::slot::Slot;
use crate::Board;
use crate::check::form::{Form, Unit};
use crate::check::mistakes::Solver;

/// How well a reading explains the outputs, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Shortest,
    Games,
    /// They are no games, but have as many moves as a known solver's.
    Lengths,
}

/// For each output, the indices of a slot's numbers.
pub type Places = [Vec<usize>];

/// A program's outputs for some boards, and what each slot has in each.
pub struct Samples {
    pub outputs: Vec<Output>,
    pub slots: Vec<(Slot, Vec<Vec<usize>>)>,
    is_function: bool,
}

/// What the samples are taken to be about.
pub struct Hypothesis<'a> {
    pub boards: &'a [Board],
    /// What the program calls square 1.
    pub first_square: u32,
    /// The wrong solvers that it may be like.
    pub solvers: &'a [Solver],
}

impl Samples {
    /// The first output should be of a long game, in which a list cannot be taken for anything else.
    pub fn new<'a>(outputs: impl Iterator<Item = &'a str>, is_function: bool) -> Self {
        let outputs: Vec<Output> = outputs.map(Output::new).collect();
        let in_each = |slot: Slot| {
            let found = outputs.iter().map(|output| slot.find_in(output)).collect();
            (slot, found)
        };
        let slots = outputs.first().map(Slot::all_in).unwrap_or_default();
        Self {
            slots: slots.into_iter().map(in_each).collect(),
            outputs,
            is_function,
        }
    }

    /// The best way to read them that holds on every board.
    pub fn adapter(&self, hypothesis: &Hypothesis<'_>) -> Option<(Fit, Adapter)> {
        let answers_of = |solver: &Solver| {
            let answers = hypothesis.boards.iter().map(|board| solver.answer(board));
            answers.map(|count| count.map(i64::from)).collect()
        };
        let trial = Calibration {
            samples: self,
            hypothesis,
            known_counts: hypothesis.solvers.iter().map(answers_of).collect(),
        };
        trial.adapter()
    }

    /// Whether a slot has only the faces of a die, and does not just number the moves or name the die.
    pub fn are_like_rolls(&self, places: &Places) -> bool {
        let outputs = self.outputs.iter().zip(places);
        let lists: Vec<_> = outputs
            .map(|(output, place)| output.values(place))
            .collect();
        let is_counting = |list: &[i64]| list.windows(2).all(|pair| pair[1] == pair[0] + 1);
        let varies = lists.iter().any(|list| *list != lists[0]);
        let could_be_a_game =
            |list: &Vec<i64>| (varies || list.len() > 2) && list.contains(&6) && !is_counting(list);
        lists.iter().flatten().all(|face| (1..=6).contains(face))
            && lists.iter().any(could_be_a_game)
    }

    /// The slots that have one of these numbers in each output.
    pub fn slots_with(
        &self,
        values: &[Option<i64>],
    ) -> impl Iterator<Item = &(Slot, Vec<Vec<usize>>)> {
        self.slots.iter().filter(move |(_, places)| {
            let mut each = self.outputs.iter().zip(places).zip(values);
            each.all(|((output, place), value)| {
                value.is_none_or(|value| output.values(place) == [value])
            })
        })
    }

    /// For outputs that no reading explains.
    pub fn last_resort(&self) -> Adapter {
        let is_one_number =
            |output: &Output| output.numbers.len() == 1 && !output.text.contains('[');
        let is_count = !self.outputs.is_empty() && self.outputs.iter().all(is_one_number);
        let form = if is_count { Form::COUNT } else { Form::ROLLS };
        Adapter::last_list(form, self.is_function)
    }
}

struct Calibration<'a> {
    samples: &'a Samples,
    hypothesis: &'a Hypothesis<'a>,
    /// Each solver's count for each board.
    known_counts: HashSet<Vec<Option<i64>>>,
}

/// A reading that holds, and where it finds its numbers in each output.
struct Holding<'a> {
    fit: Fit,
    reading: Reading,
    places: &'a Places,
}

impl Calibration<'_> {
    fn adapter(&self) -> Option<(Fit, Adapter)> {
        let mut holding = self.holding(Form::of_lists());
        if holding.is_empty() && !self.output_grows() {
            holding = self.holding([Form::COUNT].into_iter());
        }
        // Wrong rolls are the answer even beside a right path, but not if they are a slip's.
        let rank = |held: &Holding<'_>| {
            let form = held.reading.form;
            (form.unit >= Unit::Squares, held.fit == Fit::Lengths, form)
        };
        let best = holding.iter().map(rank).min()?;
        let (_, _, form) = best;
        // An exact search may pass the end only on hard boards.
        let is_rival = |held: &Holding<'_>| {
            let other = held.reading.form;
            form == Form::ROLLS && other.unit == Unit::RollsPastTheEnd && !other.is_backwards
        };
        holding.retain(|held| rank(held) == best || is_rival(held));
        // The answer is the last. Of the slots that lead to it, those that say most come first.
        holding.reverse();
        holding.sort_by_key(|held| {
            let end = held.places[0].last().copied();
            (held.reading.form, std::cmp::Reverse(end))
        });

        let answer = &holding[0];
        let readings = holding.iter().map(|held| {
            let is_the_answer = held.places[0] == answer.places[0];
            (held.reading.clone(), is_the_answer)
        });
        let mut adapter = Adapter::new(readings, self.samples.is_function);
        adapter.context = Context::of_all(&self.samples.outputs, answer.places);
        if form == Form::ROLLS {
            let mut counts = self.counts(&answer.reading, answer.places)?;
            // A count that a faulty search gives is still the count.
            for (count, board) in counts.iter_mut().zip(self.hypothesis.boards) {
                count.take_if(|_| Solver::IgnoresSnakes.is_wrong_on(board));
            }
            let samples = self.samples;
            adapter.counts = samples
                .slots_with(&counts)
                .map(|(slot, _)| slot.clone())
                .collect();
            adapter.doubt = doubts::other_game(samples, answer.places);
            if adapter.counts.is_empty() {
                adapter.doubt = (adapter.doubt)
                    .or_else(|| doubts::count_off_by_one(samples, answer.places, &counts))
                    .or_else(|| {
                        doubts::other_count(samples, answer.places, self.hypothesis.boards)
                    });
            }
        }
        Some((answer.fit, adapter))
    }

    fn holding(&self, forms: impl Iterator<Item = Form>) -> Vec<Holding<'_>> {
        let mut holding = Vec::new();
        for form in forms {
            // A list that a function returns is all rolls.
            let may_have_count = form.unit <= Unit::RollsPastTheEnd && !self.samples.is_function;
            let mut counts = vec![CountInRun::No];
            if may_have_count {
                counts.extend([CountInRun::First, CountInRun::Last]);
            }
            for count in counts {
                for (slot, places) in &self.samples.slots {
                    let reading = Reading {
                        slot: slot.clone(),
                        count,
                        form,
                        first_square: self.hypothesis.first_square,
                    };
                    if let Some(fit) = self.fit(&reading, places) {
                        holding.push(Holding {
                            fit,
                            reading,
                            places,
                        });
                    }
                }
            }
        }
        holding
    }

    /// For each board, the board and what the reading makes of its output.
    fn games(
        &self,
        reading: &Reading,
        places: &Places,
    ) -> impl Iterator<Item = (&Board, Option<i64>, Vec<i64>)> {
        let outputs = self.samples.outputs.iter().zip(places);
        outputs
            .zip(self.hypothesis.boards)
            .map(|((output, place), board)| {
                let (count, numbers) = reading.split(output.values(place));
                (board, count, numbers)
            })
    }

    fn fit(&self, reading: &Reading, places: &Places) -> Option<Fit> {
        let form = reading.form;
        let mut fit = Fit::Shortest;
        for (board, count, numbers) in self.games(reading, places) {
            if count.is_some_and(|count| count != form.count(board, &numbers) && count != -1) {
                return None;
            } else if !form.is_game(board, &numbers) && !form.is_shortest(board, &numbers) {
                return self
                    .has_known_lengths(reading, places)
                    .then_some(Fit::Lengths);
            } else if !form.is_shortest(board, &numbers) {
                fit = Fit::Games;
            }
        }
        Some(fit)
    }

    fn has_known_lengths(&self, reading: &Reading, places: &Places) -> bool {
        let mut games = self.games(reading, places);
        let is_credible = match reading.form.unit {
            Unit::Rolls if reading.form == Form::ROLLS && reading.count == CountInRun::No => {
                self.samples.are_like_rolls(places)
            }
            Unit::Squares => games.any(|(board, _, numbers)| {
                let last = numbers.last().filter(|_| !reading.form.is_backwards);
                last.or(numbers.first()) == Some(&board.squares().into()) && numbers.len() > 2
            }),
            Unit::Count => places.iter().all(|place| place.len() <= 1),
            Unit::Rolls | Unit::RollsPastTheEnd | Unit::Distances | Unit::SquaresButTheLast => {
                false
            }
        };
        is_credible
            && (self.counts(reading, places))
                .is_some_and(|counts| self.known_counts.contains(&counts))
    }

    /// How many rolls each output claims, if they differ: a constant shows no search.
    fn counts(&self, reading: &Reading, places: &Places) -> Option<Vec<Option<i64>>> {
        let count = |(board, _, numbers): (&Board, _, Vec<i64>)| {
            let gives_up = matches!(*numbers, [] | [-1]);
            (!gives_up).then(|| reading.form.count(board, &numbers))
        };
        let counts: Vec<_> = self.games(reading, places).map(count).collect();
        let different: BTreeSet<_> = counts.iter().flatten().collect();
        (different.len() > 1 || counts.len() == 1).then_some(counts)
    }

    /// Whether more is printed for a longer game, which may then be told in a way that we miss.
    fn output_grows(&self) -> bool {
        let size = |output: &Output| {
            let text = output.text.chars().filter(|c| !c.is_ascii_digit());
            // Rolls may also be run together into one number.
            let digits = output.numbers.iter().map(|number| number.span.len()).max();
            text.filter(|&c| c != ' ').count() + output.numbers.len() + digits.unwrap_or(0)
        };
        match (&self.samples.outputs[..], self.hypothesis.boards) {
            ([long, short, ..], [long_board, short_board, ..]) => {
                let [most, least] =
                    [long_board, short_board].map(|board| board.min_rolls().unwrap_or(0));
                size(long) >= size(short) + most.saturating_sub(least).max(2) as usize
            }
            _ => false,
        }
    }
}
