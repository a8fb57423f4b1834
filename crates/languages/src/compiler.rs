//! What a build needs of this machine: its disk, its tools and its compilers.

use std::fs;
use std::path::{Path, PathBuf};

use ladders::check::{Call, Refusal, Run};

use super::tool::Tool;
use crate::error::{Error, Result, temp_file_error};
use crate::portable::source::{self, Machine, TOOL_TIME};
pub(super) use crate::portable::source::{Argv, Built, argv};
use crate::run_dir::{Launch, Role};
use crate::runner::Runner;

pub type Source<'a> = source::Source<'a, Runner<'a>>;

impl Machine for Runner<'_> {
    fn save(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(path, bytes))
            .map_err(temp_file_error)
    }

    fn run_tool(&self, argv: Argv, folder: Option<&Path>) -> Result<Run> {
        self.run(
            &Launch {
                argv,
                role: Role::Compiler,
                folder: folder.map(Into::into),
            },
            "",
            TOOL_TIME,
        )
    }
}

/// The type of each argument of a call, given the `names` of a number, a list, a table and a map.
pub fn argument_types<'a>(call: &Call, names: [&'a str; 4]) -> Vec<&'a str> {
    call.types()
        .bytes()
        .map(|digit| names[usize::from(digit - b'0')])
        .collect()
}

/// Whether the function gives a list, and not a number.
pub fn gives_list(call: &Call) -> bool {
    call.types().contains('3')
}

impl Source<'_> {
    pub fn executable(&self, name: &str) -> PathBuf {
        self.workspace
            .folder
            .join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
    }

    pub fn tool(&self, tool: &Tool) -> Result<PathBuf> {
        let program = tool.find(self.language.name(), self.machine)?;
        let private = self
            .machine
            .host
            .private
            .iter()
            .map(|path| (path, "move it to another folder"));
        for (path, mend) in
            private.chain([(&self.workspace.folder, "set TMPDIR to another folder")])
        {
            if let Some(folder) = self.machine.exposes(path) {
                let (path, folder) = (path.display(), folder.display());
                let cause = format!("{path} is in {folder}, which every program may read");
                return Err(Error::new(cause, mend));
            }
        }
        Ok(program)
    }

    /// Runs a compiler that must succeed.
    pub fn compile(&self, argv: Argv) -> Result<()> {
        let run = self.run(argv)?;
        if run.succeeded() {
            Ok(())
        } else {
            Err(self.does_not_compile(run))
        }
    }

    /// Compiles under each of `standards` until one will do. A source that compiles `alone`, with
    /// no driver's call, is not at fault.
    pub fn compile_under(
        &self,
        standards: &[&str],
        describe: fn(&str) -> String,
        compile: impl Fn(&str) -> Result<Run>,
        alone: impl Fn(&str) -> Argv,
    ) -> Result<Option<String>> {
        let first = compile(standards[0])?;
        if first.succeeded() {
            return Ok(None);
        }
        let mut failed = first;
        if self.call.is_some() {
            let alone = self.run(alone(standards[0]))?;
            if alone.succeeded() {
                let errors = failed.errors.lines().filter(|line| line.contains("error"));
                let log = errors.take(2).collect::<Vec<_>>().join("\n");
                return Err(Refusal::cannot_call().with_log(log).into());
            }
            failed = alone;
        }
        for other in &standards[1..] {
            if compile(other)?.succeeded() {
                let (first, other) = (describe(standards[0]), describe(other));
                return Ok(Some(format!(
                    "{} does not compile as {first}, so it was compiled as {other}; choose that when you submit it",
                    self.entry.name
                )));
            }
        }
        Err(self.does_not_compile(failed))
    }
}
