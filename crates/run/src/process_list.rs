//! The processes that Linux lists.
//!
//! `procfs-core` parses them. The `procfs` crate would list the folders too, but it adds eight
//! seconds of work to every user's first build.

use std::fs;
use std::path::Path;
use std::time::Duration;

use nix::unistd::{SysconfVar, sysconf};
use procfs_core::FromRead;
use procfs_core::process::Stat;

pub struct Process {
    pub stat: Stat,
}

pub fn all() -> impl Iterator<Item = Process> {
    stats_in("/proc").map(|stat| Process { stat })
}

/// Of each process or thread in a folder. One that ends while it is read is left out.
fn stats_in(folder: impl AsRef<Path>) -> impl Iterator<Item = Stat> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().as_encoded_bytes()[0].is_ascii_digit())
        .filter_map(|entry| Stat::from_file(entry.path().join("stat")).ok())
}

fn system_constant(name: SysconfVar) -> u64 {
    sysconf(name)
        .ok()
        .flatten()
        .expect("Linux always has it")
        .unsigned_abs() as _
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
        Duration::from_millis(1000 * ticks / system_constant(SysconfVar::CLK_TCK))
    }

    /// Whether any of its threads is running, or waiting for a core.
    pub fn is_runnable(&self) -> bool {
        self.threads().any(|thread| thread.state == 'R')
    }

    /// Threads share their memory, but one that has exited shows none, even if it is the first.
    pub fn resident_bytes(&self) -> u64 {
        let pages = self
            .threads()
            .map(|thread| thread.rss)
            .find(|&pages| pages > 0);
        pages.unwrap_or(0) * system_constant(SysconfVar::PAGE_SIZE)
    }

    fn threads(&self) -> impl Iterator<Item = Stat> {
        stats_in(format!("/proc/{}/task", self.stat.pid))
    }
}
