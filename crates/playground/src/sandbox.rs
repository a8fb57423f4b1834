//! Builds a program for the page's sandbox, and reads what came of a run there.
//! `sandbox/protocol.d.ts` has the other side's types.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use ladders::check::{Build, Ending, Job, Refusal, Run};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::portable::error::{self, Error};
use crate::portable::source::{Argv, Machine, Request, TOOL_TIME};
use crate::portable::workspace::Workspace;
use crate::portable::{javascript, output, python};
use ladders_languages::language::Language;

const USE_THE_COMMAND: &str = "use the `ladders` command for it";

/// What runs a file of this name.
pub fn interpreter(name: &str) -> Result<&'static str, Refusal> {
    match Language::of(name) {
        Some(Language::Python) => Ok("python"),
        Some(Language::JavaScript) => Ok("node"),
        Some(other) => {
            let cause = format!(
                "is in {}, and the page runs only Python and JavaScript",
                other.name()
            );
            Err(Refusal::about(name, cause, USE_THE_COMMAND))
        }
        None => Err(Refusal::about(
            name,
            "does not end in .py, .ipynb, .js or .zip",
            "give the program's source",
        )),
    }
}

/// Bytes for JSON, with a character for each.
pub fn as_text(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Outcome {
    ending: String,
    status: u8,
    stdout: String,
    stderr: String,
    answers: String,
}

/// A program's files, and how to start it.
pub struct Program {
    workspace: Workspace,
    files: RefCell<BTreeMap<String, String>>,
    /// While it is being built, this is the tool that is wanted next.
    argv: RefCell<Argv>,
    /// What the tools have given so far.
    tools_run: RefCell<Vec<(Argv, Run)>>,
    is_driven: bool,
}

/// A build cannot wait for the page. So it stops at a tool that has not been run, and is begun
/// again once it has.
impl Machine for Program {
    fn save(&self, path: &Path, bytes: &[u8]) -> error::Result<()> {
        self.files
            .borrow_mut()
            .insert(path.display().to_string(), as_text(bytes));
        Ok(())
    }

    fn run_tool(&self, argv: Argv, _: Option<&Path>) -> error::Result<Run> {
        let known = self
            .tools_run
            .borrow()
            .iter()
            .find(|(known, _)| *known == argv)
            .cloned();
        self.argv.replace(argv);
        known.map(|(_, run)| run).ok_or(Error::Cancelled)
    }
}

impl Program {
    pub fn new(build: &Build) -> Self {
        let workspace = Workspace::new(
            "/run".as_ref(),
            build.program(),
            build.submission().entry().0,
        );
        let (files, argv, tools_run) = Default::default();
        Self {
            workspace,
            files,
            argv,
            tools_run,
            is_driven: false,
        }
    }

    /// Gives any note on how it was built, or [`Error::Cancelled`] if it waits for a tool.
    pub fn build(&mut self, build: &Build) -> error::Result<Option<String>> {
        let program = Path::new(interpreter(build.submission().entry().0)?);
        let ready =
            Request::of(build).build(&self.workspace, self, |source| match source.language {
                Language::Python => python::build(source, program),
                _ => javascript::build(source, program),
            })?;
        (self.argv, self.is_driven) = (ready.run.into(), build.call().is_some());
        Ok(ready.note)
    }

    /// For a job, or else for the tool that is wanted.
    pub fn request(&self, job: Option<&Job>) -> Value {
        let timeout: Duration = job.map_or(TOOL_TIME, Job::timeout);
        json!({
            "argv": self.argv.borrow().iter().map(|word| word.to_string_lossy()).collect::<Value>(),
            "files": *self.files.borrow(),
            "input": job.map_or("", Job::input),
            "isDriven": self.is_driven,
            "seconds": timeout.as_secs_f64(),
            "maxOutput": Run::MAX_OUTPUT,
        })
    }

    pub fn tool_has_run(&mut self, run: Run) {
        self.tools_run.get_mut().push((self.argv.take(), run));
    }

    pub fn run_of(&self, outcome: Outcome) -> Result<Run, Refusal> {
        let Outcome {
            ending,
            status,
            stdout,
            stderr,
            answers,
        } = outcome;
        let ending = match &*ending {
            "exit" if status == 0 => Ending::Success,
            "exit" => Ending::Failure(format!("exit status: {status}")),
            "timeout" => Ending::Timeout,
            "flood" => Ending::Flood,
            "memory" => Ending::Memory,
            "absent" => {
                let mend = "use the playground of a release, or run `npm ci` and `cargo xtask playground --python`";
                return Err(Refusal::new("this page was built without Python", mend));
            }
            _ => {
                let cause = "the browser could not run it, as when a recursion is very deep";
                return Err(Refusal::new(cause, USE_THE_COMMAND).with_log(stderr));
            }
        };
        let output = output::answers(self.is_driven, &answers, || stdout);
        let [output, errors] = [output, stderr].map(|text| self.workspace.restore_names(text));
        Ok(Run::new(ending, output, errors))
    }
}
