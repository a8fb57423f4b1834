//! Checks a program that has its board written in.
//!
//! [`written`] finds the board in the source, and writes others in its place. [`copies`] picks
//! those. [`evidence`] says what the answers prove, which may be nothing.

mod copies;
mod evidence;
mod written;

use evidence::{Doubt, Outcome};
use ladders_languages::Language;
use written::{Source, Written};

use super::answer::Answer;
use super::examine::require_fair;
use super::finding::{Failure, Finding};
use super::mailbox::Pipeline;
use super::mistakes::slips::merit;
use super::mistakes::untested::untested;
use super::program::{Program, enters};
use super::refusal::{Refusal, Result};
use super::run::{Ending, Run};
use super::score::{Tally, may_go_on};
use super::submission::Submission;
use super::trial::{Form, Trial};
use super::{boards, no_function};
use crate::Board;

/// What a whole program takes from its input.
enum Reads {
    Board,
    /// A pause for Enter is no reading. This is its run as it is.
    Nothing(Run),
    /// Such as a choice from a menu. This is what came of giving it a board.
    Other(Trial),
}

/// `None` if the program is not of this kind: it has a function, or reads its board, or is
/// not for the exercise, or was given a board to try.
pub async fn examine(program: &Program<'_>) -> Result<Option<Finding>> {
    let Program { task, judge, .. } = program;
    let applies = judge.wants_rolls && task.only.is_none() && program.call.is_none();
    let Some((submission, language)) = program.source.filter(|_| applies) else {
        return Ok(None);
    };
    let texts: Vec<_> = submission.sources(language).collect();
    let sources = texts
        .iter()
        .map(|(name, text)| Source::new(submission, name, text, language));
    let source = (sources.min_by_key(|source| texts.len() > 1 && !source.has_board()))
        .expect("the entry is in its own language");
    let finding = match what_it_reads(program, &source).await? {
        Reads::Board => return Ok(None),
        Reads::Nothing(run) => {
            (examine_copies(program, &source, run).await?).map_err(|doubt| Doubt {
                seen: format!("reads no board; {}", doubt.seen),
                ..doubt
            })
        }
        Reads::Other(trial) => {
            let asks = "asks for input, though its board is written in";
            Err(stopped(
                program,
                &format!("{asks}; given {}", judge.input_form),
                trial,
            )?)
        }
    };
    let finding = finding.map_err(|Doubt { seen, log, help }| {
        no_function::refusal(task, submission, language, &seen)
            .with_log(log)
            .with_first_help(help)
    });
    let has_passed = finding
        .as_ref()
        .is_ok_and(|finding| finding.failure.is_none());
    program
        .refusal_on_failure
        .clone()
        .filter(|_| !has_passed)
        .map_or(finding.map(Some), Err)
}

/// Whether a board stands in any of its files.
pub fn has_board(submission: &Submission, language: &'static Language) -> bool {
    let mut sources = submission.sources(language);
    sources.any(|(name, text)| Source::new(submission, name, &text, language).has_board())
}

async fn what_it_reads(program: &Program<'_>, source: &Source<'_>) -> Result<Reads> {
    if !program.ignores_stdin && !source.has_pairs() {
        return Ok(Reads::Board);
    }
    let run_with = async |board: Board| {
        let board = [board];
        let run = program
            .run_on(program.judge.input(&board) + &enters())
            .await?;
        Ok::<_, Refusal>(Trial::new(&board, run, Form::Sequence))
    };
    let given = run_with(boards::random(&program.judge.constraints, 0, 0)).await?;
    if given.verdict.is_none() {
        return Ok(Reads::Board);
    } else if program.ignores_stdin {
        return Ok(Reads::Nothing(given.run));
    } else if !given.run.succeeded() {
        let asks_for_other =
            source.has_board() && !run_with(Board::example()).await?.run.succeeded();
        return Ok(if asks_for_other {
            Reads::Other(given)
        } else {
            Reads::Board
        });
    }
    // A program that only pauses gives the same answer with no board before the Enters.
    let alone = program.run_on(enters()).await?;
    let own = source
        .best_reading(&alone)
        .map_or_else(|_| Board::example(), |it| it.board);
    // Times that it prints differ from run to run, and are passed over beside a game.
    let [with, without] = [&given.run, &alone].map(|run| Answer::read(&run.output, &own));
    let only_pauses = alone.succeeded() && with == without;
    let is_own = source.has_board() || !with.rolls().is_empty();
    Ok(if only_pauses && is_own {
        Reads::Nothing(alone)
    } else {
        Reads::Board
    })
}

