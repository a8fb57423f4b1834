//! A whole check of a program that is ready to run.

use futures_util::future::try_join;

use super::answer::{Answer, Reader};
use super::checker::Checker;
use super::experiment::{copy_stopped, has_shortest_game, refuses_the_size, slip_on_an_easy_board};
use super::finding::{Failure, Finding};
use super::mistakes::FIXED_SIZE;
use super::mistakes::diagnose::{Diagnosis, diagnose};
use super::mistakes::untested::untested;
use super::program::Program;
use super::refusal::Result;
use super::score::Grounds;
use super::too_slow;
use super::trial::Trial;
use super::watch::watch;

/// Tries the boards, and makes the most of the first failure.
pub async fn examine(program: &mut Program<'_>) -> Result<Finding> {
    let Program {
        mailbox,
        task,
        judge,
        ..
    } = *program;
    mailbox.lock().activity = "trying boards";
    let (boards_tried, failed) = search(program).await?;
    let program = &*program;
    let checker = Checker::new(program);
    let mut finding = Finding {
        task: task.clone(),
        is_written_in: program.is_written_in(),
        boards_tried,
        boards_passed: boards_tried,
        warnings: Vec::new(),
        untested: Vec::new(),
        failure: None,
        sighting: None,
        grounds: None,
    };
    if let Some(trial) = &failed {
        require_fair(program, trial)?;
        finding.boards_passed -= trial.cases.len() - trial.cases_passed();
    } else if let Reader::Adapter(adapter) = &program.reader
        && let Some((cause, help)) = adapter.doubt
    {
        let run = program.sample(&[checker.boards.get(0)]).await?;
        return Err(program
            .doubt(cause)
            .with_help(help)
            .with_output(&run.output));
    }
    mailbox.lock().activity = "watching its use of memory";
    finding
        .warnings
        .extend(checker.sanitizer_warning(boards_tried).await?);
    if let Some(trial) = failed {
        let mut failure = explain(&checker, trial, &mut finding.warnings).await?;
        if failure.name().is_none() && refuses_the_size(program, &failure.trial).await? {
            let squares = failure.trial.cases[0].squares();
            let doubt = program.doubt(format!(
                "plays no game on a board of {squares} squares, even an easy one"
            ));
            let doubt = doubt.with_help("have it take any size from 10 to 400");
            return Err(doubt.with_output(&failure.trial.run.output));
        }
        if finding.boards_passed == 0 {
            failure.interface = program.interface();
        }
        finding.failure = Some(failure);
    } else if let Some(board) = &task.only {
        finding.untested = untested(judge, std::slice::from_ref(board));
    }
    finding.sighting = watch(program, finding.failure.as_mut()).await;
    if task.is_scored {
        finding.grounds = Some(Grounds::of(program, &finding).await?);
    }
    Ok(finding)
}

/// Searches under each reading of the output that is left, until one fails as they all do. The
/// search is judged first, and only if that is right, the form.
async fn search(program: &mut Program<'_>) -> Result<(usize, Option<Trial>)> {
    if let Some(trial) = &program.known_failure {
        return Ok((1, Some(trial.clone())));
    }
    loop {
        let (tried, failed) = Checker::new(program).search().await?;
        let Reader::Adapter(adapter) = &mut program.reader else {
            return Ok((tried, failed));
        };
        match &failed {
            // A few boards may all hide a slip that the easy ones showed.
            None if adapter.is_strict && program.task.only.is_none() => {
                return Ok((tried, slip_on_an_easy_board(program).await?));
            }
            _ if adapter.is_strict => return Ok((tried, failed)),
            None if adapter.form().slip().is_some() => adapter.is_strict = true,
            Some(Trial { run, cases, .. })
                if run.succeeded() && adapter.try_another_reading(&run.output, cases) => {}
            _ => return Ok((tried, failed)),
        }
    }
}

/// Refuses a failure that says nothing of the program's search.
fn require_fair(program: &Program<'_>, trial: &Trial) -> Result<()> {
    let Trial { run, cases, .. } = trial;
    if let Some(refusal) = program.excuse(run).or(program.refusal_on_failure.clone()) {
        return Err(refusal);
    }
    if program.is_written_in() && !run.succeeded() {
        return Err(copy_stopped(program, run));
    }
    if let Reader::Adapter(adapter) = &program.reader
        && !adapter.is_strict
        && run.succeeded()
    {
        let is_absent = program.call().is_none() && trial.answers[0] == Answer::Impossible;
        if adapter.is_right_earlier(&run.output, cases)
            || is_absent && has_shortest_game(&run.output, &cases[0], trial.form)
        {
            let cause = "prints a shortest game, but not always where its answer seemed to stand";
            return Err(program
                .doubt(cause)
                .with_help("print one game, last")
                .with_output(&run.output));
        }
    }
    Ok(())
}

async fn explain(
    checker: &Checker<'_>,
    trial: Trial,
    warnings: &mut Vec<String>,
) -> Result<Failure> {
    let program = checker.program;
    let Program { mailbox, task, .. } = program;
    mailbox.lock().activity = "shrinking a failure";
    let is_only_a_slip = matches!(&program.reader, Reader::Adapter(adapter) if adapter.is_strict);
    let diagnosis_of = async |trial: &Trial| {
        mailbox.lock().activity = "looking for the mistake";
        if is_only_a_slip || program.known_failure.is_some() {
            return Ok(Diagnosis::Unknown);
        }
        diagnose(checker, trial).await
    };
    let ((mut trial, mut is_smallest), diagnosis) = if task.only.is_some() {
        ((trial, true), Diagnosis::Unknown)
    } else if too_slow::is_timeout(&trial) {
        // The one long wait leaves the other cores free.
        let guess = too_slow::guess(checker, &trial).await?;
        try_join(
            too_slow::confirm(checker, guess, &trial),
            diagnosis_of(&trial),
        )
        .await?
    } else {
        let (smaller, is_smallest) = checker.shrink(trial).await?;
        let diagnosis = diagnosis_of(&smaller).await?;
        ((smaller, is_smallest), diagnosis)
    };
    let mut mistake = None;
    match diagnosis {
        Diagnosis::Unknown => {}
        Diagnosis::OutOfTime => {
            let hint = task.hint("timeout", |option| {
                format!("; a longer {option} allows more")
            });
            warnings.push(format!(
                "its runs are so slow that there was no time to name its mistake{hint}"
            ));
        }
        // A mistake is named beside a board that shows it, and a hang or a right count shows none.
        Diagnosis::Named(found, shown_on) => {
            let is_shown = trial.is_answer() || found.name == FIXED_SIZE.name;
            if is_shown && trial.cases.iter().any(|board| shown_on.contains(board)) {
                mistake = Some(found);
            } else {
                let wrong = checker.trial(&shown_on[..1]).await?;
                if wrong.verdict.is_some() && wrong.is_answer() {
                    (trial, is_smallest) = checker.shrink(wrong).await?;
                    mistake = Some(found);
                }
            }
        }
    }
    Ok(Failure {
        is_smallest,
        mistake,
        is_only_a_slip,
        ..Failure::new(program, trial)
    })
}
