//! Names a mistake only if one of its solvers gives the program's answer on every board asked,
//! is wrong on several of them, and no solver of another mistake does as well.
//!
//! A run that gave [no answer](Trial::is_answer), such as a timeout, is evidence for nothing.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{FIXED_SIZE, Mistake, Solver};
use crate::Board;
use crate::check::checker::Checker;
use crate::check::mailbox::Pipeline;
use crate::check::program::Program;
use crate::check::refusal::Result;
use crate::check::run::Ending;
use crate::check::trial::{Trial, judge_answer};

/// How many of the program's wrong answers a solver must account for, and how many different
/// numbers it must predict.
const EVIDENCE: usize = 3;

/// A program of a fixed size must be right on so many boards of that size.
const SAME_SIZE_BOARDS: usize = 20;

/// After so many runs with no answer, no mistake is named.
const MAX_UNANSWERED: usize = 8;
/// Nor after so many, if no run has given one.
const MAX_ALL_UNANSWERED: usize = 3;
/// Nor after this long, or after six timeouts if that is longer.
const TIME: Duration = Duration::from_secs(20);

pub enum Diagnosis {
    /// The mistake, and the boards on which the program's answers show it, in the order asked.
    Named(Mistake, Vec<Board>),
    Unknown,
    /// Some mistake was still in question.
    OutOfTime,
}

struct Inquiry<'a> {
    program: &'a Program<'a>,
    timeout: Duration,
    /// The solvers that have matched so far, each with the index of its mistake.
    suspects: Vec<(usize, Solver)>,
    /// The program's answers. `None` is any output but a number.
    answers: Vec<(Board, Option<i64>)>,
    unanswered: Vec<Board>,
    deadline: Duration,
}

pub async fn diagnose(checker: &Checker<'_>, failure: &Trial) -> Result<Diagnosis> {
    let program = checker.program;
    if let Some(diagnosis) = fixed_size(checker, failure).await? {
        return Ok(diagnosis);
    }
    let mistakes = super::for_judge(program.judge);
    let mut suspects = Vec::new();
    for (index, (_, solvers)) in mistakes.iter().enumerate() {
        suspects.extend(solvers.iter().map(|&solver| (index, solver)));
    }
    let time = TIME.max(program.task.timeout.saturating_mul(6));
    let mut inquiry = Inquiry {
        program,
        // A program that hangs will do so again, and waiting for it teaches nothing.
        timeout: program.task.timeout
            / if failure.run.ending == Ending::Timeout {
                6
            } else {
                1
            },
        suspects,
        answers: Vec::new(),
        unanswered: Vec::new(),
        deadline: program.mailbox.elapsed().saturating_add(time),
    };

    let aimed = checker.boards.aimed();
    let pool = &checker.boards.pool;
    inquiry
        .probe(
            failure
                .cases
                .iter()
                .chain(checker.boards.sample())
                .collect(),
        )
        .await?;
    // Then, for each mistake still in question, boards on which it shows and boards that separate it
    // from the others.
    for mistake in 0..mistakes.len() {
        let Some(solver) = inquiry.wrong_solver_of(mistake) else {
            continue;
        };
        let others = inquiry.suspects.clone();
        let separates = |board: &&Board| {
            others
                .iter()
                .any(|&(its, other)| its != mistake && other.answer(board) != solver.answer(board))
        };
        let boards = || aimed.iter().chain(pool);
        inquiry
            .probe(
                boards()
                    .filter(|board| solver.is_wrong_on(board))
                    .take(12)
                    .collect(),
            )
            .await?;
        inquiry
            .probe(boards().filter(separates).take(12).collect())
            .await?;
        if inquiry.is_exhausted() {
            break;
        }
        if let Some(only) = inquiry.only_explanation() {
            let wrong = inquiry
                .answers
                .into_iter()
                .filter(|(board, answer)| *answer != Some(judge_answer(board)));
            let shown_on = wrong.map(|(board, _)| board).collect();
            return Ok(Diagnosis::Named(mistakes[only].0, shown_on));
        }
    }
    let is_cut_short = inquiry.is_late() && !inquiry.suspects.is_empty();
    Ok(if is_cut_short {
        Diagnosis::OutOfTime
    } else {
        Diagnosis::Unknown
    })
}

/// Names a program that is right on boards of one size, and wrong on one of each other size.
async fn fixed_size(checker: &Checker<'_>, failure: &Trial) -> Result<Option<Diagnosis>> {
    let sizes = checker.boards.allowed.sizes();
    if !checker.program.judge.wants_rolls || sizes.len() == 1 || failure.run.is_endless() {
        return Ok(None);
    }
    let of_size = |size: u32| {
        let boards = checker.boards.pool.iter();
        boards.filter(move |board| board.squares() == size && board.min_rolls().is_some())
    };
    let mut right_sizes = Vec::new();
    for size in sizes {
        // With a ladder to the end, a count could be right by chance.
        let longest = of_size(size).max_by_key(|board| board.min_rolls());
        let trial = checker.trial(&Vec::from_iter(longest.cloned())).await?;
        right_sizes.extend(trial.verdict.is_none().then_some(size));
        if trial.run.is_endless() || right_sizes.len() > 1 {
            return Ok(None);
        }
    }
    let [size] = right_sizes[..] else {
        return Ok(None);
    };
    for board in of_size(size).take(SAME_SIZE_BOARDS) {
        if checker
            .trial(std::slice::from_ref(board))
            .await?
            .verdict
            .is_some()
        {
            return Ok(None);
        }
    }
    Ok(Some(Diagnosis::Named(FIXED_SIZE, failure.cases.clone())))
}

