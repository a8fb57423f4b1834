//! Tries a language's tools on a program that is known to be right, before a learner is blamed.

use std::time::Duration;

use ladders::check::Refusal;
use ladders_languages::{BuildError, Language, Request};

use crate::build::build;
use crate::error::Result;
use crate::host::Confinement;
use crate::run_dir::{Launch, Role};
use crate::runner::Runner;

const TIME: Duration = Duration::from_secs(30);

/// Refuses tools that do not work. A host tries each language once.
pub fn require(language: &Language, runner: &Runner<'_>) -> Result<()> {
    runner
        .host
        .toolchains
        .get(language.name, || try_known_program(language, runner))
}

fn try_known_program(language: &Language, runner: &Runner<'_>) -> Result<()> {
    let file = format!("known-program.{}", language.extensions[0]);
    let files = [(file.as_str(), language.known_program.as_bytes())];
    let log = match build(&files, Request::default(), runner) {
        Ok(built) => {
            let run = runner.run(&Launch::new(built.run, Role::Whole), "", TIME)?;
            if run.succeeded() && run.output.trim() == "7" {
                return Ok(());
            }
            run.errors
        }
        Err(BuildError::Rejected(rejection)) => rejection.log,
        // Any other cause, such as a tool that is missing, says more than ours would.
        Err(other) => return Err(other.into()),
    };
    let name = language.name;
    let cause = format!("this machine's {name} fails even on a program that is known to be right");
    let or_else = match runner.host.limits.confinement {
        Confinement::Writes | Confinement::Full => ", or add --unconfined",
        Confinement::None => "",
    };
    let help = format!("put a {name} that works first on PATH{or_else}");
    Err(Refusal::new(cause, help).with_log(log).into())
}
