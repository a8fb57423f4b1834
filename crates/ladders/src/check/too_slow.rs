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
    /// The one board from which it was shrunk, if it was.
    origin: Option<Vec<Board>>,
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
            origin: None,
        });
    }
    let mut cases = failure.cases.clone();
    let mut origin = None;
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
            return Ok(Guess {
                cases,
                is_smallest,
                origin,
            });
        };
        let larger = std::mem::replace(&mut cases, next);
        origin = origin.or((larger.len() == 1).then_some(larger));
    }
}

/// A run that is out of time: on the guess, or else on a board between that and the failure, or else
/// the failure itself. Gives also whether no smaller step is left.
pub async fn confirm(
    checker: &Checker<'_>,
    guess: Guess,
    failure: &Trial,
) -> Result<(Trial, bool)> {
    let program = checker.program;
    let Program { mailbox, task, .. } = program;
    if guess.cases == failure.cases {
        return Ok((failure.clone(), guess.is_smallest));
    }
    let in_full = |cases: Vec<Board>| async move {
        let trial = program.trial(&cases, task.timeout).await?;
        Ok(Some(trial).filter(is_timeout))
    };
    if let Some(trial) = in_full(guess.cases.clone()).await? {
        return Ok((trial, guess.is_smallest));
    }
    // The program does end, and only grows slow with the board. One step under the real limit then
    // finds the size that is too much for it.
    let deadline = mailbox.elapsed().saturating_add(task.timeout);
    let mut steps = match &guess.origin {
        Some(origin) => shrink::smaller_inputs(&checker.boards.allowed, origin),
        None => Vec::new(),
    };
    let mut boards: Vec<_> = unanswered(failure).collect();
    for inputs in [&mut steps, &mut boards] {
        inputs.retain(|cases| *cases != guess.cases && *cases != failure.cases);
    }
    let in_time = steps
        .into_iter()
        .map_while(|cases| (mailbox.elapsed() < deadline).then_some(cases));
    let smaller = mailbox.first(in_time.chain(boards).map(in_full)).await?;
    Ok((smaller.unwrap_or_else(|| failure.clone()), false))
}

/// An input for each board from the first that was not answered. Those before it ended in time.
fn unanswered(failure: &Trial) -> impl Iterator<Item = Vec<Board>> {
    let boards = failure.cases.iter().skip(failure.cases_passed());
    boards.map(|board| vec![board.clone()])
}

pub fn is_timeout(trial: &Trial) -> bool {
    trial.verdict == Some(Verdict::Timeout)
}
