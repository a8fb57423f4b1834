//! What else in an output may be meant as the answer. Beside that, right rolls are no pass.

use std::collections::BTreeSet;

use super::calibration::{Places, Samples};
use super::output::Output;
use crate::Board;

/// A predicate, and the help.
pub type Doubt = (&'static str, &'static str);

const PRINT_THE_COUNT: &str = "print the right count too";

pub fn other_game(samples: &Samples, answer: &Places) -> Option<Doubt> {
    // It may be told again in pieces that no one slot has.
    let is_told_again = |(output, place): (&Output, &Vec<usize>)| {
        let mut later = output
            .numbers
            .iter()
            .skip(place.last().map_or(0, |last| last + 1));
        let mut rolls = output.values(place).into_iter();
        rolls.all(|roll| later.any(|number| number.value == roll))
    };
    let is_other_game = |(_, places): &(_, Vec<Vec<usize>>)| {
        let mut both = places.iter().zip(answer);
        both.all(|(place, answer)| place.is_empty() || place.first() > answer.last())
            && samples.are_like_rolls(places)
    };
    let has_one = samples.slots.iter().any(is_other_game)
        && !samples.outputs.iter().zip(answer).all(is_told_again);
    has_one.then_some((
        "prints a shortest game, but after that other rolls, which may be its answer",
        "print one game, last",
    ))
}

/// For an output in which no slot has these `counts`.
pub fn count_off_by_one(
    samples: &Samples,
    answer: &Places,
    counts: &[Option<i64>],
) -> Option<Doubt> {
    // Among the lines of a game, such a number only numbers the moves.
    let output = &samples.outputs[0];
    let game = &answer[0];
    let lines = output.lines(*game.first()?, *game.last()?);
    let numbers_a_move = |index| lines.contains('\n') && lines.contains(output.lines(index, index));
    let is_off_by = |off: i64| {
        let miscounts: Vec<_> = counts
            .iter()
            .map(|count| count.map(|count| count + off))
            .collect();
        let mut slots = samples.slots_with(&miscounts);
        slots.any(|(_, places)| places[0].iter().any(|&index| !numbers_a_move(index)))
    };
    (counts.len() > 1 && (is_off_by(1) || is_off_by(-1))).then_some((
        "prints a shortest game, but also a number that is always one off its count",
        PRINT_THE_COUNT,
    ))
}

/// The same, for a number that stands where a count would.
pub fn other_count(samples: &Samples, answer: &Places, boards: &[Board]) -> Option<Doubt> {
    let mut values = BTreeSet::new();
    for ((output, place), board) in samples.outputs.iter().zip(answer).zip(boards) {
        let before = &output.numbers[place.first()?.checked_sub(1)?];
        let alike = output
            .numbers
            .iter()
            .filter(|other| other.label == before.label);
        let is_alone = before.begins_line() && (before.word().is_empty() || alike.count() == 1);
        if !is_alone || before.value >= board.squares().into() {
            return None;
        }
        values.insert(before.value);
    }
    // It may only echo how many jumps there are.
    let sizes: BTreeSet<_> = boards.iter().map(|board| board.jumps().len()).collect();
    (values.len() > sizes.len()).then_some((
        "prints a shortest game, but just before it a number that is not its count",
        PRINT_THE_COUNT,
    ))
}
