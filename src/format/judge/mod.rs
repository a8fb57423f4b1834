//! The inputs of the online judges.

pub(super) mod boj;
pub(super) mod gfg;
pub(super) mod hackerrank;
pub(super) mod leetcode;
mod numbers;
pub(super) mod shape;
