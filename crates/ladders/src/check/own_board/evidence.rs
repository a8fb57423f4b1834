//! What a program's answers on its copies prove. A verdict needs evidence that the program and the
//! check mean the same board, under the same rules.

use std::collections::BTreeSet;

use ladders_text::words::counted;

use crate::check::answer::holds_a_shortest_game;
use crate::check::constraints;
use crate::check::judges::Judge;
use crate::check::mistakes::slips::{SLIPS, is_a_slip, moves_through};
use crate::check::mistakes::{self, Mistake, Solver};
use crate::check::trial::{Form, Trial};
use crate::{Board, Overshoot};

pub enum Outcome {
    Passed,
    /// The index of the trial that shows it best, and its mistake if that is known.
    Failed(usize, Option<Mistake>),
}

/// Why there is no verdict.
pub struct Doubt {
    /// A whole clause.
    pub seen: String,
    /// What a run wrote to standard error.
    pub log: String,
    /// What to do about it, where there is a simpler way than to write a function.
    pub help: Option<&'static str>,
}

impl From<String> for Doubt {
    fn from(seen: String) -> Self {
        Self {
            seen,
            log: String::new(),
            help: None,
        }
    }
}

/// Rules that a learner may have meant, in place of the exercise's.
#[derive(Clone, Copy)]
struct Rival {
    start: u32,
    overshoot: Overshoot,
    chain: bool,
}

/// The first of `trials` is of the program as it is, and ran well.
#[expect(clippy::too_many_lines, reason = "it is one list of tests, in order")]
pub fn weigh(
    judge: &Judge,
    trials: &[Trial],
    uncertainty: Option<String>,
) -> Result<Outcome, Doubt> {
    let answered: Vec<&Trial> = trials
        .iter()
        .filter(|trial| trial.run.succeeded())
        .collect();
    // A path of squares shows the search as well as rolls do, if the program always gives one.
    let gives_squares = answered.iter().all(|trial| path_length(trial).is_some());
    let is_right = |trial: &Trial| {
        trial.verdict.is_none() || gives_squares && path_length(trial) == trial.cases[0].min_rolls()
    };
    let right = answered.iter().filter(|trial| is_right(trial));
    let follows_the_board = right
        .map(|it| it.cases[0].min_rolls())
        .collect::<BTreeSet<_>>()
        .len()
        > 1;
    if answered.iter().all(|trial| trial.verdict.is_none()) {
        return match trials
            .iter()
            .find_map(|trial| Some((trial.verdict?, &trial.run.errors)))
        {
            Some((verdict, log)) => Err(Doubt {
                seen: format!(
                    "it is right on its own, but with other jumps written in, {}, as it would if it tests its own answer",
                    verdict.describe().1
                ),
                log: log.clone(),
                help: None,
            }),
            None if follows_the_board => Ok(Outcome::Passed),
            None => Err(Doubt {
                help: Some("try it on more boards"),
                ..format!(
                    "it is right on the {} tried, but no two answers differ",
                    counted(trials.len(), "board")
                )
                .into()
            }),
        };
    }
    if answered.len() > 1
        && answered
            .iter()
            .all(|it| it.run.output == trials[0].run.output)
    {
        return Err(
            String::from("it prints the same when the jumps in its source are rewritten").into(),
        );
    }
    let slip = slip(&answered);
    let rivals = if slip.is_some() {
        Vec::new()
    } else {
        Rival::all()
    };
    if let Some(rival) = rivals
        .iter()
        .find(|it| answered.iter().all(|trial| it.fits(trial)))
        && let differences @ [_, ..] = &rival.differences()[..]
    {
        let seen = format!("its search is right only if {}", differences.join(" and "));
        let help = "start on square 1, take one jump a turn, and finish by an exact roll";
        return Err(Doubt {
            help: Some(help),
            ..seen.into()
        });
    }
    if let Some(seen) = uncertainty {
        return Err(format!("{}, but {seen}", first_wrong(&answered)).into());
    }

    let solvers = matching_solvers(judge, &answered, gives_squares);
    let shows_it = |trial: &Trial| {
        let board = &trial.cases[0];
        if slip.is_some() {
            true
        } else if solvers.is_empty() {
            // The answer may have been sought in the wrong place.
            follows_the_board
                && !is_right(trial)
                && !holds_a_shortest_game(&trial.run.output, board)
        } else {
            solvers.iter().all(|(_, solver)| solver.is_wrong_on(board))
        }
    };
    let is_evidence = |&(_, trial): &(usize, &Trial)| {
        let board = &trial.cases[0];
        trial.run.succeeded()
            && trial.verdict.is_some()
            && judge
                .constraints
                .board(board.squares(), &constraints::pairs(board))
                .is_some()
            && shows_it(trial)
            && !rivals.iter().any(|rival| rival.fits(trial))
    };
    let shown = trials.iter().enumerate().filter(is_evidence);
    let Some((index, _)) = shown.min_by_key(|(index, it)| (*index > 0, it.cases[0].min_rolls()))
    else {
        let seen = "nothing shows that it means the same board and rules as we do";
        return Err(format!("{}, but {seen}", first_wrong(&answered)).into());
    };
    let mut named = solvers.iter().map(|&(mistake, _)| mistake);
    let only = named
        .next()
        .filter(|first| named.all(|other| other.name == first.name));
    Ok(Outcome::Failed(index, slip.or(only)))
}

