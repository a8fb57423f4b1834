//! Slips of the sequence: the search is right, but what is written down is not its rolls.

use super::Mistake;
use crate::{Board, Move};

pub struct Slip {
    pub mistake: Mistake,
    /// Whether these numbers are what the slip makes of some shortest game.
    pub fits: fn(&Board, &[i64]) -> bool,
}

pub const SQUARES_FOR_ROLLS: &str = "squares-for-rolls";

pub static SLIPS: [Slip; 4] = [
    Slip {
        mistake: Mistake {
            name: "rolls-backwards",
            advice: "its rolls are in reverse order. The walk back from the last square finds the last roll first: reverse the list.",
        },
        fits: are_backwards,
    },
    Slip {
        mistake: Mistake {
            name: SQUARES_FOR_ROLLS,
            advice: "it gives the squares on the way, and not the rolls. With each square that you queue, keep the roll that led there.",
        },
        fits: |board, numbers| {
            moves_through(board, numbers).is_some_and(|moves| Some(moves) == board.min_rolls())
        },
    },
    Slip {
        mistake: Mistake {
            name: "distances-for-rolls",
            advice: "it gives how far each move goes, with its jump, and not the roll. Keep the roll when you queue a square: a jump hides it afterwards.",
        },
        fits: |board, numbers| {
            let is_as_far = |step: &Move, far| i64::from(step.to) - i64::from(step.from) == far;
            is_least(board, numbers) && leads_to_the_end(board, numbers, is_as_far)
        },
    },
    Slip {
        mistake: Mistake {
            name: "count-only",
            advice: "it gives the least number of rolls, but not the rolls. Keep the square and the roll that each square was reached by, and walk back from the last.",
        },
        fits: |board, numbers| {
            board
                .min_rolls()
                .is_some_and(|least| numbers == [i64::from(least)])
        },
    },
];

/// Orders the ways to read an answer, by how well its writer does.
pub fn merit(board: &Board, rolls: &[i64]) -> (bool, bool, bool) {
    (
        is_shortest(board, rolls),
        finishes(board, rolls),
        is_a_slip(board, rolls),
    )
}

pub fn is_a_slip(board: &Board, numbers: &[i64]) -> bool {
    SLIPS.iter().any(|slip| (slip.fits)(board, numbers))
}

pub fn finishes(board: &Board, rolls: &[i64]) -> bool {
    leads_to_the_end(board, rolls, |step, roll| roll == i64::from(step.roll))
}

pub fn is_shortest(board: &Board, rolls: &[i64]) -> bool {
    finishes(board, rolls) && is_least(board, rolls)
}

pub fn are_backwards(board: &Board, rolls: &[i64]) -> bool {
    is_shortest(board, &reversed(rolls))
}

fn is_least(board: &Board, moves: &[i64]) -> bool {
    board.min_rolls() == Some(moves.len() as u32)
}

/// Whether each number in turn `names` a move, and the last of those moves ends the game.
fn leads_to_the_end(board: &Board, numbers: &[i64], names: fn(&Move, i64) -> bool) -> bool {
    let end = numbers.iter().try_fold(board.start(), |position, &number| {
        let mut moves = (1..=6).filter_map(|roll| board.play(position, roll));
        moves.find(|step| names(step, number)).map(Move::after)
    });
    end == Some(board.finish())
}

/// Whether these are the squares of a shortest game, from the first to the last.
pub fn are_squares(board: &Board, numbers: &[i64]) -> bool {
    moves_forwards(board, numbers).is_some_and(|moves| Some(moves) == board.min_rolls())
}

/// How many moves the game has whose squares these are, told forwards or backwards.
pub fn moves_through(board: &Board, numbers: &[i64]) -> Option<u32> {
    [numbers, &reversed(numbers)]
        .into_iter()
        .filter_map(|squares| moves_forwards(board, squares))
        .min()
}

/// The list may have the first square and the last or not, and either end of a jump or both.
fn moves_forwards(board: &Board, numbers: &[i64]) -> Option<u32> {
    let after_jump = |&number: &i64| {
        let jump = number
            .try_into()
            .ok()
            .and_then(|square| board.jump_at(square));
        jump.map_or(number, |jump| jump.to.into())
    };
    let mut stops = vec![board.start().square().into()];
    stops.extend(
        numbers
            .iter()
            .map(after_jump)
            .chain([board.squares().into()]),
    );
    stops.dedup();
    leads_to_the_end(board, &stops[1..], |step, stop| stop == i64::from(step.to))
        .then_some(stops.len() as u32 - 1)
}

fn reversed(numbers: &[i64]) -> Vec<i64> {
    numbers.iter().rev().copied().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_slip_fits_its_own_answers_and_no_others() {
        for (numbers, name) in [
            (&[5, 6, 1][..], "rolls-backwards"),
            (&[14, 20, 25], "squares-for-rolls"),
            (&[1, 2, 14, 19, 25], "squares-for-rolls"),
            (&[20, 2, 1], "squares-for-rolls"),
            (&[13, 6, 5], "distances-for-rolls"),
            (&[3], "count-only"),
            (&[1, 6, 5], ""),
            (&[7, 13, 19, 25], ""),
        ] {
            let fitting = SLIPS
                .iter()
                .filter(|slip| (slip.fits)(&Board::example(), numbers));
            assert_eq!(
                fitting.map(|slip| slip.mistake.name).collect::<String>(),
                name,
                "{numbers:?}"
            );
        }
    }
}
