//! The rules of the game, and the one function that makes a move.

mod dice;
mod error;
mod moves;
mod overshoot;
mod sentences;
mod third_again;
mod weight;

pub use dice::Dice;
pub use error::RuleError;
pub use moves::{Move, Position};
pub(crate) use moves::{Numbering, Then, Twist};
pub use overshoot::Overshoot;
pub use third_again::ThirdAgain;

/// The rules that differ from one family's game to the next.
///
/// ```
/// use ladders::{Board, Overshoot};
///
/// let board = Board::builder(100).start(0).overshoot(Overshoot::Bounce).build()?;
/// assert_eq!(board.rules().start, 0);
/// assert_eq!(board.rules().dice.to_string(), "d6");
/// # Ok::<(), ladders::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Where the player begins: 1 by default, 0 for off the board. A jump on this square is
    /// taken only when the player lands on it later.
    pub start: u32,
    /// What the player rolls: one six-sided die by default.
    pub dice: Dice,
    /// What a roll past the last square does.
    pub overshoot: Overshoot,
    /// Whether a jump that ends on another jump takes that one too: `false` by default.
    pub chain: bool,
    /// The totals that earn another roll in the same turn, even where the roll was spent. On a
    /// board, this list and the two below are in order.
    pub again: Vec<u32>,
    /// What becomes of the third such roll in a row.
    pub third_again: ThirdAgain,
    /// If there are any, the only totals that move a player who stands on the start square.
    pub enter_on: Vec<u32>,
    /// A move that ends on one of these squares ends the turn, and the player sits out the next.
    pub miss: Vec<u32>,
}

impl Default for Rules {
    #[inline]
    fn default() -> Self {
        Self {
            start: 1,
            dice: Dice::default(),
            overshoot: Overshoot::Stay,
            chain: false,
            again: Vec::new(),
            third_again: ThirdAgain::Play,
            enter_on: Vec::new(),
            miss: Vec::new(),
        }
    }
}

impl Rules {
    /// Makes one move on a board that ends at `last`. `after_jump` says where a player who
    /// lands on a square ends up.
    #[inline]
    pub(crate) fn play(
        &self,
        last: u32,
        position: Position,
        roll: u32,
        after_jump: impl Fn(u32) -> u32,
    ) -> Move {
        if self.has_house_rules() {
            self.play_with::<true>(last, position, roll, after_jump)
        } else {
            self.play_with::<false>(last, position, roll, after_jump)
        }
    }

    /// The same, where `HOUSE` is [`has_house_rules`](Self::has_house_rules). A loop that asks that
    /// once, and not for each move, is several times as fast.
    #[inline]
    pub(crate) fn play_with<const HOUSE: bool>(
        &self,
        last: u32,
        position: Position,
        roll: u32,
        after_jump: impl Fn(u32) -> u32,
    ) -> Move {
        let from = position.square();
        let (landed, to, twist) = match self.overshoot.landing(last, from + roll) {
            Some((square, twist)) => (square, after_jump(square), twist),
            // The player has not landed anew, so a jump under their feet is not taken.
            None => (from, from, Twist::TooFar),
        };
        let plain = Move {
            from,
            roll,
            landed,
            to,
            twist,
            then: Then::Pass,
            after: Position::on(to),
        };
        if HOUSE {
            self.by_house_rules(last, position.in_a_row(), plain)
        } else {
            plain
        }
    }

    /// What the house rules make of a plain move, after so many rolls again in a row.
    #[inline]
    fn by_house_rules(&self, last: u32, in_a_row: u32, plain: Move) -> Move {
        let Move { from, roll, .. } = plain;
        let earns_another = self.again.contains(&roll);
        let is_third = earns_another && in_a_row == 2;
        let is_kept_out =
            from == self.start && !self.enter_on.is_empty() && !self.enter_on.contains(&roll);
        let put_on = |square, twist| Move {
            landed: square,
            to: square,
            twist,
            ..plain
        };
        let step = match self.third_again {
            ThirdAgain::Void if is_third => put_on(from, Twist::Void),
            ThirdAgain::Restart if is_third => put_on(self.start, Twist::Restart),
            _ if is_kept_out => put_on(from, Twist::NotIn),
            _ => plain,
        };
        let then = match step.twist {
            _ if step.to == last => Then::Pass,
            Twist::None | Twist::Bounce if self.miss.binary_search(&step.to).is_ok() => Then::Miss,
            Twist::Void | Twist::Restart => Then::Pass,
            _ if earns_another => Then::Again,
            _ => Then::Pass,
        };
        let in_a_row = if then == Then::Again && self.has_memory() {
            in_a_row + 1
        } else {
            0
        };
        Move {
            then,
            after: Position::new(step.to, in_a_row),
            ..step
        }
    }

    /// A rule for the third in a row needs one for rolling again, so it is not asked after.
    #[inline]
    pub(crate) fn has_house_rules(&self) -> bool {
        // Every field is named, so that a new rule stops the compiler here.
        let Self {
            again,
            enter_on,
            miss,
            start: _,
            dice: _,
            overshoot: _,
            chain: _,
            third_again: _,
        } = self;
        again.len() + enter_on.len() + miss.len() > 0
    }

    /// Whether what a roll does depends on the rolls before it.
    #[inline]
    pub(crate) fn has_memory(&self) -> bool {
        self.third_again != ThirdAgain::Play
    }

    /// Whether a turn can be anything but one roll.
    pub(crate) fn has_turns(&self) -> bool {
        !self.again.is_empty() || !self.miss.is_empty()
    }

    /// Whether the tuned search can play by these rules: it needs a roll to do the same from every
    /// square. This is the only test of that. It names every rule and every choice, so that a new
    /// one does not compile until it is ruled in or out here.
    #[inline]
    pub(crate) fn is_tuned(&self) -> bool {
        // Any start and dice will do. Chains and overshoots become plain jumps when the board is
        // built. Whose turn it is does not change the rolls.
        let Self {
            start: _,
            dice: _,
            overshoot: _,
            chain: _,
            again: _,
            third_again,
            enter_on,
            miss: _,
        } = self;
        match third_again {
            ThirdAgain::Play => enter_on.is_empty(),
            ThirdAgain::Void | ThirdAgain::Restart => false,
        }
    }

    /// How the positions of a board with these rules are numbered.
    #[inline]
    pub(crate) fn numbering(&self) -> Numbering {
        Numbering {
            to_a_square: if self.has_memory() { 3 } else { 1 },
        }
    }

    /// Positions × distinct rolls: how many moves there are on a board of this size.
    pub(crate) fn move_count(&self, squares: u32) -> u64 {
        self.numbering().positions(squares) * self.dice.rolls().len() as u64
    }
}
