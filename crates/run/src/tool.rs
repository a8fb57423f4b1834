//! Finds a compiler or an interpreter, behind whatever version manager shims it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use ladders_languages::{TOOL_TIME, Tool};

use crate::confine::PUBLIC_PARTS;
use crate::error::{Error, Result, temp_file_error};
use crate::host::Installed;
use crate::run_dir::{Launch, Role};
use crate::runner::Runner;

/// The tool's own path. The `runner`'s programs may read its installation from now on.
pub fn find(tool: &Tool, language: &'static str, runner: &Runner<'_>) -> Result<PathBuf> {
    let installed = runner
        .host
        .tools
        .get((language, tool.names[0]), || locate(tool, language, runner))?;
    runner.allow(&installed);
    Ok(installed.program)
}

fn locate(tool: &Tool, language: &str, runner: &Runner<'_>) -> Result<Installed> {
    let Some(program) = real_path(tool, runner)? else {
        // A probe fails too where there is no room for what it prints.
        runner.new_dir()?.reset("\n").map_err(temp_file_error)?;
        let name = tool.names[0];
        let cause = match tool.oldest {
            Some(oldest) => {
                format!("{language} needs {oldest} or later, and no such `{name}` was found")
            }
            None => format!("the {language} compiler or interpreter, `{name}`, was not found"),
        };
        return Err(Error::new(cause, "install it, or add its folder to PATH"));
    };
    let mut roots = Vec::new();
    let mut folders = vec![program.clone()];
    // A symlink, as in a virtual environment, has an installation at either end.
    for end in [program.clone()].into_iter().chain(program.canonicalize()) {
        if let Some(root) = installation_of(&end) {
            folders.extend(
                PUBLIC_PARTS
                    .iter()
                    .chain(tool.needs)
                    .map(|part| root.join(part)),
            );
            roots.push(root.into());
        }
    }
    Ok(Installed {
        program,
        folders,
        roots,
        environment: tool.environment,
    })
}

/// A program that is in no `bin` lies at the top of its installation, as `~/.dotnet/dotnet` does.
fn installation_of(program: &Path) -> Option<&Path> {
    let folder = program.parent()?;
    if folder.ends_with("bin") {
        folder.parent()
    } else {
        Some(folder)
    }
}

/// Each candidate is probed, since Windows has a `python3` that only opens its Store.
fn real_path(tool: &Tool, runner: &Runner<'_>) -> Result<Option<PathBuf>> {
    for candidate in tool.names.iter().flat_map(which::which_all).flatten() {
        let Some(probe) = &tool.probe else {
            return Ok(Some(candidate));
        };
        let mut argv = vec![OsString::from(candidate)];
        argv.extend(probe.arguments.iter().map(OsString::from));
        let run = runner.run(&Launch::new(argv, Role::Trusted), "", TOOL_TIME)?;
        let printed = run.output.trim();
        if run.succeeded()
            && !printed.is_empty()
            && let Some(program) = (probe.program)(printed)
        {
            return Ok(Some(program));
        }
    }
    Ok(None)
}
