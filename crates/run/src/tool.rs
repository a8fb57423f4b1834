//! Finds a compiler or an interpreter, behind whatever version manager shims it.

use std::ffi::OsString;
use std::path::PathBuf;

use ladders_languages::{TOOL_TIME, Tool};

use crate::confine::PUBLIC_PARTS;
use crate::error::{Error, Result, temp_file_error};
use crate::host::Installed;
use crate::run_dir::{Launch, Role};
use crate::runner::Runner;

/// The tool's own path. The `runner`'s programs may read its installation from now on.
pub fn find(tool: &Tool, language: &str, runner: &Runner<'_>) -> Result<PathBuf> {
    let installed = runner
        .host
        .tools
        .get(tool.names[0], || locate(tool, language, runner))?;
    runner.allow(&installed);
    Ok(installed.program)
}

fn locate(tool: &Tool, language: &str, runner: &Runner<'_>) -> Result<Installed> {
    let Some(program) = real_path(tool, runner)? else {
        // A probe fails too where there is no room for what it prints.
        runner.new_dir()?.reset("\n").map_err(temp_file_error)?;
        return Err(Error::new(
            format!(
                "the {language} compiler or interpreter, `{}`, was not found",
                tool.names[0]
            ),
            "install it, or add its folder to PATH",
        ));
    };
    let mut roots = Vec::new();
    let mut folders = vec![program.clone()];
    // A symlink, as in a virtual environment, has an installation at either end.
    for end in [program.clone()].into_iter().chain(program.canonicalize()) {
        if let Some(root) = end.ancestors().nth(2) {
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
    })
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
        if run.succeeded() && !printed.is_empty() {
            return Ok(Some([printed].iter().chain(probe.steps).collect()));
        }
    }
    Ok(None)
}
