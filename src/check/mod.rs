//! Finds the smallest board on which a learner's program is wrong.

pub mod boards;
pub mod checker;
mod constraints;
pub mod error;
pub mod finding;
mod function;
mod interrupt;
pub mod judges;
mod languages;
pub mod mistakes;
pub mod process;
pub mod program;
mod sanitizer;
pub mod sequence;
mod shrink;
pub mod stage;
mod strays;
pub mod submission;
pub mod task;
pub mod verdict;
mod warm;
