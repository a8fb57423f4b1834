//! What the first `ladders` tells the second.

use std::path::PathBuf;

/// All that a confined program may use.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Rights {
    pub read: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
    /// A compiler must mark its output as a program, and runs none of the source.
    pub may_change_modes: bool,
}
