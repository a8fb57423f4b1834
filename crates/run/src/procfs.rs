//! The processes that Linux lists.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Linux gives times to programs in these, on every processor that we build for.
const TICK: Duration = Duration::from_millis(10);

pub struct Process {
    pub id: u32,
    pub parent: u32,
    pub group: u32,
    /// With that of the children that it has waited for.
    pub cpu_time: Duration,
}

pub fn all() -> impl Iterator<Item = Process> {
    fs::read_dir("/proc")
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| {
            let id = entry.file_name().to_str()?.parse().ok()?;
            let stat = stat(&entry.path())?;
            let fields: Vec<&str> = stat.split_whitespace().collect();
            let number = |index: usize| fields.get(index)?.parse::<u32>().ok();
            let cpu_time = (11..15).filter_map(number).map(|ticks| TICK * ticks).sum();
            Some(Process {
                id,
                parent: number(1)?,
                group: number(2)?,
                cpu_time,
            })
        })
}

/// The fields of a process or a thread that follow its name, which may be any bytes.
fn stat(folder: &Path) -> Option<String> {
    let stat = fs::read(folder.join("stat")).ok()?;
    Some(String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.into())
}

impl Process {
    fn threads(&self) -> impl Iterator<Item = PathBuf> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.id));
        threads
            .into_iter()
            .flatten()
            .flatten()
            .map(|thread| thread.path())
    }

    /// Whether any of its threads is running, or waiting for a core.
    pub fn is_runnable(&self) -> bool {
        self.threads()
            .filter_map(|thread| stat(&thread))
            .any(|stat| stat.starts_with('R'))
    }

    /// Threads share their memory, but one that has exited shows none, even if it is the first.
    pub fn resident_bytes(&self) -> Option<u64> {
        self.threads().find_map(|thread| {
            let status = fs::read(thread.join("status")).ok()?;
            let status = String::from_utf8_lossy(&status);
            let kibibytes = status.split_once("\nVmRSS:")?.1.split_whitespace().next()?;
            Some(kibibytes.parse::<u64>().ok()? << 10)
        })
    }
}
