//! Random boards that meet targets. Needs the `generate` feature.

mod layout;
mod obstacles;
mod order;
mod search;
mod tidy;

pub use order::{GenerateError, Order};
