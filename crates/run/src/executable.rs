//! A program that has been built, and the ways to run it.

use std::ffi::OsString;
use std::sync::Arc;

use ladders::check::{Build, Job, Mode, Run};

use super::error::Result;
use super::languages;
use super::portable::source::Request;
use super::run_dir::{Launch, Role};
use super::runner::Runner;
use super::toolchain;
use super::warm::{Servers, Warm};
use ladders_languages::language::Language;

pub struct Executable {
    plain: Launch,
    warm: Option<Warm>,
    sanitized: Option<Launch>,
    /// Unless it is a command.
    language: Option<Language>,
}

impl Executable {
    /// A command of the user's own.
    pub fn command(argv: Vec<OsString>) -> Self {
        Self {
            plain: Launch::new(argv, Role::Own),
            warm: None,
            sanitized: None,
            language: None,
        }
    }

    /// Compiles a submission. Gives also any note on how that was done.
    pub fn build(
        build: &Build,
        runner: &Runner<'_>,
        servers_of_copies: &Arc<Servers>,
    ) -> Result<(Self, Option<String>)> {
        let request = Request::of(build);
        let Request {
            submission,
            language,
            call,
            is_copy,
            ..
        } = request;
        let ready = languages::build(&request, runner)
            .or_else(|error| toolchain::require(language, runner).and(Err(error)))?;
        let role = if call.is_some() {
            Role::Driven
        } else {
            Role::Whole
        };
        let launch = |argv| Launch::new(argv, role);
        // A server for one run gains nothing, and only Python's can be shared by copies of one file.
        let can_share = language == Language::Python && submission.files().count() == 1;
        let warm = ready.warm.filter(|_| !is_copy || can_share);
        let servers = if is_copy {
            Arc::clone(servers_of_copies)
        } else {
            Arc::default()
        };
        let (warm, sanitized) = (
            warm.map(|argv| Warm {
                launch: launch(argv),
                is_copy,
                servers,
            }),
            ready.sanitized.map(launch),
        );
        Ok((
            Self {
                plain: launch(ready.run),
                warm,
                sanitized,
                language: Some(language),
            },
            ready.note,
        ))
    }

    /// `None` if it cannot be run in the job's mode.
    pub fn run(&self, job: &Job, runner: &Runner<'_>) -> Result<Option<Run>> {
        let launch = match (job.mode(), &self.warm, &self.sanitized) {
            (Mode::Plain, ..) => &self.plain,
            (Mode::Warm, Some(warm), _) => return warm.run(runner, job.input(), job.timeout()),
            (Mode::Sanitized, _, Some(sanitized)) => sanitized,
            _ => return Ok(None),
        };
        let run = runner.run_while(launch, job.input(), job.timeout(), || job.is_wanted())?;
        let is_silent = run.output.is_empty() && !job.input().is_empty();
        if let Some(language) = self.language.filter(|_| is_silent || !run.succeeded()) {
            toolchain::require(language, runner)?;
        }
        Ok(Some(run))
    }
}
