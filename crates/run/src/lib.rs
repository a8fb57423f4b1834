//! Compiles and runs learners' programs on this machine.
#![allow(
    clippy::must_use_candidate,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    reason = "only this workspace calls it"
)]

pub mod class;
pub mod confine;
mod executable;
mod folder;
pub mod host;
mod interrupt;
mod languages;
pub mod lock;
mod memory;
mod orphans;
mod portable;
mod process;
#[cfg(target_os = "linux")]
mod procfs;
mod run_dir;
mod runner;
pub mod scheduler;
mod stopwatch;
mod toolchain;
mod warm;
pub mod watchdog;

pub use portable::error;
