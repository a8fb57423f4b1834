//! Temporary folders, which go whatever a program has made in them.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

const PREFIX: &str = "ladders-";

/// Dropping it removes it.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new_in(parent: &Path) -> io::Result<Self> {
        Ok(Self(TempDir::with_prefix_in(PREFIX, parent)?.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Whatever stays is inside the host's folder, and the host reports that.
        let _ = remove(&self.0);
    }
}

/// Whether it has the place and the name of a host's folder.
#[cfg(target_os = "linux")]
pub fn is_ours(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let place = std::path::absolute(std::env::temp_dir().join(name));
    place.is_ok_and(|place| place == path) && name.to_string_lossy().starts_with(PREFIX)
}

/// `fs::remove_dir_all` fails on a folder that cannot be listed, and on one that is deeper than
/// the limit on open files. `walkdir` fails where a path is longer than the system's limit. So
/// here each folder is moved to the top before it is emptied.
pub fn remove(root: &Path) -> io::Result<()> {
    let mut unused_names = (0..u64::MAX)
        .map(|number| root.join(number.to_string()))
        .filter(|path| !path.exists());
    unlock(root);
    let mut folders = vec![root.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(&folder)?.collect::<io::Result<Vec<_>>>()? {
            if !entry.file_type()?.is_dir() {
                fs::remove_file(entry.path())?;
            } else if let Some(top) = unused_names.next() {
                unlock(&entry.path());
                fs::rename(entry.path(), &top)?;
                folders.push(top);
            }
        }
        if folder != root {
            fs::remove_dir(folder)?;
        }
    }
    fs::remove_dir(root)
}

#[cfg(unix)]
fn unlock(folder: &Path) {
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
}

#[cfg(not(unix))]
fn unlock(_folder: &Path) {}
