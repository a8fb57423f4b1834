//! The inputs of the online judges.
//!
//! These readers need no account: each number of an input is used, or is an error. Only comments,
//! names and an example's answer are passed over.

pub mod boj;
pub mod counted;
pub mod exercise;
pub mod gfg;
pub mod hackerrank;
pub mod interviewbit;
pub mod leetcode;
mod lists;
mod numbers;
pub mod shape;
