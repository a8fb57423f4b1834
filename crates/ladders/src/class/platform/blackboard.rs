//! Blackboard. Its source is closed, so these names are as other people's parsers have them.

use super::{Claim, PLAIN, Platform, word_after};
use crate::class::names::Name;
use crate::class::sheet::Sheet;

const TIME: &str = "2026-10-05-09-15-00";

pub static BLACKBOARD: Platform = Platform {
    name: "Blackboard",
    claim,
    is_its_sheet: |headings, _| {
        headings
            .cells
            .iter()
            .any(|heading| heading.contains(" [Total Pts"))
    },
    id_column: |headings| headings.position("Username"),
    title: |heading| heading.split(" [").next().unwrap_or(heading),
    maximum: |table, column| {
        // As in `[Total Pts: up to 10 Score]`. Under `Letter` or `Percentage` a cell is no score.
        let heading = table.headings.cell(column);
        let lead = if heading.contains("Pts: up to") {
            "Pts: up to"
        } else {
            "Pts:"
        };
        word_after(heading, lead)
            .filter(|_| heading.contains(" Score]"))
            .or(Some(heading))
    },
    placeholders: &["Needs Grading", "Needs Marking", "In Progress"],
    ..PLAIN
};

/// `TITLE_USERNAME_attempt_TIME_FILE`, with a receipt in `TITLE_USERNAME_attempt_TIME.txt`.
fn claim(path: &str, sheet: Option<&Sheet>) -> Option<Claim> {
    let (who, rest) = path
        .split_once("_attempt_")
        .filter(|(who, _)| !who.contains('/'))?;
    let (time, file) = rest.split_at_checked(TIME.len())?;
    if !time
        .split('-')
        .map(str::len)
        .eq(TIME.split('-').map(str::len))
    {
        return None;
    }
    // A title may have a `_`, and so may a username. The gradebook has the title.
    let splits: Vec<_> = who
        .match_indices('_')
        .map(|(at, _)| (&who[..at], &who[at + 1..]))
        .collect();
    let (_, username) = match sheet.and_then(|sheet| sheet.table.as_ref()) {
        Some(table) => {
            let titles =
                (0..table.headings.cells.len()).map(|column| Name::new(table.title(column)));
            let is_a_title = |text| {
                titles
                    .clone()
                    .any(|title| title.likeness(&Name::new(text)).is_some())
            };
            *splits
                .iter()
                .rfind(|(title, _)| is_a_title(title))
                .or(splits.first())?
        }
        None => *splits.last()?,
    };
    Some(Claim {
        name: username.into(),
        id: Some(username.into()),
        file: format!("{time}/{}", file.strip_prefix('_').unwrap_or("receipt.txt")),
        // It takes no feedback in bulk.
        way_back: format!("{username}.html"),
    })
}
