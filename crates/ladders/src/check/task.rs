//! What is asked of a program, or of each of many.

use std::fmt::{self, Display};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use ladders_languages::Language;

use super::boards::{self, Boards};
use super::function::Function;
use super::judges::{self, Judge};
use super::refusal::Refusal;
use super::rubric::Rubric;
use crate::Board;
use crate::format::{self, Format};

/// What is asked of a program: a judge's problem, and the boards to try. Its clones share their
/// boards, so a class's checks make them once.
///
/// ```
/// use ladders::{check::Task, format::Format};
///
/// let task = Task::new(Format::Leetcode).unwrap().seed(7).boards(50);
/// let feedback = task.check(|board| Some(board.solve().ok()?.rolls().to_vec()));
/// assert!(feedback.to_string().starts_with("passed: right on the 50 boards tried."));
/// ```
#[derive(Clone)]
#[must_use]
pub struct Task {
    pub(super) format: Format,
    pub(super) with_rolls: bool,
    pub(crate) is_scored: bool,
    pub(crate) rubric: Arc<Rubric>,
    pub(super) timeout: Duration,
    /// The name of the function, where it is not the judge's.
    pub(super) function: Option<String>,
    /// The one board to try, in place of many.
    pub(super) only: Option<Board>,
    pub(super) option_name: fn(&str) -> Option<String>,
    /// False for a reader who cannot change the options.
    pub(super) gives_hints: bool,
    pub(super) count: Option<usize>,
    pub(super) seed: u64,
    /// For each of the judge's problems, made when they are first wanted.
    boards: Arc<[OnceLock<Boards>]>,
}

fn no_boards_yet(judge: Format) -> Arc<[OnceLock<Boards>]> {
    judges::problems(judge).map(|_| OnceLock::new()).collect()
}

impl Task {
    /// The problem of the judge whose input has this format, on 400 boards of seed 1, with 3 seconds
    /// for a run. `None` if the format is no judge's.
    #[must_use]
    pub fn new(judge: Format) -> Option<Self> {
        judges::problems(judge).next().map(|_| Self {
            format: judge,
            with_rolls: false,
            is_scored: false,
            rubric: Arc::default(),
            timeout: Duration::from_secs(3),
            function: None,
            only: None,
            option_name: |_| None,
            gives_hints: true,
            count: None,
            seed: 1,
            boards: no_boards_yet(judge),
        })
    }

    /// Picks the boards. The same seed gives the same feedback.
    pub fn seed(self, seed: u64) -> Self {
        Self {
            seed,
            boards: no_boards_yet(self.format),
            ..self
        }
    }

    /// How many boards to try. At least one is. Unless this says otherwise, a program that has its
    /// board written in gets 60, or 12 if each must be compiled, and never fewer than it takes
    /// to show the known mistakes.
    pub fn boards(self, count: usize) -> Self {
        Self {
            count: Some(count.max(1)),
            ..self
        }
    }

    /// How long one run may take.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Whether the program gives the rolls after the count, though the judge wants only the count.
    pub fn with_rolls(self, with_rolls: bool) -> Self {
        Self { with_rolls, ..self }
    }

    /// Whether to work out a [`score`](super::Feedback::score). A failure with no name then takes 40
    /// more runs.
    pub fn scored(self, is_scored: bool) -> Self {
        Self { is_scored, ..self }
    }

    /// What each result is worth, in place of the default.
    pub fn rubric(self, rubric: Rubric) -> Self {
        Self {
            rubric: rubric.into(),
            ..self
        }
    }

    /// Lets advice point to your interface's options. `name` is given the name of a method of this
    /// type, such as `"boards"`, and gives what a user types for it, if there is such a thing.
    pub fn option_names(self, name: fn(&str) -> Option<String>) -> Self {
        Self {
            option_name: name,
            ..self
        }
    }

    /// Calls the function of this name, in place of the judge's.
    ///
    /// # Errors
    /// If that is not a name, or the judge calls no function.
    pub fn function(self, name: &str) -> Result<Self, Refusal> {
        // It goes into a driver's source, so it must be an identifier and no more.
        if !name.starts_with(|c: char| !c.is_numeric())
            || !name.chars().all(|c| c.is_alphanumeric() || c == '_')
        {
            return Err(Refusal::new(
                format!("`{name}` is not the name of a function"),
                "write the name alone, with no class or brackets, such as play",
            ));
        }
        if self.usual().function.is_none() {
            let cause = format!(
                "{} takes whole programs, and calls no function",
                self.format
            );
            return Err(Refusal::new(
                cause,
                format!("leave out {}", self.option("function")),
            ));
        }
        Ok(Self {
            function: Some(name.into()),
            ..self
        })
    }

