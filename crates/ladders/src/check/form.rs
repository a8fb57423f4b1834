//! The ways in which a program may write down a game. All but the rolls in order are slips.

use super::mistakes::Mistake;
use crate::{Board, Move};

/// What the numbers of an answer stand for, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unit {
    Rolls,
    /// The last roll may be more than is needed.
    RollsPastTheEnd,
    Distances,
    Squares,
    SquaresButTheLast,
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form {
    pub unit: Unit,
    pub is_backwards: bool,
}

impl Form {
    pub const ROLLS: Self = Self::forwards(Unit::Rolls);
    pub const COUNT: Self = Self::forwards(Unit::Count);

    const fn forwards(unit: Unit) -> Self {
        Self {
            unit,
            is_backwards: false,
        }
    }

    /// The forms that list a game's moves, the best first.
    pub fn of_lists() -> impl Iterator<Item = Self> {
        use Unit::{Distances, Rolls, RollsPastTheEnd, Squares, SquaresButTheLast};
        [
            Rolls,
            RollsPastTheEnd,
            Distances,
            Squares,
            SquaresButTheLast,
        ]
        .into_iter()
        .flat_map(|unit| [false, true].map(|is_backwards| Self { unit, is_backwards }))
    }

    /// What is wrong with an answer to the exercise that has this form.
    pub fn slip(self) -> Option<Mistake> {
        let (name, advice) = match self.unit {
            Unit::Rolls if !self.is_backwards => return None,
            Unit::Rolls => (
                "rolls-backwards",
                "its rolls are in reverse order. The walk back from the last square finds the last roll first: reverse the list.",
            ),
            Unit::RollsPastTheEnd => (
                "rolls-past-the-end",
                "its last roll may pass the last square, which must be reached exactly. Skip each roll that would leave the board.",
            ),
            Unit::Distances => (
                "distances-for-rolls",
                "it gives how far each move goes, with its jump, and not the roll. Keep the roll when you queue a square: a jump hides it afterwards.",
            ),
            Unit::Squares | Unit::SquaresButTheLast => (
                "squares-for-rolls",
                "it gives the squares on the way, and not the rolls. With each square that you queue, keep the roll that led there.",
            ),
            Unit::Count => (
                "count-only",
                "it gives the number of rolls, but not the rolls. Keep the square and the roll that each square was reached by, and walk back from the last.",
            ),
        };
        Some(Mistake { name, advice })
    }

    pub fn has_squares(self) -> bool {
        matches!(self.unit, Unit::Squares | Unit::SquaresButTheLast)
    }

    /// How many rolls the numbers say that the game takes.
    pub fn count(self, board: &Board, numbers: &[i64]) -> i64 {
        match (self.unit, numbers) {
            (Unit::Count, &[count]) => count,
            _ => i64::from(self.steps(board, numbers).len() as u32),
        }
    }

    /// Whether they tell of legal moves from the first square to the last. A count tells of none.
    pub fn is_game(self, board: &Board, numbers: &[i64]) -> bool {
        let is_told_by = |step: &Move, number: i64| match self.unit {
            Unit::RollsPastTheEnd if step.landed == board.squares() => {
                (step.roll.into()..=6).contains(&number)
            }
            Unit::Rolls | Unit::RollsPastTheEnd => number == i64::from(step.roll),
            Unit::Distances => number == i64::from(step.to) - i64::from(step.from),
            Unit::Squares | Unit::SquaresButTheLast => number == i64::from(step.to),
            Unit::Count => false,
        };
        let steps = self.steps(board, numbers);
        let end = steps
            .into_iter()
            .try_fold(board.start(), |position, number| {
                let mut moves = (1..=6).filter_map(|roll| board.play(position, roll));
                moves.find(|step| is_told_by(step, number)).map(Move::after)
            });
        end == Some(board.finish())
    }

    /// Whether they are a right answer, but for their form.
    pub fn is_shortest(self, board: &Board, numbers: &[i64]) -> bool {
        board.min_rolls().map(i64::from) == Some(self.count(board, numbers))
            && (self == Self::COUNT && numbers.len() == 1 || self.is_game(board, numbers))
    }

    /// A number for each move, in playing order.
    fn steps(self, board: &Board, numbers: &[i64]) -> Vec<i64> {
        let mut steps = numbers.to_vec();
        if self.is_backwards {
            steps.reverse();
        }
        if !self.has_squares() {
            return steps;
        }
        // A path may have the first square or not, and either end of a jump or both.
        let mut squares = steps.into_iter().peekable();
        squares.next_if(|&first| first <= 1);
        let mut ends = Vec::new();
        while let Some(square) = squares.next() {
            let jump = square.try_into().ok().and_then(|at| board.jump_at(at));
            let end = jump.map_or(square, |jump| jump.to.into());
            squares.next_if_eq(&end);
            ends.push(end);
        }
        if self.unit == Unit::SquaresButTheLast && ends.last() != Some(&board.squares().into()) {
            ends.push(board.squares().into());
        }
        ends
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_slip_is_the_best_form_of_its_own_answers() {
        for (numbers, name) in [
            (&[1, 6, 5][..], Some("none")),
            (&[5, 6, 1], Some("rolls-backwards")),
            (&[1, 6, 6], Some("rolls-past-the-end")),
            (&[13, 6, 5], Some("distances-for-rolls")),
            (&[14, 20, 25], Some("squares-for-rolls")),
            (&[1, 2, 14, 19, 25], Some("squares-for-rolls")),
            (&[20, 2, 1], Some("squares-for-rolls")),
            (&[3], Some("count-only")),
            (&[7, 13, 19, 25], None),
            (&[1, 6, 7], None),
        ] {
            let mut forms = Form::of_lists().chain([Form::COUNT]);
            let form = forms.find(|form| form.is_shortest(&Board::example(), numbers));
            let slip = form.map(|form| form.slip().map_or("none", |slip| slip.name));
            assert_eq!(slip, name, "{numbers:?}");
        }
    }
}
