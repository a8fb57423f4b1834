//! The exact reader, for TOML, JSON and CSV that have our own keys and nothing else.
//!
//! It guesses nothing. At anything that it does not know it gives `None` and has reported nothing,
//! and the input goes to [`guess`](super::guess), which shares its syntax and its [`keys`].

pub mod csv;
pub mod document;
pub mod json;
pub mod keys;
mod native;
pub mod toml;
