//! A second `ladders` that ends our programs and removes their files if we are killed outright.
//!
//! It is sent a group's id when the group starts, and again when it has ended. However we die, its
//! input then closes. It is started only on Linux.

use std::io::Write;
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::Arc;

/// The first argument of the second `ladders`. It is no command, and may change.
const FLAG: &str = "--internal-watchdog";

#[derive(Clone)]
pub struct Watchdog(Option<Arc<ChildStdin>>);

impl Watchdog {
    pub fn start(folder: &Path) -> Self {
        if !cfg!(target_os = "linux") {
            return Self(None);
        }
        let mut command = Command::new("/proc/self/exe");
        command.arg(FLAG).arg(folder).stdin(Stdio::piped());
        // A signal to our own group must not reach it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        Self(child.ok().and_then(|child| child.stdin).map(Arc::new))
    }

    /// Starts to watch a process group, or stops if it is watched.
    pub fn toggle(&self, group: u32) {
        if let Some(mut pipe) = self.0.as_deref() {
            let _ = pipe.write_all(&group.to_ne_bytes());
        }
    }
}

/// Does not return if this is the second `ladders`.
pub fn watch_if_asked() {
    #[cfg(target_os = "linux")]
    if let [_, flag, folder] = &std::env::args_os().take(3).collect::<Vec<_>>()[..]
        && flag == FLAG
        && crate::folder::is_ours(folder.as_ref())
    {
        use std::io::Read;

        use nix::sys::signal::{SIGKILL, killpg};

        let mut groups = std::collections::HashSet::new();
        let mut id = [0; 4];
        while std::io::stdin().read_exact(&mut id).is_ok() {
            if !groups.remove(&id) {
                groups.insert(id);
            }
        }
        for id in groups {
            let _ = killpg(nix::unistd::Pid::from_raw(i32::from_ne_bytes(id)), SIGKILL);
        }
        std::process::exit(crate::folder::remove(folder.as_ref()).map_or(1, |()| 0));
    }
}
