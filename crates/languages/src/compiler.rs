//! What the compiled languages need of a machine, and the steps that they share.

use std::path::{Path, PathBuf};

use crate::source::Source;
use crate::toolchain::{Argv, BuildError, Output, Result, Tool};

/// The disk and the tools with which one source is compiled.
pub trait Machine {
    /// The path of a tool, which may be run from now on.
    fn find(&self, tool: &Tool) -> Result<PathBuf>;

    /// The program of this name in the folder where `tool` really is.
    fn find_beside(&self, tool: &Path, name: &str) -> Option<PathBuf>;

    /// Writes a file, and makes its folder.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<()>;

    /// `None` if there is no such file.
    fn read(&self, path: &Path) -> Option<Vec<u8>>;

    /// The paths in a folder, in the order of their names. It is empty if there is no such folder.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Runs a tool, perhaps in a certain folder, for up to [`TOOL_TIME`](crate::TOOL_TIME).
    fn run(&self, argv: Argv, folder: Option<&Path>) -> Result<Output>;

    /// Runs two tools, side by side if there are the cores.
    fn run_both(&self, first: Argv, second: Argv) -> (Result<Output>, Result<Output>);
}

impl dyn Machine + '_ {
    /// Writes a file, and gives its path back.
    pub(crate) fn save(&self, path: PathBuf, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        self.write(&path, bytes.as_ref())?;
        Ok(path)
    }

    /// Writes each of the files.
    pub fn save_all(&self, files: &[(PathBuf, Vec<u8>)]) -> Result<()> {
        files
            .iter()
            .try_for_each(|(path, bytes)| self.write(path, bytes))
    }
}

/// The versions of a language under which a source is tried.
pub(crate) struct Standards<'a> {
    /// As the compiler calls them, the judge's first.
    pub names: &'a [&'a str],
    /// How people know one.
    pub describe: fn(&str) -> String,
}

impl Standards<'_> {
    /// Compiles under each until one will do, and gives a note unless that is the first.
    /// `check_alone` is the command that compiles the source without the driver's call.
    pub fn compile(
        &self,
        source: &Source,
        machine: &dyn Machine,
        mut compile: impl FnMut(&str) -> Result<Output>,
        check_alone: impl Fn(&str) -> Argv,
    ) -> Result<Option<String>> {
        let usual = self.names[0];
        let mut failure = in_time(source, compile(usual)?)?;
        if failure.succeeded {
            return Ok(None);
        }
        if source.call.is_some() {
            let alone = in_time(source, machine.run(check_alone(usual), None)?)?;
            if alone.succeeded {
                let errors = failure.stderr.lines().filter(|line| line.contains("error"));
                return Err(BuildError::CannotCall(
                    errors.take(2).collect::<Vec<_>>().join("\n"),
                ));
            }
            failure = alone;
        }
        for other in &self.names[1..] {
            if in_time(source, compile(other)?)?.succeeded {
                return Ok(Some(format!(
                    "{} does not compile as {}, so it was compiled as {}; choose that when you submit it",
                    source.entry.name,
                    (self.describe)(usual),
                    (self.describe)(other),
                )));
            }
        }
        Err(source.does_not_compile(failure).into())
    }
}

/// Rejects the source if a compiler ran out of time, so that no other way is tried.
pub(crate) fn in_time(source: &Source, output: Output) -> Result<Output> {
    if output.timed_out {
        return Err(source.does_not_compile(output).into());
    }
    Ok(output)
}