fn first_wrong(answered: &[&Trial]) -> String {
    let (index, trial) = (answered
        .iter()
        .enumerate()
        .find(|(_, trial)| trial.verdict.is_some()))
    .expect("one of them is wrong");
    let board = &trial.cases[0];
    let whose = if index == 0 {
        "its own board"
    } else {
        "a copy"
    };
    let (squares, jumps) = (board.squares(), counted(board.jumps().len(), "jump"));
    let expected = board
        .solve()
        .map_or("no game".into(), |game| game.to_string());
    let got = trial.answer();
    format!(
        "on {whose}, taken as {squares} squares with {jumps}, we expect {expected} and read {got}"
    )
}

/// How many moves its answer has, if that is the squares of a game.
fn path_length(trial: &Trial) -> Option<u32> {
    moves_through(&trial.cases[0], trial.answer().rolls())
}

/// The slip that fits every answer, if they are of games that differ in length.
fn slip(answered: &[&Trial]) -> Option<Mistake> {
    let lengths: BTreeSet<_> = answered
        .iter()
        .map(|trial| trial.cases[0].min_rolls())
        .collect();
    let slip = SLIPS.iter().find(|slip| {
        answered
            .iter()
            .all(|trial| (slip.fits)(&trial.cases[0], trial.answer().rolls()))
    });
    slip.map(|slip| slip.mistake).filter(|_| lengths.len() > 1)
}

/// The wrong solvers that give the program's count on every board, each with its mistake.
fn matching_solvers(
    judge: &Judge,
    answered: &[&Trial],
    gives_squares: bool,
) -> Vec<(Mistake, Solver)> {
    // The length of any other list is no count of rolls.
    let are_rolls = |trial: &&Trial| {
        trial
            .answer()
            .rolls()
            .iter()
            .all(|roll| (1..=6).contains(roll))
    };
    if !gives_squares && !answered.iter().all(are_rolls) {
        return Vec::new();
    }
    let count = |it: &Trial| {
        if gives_squares {
            path_length(it).map(i64::from)
        } else {
            it.number()
        }
    };
    let answers: Vec<_> = answered
        .iter()
        .map(|it| (it.cases[0].clone(), count(it)))
        .collect();
    let all = mistakes::for_judge(judge).into_iter();
    let all = all.flat_map(|(mistake, solvers)| solvers.into_iter().map(move |it| (mistake, it)));
    all.filter(|(_, solver)| solver.matches(&answers)).collect()
}

impl Rival {
    /// The exercise's own rules come first, and then those that differ least from them.
    fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for overshoot in [Overshoot::Stay, Overshoot::Win, Overshoot::Bounce] {
            for (start, chain) in [(1, false), (0, false), (1, true), (0, true)] {
                all.push(Self {
                    start,
                    overshoot,
                    chain,
                });
            }
        }
        all.sort_by_key(|rival| rival.differences().len());
        all
    }

    fn differences(self) -> Vec<&'static str> {
        let overshoot = match self.overshoot {
            Overshoot::Stay => None,
            Overshoot::Win => Some("a roll past the last square wins"),
            Overshoot::Bounce => Some("a roll past the last square bounces back"),
        };
        let start = (self.start == 0).then_some("the player starts off the board, on 0");
        let chain = self
            .chain
            .then_some("a jump that ends on another takes that too");
        [start, overshoot, chain].into_iter().flatten().collect()
    }

    /// Whether the trial's answer is right under these rules, or only a slip.
    fn fits(self, trial: &Trial) -> bool {
        let Self {
            start,
            overshoot,
            chain,
        } = self;
        let board = trial.cases[0]
            .to_builder()
            .start(start)
            .overshoot(overshoot)
            .chain(chain)
            .build();
        let is_right = |board: Board| {
            let trial = Trial::new(&[board], trial.run.clone(), Form::Sequence);
            trial.verdict.is_none() || is_a_slip(&trial.cases[0], trial.answer().rolls())
        };
        board.is_ok_and(is_right)
    }
}
