//! The languages that a learner's program may be in.
#![allow(
    clippy::must_use_candidate,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    reason = "only this workspace calls it"
)]

pub mod language;
pub mod manifest;
pub mod starters;
pub mod tokens;
