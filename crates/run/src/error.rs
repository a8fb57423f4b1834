//! Why something was not run to its end. What a program does wrong is a verdict, not one of these.

use ladders::check::Refusal;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug)]
pub enum Error {
    Refused(Refusal),
    /// By Ctrl-C, or because the check no longer wants the result. In the playground, also a build
    /// that must wait for a tool.
    Cancelled,
}

impl Error {
    pub fn new(cause: impl Into<String>, mend: impl Into<String>) -> Self {
        Refusal::new(cause, mend).into()
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is handed to map_err")]
pub fn temp_file_error(error: std::io::Error) -> Error {
    Error::new(
        format!("cannot write a temporary file: {}", error.kind()),
        "free some space, or set TMPDIR to another folder",
    )
}
