//! The formats that people write for themselves.
//!
//! Each reader turns its syntax into [`Entry`](node::Entry) values, and [`fields`] gives those one
//! meaning. All keep to one rule: a number that may be a jump or a size is used or is an error.

pub(super) mod csv;
mod fields;
pub(super) mod json;
mod jumps;
pub(super) mod key;
mod node;
pub(super) mod text;
pub(super) mod toml;
mod unknown;
