//! Starts the compilers and the runs of one submission, within the host's limits.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use ladders::check::Run;
use ladders_languages::Workspace;

use crate::confine::{self, Rights};
use crate::error::{Result, temp_file_error};
use crate::folder::Folder;
use crate::host::{Confinement, Host, Installed};
use crate::lock::locked;
use crate::process::ProcessGroup;
use crate::run_dir::{Launch, Role, RunDir};
use crate::tail::Tail;

/// A compiler may have this much memory, however little a program may.
const COMPILER_MEMORY: u64 = 2 << 30;

pub struct Runner<'a> {
    pub host: &'a Host,
    /// How many processes it should have at a time.
    pub cores: usize,
    folder: Folder,
    workspaces: Mutex<Vec<Workspace>>,
    /// The system and the toolchain, for a confined program to read.
    readable: Mutex<Vec<PathBuf>>,
    /// Where its tools are installed.
    toolchains: Mutex<BTreeSet<PathBuf>>,
    /// What its tools need to have set.
    environment: Mutex<BTreeMap<&'static str, &'static str>>,
    /// How long its runs have waited for a core, in all.
    starved: Mutex<Duration>,
}

impl<'a> Runner<'a> {
    pub fn new(host: &'a Host, cores: usize) -> Result<Self> {
        let folder = Folder::new_in(host.folder()).map_err(temp_file_error)?;
        let readable = if host.limits.confinement == Confinement::Full {
            confine::system()
        } else {
            Vec::new()
        };
        Ok(Self {
            host,
            cores,
            folder,
            workspaces: Mutex::default(),
            readable: readable.into(),
            toolchains: Mutex::default(),
            environment: Mutex::default(),
            starved: Mutex::default(),
        })
    }

    /// About how much sooner it would have got this far on an idle machine.
    pub fn delay(&self) -> Duration {
        *locked(&self.starved) / self.cores as u32
    }

    /// A new folder for a build of the program whose entry has this name.
    pub fn workspace(&self, entry: &str) -> Result<Workspace> {
        let mut all = locked(&self.workspaces);
        let new = Workspace::new(self.folder.path(), all.len(), entry);
        std::fs::create_dir_all(new.work()).map_err(temp_file_error)?;
        all.push(new.clone());
        Ok(new)
    }

    /// What a program wrote, with its own names for its files. Where the user has anything private,
    /// no other path of this machine is left either, since the pupil will read it.
    pub fn without_paths(&self, mut text: String) -> String {
        for workspace in locked(&self.workspaces).iter() {
            text = workspace.restore_names(text);
        }
        if self.host.private.is_empty() {
            return text;
        }
        let mut folders = vec![self.host.folder().to_owned()];
        folders.extend(locked(&self.toolchains).clone());
        folders.extend(std::env::home_dir());
        for folder in folders.iter().filter(|folder| folder.parent().is_some()) {
            text = text.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "…/");
        }
        text
    }

    /// Lets its programs read a tool's installation, and gives them its variables.
    pub fn allow(&self, tool: &Installed) {
        locked(&self.readable).extend_from_slice(&tool.folders);
        locked(&self.toolchains).extend(tool.roots.iter().cloned());
        locked(&self.environment).extend(tool.environment.iter().copied());
    }

    /// The folder, if there is one, by which a confined program could read `path`.
    pub fn exposes(&self, path: &Path) -> Option<PathBuf> {
        if self.host.limits.confinement != Confinement::Full {
            return None;
        }
        let path = path.canonicalize().ok()?;
        locked(&self.readable)
            .iter()
            .flat_map(|folder| folder.canonicalize())
            .find(|folder| path.starts_with(folder))
    }

    pub fn new_dir(&self) -> Result<RunDir> {
        RunDir::new(self.folder.path()).map_err(temp_file_error)
    }

    pub fn start(
        &self,
        launch: &Launch,
        dir: &RunDir,
        [stdin, stdout, stderr]: [Stdio; 3],
    ) -> Result<ProcessGroup> {
        let limits = self.host.limits;
        let is_learners = matches!(launch.role, Role::Whole | Role::Driven);
        let mut command = match limits.confinement {
            Confinement::Full if is_learners || launch.role == Role::Compiler => {
                let mut command = confine::command(&self.rights(launch, dir), &launch.argv)?;
                confine::hide_environment(&mut command);
                command
                    .env("HOME", dir.home())
                    .env("GOCACHE", self.host.cache());
                command.envs([("CGO_ENABLED", "0"), ("CCACHE_DISABLE", "1")]);
                command
            }
            Confinement::Writes if is_learners => {
                // Python's `multiprocessing` keeps its locks in /dev/shm.
                let folders = vec![self.folder.path().into(), "/dev/shm".into()];
                confine::command(&Rights::AllButWriting(folders), &launch.argv)?
            }
            Confinement::Full | Confinement::Writes | Confinement::None => {
                let mut command = Command::new(&launch.argv[0]);
                command.args(&launch.argv[1..]);
                command
            }
        };
        // The user's folder has a version manager's settings, but under `mark` it may be a pupil's.
        if let Some(folder) = &launch.folder {
            command.current_dir(folder);
        } else if limits.confinement == Confinement::Full || is_learners {
            command.current_dir(dir.home());
        }
        dir.set_env(&mut command, launch);
        command.envs(locked(&self.environment).iter());
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        let least = if matches!(launch.role, Role::Trusted | Role::Compiler) {
            COMPILER_MEMORY
        } else {
            0
        };
        let memory = limits.memory.map(|cap| cap.max(least));
        ProcessGroup::start(command, memory, self.host.watchdog.clone())
    }

    fn rights(&self, launch: &Launch, dir: &RunDir) -> Rights {
        let mut read = locked(&self.readable).clone();
        let mut write = vec![dir.folder().into()];
        let workspaces = locked(&self.workspaces);
        let sources = workspaces.iter().map(|workspace| workspace.folder.clone());
        if launch.role == Role::Compiler {
            write.extend(sources.chain([self.host.cache()]));
        } else {
            read.extend(sources);
        }
        Rights::Only {
            read,
            write,
            may_change_modes: launch.role == Role::Compiler,
        }
    }

    pub fn run(&self, launch: &Launch, input: &str, timeout: Duration) -> Result<Run> {
        self.run_while(launch, input, timeout, || true)
    }

    /// The same, but cancelled once the result is no longer wanted.
    pub fn run_while(
        &self,
        launch: &Launch,
        input: &str,
        timeout: Duration,
        is_wanted: impl Fn() -> bool,
    ) -> Result<Run> {
        let dir = self.new_dir()?;
        let [stdin, stdout, stderr] = dir.reset(input).map_err(temp_file_error)?.map(Stdio::from);
        // A function's stdout is only debug output, so it has no limit.
        let (tail, stdout) = if launch.role == Role::Driven {
            let (tail, pipe) = Tail::of_pipe().map_err(temp_file_error)?;
            (Some(tail), pipe.into())
        } else {
            (None, stdout)
        };
        let mut group = self.start(launch, &dir, [stdin, stdout, stderr])?;
        let ending = group.wait(&dir, timeout, is_wanted);
        *locked(&self.starved) += group.stopwatch.starved();
        drop(group);
        // The output of our own probe is a path that we need.
        let output = dir.output(launch);
        let output = if launch.role == Role::Trusted {
            output
        } else {
            self.without_paths(output)
        };
        let run = Run::new(ending?, output, self.without_paths(dir.errors()));
        let printed = tail.map_or_else(|| dir.text("stdout"), Tail::text);
        Ok(run.with_printed(&self.without_paths(printed)))
    }
}
