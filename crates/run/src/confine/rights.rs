//! What the first `ladders` tells the second.

use std::path::PathBuf;

/// All that a confined program may use.
#[derive(serde::Serialize, serde::Deserialize)]
pub enum Rights {
    Only {
        read: Vec<PathBuf>,
        write: Vec<PathBuf>,
        /// A compiler must mark its output as a program, and runs none of the source.
        may_change_modes: bool,
    },
    /// All that the user may, except to write outside these folders.
    AllButWriting(Vec<PathBuf>),
}
