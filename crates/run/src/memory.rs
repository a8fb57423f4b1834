//! Kills a process group that has too much resident memory. It polls `/proc`, so it needs Linux.
//!
//! A limit on address space would need no watching, but Java and AddressSanitizer reserve far more
//! than they use, and do not start under one.

use std::collections::BTreeMap;
use std::sync::Mutex;

use crate::lock::locked;

/// The cap of each group that is watched, until it is exceeded.
static CAPS: Mutex<BTreeMap<u32, u64>> = Mutex::new(BTreeMap::new());

/// The group is watched until this is dropped.
pub struct Watch(u32);

impl Watch {
    pub fn new(group: u32, cap: u64) -> Self {
        #[cfg(target_os = "linux")]
        {
            static WATCHER: std::sync::Once = std::sync::Once::new();
            WATCHER.call_once(|| drop(std::thread::spawn(watch)));
        }
        locked(&CAPS).insert(group, cap);
        Self(group)
    }

    pub fn was_exceeded(&self) -> bool {
        !locked(&CAPS).contains_key(&self.0)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        locked(&CAPS).remove(&self.0);
    }
}

#[cfg(target_os = "linux")]
fn watch() {
    use nix::sys::signal::{SIGKILL, killpg};

    loop {
        std::thread::sleep(std::time::Duration::from_millis(40));
        let mut left = locked(&CAPS).clone();
        for process in crate::process_list::all() {
            let Some(room) = left.get_mut(&process.group()) else {
                continue;
            };
            *room = room.saturating_sub(process.resident_bytes());
            if *room == 0 && locked(&CAPS).remove(&process.group()).is_some() {
                let _ = killpg(nix::unistd::Pid::from_raw(process.stat.pgrp), SIGKILL);
            }
        }
    }
}
