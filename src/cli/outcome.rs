//! How a command ends, and the exit status for it.

use std::io::{self, Write};
use std::process::ExitCode;

use ladders::LimitError;
use ladders::check::Refusal;

use crate::cli::messages;

pub type Outcome<T = Answer> = Result<T, Failure>;

/// A command that ran to its end answers yes (exit 0) or no (exit 1).
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

#[derive(Debug)]
pub enum Failure {
    /// Bad input or usage.
    Refused { cause: String, help: String },
    /// Bad input or usage, of which the user has been told.
    Reported,
    /// Standard output could not be written.
    Output(io::Error),
    /// Ctrl-C, while there was something to clean up.
    Interrupted,
}

impl Failure {
    pub fn new(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Refused {
            cause: cause.into(),
            help: help.into(),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<LimitError> for Failure {
    fn from(error: LimitError) -> Self {
        Self::new(error.to_string(), "use a smaller board, or ask for less")
    }
}

/// Shows it at once, with the cause first.
impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let details = refusal.log_lines().chain(refusal.details());
        messages::error_with(&refusal.cause(), details, refusal.mend());
        refusal
            .lines_to_add()
            .for_each(|line| messages::plain(&format!("    {line}")));
        Self::Reported
    }
}

impl From<ladders_run::Error> for Failure {
    fn from(error: ladders_run::Error) -> Self {
        match error {
            ladders_run::Error::Refused(refusal) => refusal.into(),
            ladders_run::Error::Cancelled => Self::Interrupted,
        }
    }
}

pub fn finish(outcome: Outcome, out: &mut impl Write) -> ExitCode {
    let flushed = out.flush().or_else(|error| {
        if is_closed_pipe(&error) {
            Ok(())
        } else {
            Err(error)
        }
    });
    match outcome.and_then(|answer| Ok(flushed.map(|()| answer)?)) {
        Ok(Answer::Yes) => return ExitCode::SUCCESS,
        Ok(Answer::No) => return ExitCode::from(1),
        Err(Failure::Output(error)) if is_closed_pipe(&error) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => {
            messages::error(
                &format!("cannot write the output: {error}"),
                "send it somewhere else",
            );
        }
        Err(Failure::Refused { cause, help }) => messages::error(&cause, &help),
        Err(Failure::Reported) => {}
        Err(Failure::Interrupted) => return ExitCode::from(130),
    }
    ExitCode::from(2)
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
