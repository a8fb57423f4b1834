//! Whose each file of a download is.

use std::collections::HashMap;

use super::folder::{File, Folder};
use super::platform::{Claim, PLATFORMS, Platform, Pupil};
use super::sheet::Sheet;

/// Files that may make programs together.
#[derive(Debug)]
pub struct HandIn {
    pub pupil: Pupil,
    /// Where the user finds it.
    pub source: String,
    /// With the names that the pupil gave them.
    pub files: Vec<File>,
    /// For each file, the path under which its feedback goes back.
    pub ways_back: Vec<String>,
}

/// Whether a platform names a file so, whatever else is in the download.
pub fn is_a_platforms(path: &str) -> bool {
    PLATFORMS.into_iter().any(|platform| {
        let claim = (platform.claim)(path, None);
        // It must be believed even beside a file that is not named so.
        claim.is_some() && (platform.is_believed)(&[claim, None])
    })
}

/// In the order of their first files.
pub fn hand_ins(folder: &Folder, sheet: Option<&Sheet>) -> Vec<HandIn> {
    let (wrapper, mut files) = unwrapped(folder.files(), sheet);
    let claims = |platform: &Platform, files: &[File]| -> Vec<_> {
        files
            .iter()
            .map(|file| (platform.claim)(&file.name, sheet))
            .collect()
    };
    let platform = PLATFORMS.into_iter().find(|platform| {
        let claims = claims(platform, &files);
        claims.iter().any(Option::is_some) && (platform.is_believed)(&claims)
    });
    files.retain(|file| platform.is_none_or(|platform| platform.index != Some(&file.name)));

    let mut all = Vec::<HandIn>::new();
    let mut places = HashMap::new();
    for file in files {
        let top = file.name.split('/').next().unwrap_or("");
        let by_platform =
            platform.and_then(|platform| Some((platform, (platform.claim)(&file.name, sheet)?)));
        // `ada.py` and `ada.c` are one pupil's, but never one program.
        let (platform, claim, apart) = match by_platform {
            Some((platform, claim)) => (Some(platform.name.into()), claim, ""),
            None => (None, by_its_own_name(&file.name), top),
        };
        let pupil = Pupil {
            name: claim.name,
            id: claim.id,
            platform,
        };
        let place = *places
            .entry((pupil.clone(), apart.to_owned()))
            .or_insert(all.len());
        if place == all.len() {
            all.push(HandIn {
                pupil,
                source: folder.source_of(&format!("{wrapper}{top}")),
                files: Vec::new(),
                ways_back: Vec::new(),
            });
        }
        let hand_in = &mut all[place];
        // Two versions of one file cannot both have its name.
        let is_taken = hand_in.files.iter().any(|other| other.name == claim.file);
        let name = if is_taken && !file.is_folder() {
            file.name.clone()
        } else {
            claim.file
        };
        hand_in.files.push(File { name, ..file });
        hand_in.ways_back.push(claim.way_back);
    }
    all
}

/// Unpacking a download wraps the class in a folder, which is no pupil unless the sheet has her.
/// Gives that path, and the files without it.
fn unwrapped(mut files: Vec<File>, sheet: Option<&Sheet>) -> (String, Vec<File>) {
    let mut wrapper = String::new();
    while let Some((name, _)) = files.first().and_then(|file| file.name.split_once('/'))
        && let only = format!("{name}/")
        && files.iter().all(|file| file.name.starts_with(&only))
        && !is_a_platforms(&only)
        && !sheet.is_some_and(|sheet| sheet.has(name))
    {
        files.retain_mut(|file| {
            file.name.drain(..only.len());
            !file.name.is_empty()
        });
        wrapper += &only;
    }
    (wrapper, files)
}

/// A file or a folder that is called by its pupil's name.
fn by_its_own_name(path: &str) -> Claim {
    let (name, file) = path.split_once('/').unwrap_or_else(|| {
        let stem = ladders_languages::without_txt(path).rsplit_once('.');
        (stem.map_or(path, |(stem, _)| stem), path)
    });
    // A browser calls a second download `Ada (1).py`.
    let copy = name
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once(" ("));
    let name = match copy {
        Some((name, number)) if number.len() == 1 && number.parse::<u8>().is_ok() => name,
        _ => name,
    };
    Claim {
        name: name.into(),
        id: None,
        file: file.into(),
        way_back: format!("{name}.html"),
    }
}
