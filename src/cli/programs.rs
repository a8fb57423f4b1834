//! From the paths that a user names to programs, folders and sheets.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use ladders::check::{Refusal, Submission, Task};
use ladders::class::{Folder, Sheet};
use ladders_languages::Language;
use walkdir::{DirEntry, WalkDir};

use super::input::{has_extension, read};
use super::{messages, replace};

/// A walk that finds more than this is not in a class's folder.
const MAX_ENTRIES: usize = 1_000_000;

fn cannot_read(path: &Path, error: impl std::fmt::Display, help: &str) -> Refusal {
    Refusal::new(format!("cannot read {}: {error}", path.display()), help)
}

/// A file with the modules beside it that it imports, or the program in a folder or a zip. `None`
/// for a file in a language that we do not know.
pub fn one(path: &Path, task: &Task) -> Result<Option<Submission>, Refusal> {
    if path.is_dir() || has_extension(path, "zip") {
        return open(path, &[])?.program(task).map(Some);
    }
    let typed = path.display().to_string();
    let typed = ladders_languages::without_txt(&typed);
    if Language::of(typed).is_none() {
        return Ok(None);
    }
    let bytes = read(path)
        .map_err(|error| cannot_read(path, error, "give the file that you would submit"))?;
    let name = Path::new(typed)
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    let beside = |name: &str| {
        let path = path.with_file_name(name);
        if path.is_file() {
            read(&path).ok()
        } else {
            None
        }
    };
    let joined = Submission::new(name, &bytes).with_imports(beside);
    Ok(Some(if joined.files().count() > 1 {
        joined
    } else {
        Submission::new(typed, bytes)
    }))
}

/// A class's folders and zips. Files that are named one after another, and lie together, make one.
/// Those in `ours` are passed over, since they are the command's own input and output.
pub fn folders(paths: &[PathBuf], ours: &[&Path]) -> Result<Vec<Folder>, Refusal> {
    let is_file = |path: &Path| !path.is_dir() && !has_extension(path, "zip");
    let mut folders = Vec::new();
    let paths: Vec<&PathBuf> = paths.iter().filter(|path| !is_one_of(path, ours)).collect();
    for run in paths.chunk_by(|a, b| is_file(a) && is_file(b) && a.parent() == b.parent()) {
        if !is_file(run[0]) {
            folders.push(open(run[0], ours)?);
            continue;
        }
        let mut folder = Folder::new(&run[0].parent().unwrap_or(run[0]).to_string_lossy());
        for path in run {
            let metadata = fs::metadata(path).map_err(|error| cannot_read(path, error, HELP))?;
            add(
                &mut folder,
                &path.file_name().unwrap_or_default().to_string_lossy(),
                (*path).clone(),
                &metadata,
            );
        }
        folders.push(folder);
    }
    Ok(folders)
}

const HELP: &str = "name the files, or the folder or the zip that holds them";

fn open(path: &Path, ours: &[&Path]) -> Result<Folder, Refusal> {
    if path.is_dir() {
        open_folder(path, ours)
    } else {
        open_zip(path)
    }
}

fn open_zip(path: &Path) -> Result<Folder, Refusal> {
    let name = path.to_string_lossy();
    let refuse = |error| cannot_read(path, error, HELP);
    let file = File::open(path).map_err(refuse)?;
    let size = file.metadata().map_err(refuse)?.len();
    if size > Folder::MAX_BYTES {
        let help = "unpack it, and name the folder";
        return Err(Refusal::about(name, "is past the limit of 1 GiB", help));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(Folder::MAX_BYTES)
        .read_to_end(&mut bytes)
        .map_err(refuse)?;
    Folder::from_zip(&name, bytes)
}

fn open_folder(root: &Path, ours: &[&Path]) -> Result<Folder, Refusal> {
    let is_wanted = |entry: &DirEntry| {
        !Folder::is_clutter(&entry.file_name().to_string_lossy())
            && !is_one_of(&replace::original(entry.path()), ours)
    };
    let name_of = |path: &Path| {
        let inside = path.strip_prefix(root).unwrap_or(path);
        inside.to_string_lossy().replace(MAIN_SEPARATOR, "/")
    };
    let mut folder = Folder::new(&root.to_string_lossy());
    let walk = WalkDir::new(root)
        .min_depth(1)
        .sort_by_file_name()
        .into_iter();
    for (count, entry) in walk.filter_entry(is_wanted).enumerate() {
        if count == MAX_ENTRIES {
            return Err(cannot_read(root, "it holds over a million files", HELP));
        }
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {
                folder.add(&(name_of(entry.path()) + "/"), 0, || Ok(Vec::new()));
            }
            Ok(entry) => {
                let name = name_of(entry.path());
                match fs::symlink_metadata(entry.path()) {
                    Ok(metadata) => add(&mut folder, &name, entry.into_path(), &metadata),
                    Err(error) => folder.add_unreadable(&name, &format!("cannot be read: {error}")),
                }
            }
            Err(error) => {
                let name = name_of(error.path().unwrap_or(root));
                // Links are not followed, so there is no other kind of error.
                let error = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                if name.is_empty() {
                    return Err(cannot_read(root, error, HELP));
                }
                folder.add_unreadable(&(name + "/"), &format!("cannot be read: {error}"));
            }
        }
    }
    Ok(folder)
}

/// A link may lead to a neighbour's work, and a pipe to no end.
fn add(folder: &mut Folder, name: &str, path: PathBuf, metadata: &fs::Metadata) {
    if metadata.is_file() {
        folder.add(name, metadata.len(), move || read(&path));
    } else {
        folder.add_unreadable(name, "is a link or a device, and not a plain file");
    }
}

/// Whether it exists, and is the same file as one of the `others`.
pub fn is_one_of(path: &Path, others: &[&Path]) -> bool {
    !others.is_empty()
        && path.canonicalize().is_ok_and(|path| {
            others
                .iter()
                .any(|other| other.canonicalize().is_ok_and(|other| other == path))
        })
}

/// Reads the file of `--names`, and says how if that was a guess.
pub fn sheet(path: &Path) -> Result<Sheet, Refusal> {
    let help = "give --names a list with a name on each line, or a platform's sheet as CSV";
    let sheet = Sheet::read(
        &path.to_string_lossy(),
        &read(path).map_err(|error| cannot_read(path, error, help))?,
    )?;
    sheet.notes().iter().for_each(|note| messages::note(note));
    Ok(sheet)
}
