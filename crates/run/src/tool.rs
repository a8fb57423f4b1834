//! Finds a compiler or an interpreter, behind whatever version manager shims it.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::confine::PARTS;
use crate::error::{Error, Result};
use crate::host::Installed;
use crate::portable::source::TOOL_TIME;
use crate::run_dir::{Launch, Role};
use crate::runner::Runner;

pub struct Tool {
    /// The usual one first.
    pub names: &'static [&'static str],
    /// Arguments with which it prints a path, and the components that lead from there to the real binary.
    pub probe: Option<(&'static [&'static str], &'static [&'static str])>,
    /// What it needs of its installation, beyond the usual [`PARTS`].
    pub parts: &'static [&'static str],
}

impl Tool {
    /// One that is where `PATH` says.
    pub const fn plain(names: &'static [&'static str]) -> Self {
        Self {
            names,
            probe: None,
            parts: &[],
        }
    }

    /// Its own path. The `runner`'s programs may read its installation from now on.
    pub fn find(&self, language: &str, runner: &Runner<'_>) -> Result<PathBuf> {
        let installed = runner
            .host
            .tools
            .get(self.names[0], || self.locate(language, runner))?;
        runner.allow(&installed);
        Ok(installed.program)
    }

    fn locate(&self, language: &str, runner: &Runner<'_>) -> Result<Installed> {
        let program = self.real_path(runner)?.ok_or_else(|| {
            Error::new(
                format!(
                    "the {language} compiler or interpreter, `{}`, was not found",
                    self.names[0]
                ),
                "install it, or add its folder to PATH",
            )
        })?;
        // A symlink, as in a virtual environment, has an installation at either end.
        let ends = [Some(program.clone()), program.canonicalize().ok()];
        let roots: Vec<PathBuf> = ends
            .iter()
            .flatten()
            .filter_map(|path| Some(path.parent()?.parent()?.into()))
            .collect();
        let parts = roots
            .iter()
            .flat_map(|root| PARTS.iter().chain(self.parts).map(|part| root.join(part)));
        Ok(Installed {
            folders: parts.chain([program.clone()]).collect(),
            program,
            roots,
        })
    }

    /// Each candidate is probed, since Windows has a `python3` that only opens its Store.
    fn real_path(&self, runner: &Runner<'_>) -> Result<Option<PathBuf>> {
        for candidate in self.names.iter().flat_map(which::which_all).flatten() {
            let Some((flags, steps)) = self.probe else {
                return Ok(Some(candidate));
            };
            let argv = [candidate.into()]
                .into_iter()
                .chain(flags.iter().map(OsString::from));
            let run = runner.run(&Launch::new(argv.collect(), Role::Own), "", TOOL_TIME)?;
            if run.succeeded() && !run.output.trim().is_empty() {
                return Ok(Some([run.output.trim()].iter().chain(steps).collect()));
            }
        }
        Ok(None)
    }
}
