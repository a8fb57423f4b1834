//! A board that is still being described.

use super::Board;
use super::fault::BoardError;
use super::jump::{Jump, Kind};
use super::setup::Setup;
use crate::rules::{Dice, Overshoot, Rules, ThirdAgain};

/// Describes a [`Board`]. Nothing is checked until [`build`](Self::build).
///
/// ```
/// use ladders::Board;
///
/// let board = Board::builder(30).dice("2d6".parse()?).chain(true).ladder(4, 9).jump(9, 20).build()?;
/// assert_eq!(board.solve()?.rolls(), [8, 10]);
///
/// let error = Board::builder(25).snake(4, 18).build().unwrap_err();
/// assert!(error.to_string().contains("18→4"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct BoardBuilder(pub(crate) Box<Setup>);

impl Board {
    /// Begins a board of squares 1 to `squares`, with no jumps and the default [`Rules`].
    #[inline]
    pub fn builder(squares: u32) -> BoardBuilder {
        BoardBuilder(Setup::new(squares))
    }

    /// Begins a board that is the same as this one, for changing.
    ///
    /// ```
    /// let board = ladders::Board::example().to_builder().remove_jump(2).ladder(7, 19).build()?;
    /// assert_eq!(board.solve()?.rolls(), [6, 6]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_builder(&self) -> BoardBuilder {
        BoardBuilder(Box::new(Setup {
            squares: self.squares(),
            rules: self.rules().clone(),
            jumps: self
                .jumps()
                .iter()
                .map(|&jump| (jump, Kind::Either))
                .collect(),
            name: self.name().map(Into::into),
            columns: self.columns(),
            labels: self.0.labels.iter().cloned().collect(),
        }))
    }
}

impl BoardBuilder {
    /// Adds a ladder, which must go up.
    #[inline]
    pub fn ladder(self, from: u32, to: u32) -> Self {
        self.add(from, to, Kind::Ladder)
    }

    /// Adds a snake, which must go down.
    #[inline]
    pub fn snake(self, from: u32, to: u32) -> Self {
        self.add(from, to, Kind::Snake)
    }

    /// Adds a ladder or a snake, whichever way it goes.
    #[inline]
    pub fn jump(self, from: u32, to: u32) -> Self {
        self.add(from, to, Kind::Either)
    }

    /// Adds a ladder or a snake for each pair of squares, from and then to.
    ///
    /// ```
    /// let jumps = std::collections::HashMap::from([(2, 14), (18, 4)]);
    /// assert_eq!(ladders::Board::builder(25).jumps(jumps).build()?, ladders::Board::example());
    /// # Ok::<(), ladders::BoardError>(())
    /// ```
    #[inline]
    pub fn jumps(mut self, pairs: impl IntoIterator<Item = (u32, u32)>) -> Self {
        self.0.jumps.extend(
            pairs
                .into_iter()
                .map(|(from, to)| (Jump { from, to }, Kind::Either)),
        );
        self
    }

    /// Takes out the jump that starts on `square`, if one does. See [`Board::to_builder`].
    pub fn remove_jump(mut self, square: u32) -> Self {
        self.0.jumps.retain(|(jump, _)| jump.from != square);
        self
    }

    #[inline]
    fn add(mut self, from: u32, to: u32, kind: Kind) -> Self {
        self.0.jumps.push((Jump { from, to }, kind));
        self
    }

    /// Sets all the rules at once.
    pub fn rules(mut self, rules: Rules) -> Self {
        self.0.rules = rules;
        self
    }

    /// Sets [`Rules::start`].
    #[inline]
    pub fn start(mut self, square: u32) -> Self {
        self.0.rules.start = square;
        self
    }

    /// Sets [`Rules::dice`].
    #[inline]
    pub fn dice(mut self, dice: Dice) -> Self {
        self.0.rules.dice = dice;
        self
    }

    /// Sets [`Rules::overshoot`].
    pub fn overshoot(mut self, overshoot: Overshoot) -> Self {
        self.0.rules.overshoot = overshoot;
        self
    }

    /// Sets [`Rules::chain`].
    pub fn chain(mut self, chain: bool) -> Self {
        self.0.rules.chain = chain;
        self
    }

    /// Sets [`Rules::again`].
    ///
    /// ```
    /// let board = ladders::Board::classic().to_builder().again([6]).enter_on([1, 6]).miss([14, 44]).build()?;
    /// assert_eq!(board.solve()?.rolls(), [1, 6, 6, 1, 6, 6, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn again(mut self, totals: impl IntoIterator<Item = u32>) -> Self {
        self.0.rules.again = totals.into_iter().collect();
        self
    }

    /// Sets [`Rules::third_again`].
    pub fn third_again(mut self, rule: ThirdAgain) -> Self {
        self.0.rules.third_again = rule;
        self
    }

    /// Sets [`Rules::enter_on`].
    pub fn enter_on(mut self, totals: impl IntoIterator<Item = u32>) -> Self {
        self.0.rules.enter_on = totals.into_iter().collect();
        self
    }

    /// Sets [`Rules::miss`].
    pub fn miss(mut self, squares: impl IntoIterator<Item = u32>) -> Self {
        self.0.rules.miss = squares.into_iter().collect();
        self
    }

    /// Names the board. An empty name is no name.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.0.name = Some(name.into());
        self
    }

    /// Puts words on a square, in place of any that it has: at most 200 characters, or none.
    /// They are for pictures, and do not change the game.
    ///
    /// ```
    /// let board = ladders::Board::builder(25).label(12, "Spell a word").build()?;
    /// assert_eq!(board.labels().collect::<Vec<_>>(), [(12, "Spell a word")]);
    /// # Ok::<(), ladders::BoardError>(())
    /// ```
    pub fn label(mut self, square: u32, words: impl Into<String>) -> Self {
        self.0.labels.insert(square, words.into());
        self
    }

    /// Sets the number of squares in a row of the board's picture.
    pub fn columns(mut self, columns: u32) -> Self {
        self.0.columns = Some(columns);
        self
    }

    /// Checks the description and makes the board. The same jump given twice counts once.
    ///
    /// Takes O(jumps + squares / 64) time and memory.
    ///
    /// # Errors
    /// With each [`Fault`](crate::Fault) that the description has.
    #[inline]
    pub fn build(mut self) -> Result<Board, BoardError> {
        self.0.validate()
    }
}
