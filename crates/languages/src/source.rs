//! A learner's source, on its way to being run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ladders::check::{Build, Call, Ending, Refusal, Run, Submission};
use ladders::format::Format;

use super::error::{Error, Result};
use super::file::File;
use super::workspace::Workspace;
use ladders_languages::language::Language;

/// How long a compiler may take.
pub const TOOL_TIME: Duration = Duration::from_secs(120);

pub type Argv = Vec<OsString>;

/// Makes an argv from strings and paths.
macro_rules! argv {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($word)),*] };
}
pub(crate) use argv;

/// Where a build is made: this machine, or the playground's sandbox.
pub trait Machine {
    fn save(&self, path: &Path, bytes: &[u8]) -> Result<()>;

    /// Runs a compiler, or the like, for up to [`TOOL_TIME`].
    fn run_tool(&self, argv: Argv, folder: Option<&Path>) -> Result<Run>;
}

/// What to build.
pub struct Request<'a> {
    pub submission: &'a Submission,
    pub language: Language,
    pub judge: Format,
    pub call: Option<&'a Call>,
    pub is_copy: bool,
}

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

pub struct Source<'a, M> {
    pub entry: &'a File<'a>,
    pub others: &'a [File<'a>],
    pub language: Language,
    pub judge: Format,
    /// What a driver is to call, unless the file is run as a whole program.
    pub call: Option<&'a Call>,
    /// Whether it is known to be well formed, and is run only once.
    pub is_copy: bool,
    pub workspace: &'a Workspace,
    pub machine: &'a M,
}

impl<'a> Request<'a> {
    pub fn of(build: &'a Build) -> Self {
        let (submission, judge, call) = (build.submission(), build.judge(), build.call());
        let language = Language::of(submission.entry().0)
            .expect("a check builds only a language that it knows");
        Self {
            submission,
            language,
            judge,
            call,
            is_copy: build.is_copy(),
        }
    }

    /// Has `compile` build a copy of the source.
    pub fn build<M>(
        &self,
        workspace: &Workspace,
        machine: &M,
        compile: impl FnOnce(&Source<'_, M>) -> Result<Built>,
    ) -> Result<Built> {
        let &Self {
            submission,
            language,
            judge,
            call,
            is_copy,
        } = self;
        let is_lone = submission.files().count() == 1;
        let file = |(name, bytes)| {
            Ok(File::new(
                name,
                bytes,
                language,
                workspace.place(name, is_lone)?,
            ))
        };
        let files = submission.files().map(file).collect::<Result<Vec<_>>>()?;
        let (entry, others) = (&files[0], &files[1..]);
        let built = compile(&Source {
            entry,
            others,
            language,
            judge,
            call,
            is_copy,
            workspace,
            machine,
        })?;
        let guess = |file: &File<'_>| {
            Some(format!(
                "{} is not UTF-8, so it was read as {}",
                file.name,
                file.guessed.as_ref()?
            ))
        };
        Ok(Built {
            note: built.note.or_else(|| files.iter().find_map(guess)),
            ..built
        })
    }
}

impl<M: Machine> Source<'_, M> {
    /// The entry first.
    pub fn files(&self) -> impl Iterator<Item = &File<'_>> + Clone {
        std::iter::once(self.entry).chain(self.others)
    }

    /// Writes a file at an absolute `path`, or at one that is relative to the workspace.
    pub fn save(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.workspace.folder.join(path);
        self.machine.save(&path, bytes.as_ref()).map(|()| path)
    }

    pub fn save_entry(&self, extension: &str, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        self.save(
            self.entry
                .path
                .with_file_name(&self.workspace.stem)
                .with_extension(extension),
            bytes,
        )
    }

    /// Saves a program of several files as it is. The entry is among them, as another may import it.
    pub fn save_all(&self) -> Result<Vec<PathBuf>> {
        let files = self.files().filter(|_| !self.others.is_empty());
        files
            .map(|file| self.save(&file.path, file.contents()))
            .collect()
    }

    /// Runs a compiler, or the like.
    pub fn run(&self, argv: Argv) -> Result<Run> {
        self.run_in(None, argv)
    }

    pub fn run_in(&self, folder: Option<&Path>, argv: Argv) -> Result<Run> {
        let run = self.machine.run_tool(argv, folder)?;
        if run.ending == Ending::Timeout {
            let mend = "give the file that you would submit";
            return Err(self
                .refusal("took over two minutes to compile", mend)
                .into());
        }
        Ok(run)
    }

    pub fn refusal(&self, predicate: &str, mend: &str) -> Refusal {
        Refusal::about(self.entry.name, predicate, mend)
    }

    pub fn does_not_compile(&self, run: Run) -> Error {
        let mut mend = String::from("mend what the compiler reports above");
        mend.extend(
            self.entry
                .guessed
                .iter()
                .map(|name| format!(", or save it as UTF-8: it was read as {name}")),
        );
        self.refusal("does not compile", &mend)
            .with_log(run.errors)
            .into()
    }
}
