//! Shortest games. [`textbook`] is the search to read; the others give the same rolls sooner.

mod all;
mod array;
mod game;
mod replay;
mod shortest;
pub mod textbook;
mod trace;
mod tuned;
mod unfinishable;

pub use all::Count;
pub use game::Game;
pub use replay::{Replay, ReplayError};
pub use trace::{Trace, Tried};
pub use unfinishable::Unfinishable;
