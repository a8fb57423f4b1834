//! Whose each file is, by the names that Moodle and Canvas give a download.
//!
//! The names are those of Moodle's `mod/assign/classes/downloader.php` and of Canvas's
//! `lib/content_zipper.rb`.

use std::collections::{HashMap, HashSet};

use super::folder::{File, Folder};

pub const MOODLE: &str = "_assignsubmission_";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pupil {
    pub name: String,
    pub id: Option<String>,
    pub platform: Platform,
}

impl Pupil {
    /// The name, with the id if there is one, since anonymous pupils all have one name.
    pub fn label(&self) -> String {
        self.id
            .as_ref()
            .map_or(self.name.clone(), |id| format!("{} ({id})", self.name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Platform {
    Moodle,
    Canvas,
    /// A name says who it is only within one folder, which has this number.
    None(usize),
}

/// Files that may make programs together.
#[derive(Debug)]
pub struct HandIn {
    pub pupil: Pupil,
    /// Where the user finds it.
    pub source: String,
    /// With the names that the pupil gave them.
    pub files: Vec<File>,
}

/// In the order of their first files. `number` is the folder's among a class's.
pub fn hand_ins(folder: &Folder, number: usize) -> Vec<HandIn> {
    let (mut files, mut wrapper) = (folder.files(), String::new());
    // Unpacking a download wraps the class in a folder, which is no pupil.
    while let Some((only, _)) = files.first().and_then(|file| file.name.split_once('/'))
        && let only = format!("{only}/")
        && moodle(&only).is_none()
        && files.iter().all(|file| file.name.starts_with(&only))
    {
        files.retain_mut(|file| {
            file.name.drain(..only.len());
            !file.name.is_empty()
        });
        wrapper += &only;
    }
    let is_canvas = is_canvas(&files);
    let (mut all, mut places) = (Vec::<HandIn>::new(), HashMap::new());
    for file in files {
        let (top, inside) = file
            .name
            .split_once('/')
            .unwrap_or((&file.name, &file.name));
        let from_canvas = canvas(&file.name)
            .filter(|_| is_canvas)
            .map(|it| (it.pupil, it.file));
        let (pupil, name) = moodle(&file.name).or(from_canvas).unwrap_or_else(|| {
            let stem = ladders_languages::without_txt(top)
                .rsplit_once('.')
                .filter(|_| top == file.name);
            let name = stem.map_or(top, |(stem, _)| stem).into();
            (
                Pupil {
                    name,
                    id: None,
                    platform: Platform::None(number),
                },
                inside,
            )
        });
        // `ada.py` and `ada.c` are one pupil's, but never one program.
        let apart = if pupil.platform == Platform::None(number) {
            top
        } else {
            ""
        };
        let place = *places
            .entry((pupil.clone(), apart.to_owned()))
            .or_insert(all.len());
        if place == all.len() {
            let source = folder.source_of(&format!("{wrapper}{top}"));
            all.push(HandIn {
                pupil,
                source,
                files: Vec::new(),
            });
        }
        all[place].files.push(File {
            name: name.into(),
            ..file.clone()
        });
    }
    all.iter_mut()
        .filter(|_| is_canvas)
        .for_each(|hand_in| drop_version_numbers(&mut hand_in.files));
    all
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The pupil of `NAME_ID_assignsubmission_PLUGIN`, and the file's name after that. The group of those
/// who have none has no id.
fn moodle(path: &str) -> Option<(Pupil, &str)> {
    let (who, rest) = path
        .split_once(MOODLE)
        .filter(|(who, _)| !who.contains('/'))?;
    let (name, id) = match who.rsplit_once('_') {
        Some((name, id)) if is_number(id) => (name, Some(id.into())),
        _ => (who, None),
    };
    let file = rest
        .split_once(['_', '/'])
        .map_or("", |(_, file)| file.trim_start_matches('/'));
    Some((
        Pupil {
            name: name.into(),
            id,
            platform: Platform::Moodle,
        },
        file,
    ))
}

pub struct Attachment<'a> {
    pub pupil: Pupil,
    /// Online text has none.
    pub id: Option<&'a str>,
    pub file: &'a str,
}

/// `name[_LATE]_USER_ATTACHMENT_FILE`; under anonymous marking, `[LATE_]anon_USER_ATTACHMENT_FILE`.
pub fn canvas(path: &str) -> Option<Attachment<'_>> {
    let fields: Vec<&str> = path.split('_').collect();
    let anonymous = fields
        .iter()
        .take(2)
        .position(|it| *it == "anon")
        .filter(|&at| at == 0 || fields[0] == "LATE");
    let user = anonymous
        .map(|at| at + 1)
        .or_else(|| (1..fields.len()).find(|&at| is_number(fields[at])))?;
    let (id, skipped) = match fields.get(user + 1..)? {
        ["text.html" | "link.html"] => (None, user + 1),
        [id, _, ..] if is_number(id) => (Some(*id), user + 2),
        _ => return None,
    };
    let name: Vec<&str> = fields[..user]
        .iter()
        .copied()
        .filter(|it| *it != "LATE")
        .collect();
    let pupil = Pupil {
        name: name.join("_"),
        id: Some(fields[user].into()),
        platform: Platform::Canvas,
    };
    Some(Attachment {
        pupil,
        id,
        file: path.splitn(skipped + 1, '_').last()?,
    })
}

/// `lab_3_2025_ada.py` fits by chance, but then so does the next, with the same id.
fn is_canvas(files: &[File]) -> bool {
    let mut ids = HashSet::new();
    files.iter().all(|file| {
        !file.name.contains('/')
            && canvas(&file.name).is_some_and(|it| it.id.is_none_or(|id| ids.insert(id)))
    })
}

/// Canvas calls a second upload of `search.py` `search-1.py`, which no import would find.
fn drop_version_numbers(files: &mut [File]) {
    let mut taken: HashSet<String> = files.iter().map(|file| file.name.clone()).collect();
    for file in files {
        if let Some((stem, rest)) = file.name.rsplit_once('-')
            && let Some((number, ending)) = rest.split_once('.')
            && is_number(number)
            && taken.insert(format!("{stem}.{ending}"))
        {
            file.name = format!("{stem}.{ending}");
        }
    }
}
