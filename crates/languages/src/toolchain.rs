//! How a source is made ready to run, and what can come of that.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::compiler::Machine;
use crate::source::Source;

/// How long a compiler may take.
pub const TOOL_TIME: Duration = Duration::from_secs(120);

/// A program and its arguments.
pub type Argv = Vec<OsString>;

/// The path and the contents of each file to write.
pub type Files = Vec<(PathBuf, Vec<u8>)>;

pub(crate) type Result<T> = std::result::Result<T, BuildError>;

/// Makes an [`Argv`] from strings and paths.
macro_rules! argv {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($word)),*] };
}
pub(crate) use argv;

/// What makes a language's sources ready to run.
pub enum Toolchain {
    /// An interpreter, and the plans for a source under the interpreter at some path. The first
    /// plan whose check succeeds is followed. If there is none, the first check's output is the
    /// reason, by [`Source::failed_check`].
    Interpreted(Tool, fn(&Source, &Path) -> Vec<Plan>),
    /// A function that compiles a source.
    Compiled(fn(&Source, &dyn Machine) -> Result<Built>),
}

/// One way in which an interpreter may run a source.
pub struct Plan {
    /// `None` if this way is sure to do.
    pub check: Option<Check>,
    /// What the program needs.
    pub files: Files,
    /// How it is started.
    pub built: Built,
}

/// A command that reads a source, and runs none of it. If it fails, it may print what is wrong
/// with the source, and on a second line what to do.
pub struct Check {
    /// What the command needs.
    pub files: Files,
    /// How it is started.
    pub argv: Argv,
}

/// The ways to start a program that is ready.
#[derive(Default)]
pub struct Built {
    /// As the judge would.
    pub run: Argv,
    /// A server that runs it many times, where starting is slow. An interpreted
    /// [copy](crate::Request::is_copy) runs once, so it has a server only if all copies can share
    /// one. Its source is then the last argument.
    pub warm: Option<Argv>,
    /// The same program under AddressSanitizer.
    pub sanitized: Option<Argv>,
    /// The same program, with its numbers recorded as they change.
    pub watched: Option<Argv>,
    /// What the user should know of how it was compiled.
    pub note: Option<String>,
}

/// A compiler or an interpreter.
pub struct Tool {
    /// The usual one first.
    pub names: &'static [&'static str],
    /// The oldest version that will do, for a message. The `probe` must pass over older ones.
    pub oldest: Option<&'static str>,
    /// How to find it behind a version manager's shim.
    pub probe: Option<Probe>,
    /// What it needs of its installation, beyond `bin`, `lib` and the like.
    pub needs: &'static [&'static str],
    /// The variables that are set for it, and for the programs that it builds or runs.
    pub environment: &'static [(&'static str, &'static str)],
}

/// A question that a tool answers with a path.
pub struct Probe {
    /// What makes it print the path.
    pub arguments: &'static [&'static str],
    /// The real binary, from what was printed. `None` if this installation will not do.
    pub program: fn(&str) -> Option<PathBuf>,
}

impl Tool {
    /// One that is where `PATH` says.
    pub(crate) const fn plain(names: &'static [&'static str]) -> Self {
        Self {
            names,
            oldest: None,
            probe: None,
            needs: &[],
            environment: &[],
        }
    }
}

/// What came of running a tool.
pub struct Output {
    /// Whether it exited with status 0.
    pub succeeded: bool,
    /// Whether it was ended after [`TOOL_TIME`].
    pub timed_out: bool,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
}

/// Why a source was not built.
pub enum BuildError {
    /// The source is at fault.
    Rejected(Rejection),
    /// It compiles, but not with the driver's call. This is what the compiler wrote.
    CannotCall(String),
    /// The machine is at fault.
    Machine {
        /// What is wrong.
        cause: String,
        /// What to do about it.
        help: String,
    },
    /// The build is no longer wanted.
    Cancelled,
}

/// What is wrong with a source.
pub struct Rejection {
    /// The file's name.
    pub file: String,
    /// Such as "does not compile".
    pub predicate: String,
    /// What to do about it.
    pub help: String,
    /// What a tool wrote.
    pub log: String,
}

impl Rejection {
    pub(crate) fn new(file: &str, predicate: &str, help: &str) -> Self {
        Self {
            file: file.into(),
            predicate: predicate.into(),
            help: help.into(),
            log: String::new(),
        }
    }
}

impl From<Rejection> for BuildError {
    fn from(rejection: Rejection) -> Self {
        Self::Rejected(rejection)
    }
}
