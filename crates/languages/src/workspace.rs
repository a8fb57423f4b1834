//! The folder in which one build is made.

use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

/// The folder of one build. The learner's files keep their places under `work`, apart from ours.
#[derive(Clone)]
pub struct Workspace {
    /// Where it is.
    pub folder: PathBuf,
    /// The entry's copy has this name, since its own may hide a library's, or be one that the
    /// language does not allow.
    pub(crate) stem: String,
    /// The entry's own name, without its folder.
    pub(crate) entry_name: String,
}

impl Workspace {
    /// `number` tells it from the submission's other builds.
    pub fn new(parent: &Path, number: usize, entry: &str) -> Self {
        Self {
            folder: parent.join(format!("build-{number}")),
            stem: format!("ladders_entry_{number}"),
            entry_name: Path::new(entry)
                .file_name()
                .unwrap_or_default()
                .display()
                .to_string(),
        }
    }

    /// The folder for the learner's files.
    pub fn work(&self) -> PathBuf {
        self.folder.join("work")
    }

    /// Where a learner's file goes. `None` if its name leads out of the folder.
    pub(crate) fn place(&self, name: &str) -> Option<PathBuf> {
        let mut path = self.work();
        for step in Path::new(name).components() {
            let Component::Normal(step) = step else {
                return None;
            };
            path.push(step);
        }
        Some(path)
    }

    /// Replaces the paths of our copies with the names of the learner's files.
    pub fn restore_names(&self, mut message: String) -> String {
        for folder in [&self.work(), &self.folder] {
            message = message.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        }
        let stem = format!("{}.", self.stem);
        let mut pieces = message.split(&stem);
        let mut restored = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let after_extension = piece.trim_start_matches(char::is_alphabetic);
            restored.extend([&self.entry_name, after_extension]);
        }
        restored
    }
}
