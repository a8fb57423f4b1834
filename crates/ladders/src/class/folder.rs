//! The files of a folder or a zip. None is read until it is wanted.

use std::fmt;
use std::io::{self, Cursor, Read};
use std::path::{MAIN_SEPARATOR_STR, Path};
use std::sync::Arc;

use ladders_languages::{folders_of, has_ending};
use ladders_text::encoding::decode;
use zip::ZipArchive;
use zip::result::ZipResult;

use crate::check::Refusal;

/// What archivers, editors and compilers leave among a pupil's files.
const CLUTTER: [&str; 8] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "target",
    "CMakeFiles",
    "Thumbs.db",
    "desktop.ini",
];
/// What Python makes beside a `pyvenv.cfg`.
const VENV: [&str; 8] = [
    "pyvenv.cfg",
    "bin",
    "scripts",
    "lib",
    "lib64",
    "include",
    "share",
    "etc",
];

/// The files of a folder or a zip: a class's, or one program's.
#[derive(Clone, Debug)]
pub struct Folder {
    pub(super) name: String,
    files: Vec<File>,
}

type Reader = Arc<dyn Fn() -> io::Result<Vec<u8>> + Send + Sync>;

#[derive(Clone)]
pub(super) struct File {
    /// Where the user finds it.
    pub source: String,
    /// Its path in the folder, and later in its pupil's work. A folder's ends in `/`.
    pub name: String,
    pub size: u64,
    /// Or a predicate that says why it cannot be read.
    pub reader: Result<Reader, String>,
}

impl Folder {
    /// The most bytes of a download.
    pub const MAX_BYTES: u64 = 1 << 30;

    /// An empty one. Its `name` begins the source of each row.
    #[must_use]
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            files: Vec::new(),
        }
    }

    /// Whether a file or a folder of this name is never a pupil's work. Do not add those.
    #[must_use]
    pub fn is_clutter(name: &str) -> bool {
        name.starts_with('.') || CLUTTER.contains(&name)
    }

    /// Adds a file of so many bytes. Its `path` has `/` between folders, and an empty folder's ends
    /// in one. Rows keep the order in which their files were added.
    pub fn add(
        &mut self,
        path: &str,
        size: u64,
        read: impl Fn() -> io::Result<Vec<u8>> + Send + Sync + 'static,
    ) {
        self.push(path, size, Ok(Arc::new(read)));
    }

    /// Adds something that is not to be read. `why` is a predicate, such as "is a link".
    pub fn add_unreadable(&mut self, path: &str, why: &str) {
        self.push(path, 0, Err(why.into()));
    }

    fn push(&mut self, path: &str, size: u64, reader: Result<Reader, String>) {
        let source = self.source_of(path);
        self.files.push(File {
            source,
            name: path.into(),
            size,
            reader,
        });
    }

    pub(super) fn source_of(&self, path: &str) -> String {
        let path = path.trim_end_matches('/').replace('/', MAIN_SEPARATOR_STR);
        Path::new(&self.name).join(path).display().to_string()
    }

    /// The files of a zip, less its clutter, in the order of their names. Nothing is unpacked yet.
    ///
    /// # Errors
    /// If it is no whole zip, or a name in it leads out of it.
    pub fn from_zip(name: &str, bytes: Vec<u8>) -> Result<Self, Refusal> {
        let refuse =
            |why: String| Refusal::about(name, why, "make the zip again, or download it again");
        let broken = |error| refuse(format!("is not a zip that can be read ({error})"));
        let mut archive = ZipArchive::new(Cursor::new(Shared(Arc::new(bytes)))).map_err(broken)?;
        let mut folder = Self::new(name);
        for (index, written) in names_in(&mut archive)
            .map_err(broken)?
            .into_iter()
            .enumerate()
        {
            let entry = archive.by_index_raw(index).map_err(broken)?;
            let size = entry.size();
            let is_link = entry.is_symlink();
            let is_locked = entry.encrypted();
            drop(entry);
            let steps: Vec<&str> = written
                .split('/')
                .filter(|step| !["", "."].contains(step))
                .collect();
            if steps.contains(&"..") {
                return Err(refuse(format!(
                    "has the name `{written}`, which leads out of it"
                )));
            }
            // Clutter leaves its folder, whose pupil has then handed in something.
            let kept = steps
                .iter()
                .take_while(|step| !Self::is_clutter(step))
                .count();
            let is_folder = kept < steps.len() || written.ends_with('/');
            let path = steps[..kept].join("/") + if is_folder { "/" } else { "" };
            match (is_folder, is_link, is_locked) {
                _ if kept == 0 => {}
                (true, ..) => folder.add(&path, 0, || Ok(Vec::new())),
                (_, true, _) => folder.add_unreadable(&path, "is a link, and not a plain file"),
                (.., true) => folder.add_unreadable(&path, "is locked with a password"),
                _ => {
                    let archive = archive.clone();
                    folder.add(&path, size, move || {
                        // An entry may be larger than it claims.
                        let mut bytes = Vec::new();
                        archive
                            .clone()
                            .by_index(index)?
                            .take(size + 1)
                            .read_to_end(&mut bytes)?;
                        let is_true = bytes.len() as u64 == size;
                        is_true
                            .then_some(bytes)
                            .ok_or_else(|| io::Error::other("its size is wrong"))
                    });
                }
            }
        }
        folder
            .files
            .sort_by(|a, b| a.name.split('/').cmp(b.name.split('/')));
        folder.files.dedup_by(|a, b| a.name == b.name);
        Ok(folder)
    }

    /// Its files, less Python's virtual environments. A pupil may have made her whole folder one.
    pub(super) fn files(&self) -> Vec<File> {
        let homes: std::collections::HashSet<&str> = (self.files.iter())
            .filter(|file| file.base_name() == VENV[0])
            .filter_map(|file| folders_of(&file.name).next())
            .collect();
        let is_pythons = |file: &File| {
            folders_of(&file.name)
                .filter(|folder| homes.contains(folder))
                .any(|home| {
                    let inside = file.name[home.len()..]
                        .trim_start_matches('/')
                        .split('/')
                        .next();
                    home.ends_with("env") || VENV.contains(&&*inside.unwrap_or("").to_lowercase())
                })
        };
        self.files
            .iter()
            .filter(|file| !is_pythons(file))
            .cloned()
            .collect()
    }
}

