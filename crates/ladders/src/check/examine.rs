//! A whole check of a program that is ready to run.

use super::checker::Checker;
use super::finding::{Failure, Finding};
use super::mistakes::diagnose::{Diagnosis, diagnose};
use super::mistakes::untested::untested;
use super::program::Program;
use super::refusal::{Refusal, Result};
use super::score::Tally;
use super::trial::Trial;

/// Tries the boards, and makes the most of the first failure.
pub async fn examine(program: &Program<'_>) -> Result<Finding> {
    let mailbox = program.mailbox;
    let task = program.task;
    mailbox.lock().activity = "trying boards";
    let checker = Checker {
        program,
        boards: task.boards_of(program.judge),
    };
    let (boards_tried, failed) = checker.search().await?;
    let mut boards_passed = boards_tried;
    if let Some(trial) = &failed {
        program.unless_it_passes.clone().map_or(Ok(()), Err)?;
        require_fair(program, trial)?;
        boards_passed -= trial.cases.len() - trial.cases_passed();
    }
    mailbox.lock().activity = "watching its use of memory";
    let mut warnings = Vec::from_iter(checker.sanitizer_warning(boards_tried).await?);
    let failure = match failed {
        Some(trial) => {
            let failure = explain(&checker, trial, &mut warnings).await?;
            Some(Failure {
                interface: (boards_passed == 0).then(|| program.interface()),
                call: program.call_on(&failure.trial.cases),
                tally: if task.is_scored {
                    Some(Tally::of(program).await?)
                } else {
                    None
                },
                ..failure
            })
        }
        None => None,
    };
    let untested = match (&task.only, &failure) {
        (Some(board), None) => untested(program.judge, std::slice::from_ref(board)),
        _ => Vec::new(),
    };
    let task = task.clone();
    let is_written_in = false;
    Ok(Finding {
        task,
        is_written_in,
        boards_tried,
        boards_passed,
        warnings,
        untested,
        failure,
    })
}

/// Refuses a failure that says nothing of the program's search.
pub fn require_fair(program: &Program<'_>, Trial { run, .. }: &Trial) -> Result<()> {
    let Some((submission, language)) = program.source else {
        return Ok(());
    };
    let name = submission.entry().0;
    if !run.succeeded() {
        for excuse in language.excuses {
            let shows_it = |line: &&str| excuse.markers.iter().any(|marker| line.contains(marker));
            if let Some(line) = run.errors.lines().find(shows_it) {
                let predicate = format!("{}: {}", excuse.predicate, line.trim());
                return Err(Refusal::about(name, predicate, excuse.help));
            }
        }
    } else if program.ignores_stdin {
        let hint = program.task.hint("on", |option| {
            format!("; if the board is written into it, name that board with {option}")
        });
        let judge = program.judge.format;
        return Err(Refusal::about(
            name,
            "reads no input, so it cannot answer for another board",
            format!("give a whole program that reads {judge}'s input and prints the answer{hint}"),
        ));
    }
    Ok(())
}

async fn explain(
    checker: &Checker<'_>,
    trial: Trial,
    warnings: &mut Vec<String>,
) -> Result<Failure> {
    let Program {
        mailbox,
        task,
        judge,
        ..
    } = checker.program;
    mailbox.lock().activity = "shrinking a failure";
    let (mut trial, mut is_smallest) = if task.only.is_some() {
        (trial, true)
    } else {
        checker.shrink(trial).await?
    };
    mailbox.lock().activity = "looking for the mistake";
    let mut mistake = None;
    let diagnosis = diagnose(checker, &trial).await?;
    if let Diagnosis::OutOfTime = diagnosis {
        let mend = task.hint("timeout", |option| {
            format!("; a longer {option} allows more")
        });
        warnings.push(format!(
            "its runs are so slow that there was no time to name its mistake{mend}"
        ));
    }
    if let Diagnosis::Named(found, shown_on) = diagnosis {
        // A mistake is named beside a board that shows it, and a hang or a right count shows none.
        if trial.is_answer() && trial.cases.iter().any(|board| shown_on.contains(board)) {
            mistake = Some(found);
        } else if let wrong = checker.trial(&shown_on[..1]).await?
            && wrong.verdict.is_some()
            && wrong.is_answer()
        {
            (trial, is_smallest) = checker.shrink(wrong).await?;
            mistake = Some(found);
        }
    }
    Ok(Failure {
        is_smallest,
        mistake,
        ..Failure::new(judge, trial)
    })
}
