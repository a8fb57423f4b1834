//! The processes that Linux lists.

use std::time::Duration;

use procfs::WithCurrentSystemInfo;
use procfs::process::{self, Stat};

pub struct Process {
    handle: process::Process,
    pub stat: Stat,
}

/// One that ends while it is read is left out.
pub fn all() -> impl Iterator<Item = Process> {
    let handles = process::all_processes().into_iter().flatten().flatten();
    handles.filter_map(|handle| {
        Some(Process {
            stat: handle.stat().ok()?,
            handle,
        })
    })
}

impl Process {
    pub fn group(&self) -> u32 {
        self.stat.pgrp.cast_unsigned()
    }

    /// With that of the children that it has waited for.
    pub fn cpu_time(&self) -> Duration {
        let Stat {
            utime,
            stime,
            cutime,
            cstime,
            ..
        } = self.stat;
        let ticks = utime + stime + (cutime + cstime).cast_unsigned();
        Duration::from_millis(1000 * ticks / procfs::ticks_per_second())
    }

    /// Whether any of its threads is running, or waiting for a core.
    pub fn is_runnable(&self) -> bool {
        self.threads().any(|thread| thread.state == 'R')
    }

    /// Threads share their memory, but one that has exited shows none, even if it is the first.
    pub fn resident_bytes(&self) -> u64 {
        let mut sizes = self.threads().map(|thread| thread.rss_bytes().get());
        sizes.find(|&bytes| bytes > 0).unwrap_or(0)
    }

    fn threads(&self) -> impl Iterator<Item = Stat> {
        let threads = self.handle.tasks().into_iter().flatten().flatten();
        threads.filter_map(|thread| thread.stat().ok())
    }
}
