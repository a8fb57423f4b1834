//! What the benchmarks share.
#![allow(dead_code, reason = "each benchmark uses its own share of these")]

pub mod boards;
pub mod timing;
