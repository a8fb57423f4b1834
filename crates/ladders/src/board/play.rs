//! Playing a board, a roll at a time.

use super::Board;
use crate::rules::{Move, Position};

impl Board {
    /// The position before the first roll.
    #[must_use]
    #[inline]
    pub fn start(&self) -> Position {
        Position::on(self.rules().start)
    }

    /// The position in which the game is over.
    #[must_use]
    #[inline]
    pub fn finish(&self) -> Position {
        Position::on(self.squares())
    }

    /// Makes one move, in constant time. `None` if the dice cannot give `roll`, or the game is
    /// over. `from` should be a position of this board; one of another is taken by its square.
    ///
    /// ```
    /// let board = ladders::Board::example();
    /// let first = board.play(board.start(), 1).unwrap();
    /// assert_eq!(first.to_string(), "roll 1: 1 → 2, ladder to 14");
    /// assert_eq!(first.after().square(), 14);
    ///
    /// let second = board.play(first.after(), 6).unwrap();
    /// assert_eq!(board.play(second.after(), 5).unwrap().after(), board.finish());
    /// assert_eq!(board.play(second.after(), 7), None);
    /// ```
    #[must_use]
    pub fn play(&self, from: Position, roll: u32) -> Option<Move> {
        let from = if self.rules().has_memory() {
            from
        } else {
            Position::on(from.square())
        };
        (from.square() < self.squares() && self.rules().dice.can_give(roll))
            .then(|| self.step(from, roll))
    }

    /// Every move from a position: one for each total of the dice, the largest first. There
    /// are none from the finish. Takes O(distinct rolls) time.
    ///
    /// ```
    /// let board = ladders::Board::example();
    /// let squares: Vec<u32> = board.moves(board.start()).map(|step| step.to).collect();
    /// assert_eq!(squares, [7, 6, 5, 4, 3, 14]);
    /// ```
    pub fn moves(&self, from: Position) -> impl Iterator<Item = Move> + '_ {
        self.rules()
            .dice
            .rolls()
            .into_iter()
            .rev()
            .filter_map(move |roll| self.play(from, roll))
    }

    /// The jumps that a move takes, in order: more than one only under the chain rule.
    #[cfg(feature = "draw")]
    pub(crate) fn jumps_taken(&self, step: Move) -> impl Iterator<Item = super::Jump> + '_ {
        let from = move |square| {
            if square == step.to {
                None
            } else {
                self.jump_at(square)
            }
        };
        std::iter::successors(from(step.landed), move |jump| from(jump.to))
    }

    /// Makes a move that is known to be possible.
    #[inline]
    pub(crate) fn step(&self, from: Position, roll: u32) -> Move {
        self.rules()
            .play(self.squares(), from, roll, |square| self.after_jump(square))
    }
}
