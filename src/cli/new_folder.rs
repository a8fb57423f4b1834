//! A folder that a command fills, in which nothing is ever replaced.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::outcome::{Failure, Outcome};

pub struct NewFolder(PathBuf);

impl NewFolder {
    /// It must be empty, or not there yet. Nothing is made until it is written.
    pub fn open(folder: &Path) -> Outcome<Self> {
        let why = match fs::read_dir(folder).map(|mut entries| entries.next()) {
            Ok(None) => return Ok(Self(folder.into())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(Self(folder.into()));
            }
            Ok(Some(_)) => "it already holds something".into(),
            Err(error) => error.to_string(),
        };
        Err(Failure::new(
            format!("will not write in {}: {why}", folder.display()),
            "name a new folder, or an empty one",
        ))
    }

    pub fn write(&self, files: &[(String, Vec<u8>)]) -> Outcome<()> {
        for (name, bytes) in files {
            let path = self.0.join(name);
            create(&path, bytes).map_err(|error| {
                Failure::new(
                    format!("cannot write {}: {error}", path.display()),
                    "check the permissions and the free space, and begin again in a new folder",
                )
            })?;
        }
        Ok(())
    }
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    File::create_new(path)?.write_all(bytes)
}
