//! Has a submission built, to be run by the judge's function or as a whole program.

use std::time::Duration;

use ladders_languages::Language;

use super::function::Call;
use super::judges::Judge;
use super::mailbox::Mailbox;
use super::program::Program;
use super::refusal::{Kind, Refusal, Result};
use super::run::Ending;
use super::submission::Submission;
use super::task::Task;
use super::{no_function, notebook, signs};

/// How long a driver may take to find the function.
const LOAD_TIME: Duration = Duration::from_secs(10);

pub struct Builder<'a> {
    mailbox: &'a Mailbox,
    pub task: &'a Task,
    pub submission: &'a Submission,
    pub language: &'static Language,
}

impl<'a> Builder<'a> {
    pub fn new(mailbox: &'a Mailbox, task: &'a Task, submission: &'a Submission) -> Result<Self> {
        mailbox.lock().activity = "compiling the program";
        let (name, bytes) = submission.entry();
        let language = Language::of(name).ok_or_else(|| {
            let predicate = format!("does not end in one of {}", ladders_languages::extensions());
            Refusal::about(name, predicate, "give the source of the program")
        })?;
        submission.require_small()?;
        if notebook::is_notebook(name) && !notebook::is_script(&submission.text()) {
            let help = "give a notebook in Python as Jupyter saves it, or the source alone";
            notebook::script(bytes).map_err(|why| Refusal::about(name, why, help))?;
        }
        Ok(Self {
            mailbox,
            task,
            submission,
            language,
        })
    }

    pub fn reads_stdin(&self) -> bool {
        signs::reads_stdin(self.submission, self.language)
    }

    /// Whether the judge calls a function in its language.
    pub fn may_have_function(&self) -> bool {
        !self.task.functions(self.language).is_empty()
    }

    /// Whether it can be run as a whole.
    pub fn has_main(&self) -> bool {
        let text = self.submission.text();
        (self.language.has_main)(&self.language.tokens(&text))
    }

    /// The program that calls the function of whichever of the judge's problems it has.
    pub async fn driven(&self) -> Result<Program<'a>> {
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

    pub async fn whole(&self) -> Result<Program<'a>> {
        self.build(self.submission.clone(), self.task.usual(), None)
            .await
    }

    /// The whole program, since its function cannot be called for this reason.
    pub async fn whole_instead(&self, why: Refusal) -> Result<Program<'a>> {
        let mut whole = self.whole().await?;
        if let Some(name) = &self.task.function {
            let note = format!("no function `{name}` can be called, so the whole program is run");
            self.mailbox.note(note);
            whole.refusal_on_failure = Some(self.cannot_call(why));
        }
        Ok(whole)
    }

    /// Says what is wrong with the function, given `why` its driver was not built.
    pub fn cannot_call(&self, why: Refusal) -> Refusal {
        if why.kind != Kind::CannotCall && no_function::wrong_arity(self).is_none() {
            return why;
        }
        let name = self.submission.entry().0;
        let refusal = Refusal::about(name, no_function::predicate(self), "");
        no_function::offer(self, refusal.with_log(why.log))
    }

    /// Adds to a doubt about the whole program how a function would settle it.
    pub fn with_function_offered(&self, mut doubt: Refusal, why_none: &Refusal) -> Refusal {
        if self.may_have_function() {
            let line = format!("It {}.\n{}", no_function::predicate(self), why_none.log);
            doubt = doubt.with_details(line);
        }
        no_function::offer(self, doubt)
    }

    async fn build(
        &self,
        submission: Submission,
        judge: &'static Judge,
        call: Option<Call>,
    ) -> Result<Program<'a>> {
        let mut program = Program::new(self.mailbox, self.task, judge, call);
        program.source = Some((self.submission, self.language));
        let (number, note) = program.build(submission, false).await?;
        program.number = number;
        if let Some(note) = note {
            self.mailbox.note(note);
        }
        if program.call().is_none() {
            return Ok(program);
        }
        // Whatever goes wrong with no board to answer is not a wrong answer.
        let dry = program.plain_run(&[], LOAD_TIME).await?;
        let cannot_load = Refusal::cannot_load(self.submission.entry().0);
        let printed = dry.printed.lines.join("\n");
        let cannot_load = if printed.is_empty() {
            cannot_load
        } else {
            cannot_load.with_output(&printed)
        };
        Err(match dry.ending {
            Ending::Success => return Ok(program),
            Ending::Timeout => cannot_load.with_log("Its top level never ends."),
            Ending::Memory => cannot_load.with_log("Its top level takes too much memory."),
            _ if dry.errors.is_empty() => Refusal::cannot_call(),
            _ => cannot_load.with_log(dry.errors),
        })
    }
}
