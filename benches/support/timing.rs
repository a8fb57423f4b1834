//! Timing, for benchmarks that print ratios.

use std::time::{Duration, Instant};

pub fn best(work: impl FnMut()) -> f64 {
    best_within(0.5, work)
}

/// The best time of `work`, in seconds: of as many runs as begin within `seconds`, and at least 2.
pub fn best_within(seconds: f64, mut work: impl FnMut()) -> f64 {
    let (begun, mut best, mut runs) = (Instant::now(), Duration::MAX, 0);
    while runs < 2 || begun.elapsed().as_secs_f64() < seconds {
        let start = Instant::now();
        work();
        (best, runs) = (best.min(start.elapsed()), runs + 1);
    }
    best.as_secs_f64()
}

pub fn show(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.0} ns", seconds * 1e9),
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        _ => format!("{:.1} ms", seconds * 1e3),
    }
}
