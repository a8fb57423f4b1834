//! A learner's source, on its way to being run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ladders::check::{Call, Ending, Refusal, Run};
use ladders::format::Format;

use super::tool::Tool;
use crate::run::error::{Error, Result};
use crate::run::portable::file::File;
use crate::run::portable::workspace::Workspace;
use crate::run::run_dir::{Launch, Role};
use crate::run::runner::Runner;
use crate::shared::language::Language;

const COMPILE_TIME: Duration = Duration::from_secs(120);

pub type Argv = Vec<OsString>;

/// Makes an argv from strings and paths.
macro_rules! argv {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($word)),*] };
}
pub(crate) use argv;

#[derive(Default)]
pub struct Built {
    pub run: Argv,
    /// A server that runs it many times, where starting is slow. See `warm.rs`.
    pub warm: Option<Argv>,
    /// The same program under AddressSanitizer.
    pub sanitized: Option<Argv>,
    /// What the user should know of how it was compiled.
    pub note: Option<String>,
}

pub struct Source<'a> {
    pub entry: &'a File<'a>,
    pub others: &'a [File<'a>],
    pub language: Language,
    pub judge: Format,
    /// What a driver is to call, unless the file is run as a whole program.
    pub call: Option<&'a Call>,
    /// Whether it is known to be well formed, and is run only once.
    pub is_copy: bool,
    pub workspace: Workspace,
    pub runner: &'a Runner<'a>,
}

/// The type of each argument of a call, given the `names` of a number, a list, a table and a map.
pub fn argument_types<'a>(call: &Call, names: [&'a str; 4]) -> Vec<&'a str> {
    call.types().bytes().map(|digit| names[usize::from(digit - b'0')]).collect()
}

/// Whether the function gives a list, and not a number.
pub fn gives_list(call: &Call) -> bool {
    call.types().contains('3')
}

impl Source<'_> {
    /// The entry first.
    pub fn files(&self) -> impl Iterator<Item = &File<'_>> + Clone {
        std::iter::once(self.entry).chain(self.others)
    }

    pub fn save(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        self.workspace.save(path, bytes)
    }

    pub fn save_entry(&self, extension: &str, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        self.save(
            self.entry.path.with_file_name(&self.workspace.stem).with_extension(extension),
            bytes,
        )
    }

    /// Saves a program of several files as it is. The entry is among them, as another may import it.
    pub fn save_all(&self) -> Result<Vec<PathBuf>> {
        let files = self.files().filter(|_| !self.others.is_empty());
        files.map(|file| self.save(&file.path, file.contents())).collect()
    }

    pub fn executable(&self, name: &str) -> PathBuf {
        self.workspace.folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
    }

    pub fn tool(&self, tool: &Tool) -> Result<PathBuf> {
        let program = tool.find(self.language.name(), self.runner)?;
        let private =
            self.runner.host.private.iter().map(|path| (path, "move it to another folder"));
        for (path, mend) in
            private.chain([(&self.workspace.folder, "set TMPDIR to another folder")])
        {
            if let Some(folder) = self.runner.exposes(path) {
                let (path, folder) = (path.display(), folder.display());
                let cause = format!("{path} is in {folder}, which every program may read");
                return Err(Error::new(cause, mend));
            }
        }
        Ok(program)
    }

    /// Runs a compiler, or the like.
    pub fn run(&self, argv: Argv) -> Result<Run> {
        self.run_in(None, argv)
    }

    pub fn run_in(&self, folder: Option<&Path>, argv: Argv) -> Result<Run> {
        let launch = Launch { argv, role: Role::Compiler, folder: folder.map(Into::into) };
        let run = self.runner.run(&launch, "", COMPILE_TIME)?;
        if run.ending == Ending::Timeout {
            let mend = "give the file that you would submit";
            return Err(self.refusal("took over two minutes to compile", mend).into());
        }
        Ok(run)
    }

    pub fn refusal(&self, predicate: &str, mend: &str) -> Refusal {
        Refusal::about(self.entry.name, predicate, mend)
    }

    /// Runs a compiler that must succeed.
    pub fn compile(&self, argv: Argv) -> Result<()> {
        let run = self.run(argv)?;
        if run.succeeded() { Ok(()) } else { Err(self.does_not_compile(run)) }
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

    pub fn does_not_compile(&self, run: Run) -> Error {
        let mut mend = String::from("mend what the compiler reports above");
        mend.extend(
            self.entry
                .guessed
                .iter()
                .map(|name| format!(", or save it as UTF-8: it was read as {name}")),
        );
        self.refusal("does not compile", &mend).with_log(run.errors).into()
    }
}
