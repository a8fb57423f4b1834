//! This machine, as a place to run other people's programs.

use std::collections::HashMap;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::error::{Result, temp_file_error};
use crate::folder::{self, Folder};
use crate::lock::locked;
use crate::watchdog::Watchdog;
use crate::{confine, interrupt, orphans};

/// What a learner's program may do.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The resident bytes that a program and its children may have together.
    pub memory: Option<u64>,
    /// What it is kept from.
    pub confinement: Confinement,
}

/// What a learner's program is kept from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Confinement {
    /// Nothing.
    None,
    /// Writing outside its own folder, where the system can prevent that.
    Writes,
    /// The user's files and the network. A system that cannot prevent that is refused.
    Full,
}

/// Where a compiler or an interpreter is, and the folders that it needs.
#[derive(Clone)]
pub struct Installed {
    pub program: PathBuf,
    pub folders: Vec<PathBuf>,
    /// Those that hold them.
    pub roots: Vec<PathBuf>,
    pub environment: &'static [(&'static str, &'static str)],
}

/// There is one for all the programs. Dropping it ends whatever they left running.
pub struct Host {
    folder: Folder,
    warn: fn(&str),
    pub(crate) limits: Limits,
    /// The user's files and folders that no program should read.
    pub private: Vec<PathBuf>,
    pub(crate) watchdog: Watchdog,
    /// By language and name, since two languages may need different versions of one tool.
    pub(crate) tools: Cache<(&'static str, &'static str), Installed>,
    /// Whether each language's tools work.
    pub(crate) toolchains: Cache<&'static str, ()>,
}

/// Results that are each worked out once.
pub struct Cache<K, T>(Mutex<HashMap<K, Result<T>>>);

impl<K: Eq + Hash, T: Clone> Cache<K, T> {
    fn new() -> Self {
        Self(Mutex::default())
    }

    pub fn get(&self, key: K, find: impl FnOnce() -> Result<T>) -> Result<T> {
        let mut found = locked(&self.0);
        found.entry(key).or_insert_with(find).clone()
    }
}

impl Host {
    /// `warn` tells the user of anything that cannot be cleaned up.
    pub fn new(mut limits: Limits, warn: fn(&str)) -> Result<Self> {
        match limits.confinement {
            Confinement::Full => confine::require()?,
            Confinement::Writes if confine::require().is_err() => {
                limits.confinement = Confinement::None;
            }
            Confinement::Writes | Confinement::None => {}
        }
        interrupt::install();
        orphans::adopt();
        #[cfg(target_os = "linux")]
        raise_stack_limit();
        let folder = Folder::new_in(&std::env::temp_dir()).map_err(temp_file_error)?;
        let watchdog = Watchdog::start(folder.path());
        let tools = Cache::new();
        let toolchains = Cache::new();
        let host = Self {
            folder,
            warn,
            limits,
            private: Vec::new(),
            watchdog,
            tools,
            toolchains,
        };
        std::fs::create_dir(host.cache()).map_err(temp_file_error)?;
        Ok(host)
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// What confined compilers share, so that Go's library is compiled only once.
    pub(crate) fn cache(&self) -> PathBuf {
        self.folder().join("cache")
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        orphans::kill_all();
        if let Err(error) = folder::remove(self.folder()) {
            (self.warn)(&format!(
                "{} is left behind: {error}; remove it",
                self.folder().display()
            ));
        }
    }
}

/// A large array in a function, or a deep recursion, needs more than the usual 8 MiB. Our programs
/// inherit this limit.
#[cfg(target_os = "linux")]
fn raise_stack_limit() {
    use nix::sys::resource::Resource::RLIMIT_STACK;
    use nix::sys::resource::{getrlimit, setrlimit};

    let _ = getrlimit(RLIMIT_STACK)
        .and_then(|(_, most)| setrlimit(RLIMIT_STACK, most.min(256 << 20), most));
}
