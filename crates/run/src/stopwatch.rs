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
        Self {
            group,
            begun: Instant::now(),
            sampled: Duration::ZERO,
            asleep: Duration::ZERO,
            charged: Duration::ZERO,
        }
    }

    pub fn wall_time(&self) -> Duration {
        self.begun.elapsed()
    }

    /// Brings it up to date, often enough to tell when the group passes `limit`.
    pub fn sample(&mut self, limit: Duration) {
        let now = self.wall_time();
        if now < self.sampled + INTERVAL.min(limit) {
            return;
        }
        let usage = usage(self.group).unwrap_or(Usage {
            cpu_time: now,
            is_runnable: true,
        });
        if !usage.is_runnable {
            self.asleep += now.saturating_sub(self.sampled);
        }
        self.sampled = now;
        self.charged = now.min(usage.cpu_time + self.asleep);
    }

    /// How long the group has run or slept.
    pub fn charged(&self) -> Duration {
        self.charged
    }

    /// The time that other programs took from it.
    pub fn starved(&self) -> Duration {
        self.sampled.saturating_sub(self.charged)
    }
}

#[derive(Default)]
struct Usage {
    cpu_time: Duration,
    /// Whether it wants a core now.
    is_runnable: bool,
}

/// `None` if the group has ended, or this system cannot tell.
#[cfg(target_os = "linux")]
fn usage(group: u32) -> Option<Usage> {
    let mut usage = None;
    for member in crate::process_list::all().filter(|process| process.group() == group) {
        let usage: &mut Usage = usage.get_or_insert_default();
        usage.cpu_time += member.cpu_time();
        usage.is_runnable |= member.is_runnable();
    }
    usage
}

#[cfg(not(target_os = "linux"))]
fn usage(_group: u32) -> Option<Usage> {
    None
}
