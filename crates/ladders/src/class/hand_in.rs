//! Opens what one pupil handed in, within the limits.

use ladders_text::words::shortened;

use super::download::is_a_platforms;
use super::folder::{File, Folder};
use super::programs::{self, HER_WORK, Program};
use crate::check::{Refusal, Submission, Task};

const MAX_BYTES: u64 = 64 << 20;
const MAX_FILES: usize = 2000;
/// How many archives may be inside each other.
const MAX_DEPTH: usize = 2;

/// A row's worth for each program in the files, and at least one. `source` is where they are.
pub fn open(task: &Task, source: &str, files: &[File]) -> Vec<Program> {
    let whole = |why| {
        vec![Program {
            source: source.into(),
            name: String::new(),
            submission: Err(why),
        }]
    };
    let (files, broken) = match unpack(files) {
        Ok(unpacked) => unpacked,
        Err(why) => return whole(why),
    };
    let mut programs = programs::find(task, &files).unwrap_or_else(whole);
    programs.extend(broken);
    if programs.is_empty() {
        return whole(no_program(&files));
    }
    programs.sort_by(|a, b| a.name.split('/').cmp(b.name.split('/')));
    programs
}

impl Folder {
    /// The one program that it holds, found as a pupil's would be.
    ///
    /// # Errors
    /// If it holds none, or several.
    pub fn program(&self, task: &Task) -> Result<Submission, Refusal> {
        let mut programs = open(task, &self.name, &self.files());
        if programs.len() == 1 {
            let Program {
                source, submission, ..
            } = programs.remove(0);
            return submission.map_err(|why| why.with_subject(&source));
        }
        let names: Vec<&str> = programs.iter().map(|program| &*program.name).collect();
        let cause = format!(
            "holds {} programs: {}",
            names.len(),
            shortened(&names.join(", "), 200)
        );
        Err(Refusal::about(
            &self.name,
            cause,
            "name one file, or leave one program in it",
        ))
    }
}

/// The files with each zip's in its place, and a row for each zip or folder that cannot be opened.
fn unpack(files: &[File]) -> Result<(Vec<File>, Vec<Program>), Refusal> {
    let too_much = |what: &str| {
        Refusal::about(
            HER_WORK,
            format!("is past the limit of {what}"),
            "hand in the source alone",
        )
    };
    let mut left: Vec<(File, usize)> = files.iter().rev().map(|file| (file.clone(), 0)).collect();
    let mut unpacked = Vec::new();
    let mut broken = Vec::new();
    let mut count = 0;
    // An archive's own bytes are counted apart from what it holds.
    let mut packed_bytes = 0_u64;
    let mut plain_bytes = 0_u64;
    while let Some((mut file, depth)) = left.pop() {
        let sum = if file.is_zip() {
            &mut packed_bytes
        } else {
            &mut plain_bytes
        };
        *sum = sum.saturating_add(file.size);
        count += usize::from(!file.is_folder());
        if count > MAX_FILES {
            return Err(too_much("2,000 files"));
        } else if *sum > MAX_BYTES {
            return Err(too_much("64 MiB"));
        } else if file.is_zip() && depth == MAX_DEPTH {
            return Err(too_much("archives two deep"));
        } else if depth > 0
            && file
                .name
                .match_indices('/')
                .any(|(at, _)| is_a_platforms(&file.name[at + 1..]))
        {
            let help = "give the download itself, and not a folder that holds it";
            return Err(Refusal::about(
                HER_WORK,
                "is a whole class's download",
                help,
            ));
        }
        if !file.is_zip() && !file.is_folder() {
            file.name = ladders_languages::without_txt(&file.name).into();
            unpacked.push(file);
            continue;
        }
        let inside = file.read().and_then(|bytes| {
            if file.is_folder() {
                return Ok(Vec::new());
            }
            Ok(Folder::from_zip(&file.source, bytes)
                .map_err(|why| why.with_subject(&file.name))?
                .files())
        });
        match inside {
            Ok(inside) => left.extend(inside.into_iter().rev().map(|inner| {
                (
                    File {
                        name: format!("{}/{}", file.name, inner.name),
                        ..inner
                    },
                    depth + 1,
                )
            })),
            Err(why) => broken.push(Program::of(&file, Err(why))),
        }
    }
    Ok((unpacked, broken))
}

fn no_program(files: &[File]) -> Refusal {
    if let [only] = files
        && only.reader.is_err()
        && let Err(why) = only.read()
    {
        return why;
    }
    let names: Vec<&str> = files.iter().map(File::base_name).collect();
    let only = match *names {
        [] => String::new(),
        ["onlinetext.html" | "text.html" | "link.html"] => ", only online text".into(),
        _ => format!(", only {}", shortened(&names.join(", "), 100)),
    };
    let cause = format!(
        "holds no file that ends in one of {}{only}",
        ladders_languages::extensions()
    );
    Refusal::about(HER_WORK, cause, "hand in the source, as files or in a .zip")
}