    /// Tries this one board, and does not shrink it. The program need not read its input.
    ///
    /// # Errors
    /// If the judge's input cannot hold the board.
    pub fn on(self, board: Board) -> Result<Self, Refusal> {
        format::write(std::slice::from_ref(&board), self.format).map_err(|error| {
            let help = format!(
                "give {} a board that this judge could set",
                self.option("on")
            );
            Refusal::new(error.to_string(), help)
        })?;
        Ok(Self {
            only: Some(board),
            boards: no_boards_yet(self.format),
            ..self
        })
    }

    /// The judge.
    #[must_use]
    pub fn judge(&self) -> Format {
        self.format
    }

    /// The boards that are tried first: small ones on which the known mistakes show, very long
    /// games, and ones at the judge's limits. The first call, or the first check, searches some
    /// thousands of boards for them, and threads that call at once share that work.
    #[must_use]
    pub fn aimed_boards(&self) -> &[Board] {
        self.boards_of(self.usual()).aimed()
    }

    /// One of the seed's random boards, within the judge's constraints.
    #[must_use]
    pub fn random_board(&self, number: u64) -> Board {
        boards::random(&self.usual().constraints, self.seed, number)
    }

    /// The output that the judge expects for a board, without the last line's end.
    #[must_use]
    pub fn expected<'a>(&self, board: &'a Board) -> impl Display + use<'a> {
        self.usual().expected(board)
    }

    /// The seed, and in words all else but the judge that a verdict depends on.
    pub(crate) fn options(&self) -> (u64, String) {
        let on = self
            .only
            .as_ref()
            .map(|board| self.usual().input(std::slice::from_ref(board)));
        let others = format!(
            "boards {:?}, timeout {:?}, function {:?}, with rolls {}, on {on:?}, scored {}",
            self.count, self.timeout, self.function, self.with_rolls, self.is_scored
        );
        (self.seed, others)
    }

    /// How many boards are tried.
    pub(super) fn count(&self) -> usize {
        if self.only.is_some() {
            1
        } else {
            self.count.unwrap_or(400)
        }
    }

    /// The user's name for an option that they have set.
    pub(super) fn option(&self, method: &str) -> String {
        (self.option_name)(method).unwrap_or_else(|| format!("`{method}`"))
    }

    /// A clause about an option, or nothing if the user has no such option.
    pub(super) fn hint(&self, method: &str, clause: impl Fn(String) -> String) -> String {
        match (self.option_name)(method) {
            Some(option) if self.gives_hints => clause(option),
            _ => String::new(),
        }
    }

    /// The judge's problems that can be set.
    pub(super) fn problems(&self) -> impl Iterator<Item = &'static Judge> {
        judges::problems(self.format).filter(|judge| {
            self.only
                .iter()
                .all(|board| judge.constraints.allows_size(board.squares()))
        })
    }

    /// The functions that may be written in a language, each with its problem.
    pub(super) fn functions(
        &self,
        language: &'static Language,
    ) -> Vec<(&'static Judge, &'static Function)> {
        let all = self
            .problems()
            .filter_map(|judge| Some((judge, judge.function.as_ref()?)));
        all.filter(|(_, function)| function.exists_in(language))
            .collect()
    }

    /// The problem that a whole program is tried on.
    pub(super) fn usual(&self) -> &'static Judge {
        self.problems()
            .next()
            .expect("a board that the format holds fits one of its problems")
    }

    pub(super) fn boards_of(&self, judge: &'static Judge) -> &Boards {
        let index = judges::problems(self.format).position(|other| std::ptr::eq(other, judge));
        self.boards[index.expect("the problem is this judge's")].get_or_init(|| match &self.only {
            Some(board) => Boards::only(judge.constraints.clone(), board.clone()),
            None => Boards::new(judge.constraints.clone(), self.seed),
        })
    }
}

impl fmt::Debug for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Task")
            .field("judge", &self.format)
            .field("seed", &self.seed)
            .field("boards", &self.count())
            .finish_non_exhaustive()
    }
}