impl Inquiry<'_> {
    /// A solver of this mistake that is still a suspect, and is wrong on a board asked so far.
    fn wrong_solver_of(&self, mistake: usize) -> Option<Solver> {
        let mut solvers = self
            .suspects
            .iter()
            .filter(|(its, _)| *its == mistake)
            .map(|&(_, solver)| solver);
        solvers.find(|solver| {
            self.answers
                .iter()
                .any(|(board, _)| solver.is_wrong_on(board))
        })
    }

    /// The mistake that accounts for the program's wrong answers, if just one does.
    fn only_explanation(&self) -> Option<usize> {
        let explaining = self
            .suspects
            .iter()
            .filter(|(_, solver)| solver.explains(&self.answers));
        let mut named = explaining.map(|&(mistake, _)| mistake);
        named
            .next()
            .filter(|&first| named.all(|other| other == first))
    }

    /// Runs the program on each board that can still tell something, and rules suspects out.
    async fn probe(&mut self, boards: Vec<&Board>) -> Result<()> {
        let program = self.program;
        let timeout = self.timeout;
        let trial =
            |index: usize| program.rough_trial(std::slice::from_ref(boards[index]), timeout);
        // Runs are begun ahead, on a guess that they will be wanted. What counts is decided in
        // order, so the result does not depend on how many run at once.
        let ahead = |index: usize, is_likely: bool| async move {
            (
                index,
                if is_likely {
                    Some(trial(index).await)
                } else {
                    None
                },
            )
        };
        let mut pipeline = Pipeline::new(program.mailbox);
        let mut indices = 0..boards.len();
        while let Some((index, early)) = pipeline
            .next(|| {
                indices
                    .next()
                    .map(|index| ahead(index, self.is_worth_probing(boards[index])))
            })
            .await
        {
            if !self.is_worth_probing(boards[index]) {
                continue;
            }
            let trial = match early {
                Some(early) => early?,
                None => trial(index).await?,
            };
            if trial.is_answer() {
                self.answers.push((boards[index].clone(), trial.number()));
                self.suspects
                    .retain(|(_, solver)| solver.accounts_for(&self.answers));
            } else {
                self.unanswered.push(boards[index].clone());
            }
        }
        Ok(())
    }

    fn is_worth_probing(&self, board: &Board) -> bool {
        // Where a solver gives up, this program hangs. That is known, and slow to see again.
        let gives_up = |solver: &Solver, board| solver.answer(board).is_none();
        let would_hang = self.suspects.iter().any(|(_, solver)| {
            gives_up(solver, board)
                && self
                    .unanswered
                    .iter()
                    .filter(|other| gives_up(solver, other))
                    .count()
                    >= 2
        });
        let mut asked = self
            .answers
            .iter()
            .map(|(board, _)| board)
            .chain(&self.unanswered);
        !self.suspects.is_empty()
            && !self.is_exhausted()
            && !would_hang
            && asked.all(|asked| asked != board)
    }

    fn is_exhausted(&self) -> bool {
        let most = if self.answers.is_empty() {
            MAX_ALL_UNANSWERED
        } else {
            MAX_UNANSWERED
        };
        self.unanswered.len() >= most || self.is_late()
    }

    fn is_late(&self) -> bool {
        self.program.mailbox.elapsed() > self.deadline
    }
}

impl Solver {
    /// Whether `answers` that it fits are evidence of its mistake.
    fn explains(self, answers: &[(Board, Option<i64>)]) -> bool {
        let wrong = (answers.iter()).filter(|(board, answer)| {
            *answer != Some(judge_answer(board)) && self.is_wrong_on(board)
        });
        // A program that always fails, or always says 2, has not shown any search at all.
        let numbers: BTreeSet<u32> = answers
            .iter()
            .filter_map(|(board, _)| self.answer(board))
            .collect();
        wrong.count() >= EVIDENCE && numbers.len() >= EVIDENCE
    }

    /// Whether it fits the latest of `answers`, given that it fits the others.
    fn accounts_for(self, answers: &[(Board, Option<i64>)]) -> bool {
        let Some(((board, answer), earlier)) = answers.split_last() else {
            return true;
        };
        match (self, self.answer(board)) {
            (_, Some(rolls)) => *answer == Some(rolls.into()),
            (Self::NoMinusOne, None) => *answer != Some(-1),
            // What a program does where no game exists tells nothing of its other mistakes.
            (_, None) if board.min_rolls().is_none() => true,
            // Giving up looks different from one program to the next, but the same within one.
            (_, None) => {
                let mut gave_up = earlier.iter().filter(|(board, _)| {
                    board.min_rolls().is_some() && self.answer(board).is_none()
                });
                answer.is_none() || gave_up.all(|(_, other)| other.is_none() || other == answer)
            }
        }
    }
}
