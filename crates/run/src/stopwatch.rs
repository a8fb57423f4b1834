//! Times a process group, less the time for which it waited for a core. That is known on Linux alone.

use std::time::{Duration, Instant};

/// Most runs end sooner than this, and so cost no look at `/proc`.
const INTERVAL: Duration = Duration::from_millis(50);

pub struct Stopwatch {
    group: u32,
    begun: Instant,
    /// When the group was last looked at.
    sampled: Duration,
    asleep: Duration,
    charged: Duration,
}

impl Stopwatch {
    pub fn start(group: u32) -> Self {
        let (sampled, asleep, charged) = Default::default();
        Self {
            group,
            begun: Instant::now(),
            sampled,
            asleep,
            charged,
        }
    }

    pub fn wall_time(&self) -> Duration {
        self.begun.elapsed()
    }

    /// Brings it up to date, and says whether the group has run or slept for longer than `limit`.
    pub fn passes(&mut self, limit: Duration) -> bool {
        let now = self.wall_time();
        if now >= self.sampled + INTERVAL.min(limit) {
            let (cpu_time, is_runnable) = usage(self.group).unwrap_or((now, true));
            if !is_runnable {
                self.asleep += now.saturating_sub(self.sampled);
            }
            (self.sampled, self.charged) = (now, now.min(cpu_time + self.asleep));
        }
        self.charged > limit
    }

    /// The time that other programs took from it.
    pub fn starved(&self) -> Duration {
        self.sampled.saturating_sub(self.charged)
    }
}

/// The group's time on the cores, and whether it wants one now.
#[cfg(target_os = "linux")]
fn usage(group: u32) -> Option<(Duration, bool)> {
    let members = crate::procfs::all().filter(|process| process.group == group);
    let each = members.map(|process| (process.cpu_time, process.is_runnable()));
    each.reduce(|a, b| (a.0 + b.0, a.1 || b.1))
}

#[cfg(not(target_os = "linux"))]
fn usage(_group: u32) -> Option<(Duration, bool)> {
    None
}
