//! The part of a build that needs no process and no disk, and so all that Python and JavaScript
//! need. The playground compiles this module too.

pub mod error;
pub mod file;
pub mod javascript;
pub mod output;
pub mod python;
pub mod source;
pub mod workspace;
