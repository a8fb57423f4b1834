//! Makes a source ready to run, with this machine's disk and tools.

use std::fs;
use std::path::{Path, PathBuf};

use ladders::check::Ending;
use ladders_languages::{
    Argv, BuildError, Built, Machine, Output, Plan, Request, Source, TOOL_TIME, Tool, Toolchain,
};

use crate::error::temp_file_error;
use crate::run_dir::{Launch, Role};
use crate::runner::Runner;
use crate::tool;

type Result<T> = std::result::Result<T, BuildError>;

/// `files` are names and bytes, the entry first.
pub fn build(files: &[(&str, &[u8])], request: Request, runner: &Runner<'_>) -> Result<Built> {
    let source = &Source::new(files, runner.workspace(files[0].0)?, request)?;
    let machine = &ThisMachine { runner, source };
    let mut built = match &source.language.toolchain {
        Toolchain::Compiled(compile) => compile(source, machine)?,
        Toolchain::Interpreted(interpreter, plans) => {
            follow(plans(source, &machine.find(interpreter)?), source, machine)?
        }
    };
    built.note = built.note.or_else(|| source.encoding_note());
    Ok(built)
}

/// Follows the first plan whose check succeeds.
fn follow(plans: Vec<Plan>, source: &Source, machine: &dyn Machine) -> Result<Built> {
    let mut failures = Vec::new();
    for plan in plans {
        if let Some(check) = plan.check {
            machine.save_all(&check.files)?;
            let output = machine.run(check.argv, None)?;
            if !output.succeeded {
                failures.push(output);
                continue;
            }
        }
        machine.save_all(&plan.files)?;
        return Ok(plan.built);
    }
    Err(source.failed_check(failures.remove(0)).into())
}

struct ThisMachine<'a> {
    runner: &'a Runner<'a>,
    source: &'a Source,
}

impl ThisMachine<'_> {
    fn require_hidden(&self, path: &Path, help: &str) -> Result<()> {
        let Some(folder) = self.runner.exposes(path) else {
            return Ok(());
        };
        Err(BuildError::Machine {
            cause: format!(
                "{} is in {}, which every program may read",
                path.display(),
                folder.display()
            ),
            help: help.into(),
        })
    }
}

impl Machine for ThisMachine<'_> {
    fn find(&self, tool: &Tool) -> Result<PathBuf> {
        let program = tool::find(tool, self.source.language.name, self.runner)?;
        // Programs may now read the tool's installation too.
        for path in &self.runner.host.private {
            self.require_hidden(path, "move it to another folder")?;
        }
        self.require_hidden(
            &self.source.workspace.folder,
            "set TMPDIR to another folder",
        )?;
        Ok(program)
    }

    fn find_beside(&self, tool: &Path, name: &str) -> Option<PathBuf> {
        let real = if tool.is_symlink() {
            tool.canonicalize().ok()?
        } else {
            tool.into()
        };
        which::which(real.with_file_name(name)).ok()
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(temp_file_error)?;
        }
        Ok(fs::write(path, bytes).map_err(temp_file_error)?)
    }

    fn read(&self, path: &Path) -> Option<Vec<u8>> {
        fs::read(path).ok()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.sort();
        paths
    }

    fn run(&self, argv: Argv, folder: Option<&Path>) -> Result<Output> {
        let launch = Launch {
            argv,
            role: Role::Compiler,
            folder: folder.map(Into::into),
        };
        let run = self.runner.run(&launch, "", TOOL_TIME)?;
        Ok(Output {
            succeeded: run.succeeded(),
            timed_out: run.ending == Ending::Timeout,
            stdout: run.output,
            stderr: run.errors,
        })
    }

    fn run_both(&self, first: Argv, second: Argv) -> (Result<Output>, Result<Output>) {
        let first = || self.run(first, None);
        let second = || self.run(second, None);
        if self.runner.cores > 1 {
            rayon::join(first, second)
        } else {
            (first(), second())
        }
    }
}
