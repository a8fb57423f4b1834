//! Moodle, by `mod/assign/classes/downloader.php`, `gradingtable.php` and
//! `feedback/file/importziplib.php`.

use super::{Claim, PLAIN, Platform, is_number};
use crate::class::headings::Heading;
use crate::class::rows::Row;
use crate::class::table::Table;

const PLUGIN: &str = "_assignsubmission_";

pub static MOODLE: Platform = Platform {
    name: "Moodle",
    claim: |path, _| claim(path),
    has_group_ids: true,
    is_its_sheet: |_, first| first.is_a_participant(),
    id_column: |_| Some(0),
    maximum,
    placeholders: &["-"],
    remark,
    ..PLAIN
};

/// `NAME_ID_assignsubmission_PLUGIN`, and then the file. The group of those who have none has no id.
fn claim(path: &str) -> Option<Claim> {
    let (who, rest) = path
        .split_once(PLUGIN)
        .filter(|(who, _)| !who.contains('/'))?;
    let (name, id) = match who.rsplit_once('_') {
        Some((name, id)) if is_number(id) => (name, Some(id.into())),
        _ => (who, None),
    };
    let after_plugin = rest.find(['_', '/']).map_or("", |end| &rest[end..]);
    // Before 4.1 it wrote a `_` after the plugin, and passes over feedback that has none.
    let old_form = if after_plugin.starts_with('_') {
        "_"
    } else {
        ""
    };
    Some(Claim {
        // A group's name is escaped for HTML, and then loses its `&`.
        name: name.replace("amp;", "&").replace("&&", "&"),
        id,
        file: after_plugin
            .get(1..)
            .unwrap_or("")
            .trim_start_matches('/')
            .into(),
        way_back: format!("{who}{PLUGIN}file{old_form}/feedback.html"),
    })
}

/// In any language it follows the grade, or else the words of a scale do.
fn maximum(table: &Table, column: usize) -> Option<&str> {
    let column = table.headings.find(Heading::Maximum).unwrap_or(column + 1);
    table.first_filled(column)
}

fn remark(table: &Table, row: &Row) -> Option<&'static str> {
    let cell = |heading| {
        table
            .headings
            .position(heading)
            .map_or("", |column| row.cell(column))
    };
    if cell("Grade can be changed") == "No" {
        Some("has a grade that cannot be changed, so Moodle will pass over her row")
    } else if cell("Status").starts_with("Draft") {
        Some("has only a draft, which she has not submitted")
    } else {
        None
    }
}
