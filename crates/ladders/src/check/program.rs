//! A program that is ready to be tried on boards.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use futures_channel::oneshot;
use ladders_languages::{Language, PYTHON};

use super::function::Call;
use super::job::{Build, Job, Mode};
use super::judges::Judge;
use super::mailbox::{Mailbox, Request};
use super::refusal::{Refusal, Result};
use super::run::Run;
use super::sanitizer;
use super::submission::Submission;
use super::task::Task;
use super::trial::{Form, Trial};
use crate::Board;

/// After so many warm runs that were of no use, no more are asked for.
const MAX_WARM_MISSES: usize = 4;

pub struct Program<'a> {
    pub mailbox: &'a Mailbox,
    pub task: &'a Task,
    pub judge: &'static Judge,
    /// The function that a driver calls, unless it is a whole program.
    pub call: Option<Call>,
    /// See [`Job::program`].
    pub number: usize,
    /// Its files and their language, if it has any.
    pub source: Option<(&'a Submission, &'static Language)>,
    /// What the user should know of how it is run.
    pub notes: Vec<String>,
    /// Whether its source shows no sign of reading its input.
    pub ignores_stdin: bool,
    /// Set where it only stands in for a function that was named. It may then pass, but a failure
    /// gets this in place of a verdict.
    pub refusal_on_failure: Option<Refusal>,
    /// See [`Build::is_copy`].
    is_copy: bool,
    warm_misses: AtomicUsize,
    /// True until the caller drops a sanitized job.
    has_sanitizer: AtomicBool,
}

impl<'a> Program<'a> {
    pub fn new(
        mailbox: &'a Mailbox,
        task: &'a Task,
        judge: &'static Judge,
        call: Option<Call>,
    ) -> Self {
        Self {
            mailbox,
            task,
            judge,
            call,
            number: 0,
            source: None,
            notes: Vec::new(),
            ignores_stdin: false,
            refusal_on_failure: None,
            is_copy: false,
            warm_misses: AtomicUsize::new(0),
            has_sanitizer: AtomicBool::new(true),
        }
    }

    /// Has the caller build it from this source.
    pub async fn build(&mut self, submission: Submission, is_copy: bool) -> Result<()> {
        self.is_copy = is_copy;
        let (reply, report) = oneshot::channel();
        {
            let mut state = self.mailbox.lock();
            self.number = state.builds;
            state.builds += 1;
            state.requests.push_back(Request::Build(Build {
                program: self.number,
                submission,
                judge: self.judge.format,
                call: self.call.clone(),
                is_copy,
                reply,
            }));
        }
        match report.await {
            Ok(Ok(note)) => {
                self.notes.extend(note);
                Ok(())
            }
            Ok(Err(refusal)) => {
                let log = self.with_places(refusal.log.clone());
                Err(refusal.with_log(log))
            }
            Err(oneshot::Canceled) => Err(abandoned()),
        }
    }

    /// How many boards go in one run. Where the judge gives one process several, so do we, to
    /// catch what is left over from one to the next.
    pub fn cases_in_a_run(&self) -> usize {
        if self.call.is_some() || self.judge.has_cases {
            10
        } else {
            1
        }
    }

    /// As [`trial`](Self::trial), but quicker where it passes. A failure is always a plain run's.
    pub async fn quick_trial(&self, cases: &[Board], timeout: Duration) -> Result<Trial> {
        self.warm_or_plain(cases, timeout, |warm| warm.verdict.is_none())
            .await
    }

    /// Quicker also where it gives a wrong answer, which must not be reported without a plain run.
    pub async fn rough_trial(&self, cases: &[Board], timeout: Duration) -> Result<Trial> {
        self.warm_or_plain(cases, timeout, |warm| {
            warm.verdict.is_none() || warm.answers_each()
        })
        .await
    }

    async fn warm_or_plain(
        &self,
        cases: &[Board],
        timeout: Duration,
        will_do: fn(&Trial) -> bool,
    ) -> Result<Trial> {
        if self.warm_misses.load(Relaxed) >= MAX_WARM_MISSES {
            return self.trial(cases, timeout).await;
        }
        let warm = self.run(cases, Mode::Warm, timeout).await?;
        let was_run = warm.is_some();
        if let Some(trial) = warm.map(|run| Trial::new(cases, run, self.form()))
            && will_do(&trial)
        {
            return Ok(trial);
        }
        let trial = self.trial(cases, timeout).await?;
        if !was_run || trial.verdict.is_none() {
            self.warm_misses.fetch_add(1, Relaxed);
        }
        Ok(trial)
    }

