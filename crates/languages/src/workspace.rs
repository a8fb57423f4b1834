//! The folder in which one build is made. The learner's files keep their places under `work`, apart
//! from ours.

use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

use ladders::check::Refusal;

use super::error::Result;

#[derive(Clone)]
pub struct Workspace {
    pub folder: PathBuf,
    /// The entry's copy has this name, since its own may hide a library's, or be one that the
    /// language does not allow.
    pub stem: String,
    /// The entry's own name, without its folder.
    original: String,
}

impl Workspace {
    /// `number` tells it from the submission's other builds.
    pub fn new(parent: &Path, number: usize, entry: &str) -> Self {
        Self {
            folder: parent.join(format!("build-{number}")),
            stem: format!("ladders_entry_{number}"),
            original: Path::new(entry)
                .file_name()
                .unwrap_or_default()
                .display()
                .to_string(),
        }
    }

    pub fn work(&self) -> PathBuf {
        self.folder.join("work")
    }

    /// Where a learner's file goes. A lone file's name may be any path.
    pub fn place(&self, name: &str, is_lone: bool) -> Result<PathBuf> {
        let inside = Path::new(if is_lone {
            self.original.as_str()
        } else {
            name
        });
        if inside
            .components()
            .all(|step| matches!(step, Component::Normal(_)))
        {
            return Ok(self.work().join(inside.components().collect::<PathBuf>()));
        }
        Err(Refusal::about(name, "leads out of the program's folder", "rename it").into())
    }

    /// Replaces the paths of our copies with the names of the learner's files.
    pub fn restore_names(&self, mut message: String) -> String {
        for folder in [self.work(), self.folder.clone()] {
            message = message.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        }
        let stem = format!("{}.", self.stem);
        let mut pieces = message.split(&stem);
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |message, piece| {
            message + &self.original + piece.trim_start_matches(char::is_alphabetic)
        })
    }
}
