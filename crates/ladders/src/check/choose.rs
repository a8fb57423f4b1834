//! Decides whether a submission for an online judge is run by its function or as a whole program.

use ladders_languages::PYTHON;

use super::boards;
use super::builder::Builder;
use super::program::Program;
use super::refusal::{Kind, Refusal, Result};
use super::trial::Trial;
use crate::Board;

pub async fn choose<'a>(builder: &Builder<'a>) -> Result<Program<'a>> {
    let task = builder.task;
    let reads_stdin = builder.reads_stdin();
    // A program with the board written into it need not read.
    let may_be_whole = reads_stdin || task.only.is_some();
    if !builder.may_have_function() || may_be_whole && task.with_rolls {
        let mut whole = builder.whole().await?;
        whole.refusal_on_failure = (!may_be_whole).then(|| reads_no_input(builder));
        return Ok(whole);
    }
    if reads_stdin && task.usual().runs_the_file && task.function.is_none() && task.only.is_none() {
        let whole = builder.whole().await?;
        // A demonstration gives the same output whatever its input.
        let first = sample(&whole, 0).await?;
        let is_constant = first.verdict.is_some()
            && first.run.succeeded()
            && first.run.output == sample(&whole, 1).await?.run.output;
        return Ok(if is_constant {
            builder.driven().await.unwrap_or(whole)
        } else {
            whole
        });
    }
    let driven = match builder.driven().await {
        Err(why) if why.kind != Kind::Other && may_be_whole => {
            return builder.whole_instead(why).await;
        }
        Err(why) if why.kind == Kind::CannotCall => {
            // Python 2 is the first thing to mend.
            if builder.language == &PYTHON {
                builder.whole().await?;
            }
            let refusal = builder
                .cannot_call(why)
                .with_details("It reads no input either.");
            return Err(refusal.with_hint(&on_hint(builder)));
        }
        other => other?,
    };
    if task.with_rolls {
        return Err(Refusal::new(
            "the judge's function returns the count alone, so it has no rolls to check",
            format!(
                "leave out {}, or give a program that prints them",
                task.option("with_rolls")
            ),
        ));
    }
    // A whole program may have a helper of the same name that takes or gives something else.
    if may_be_whole
        && sample(&driven, 0).await?.verdict.is_some()
        && let Ok(whole) = builder.whole().await
        && sample(&whole, 0).await?.verdict.is_none()
    {
        return Ok(whole);
    }
    Ok(driven)
}

fn reads_no_input(builder: &Builder<'_>) -> Refusal {
    let judge = builder.task.format;
    Refusal::about(
        builder.submission.entry().0,
        "reads no input, so it cannot answer for another board",
        format!("give a whole program that reads {judge}'s input and prints the answer"),
    )
    .with_hint(&on_hint(builder))
}

fn on_hint(builder: &Builder<'_>) -> String {
    builder.task.hint("on", |option| {
        format!("; if the board is written into it, name that board with {option}")
    })
}

/// One run, on the task's only board or else on the random boards of a seed.
async fn sample(program: &Program<'_>, seed: u64) -> Result<Trial> {
    let random = |stream| boards::random(&program.judge.constraints, seed, stream);
    let cases: Vec<Board> = match &program.task.only {
        Some(board) => vec![board.clone()],
        None => (0..program.cases_in_a_run() as u64).map(random).collect(),
    };
    program.trial(&cases, program.task.timeout).await
}