/// The name of each entry. Many archivers write UTF-8 without saying so, and Windows writes its own
/// code page, which can be told only from all such names together.
fn names_in(archive: &mut ZipArchive<Cursor<Shared>>) -> ZipResult<Vec<String>> {
    let mut names = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        names.push((entry.name_raw().to_vec(), entry.name().to_owned()));
    }
    let legacy = names
        .iter()
        .map(|(raw, _)| &raw[..])
        .filter(|raw| str::from_utf8(raw).is_err());
    let encoding = decode(&legacy.collect::<Vec<_>>().join(&b'\n')).encoding;
    let decoded = |(raw, as_cp437): (Vec<u8>, String)| match String::from_utf8(raw) {
        Ok(name) => name,
        // Western Windows writes a DOS code page in a zip, and the decoder knows none of those.
        Err(_) if encoding.name().starts_with("windows-125") => as_cp437,
        Err(error) => encoding.decode(error.as_bytes()).0.into(),
    };
    // Some archivers on Windows write `\`.
    Ok(names
        .into_iter()
        .map(|name| decoded(name).replace('\\', "/"))
        .collect())
}

impl File {
    pub fn is_folder(&self) -> bool {
        self.name.is_empty() || self.name.ends_with('/')
    }

    pub fn is_zip(&self) -> bool {
        has_ending(&self.name, "zip")
    }

    pub fn base_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or("")
    }

    pub fn read(&self) -> Result<Vec<u8>, Refusal> {
        let read = self
            .reader
            .clone()
            .and_then(|read| read().map_err(|error| format!("cannot be read: {error}")));
        read.map_err(|why| Refusal::about(&self.name, why, "hand in the file itself"))
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.source.fmt(f)
    }
}

/// A zip's bytes, which each of its files holds without a copy.
#[derive(Clone)]
struct Shared(Arc<Vec<u8>>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}
