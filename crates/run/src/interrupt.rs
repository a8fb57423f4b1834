//! Ctrl-C and its like only raise a flag, so that every program is ended and every file removed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::error::{Error, Result};

static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn install() {
    for signal in [SIGINT, SIGTERM].into_iter().chain(sighup()) {
        let _ = signal_hook::flag::register(signal, Arc::clone(&RAISED));
    }
}

/// An error once a signal has come.
pub fn check() -> Result<()> {
    if RAISED.load(Ordering::Relaxed) {
        Err(Error::Cancelled)
    } else {
        Ok(())
    }
}

/// SIGHUP, unless `nohup` has set it to be ignored. Reading a signal's disposition needs `unsafe`,
/// but a child inherits it, so a child sends SIGHUP to itself.
#[cfg(unix)]
fn sighup() -> Option<i32> {
    let child = std::process::Command::new("/bin/sh")
        .args(["-c", "kill -HUP $$"])
        .status();
    (!child.is_ok_and(|status| status.success())).then_some(signal_hook::consts::SIGHUP)
}

#[cfg(not(unix))]
fn sighup() -> Option<i32> {
    None
}
