//! The platforms that a class may come from. Each has a file here, with its names for a download's
//! files, its sheet, and its way back for feedback.

mod blackboard;
mod brightspace;
mod canvas;
mod moodle;

use serde::{Deserialize, Serialize};

use super::rows::Row;
use super::sheet::Sheet;
use super::table::Table;

pub static PLATFORMS: [&Platform; 4] = [
    &moodle::MOODLE,
    &blackboard::BLACKBOARD,
    &brightspace::BRIGHTSPACE,
    &canvas::CANVAS,
];

#[derive(Debug)]
pub struct Platform {
    pub name: &'static str,
    /// Whose file a path of a download is, if it is named as this platform does.
    pub claim: fn(&str, Option<&Sheet>) -> Option<Claim>,
    /// Whether its claims on all of a download's paths are more than chance.
    pub is_believed: fn(&[Option<Claim>]) -> bool,
    /// The file of a download that is no pupil's.
    pub index: Option<&'static str>,
    /// Whether a download's ids may be a group's, which are counted apart from pupils'.
    pub has_group_ids: bool,

    /// Whether a sheet with these headings and this first row is its own.
    pub is_its_sheet: fn(&Row, &Row) -> bool,
    /// The column of its sheet that has the ids of its downloads.
    pub id_column: fn(&Row) -> Option<usize>,
    /// What the teacher calls the column of this heading.
    pub title: fn(&str) -> &str,
    /// What its sheet says that full marks are in a column, if it says so anywhere.
    pub maximum: fn(&Table, usize) -> Option<&str>,
    /// What it puts in a cell that has no grade yet.
    pub placeholders: &'static [&'static str],
    /// What the teacher should know of a row of its sheet, as a predicate.
    pub remark: fn(&Table, &Row) -> Option<&'static str>,
}

/// What most platforms do not have.
const PLAIN: Platform = Platform {
    name: "",
    claim: |_, _| None,
    is_believed: |_| true,
    index: None,
    has_group_ids: false,
    is_its_sheet: |_, _| false,
    id_column: |_| None,
    title: |heading| heading,
    maximum: |_, _| None,
    placeholders: &[],
    remark: |_, _| None,
};

/// A pupil or a group, as a download names her.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pupil {
    pub name: String,
    pub id: Option<String>,
    /// The name of the platform whose id that is.
    pub platform: Option<String>,
}

impl Pupil {
    /// The name, with the id if it tells more, since anonymous pupils all have one name.
    pub fn label(&self) -> String {
        match &self.id {
            Some(id) if *id != self.name => format!("{} ({id})", self.name),
            _ => self.name.clone(),
        }
    }
}

/// What a platform's name for a file tells.
#[derive(Clone, Debug)]
pub struct Claim {
    pub name: String,
    pub id: Option<String>,
    /// The file's name as the pupil gave it, in a folder if it is of one attempt among several.
    pub file: String,
    /// The path under which the platform takes her feedback.
    pub way_back: String,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The word after `lead`.
fn word_after<'a>(text: &'a str, lead: &str) -> Option<&'a str> {
    text.split_once(lead)?
        .1
        .trim_start()
        .split([' ', '>', ']'])
        .next()
}