    /// Runs it on one input, as the judge would.
    pub async fn trial(&self, cases: &[Board], timeout: Duration) -> Result<Trial> {
        if self.judge.sanitizes
            && let Some((run, Some(errors))) = self.sanitized_run(cases, timeout).await?
        {
            return Ok(Trial::new(cases, Run { errors, ..run }, self.form()));
        }
        Ok(Trial::new(
            cases,
            self.plain_run(cases, timeout).await?,
            self.form(),
        ))
    }

    pub async fn plain_run(&self, cases: &[Board], timeout: Duration) -> Result<Run> {
        self.run(cases, Mode::Plain, timeout)
            .await?
            .ok_or_else(abandoned)
    }

    /// A plain run on an input that need not be a board.
    pub async fn run_on(&self, input: String) -> Result<Run> {
        self.request(&[], input, Mode::Plain, self.task.timeout)
            .await?
            .ok_or_else(abandoned)
    }

    /// A run under AddressSanitizer, if the program has one, and what that found. The run is slow,
    /// so only the finding counts.
    pub async fn sanitized_run(
        &self,
        cases: &[Board],
        timeout: Duration,
    ) -> Result<Option<(Run, Option<String>)>> {
        let Some((submission, _)) = self.source else {
            return Ok(None);
        };
        if !self.has_sanitizer.load(Relaxed) {
            return Ok(None);
        }
        let Some(run) = self.run(cases, Mode::Sanitized, timeout).await? else {
            self.has_sanitizer.store(false, Relaxed);
            return Ok(None);
        };
        let names: Vec<&str> = submission.files().map(|(name, _)| name).collect();
        let report = sanitizer::report(&run.errors, &names);
        Ok(Some((run, report)))
    }

    /// `None` if the caller drops the job.
    async fn run(&self, cases: &[Board], mode: Mode, timeout: Duration) -> Result<Option<Run>> {
        let input = match &self.call {
            Some(call) => call.input(cases),
            None if self.is_copy => enters(),
            None => self.judge.input(cases),
        };
        self.request(cases, input, mode, timeout).await
    }

    async fn request(
        &self,
        cases: &[Board],
        input: String,
        mode: Mode,
        timeout: Duration,
    ) -> Result<Option<Run>> {
        let (reply, report) = oneshot::channel();
        let job = Job {
            program: self.number,
            boards: cases.into(),
            input,
            mode,
            timeout,
            reply,
        };
        self.mailbox.lock().requests.push_back(Request::Run(job));
        let Ok(run) = report.await else {
            return Ok(None);
        };
        let mut run = run?;
        run.errors = self.with_places(run.errors);
        Ok(Some(run))
    }

    fn with_places(&self, errors: String) -> String {
        match self.source {
            Some((submission, _)) => submission.with_places(errors),
            None => errors,
        }
    }

    /// How it is given a board, as a sentence.
    pub fn interface(&self) -> String {
        let language = self.source.map_or(&PYTHON, |(_, language)| language);
        match &self.call {
            Some(call) => format!("It is called as {}.", call.in_words(language)),
            None => format!("Its input is {}.", self.judge.input_form),
        }
    }

    /// The exercise's function, called on one board, as its author would write that.
    pub fn call_on(&self, cases: &[Board]) -> Option<String> {
        let (_, language) = self.source?;
        match cases {
            [board] if self.judge.wants_rolls => self.call.as_ref()?.as_code(language, board),
            _ => None,
        }
    }

    fn form(&self) -> Form {
        match (self.judge.wants_rolls, &self.call) {
            (true, Some(_)) => Form::SequenceALine,
            (true, None) => Form::Sequence,
            (false, _) if self.task.with_rolls => Form::CountsAndRolls,
            (false, _) => Form::Counts,
        }
    }
}

/// An input for a program that only pauses.
pub fn enters() -> String {
    "\n".repeat(200)
}

/// For a request that the caller dropped, and that the check cannot do without.
fn abandoned() -> Refusal {
    Refusal::new("the program was not run", "check it again")
}
