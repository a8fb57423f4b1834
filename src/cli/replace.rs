//! Writes over the files of an earlier run, and first copies aside any that is not as we left it.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Component, Path, PathBuf};

use super::destination::Destination;
use super::messages;
use super::outcome::Outcome;
use super::output::Out;

/// A digest of each file that we wrote, by its path.
pub type Digests = BTreeMap<String, String>;

/// If another build of Rust hashes otherwise, that only costs a needless copy.
fn digest(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Without any `./`, so that one file has one name.
pub fn plain(path: &Path) -> PathBuf {
    let steps = path.components();
    steps.filter(|step| *step != Component::CurDir).collect()
}

/// The file that this is a copy of, if we may have copied it aside; or else itself.
pub fn original(path: &Path) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match name.rsplit_once(".old-") {
        Some((stem, rest)) => {
            path.with_file_name(stem.to_owned() + rest.trim_start_matches(char::is_numeric))
        }
        None => path.into(),
    }
}

/// What a regular file holds now.
pub fn old_bytes(path: &Path) -> Vec<u8> {
    if path.is_file() {
        fs::read(path).unwrap_or_default()
    } else {
        Vec::new()
    }
}

/// Notes that a file with these bytes may be written over.
pub fn remember(path: &Path, bytes: &[u8], digests: &mut Digests) {
    digests.insert(plain(path).display().to_string(), digest(bytes));
}

pub fn is_as_we_left_it(path: &Path, digests: &Digests) -> bool {
    digests.get(&plain(path).display().to_string()) == Some(&digest(&old_bytes(path)))
}

pub fn write(path: &Path, bytes: &[u8], digests: &mut Digests, out: &mut Out) -> Outcome<()> {
    if old_bytes(path) != bytes && !is_as_we_left_it(path, digests) {
        copy_aside(path, out)?;
    }
    Destination::open(path)?.write(bytes, out)?;
    remember(path, bytes, digests);
    Ok(())
}

/// Copies a file that holds anything to `NAME.old-N`, with its ending after that.
pub fn copy_aside(path: &Path, out: &mut Out) -> Outcome<()> {
    let old = old_bytes(path);
    let ending = path.extension().unwrap_or_default().display();
    let mut names =
        (1..=u32::MAX).map(|number| path.with_extension(format!("old-{number}.{ending}")));
    if let Some(copy) = names
        .find(|name| !name.exists())
        .filter(|_| !old.is_empty())
    {
        Destination::open(&copy)?.write(&old, out)?;
        messages::note(&format!(
            "what {} held is kept in {}",
            path.display(),
            copy.display()
        ));
    }
    Ok(())
}
