//! What the parts of `ladders` need for text. Nothing here is about boards, and any of it may change.
#![allow(
    clippy::must_use_candidate,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    reason = "only this workspace calls it"
)]

#[cfg(feature = "archive")]
pub mod archive;
#[cfg(feature = "formats")]
pub mod encoding;
#[cfg(feature = "formats")]
pub mod json;
pub mod lettering;
#[cfg(feature = "formats")]
pub mod sheet;
pub mod words;
