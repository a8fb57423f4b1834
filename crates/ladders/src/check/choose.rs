//! Decides how a submission is run: by the judge's function, or else as a whole program.

use std::time::Duration;

use ladders_languages::Language;

use super::function::Call;
use super::judges::Judge;
use super::mailbox::Mailbox;
use super::program::Program;
use super::refusal::{Kind, Refusal, Result};
use super::run::Ending;
use super::signs::reads_stdin;
use super::submission::Submission;
use super::task::Task;
use super::trial::Trial;
use super::{boards, no_function, notebook};
use crate::Board;

/// How long a driver may take to find the function.
const LOAD_TIME: Duration = Duration::from_secs(10);

struct Chooser<'a> {
    mailbox: &'a Mailbox,
    task: &'a Task,
    submission: &'a Submission,
    /// The entry's.
    name: &'a str,
    language: &'static Language,
}

/// Has the submission built for the task's judge.
pub async fn choose<'a>(
    mailbox: &'a Mailbox,
    task: &'a Task,
    submission: &'a Submission,
) -> Result<Program<'a>> {
    mailbox.lock().activity = "compiling the program";
    let name = submission.entry().0;
    let language = Language::of(name).ok_or_else(|| {
        let predicate = format!("does not end in one of {}", ladders_languages::extensions());
        Refusal::about(name, predicate, "give the source of the program")
    })?;
    submission.require_small()?;
    if notebook::is_notebook(name) && !notebook::is_script(&submission.text()) {
        let help = "give a notebook in Python as Jupyter saves it, or the source alone";
        notebook::script(submission.entry().1).map_err(|why| Refusal::about(name, why, help))?;
    }
    let program = Chooser {
        mailbox,
        task,
        submission,
        name,
        language,
    }
    .choose()
    .await?;
    if task.with_rolls && program.call.is_some() && !program.judge.wants_rolls {
        return Err(Refusal::new(
            "the judge's function returns the count alone, so it has no rolls to check",
            format!(
                "leave out {}, or give a program that prints them",
                task.option("with_rolls")
            ),
        ));
    }
    Ok(program)
}

impl<'a> Chooser<'a> {
    async fn choose(&self) -> Result<Program<'a>> {
        let (task, judge, reads_stdin) = (
            self.task,
            self.task.usual(),
            reads_stdin(self.submission, self.language),
        );
        // A program with the board written into it need not read.
        let may_be_whole = reads_stdin || task.only.is_some();
        if task.functions(self.language).is_empty()
            || may_be_whole && task.with_rolls && !judge.wants_rolls
        {
            let mut whole = self.whole().await?;
            whole.ignores_stdin = !may_be_whole;
            return Ok(whole);
        }
        if reads_stdin && judge.runs_the_file && task.function.is_none() && task.only.is_none() {
            let whole = self.whole().await?;
            // A demonstration gives the same output whatever its input.
            let first = sample(&whole, 0).await?;
            let is_constant = first.verdict.is_some()
                && first.run.succeeded()
                && first.run.output == sample(&whole, 1).await?.run.output;
            return Ok(if is_constant {
                self.driven().await.unwrap_or(whole)
            } else {
                whole
            });
        }
        let driven = match self.driven().await {
            Err(refusal) if refusal.kind != Kind::Other && may_be_whole => {
                return self.whole_instead(refusal).await;
            }
            // Its board may be written into it.
            Err(refusal)
                if refusal.kind == Kind::CannotCall && judge.wants_rolls && self.has_main() =>
            {
                let mut whole = self.whole_instead(refusal).await?;
                whole.ignores_stdin = true;
                return Ok(whole);
            }
            Err(refusal) if refusal.kind == Kind::CannotCall => {
                // Python 2 is the first thing to mend.
                if self.language == &ladders_languages::PYTHON {
                    self.whole().await?;
                }
                let on = task.hint("on", |option| {
                    format!("; if the board is written into the program, add {option} BOARD")
                });
                return Err(self
                    .no_function("reads no input")
                    .with_more_help(&on)
                    .with_log(refusal.log));
            }
            other => other?,
        };
        // A whole program may have a helper of the same name that takes or gives something else.
        if may_be_whole
            && let called @ 1.. = distance_from_right(&driven).await?
            && let Ok(whole) = self.whole().await
            && distance_from_right(&whole).await? < called
        {
            return Ok(whole);
        }
        Ok(driven)
    }

    /// The whole program, since its function cannot be called for this reason.
    async fn whole_instead(&self, why: Refusal) -> Result<Program<'a>> {
        let mut whole = self.whole().await?;
        if let Some(name) = &self.task.function {
            whole.notes.push(format!(
                "no function `{name}` can be called, so the whole program is run"
            ));
            let is_misdeclared = why.kind == Kind::CannotCall
                || no_function::wrong_arity(self.task, self.submission, self.language).is_some();
            whole.refusal_on_failure = Some(if is_misdeclared {
                self.no_function("does not pass as a whole program")
                    .with_log(why.log)
            } else {
                why
            });
        }
        Ok(whole)
    }

    /// Whether it can be run as a whole.
    fn has_main(&self) -> bool {
        self.language.is_interpreted()
            || self
                .language
                .tokens(&self.submission.text())
                .has(&["main", "("])
    }

    /// The program that calls the function of whichever of the judge's problems it has.
    async fn driven(&self) -> Result<Program<'a>> {
        let Self {
            task,
            submission,
            language,
            ..
        } = *self;
        let mut built = Err(Refusal::cannot_call());
        for (judge, function) in task.functions(language) {
            if matches!(&built, Err(why) if why.kind == Kind::CannotCall)
                && let Some(found) =
                    function.find_in(submission, language, task.function.as_deref())
            {
                let entered = submission.entered_at(&found.file, language);
                let call = Call::new(function, found, submission, language);
                built = self.build(entered, judge, Some(call)).await;
            }
        }
        built
    }

    async fn whole(&self) -> Result<Program<'a>> {
        self.build(self.submission.clone(), self.task.usual(), None)
            .await
    }

    async fn build(
        &self,
        submission: Submission,
        judge: &'static Judge,
        call: Option<Call>,
    ) -> Result<Program<'a>> {
        let mut program = Program::new(self.mailbox, self.task, judge, call);
        program.source = Some((self.submission, self.language));
        program.build(submission, false).await?;
        if program.call.is_none() {
            return Ok(program);
        }
        // Whatever goes wrong with no board to answer is not a wrong answer.
        let (dry, cannot_load) = (
            program.plain_run(&[], LOAD_TIME).await?,
            Refusal::cannot_load(self.name),
        );
        Err(match dry.ending {
            Ending::Success => return Ok(program),
            Ending::Timeout => cannot_load.with_log("Its top level never ends."),
            Ending::Memory => cannot_load.with_log("Its top level takes too much memory."),
            _ if dry.errors.is_empty() => Refusal::cannot_call(),
            _ => cannot_load.with_log(dry.errors),
        })
    }

    fn no_function(&self, seen: &str) -> Refusal {
        no_function::refusal(self.task, self.submission, self.language, seen)
    }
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

/// 0 if it passes a sample, 1 if it gives an answer for each board, and else 2.
async fn distance_from_right(program: &Program<'_>) -> Result<u8> {
    let trial = sample(program, 0).await?;
    Ok(trial
        .verdict
        .map_or(0, |_| if trial.answers_each() { 1 } else { 2 }))
}
