//! Finds the smallest board on which a learner's program is wrong.

pub mod boards;
pub mod checker;
pub mod class;
pub mod confine;
mod constraints;
pub mod error;
pub mod finding;
mod function;
pub mod host;
mod interrupt;
pub mod judges;
pub mod languages;
mod memory;
pub mod mistakes;
pub mod process;
#[cfg(target_os = "linux")]
mod procfs;
pub mod program;
pub mod runner;
mod sanitizer;
pub mod sequence;
mod shrink;
pub mod stage;
mod strays;
pub mod submission;
pub mod task;
pub mod verdict;
mod warm;
