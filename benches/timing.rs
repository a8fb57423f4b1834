//! Timing, for benchmarks that print ratios.

use std::time::Instant;

const ROUNDS: u32 = 6;

/// Whether the boards of 10⁷ squares were asked for, with `cargo bench -- large`.
pub fn wants_large() -> bool {
    std::env::args().any(|argument| argument == "large")
}

/// The best time of each piece of work, in seconds. Each runs at least once, and for about
/// `seconds` in all. They take turns, so that a busy moment of the machine is not the lot of one.
pub fn best<const N: usize>(seconds: f64, works: [&dyn Fn(); N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    let mut spent = [0.0; N];
    for round in 1..=ROUNDS {
        for (index, work) in works.iter().enumerate() {
            while spent[index] < seconds * f64::from(round) / f64::from(ROUNDS) {
                let start = Instant::now();
                work();
                let time = start.elapsed().as_secs_f64();
                best[index] = best[index].min(time);
                spent[index] += time;
            }
        }
    }
    best
}

pub fn show(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.0} ns", seconds * 1e9),
        ..1e-3 => format!("{:.0} µs", seconds * 1e6),
        _ => format!("{:.1} ms", seconds * 1e3),
    }
}
