//! The library, through its public surface.

mod boards;
mod model;
mod search;
mod validation;