/// Tells of a run that did not end well, after the words `when`.
fn stopped(program: &Program<'_>, when: &str, trial: Trial) -> Result<Doubt> {
    require_fair(program, &trial)?;
    let verdict = trial.verdict.expect("such a run has a verdict");
    Ok(Doubt {
        log: trial.run.errors,
        ..format!("{when}, {}", verdict.describe().1).into()
    })
}

impl Source<'_> {
    /// Of the boards that it may have, the first under which this run's answer does best.
    fn best_reading(&self, run: &Run) -> std::result::Result<Written, String> {
        let readings = self.readings()?.into_iter().rev();
        let best = readings
            .max_by_key(|it| merit(&it.board, Answer::read(&run.output, &it.board).rolls()));
        best.ok_or_else(|| "no board was found in its source".into())
    }
}

async fn examine_copies(
    program: &Program<'_>,
    source: &Source<'_>,
    run: Run,
) -> Result<std::result::Result<Finding, Doubt>> {
    let Program { task, judge, .. } = program;
    let written = source.best_reading(&run);
    let board = written
        .as_ref()
        .map_or_else(|_| Board::example(), |it| it.board.clone());
    let own = Trial::new(&[board], run, Form::Sequence);
    if !own.run.succeeded() {
        let help = Some("run it yourself, and mend that");
        return Ok(Err(Doubt {
            help,
            ..stopped(program, "as it is", own)?
        }));
    }
    let written = match written {
        Ok(written) => written,
        Err(seen) => return Ok(Err(seen.into())),
    };

    let count = task.count.unwrap_or(if source.language.is_interpreted() {
        60
    } else {
        12
    });
    let boards = copies::like(&written.board, judge, task.seed, count - 1);
    let trials = try_copies(program, source, &written, own, &boards).await?;
    let mut finding = Finding {
        task: (*task).clone(),
        is_written_in: true,
        boards_tried: trials.len(),
        boards_passed: trials
            .iter()
            .take_while(|trial| trial.verdict.is_none())
            .count(),
        warnings: Vec::new(),
        untested: Vec::new(),
        failure: None,
    };
    match evidence::weigh(judge, &trials, source.uncertainty(&written)) {
        Ok(Outcome::Passed) => {
            finding.untested = untested(judge, &[boards, vec![written.board]].concat());
        }
        Ok(Outcome::Failed(index, mistake)) => {
            let tally = task
                .is_scored
                .then(|| Tally::new(&trials, boards.len() + 1, true));
            let trial = trials
                .into_iter()
                .nth(index)
                .expect("it is one of the trials");
            let rewritten = Some(source.changes(&written, &trial.cases[0]));
            finding.failure = Some(Failure {
                mistake,
                rewritten,
                tally,
                ..Failure::new(judge, trial)
            });
        }
        Err(doubt) => return Ok(Err(doubt)),
    }
    Ok(Ok(finding))
}

/// Gives the trial of its `own` board, and then one for each of the others.
async fn try_copies(
    program: &Program<'_>,
    source: &Source<'_>,
    written: &Written,
    own: Trial,
    boards: &[Board],
) -> Result<Vec<Trial>> {
    let Program {
        mailbox,
        task,
        judge,
        ..
    } = program;
    let attempt = |index: usize| async move {
        let mut copy = Program::new(mailbox, task, judge, None);
        let board = &boards[index..=index];
        match copy
            .build(source.with_board(written, &boards[index]), true)
            .await
        {
            Ok(()) => copy.quick_trial(board, task.timeout).await,
            // Its own numbers may be what lets it compile.
            Err(why) => {
                let run = Run::new(Ending::Failure(why.cause()), "", why.log);
                Ok(Trial::new(board, run, Form::Sequence))
            }
        }
    };
    mailbox.lock().activity = "trying copies with other boards";
    mailbox.lock().boards_to_try = boards.len() + 1;
    let (mut pipeline, mut attempts) = (Pipeline::new(mailbox), (0..boards.len()).map(attempt));
    let mut trials = vec![own];
    while may_go_on(&trials)
        && let Some(trial) = pipeline.next(|| attempts.next()).await.transpose()?
    {
        trials.push(trial);
        mailbox.lock().boards_tried = trials.len();
    }
    Ok(trials)
}
