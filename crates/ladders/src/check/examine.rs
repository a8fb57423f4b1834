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
    let Program {
        mailbox,
        task,
        judge,
        ..
    } = *program;
    mailbox.lock().activity = "trying boards";
    let checker = Checker {
        program,
        boards: task.boards_of(judge),
    };
    let (boards_tried, failed) = checker.search().await?;
    let mut finding = Finding {
        task: task.clone(),
        is_written_in: false,
        boards_tried,
        boards_passed: boards_tried,
        warnings: Vec::new(),
        untested: Vec::new(),
        failure: None,
    };
    if let Some(trial) = &failed {
        if let Some(refusal) = &program.refusal_on_failure {
            return Err(refusal.clone());
        }
        require_fair(program, trial)?;
        finding.boards_passed -= trial.cases.len() - trial.cases_passed();
    }
    mailbox.lock().activity = "watching its use of memory";
    finding
        .warnings
        .extend(checker.sanitizer_warning(boards_tried).await?);
    if let Some(trial) = failed {
        let mut failure = explain(&checker, trial, &mut finding.warnings).await?;
        if finding.boards_passed == 0 {
            failure.interface = Some(program.interface());
        }
        failure.call = program.call_on(&failure.trial.cases);
        if task.is_scored {
            failure.tally = Some(Tally::of(program).await?);
        }
        finding.failure = Some(failure);
    } else if let Some(board) = &task.only {
        finding.untested = untested(judge, std::slice::from_ref(board));
    }
    Ok(finding)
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
    match diagnose(checker, &trial).await? {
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
            if trial.is_answer() && trial.cases.iter().any(|board| shown_on.contains(board)) {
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
        ..Failure::new(judge, trial)
    })
}
