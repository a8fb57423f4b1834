//! Why something was not run to its end.

use ladders::check::Refusal;
use ladders_languages::{BuildError, Rejection};

pub type Result<T> = std::result::Result<T, Error>;

/// Why something was not run to its end. What a program does wrong is a verdict, not one of these.
#[derive(Clone, Debug)]
pub enum Error {
    /// For this reason.
    Refused(Refusal),
    /// By Ctrl-C, or because the check no longer wants the result.
    Cancelled,
}

impl Error {
    pub(crate) fn new(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Refusal::new(cause, help).into()
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<BuildError> for Error {
    fn from(error: BuildError) -> Self {
        match error {
            BuildError::Rejected(Rejection {
                file,
                predicate,
                help,
                log,
            }) => Refusal::about(file, predicate, help).with_log(log).into(),
            BuildError::CannotCall(log) => Refusal::cannot_call().with_log(log).into(),
            BuildError::Machine { cause, help } => Self::new(cause, help),
            BuildError::Cancelled => Self::Cancelled,
        }
    }
}

impl From<Error> for BuildError {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(refusal) => Self::Machine {
                cause: refusal.cause(),
                help: refusal.mend().into(),
            },
            Error::Cancelled => Self::Cancelled,
        }
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is handed to map_err")]
pub fn temp_file_error(error: std::io::Error) -> Error {
    Error::new(
        format!("cannot write a temporary file: {}", error.kind()),
        "free some space, or set TMPDIR to another folder",
    )
}
