//! The file that `-o` or a like flag names.
//!
//! A regular file is replaced, whole or not at all, and so is the regular file that a link leads to.
//! Anything else is written through: a device, a pipe, or an inherited file descriptor such as
//! `/dev/stdout`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::outcome::{Failure, Outcome};
use super::output::Out;

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// A place that has been found to be writable, so that no long job is done for nothing.
pub struct Destination {
    name: PathBuf,
    kind: Kind,
}

enum Kind {
    /// The file at the end of any links. It need not exist.
    Regular(PathBuf),
    /// A device or a pipe. A pipe waits for its reader, so it is opened only to be written.
    Stream(PathBuf),
    /// One of our own file descriptors. Reopening its path would lose its offset.
    #[cfg(unix)]
    Descriptor(File),
}

impl Destination {
    pub fn open(name: &Path) -> Outcome<Self> {
        let refuse =
            |why: &str, help| Failure::new(format!("cannot write {}: {why}", name.display()), help);
        let Some(path) = follow_links(name) else {
            return Err(refuse(
                "its links go round in a circle",
                "mend the link, or choose another name",
            ));
        };
        let ends_in_separator = path.to_string_lossy().ends_with(std::path::is_separator);
        if path.is_dir() || ends_in_separator || path.file_name().is_none() {
            return Err(refuse(
                "it is the name of a folder",
                "name a file inside it",
            ));
        }
        if matches!(fs::exists(folder_of(&path)), Ok(false)) {
            let why = format!("the folder {} does not exist", folder_of(&path).display());
            return Err(refuse(&why, "create the folder, or choose another"));
        }
        let kind = Kind::of(path).map_err(|error| cannot_write(name, &error))?;
        Ok(Self {
            name: name.into(),
            kind,
        })
    }

    pub fn write(&self, bytes: &[u8], out: &mut Out) -> Outcome<()> {
        // What has been printed comes first, in case both go to one place. A closed pipe must not
        // lose the file.
        let flushed = out.flush();
        let written = match &self.kind {
            Kind::Regular(path) => replace(path, bytes),
            Kind::Stream(path) => append_to(path).and_then(|mut file| file.write_all(bytes)),
            #[cfg(unix)]
            Kind::Descriptor(file) => (&mut &*file).write_all(bytes),
        };
        written.map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => error.into(),
            _ => cannot_write(&self.name, &error),
        })?;
        Ok(flushed?)
    }
}

impl Kind {
    fn of(path: PathBuf) -> io::Result<Self> {
        #[cfg(unix)]
        if let Some(number) = own_descriptor(&path) {
            let copy = filedescriptor::FileDescriptor::dup(&number).and_then(|copy| copy.as_file());
            let mut file = copy.map_err(|_| ErrorKind::NotFound)?;
            // An empty write fails if the descriptor is read-only.
            return file.write(&[]).map(|_| Self::Descriptor(file));
        }
        match fs::metadata(&path) {
            Ok(old) if !old.is_file() || is_descriptor(&path) => return Ok(Self::Stream(path)),
            Ok(old) if old.permissions().readonly() => {
                return Err(ErrorKind::PermissionDenied.into());
            }
            Ok(_) => drop(append_to(&path)?),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        // Only a probe: it is removed at once, so that Ctrl-C during the work leaves nothing.
        temporary_beside(&path)?;
        Ok(Self::Regular(path))
    }
}

/// Resolves symlinks, whether or not the target exists. It stops at a descriptor's link, whose
/// target is only what the file was once called.
fn follow_links(name: &Path) -> Option<PathBuf> {
    let mut path = name.to_owned();
    for _ in 0..=MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) if !is_descriptor(&path) => path = folder_of(&path).join(target),
            _ => return Some(path),
        }
    }
    None
}

/// Whether the path is a file descriptor's, as in `/proc/PID/fd`.
fn is_descriptor(path: &Path) -> bool {
    fs::canonicalize(folder_of(path)).is_ok_and(|folder| {
        folder.ends_with("fd") && (folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
    })
}

/// The file descriptor that the path names, if it is this process's.
#[cfg(unix)]
fn own_descriptor(path: &Path) -> Option<i32> {
    let folder = fs::canonicalize(folder_of(path)).ok()?;
    let mut ours = ["/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"]
        .into_iter()
        .flat_map(fs::canonicalize);
    if !ours.any(|own| own == folder) {
        return None;
    }
    path.file_name()?.to_str()?.parse().ok()
}

fn append_to(path: &Path) -> io::Result<File> {
    File::options().append(true).open(path)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = temporary_beside(path)?;
    if let Ok(old) = fs::metadata(path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// A new file with the usual permissions, where a temporary one would be private.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

fn cannot_write(name: &Path, error: &io::Error) -> Failure {
    // Without a code, the error's own text would name the temporary file.
    let why = if error.raw_os_error().is_some() {
        error.to_string()
    } else {
        error.kind().to_string()
    };
    Failure::new(
        format!("cannot write {}: {why}", name.display()),
        "check the permissions and the free space, or choose another place",
    )
}
