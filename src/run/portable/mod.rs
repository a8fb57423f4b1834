//! The part of a build that needs no process and no disk.

pub mod error;
pub mod file;
pub mod javascript;
pub mod python;
pub mod workspace;
