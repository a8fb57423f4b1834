//! The inputs of the online judges.
//!
//! These readers skip nothing, so they need no account: each token of an input is used, or is an error.

pub(super) mod boj;
pub(super) mod counted;
pub(super) mod exercise;
pub(super) mod gfg;
pub(super) mod hackerrank;
pub(super) mod interviewbit;
pub(super) mod leetcode;
mod lists;
mod numbers;
pub(super) mod shape;
