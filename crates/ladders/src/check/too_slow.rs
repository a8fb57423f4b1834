//! Finds a smaller input on which a program runs out of time.
//!
//! Each step of ordinary shrinking would take the whole time limit. So the steps are taken under a
//! far shorter one, which gives a [`Guess`], and only that is [confirmed](confirm) under the real one.

use super::checker::Checker;
use super::program::Program;
use super::refusal::Result;
use super::shrink;
use super::trial::{Trial, Verdict};
use crate::Board;

/// A run that takes this part of the time limit is guessed to take it all.
const BRIEF_PART: u32 = 20;
/// No brief run is begun after this part of the limit.
const GUESSING_PART: u32 = 5;

/// An input that may be too slow.
pub struct Guess {
    cases: Vec<Board>,
    is_smallest: bool,
}

pub async fn guess(checker: &Checker<'_>, failure: &Trial) -> Result<Guess> {
    let Program { mailbox, task, .. } = checker.program;
    let allowed = &checker.boards.allowed;
    let deadline = mailbox
        .elapsed()
        .saturating_add(task.timeout / GUESSING_PART);
    let if_slow = |cases: Vec<Board>| async move {
        let trial = checker.program.trial(&cases, task.timeout / BRIEF_PART);
        Ok(is_timeout(&trial.await?).then_some(cases))
    };
    // Many programs never end on any input.
    if let Some(least) = shrink::least_input(allowed, &failure.cases)
        && let Some(cases) = if_slow(least).await?
    {
        return Ok(Guess {
            cases,
            is_smallest: true,
        });
    }
    let mut cases = failure.cases.clone();
    loop {
        let smaller = if cases.len() > 1 {
            unanswered(failure).collect()
        } else {
            shrink::smaller_inputs(allowed, &cases)
        };
        let in_time = smaller
            .into_iter()
            .take_while(|_| mailbox.elapsed() < deadline);
        let Some(next) = mailbox.first(in_time.map(if_slow)).await? else {
            let is_smallest = cases.len() == 1 && mailbox.elapsed() < deadline;
            return Ok(Guess { cases, is_smallest });
        };
        cases = next;
    }
}

/// A run that is out of time: on the guess, or else on one board of the failure, or else the failure
/// itself. Gives also whether no smaller step is left.
pub async fn confirm(
    program: &Program<'_>,
    guess: Guess,
    failure: &Trial,
) -> Result<(Trial, bool)> {
    if guess.cases == failure.cases {
        return Ok((failure.clone(), guess.is_smallest));
    }
    let in_full = |cases: Vec<Board>| async move {
        let trial = program.trial(&cases, program.task.timeout).await?;
        Ok(Some(trial).filter(is_timeout))
    };
    if let Some(trial) = in_full(guess.cases.clone()).await? {
        return Ok((trial, guess.is_smallest));
    }
    let is_untried = |cases: &Vec<Board>| *cases != guess.cases && *cases != failure.cases;
    let boards = unanswered(failure).filter(is_untried);
    let alone = program.mailbox.first(boards.map(in_full)).await?;
    Ok((alone.unwrap_or_else(|| failure.clone()), false))
}

/// An input for each board from the first that was not answered. Those before it ended in time.
fn unanswered(failure: &Trial) -> impl Iterator<Item = Vec<Board>> {
    let boards = failure.cases.iter().skip(failure.cases_passed());
    boards.map(|board| vec![board.clone()])
}

pub fn is_timeout(trial: &Trial) -> bool {
    trial.verdict == Some(Verdict::Timeout)
}
