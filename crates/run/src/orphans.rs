//! Processes that have left their program's group, as daemons do. Only Linux can find them.

/// Makes us the subreaper, so that orphans become our children and can be found.
pub fn adopt() {
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

#[cfg(target_os = "linux")]
pub fn kill_all() {
    use nix::sys::{signal, wait};
    use nix::unistd::Pid;

    let us = Pid::this().as_raw();
    // Killing one may orphan more.
    while let Some(child) = crate::process_list::all().find(|process| process.stat.ppid == us) {
        let child = Pid::from_raw(child.stat.pid);
        if signal::kill(child, signal::SIGKILL)
            .and_then(|()| wait::waitpid(child, None))
            .is_err()
        {
            break;
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub fn kill_all() {}
