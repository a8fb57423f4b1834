//! Brightspace. Its source is closed, so these names are as other people's parsers have them.

use super::{Claim, PLAIN, Platform, is_number, word_after};

/// Its downloads have ids that its sheets do not, so work is matched by name.
pub static BRIGHTSPACE: Platform = Platform {
    name: "Brightspace",
    claim: |path, _| claim(path),
    index: Some("index.html"),
    is_its_sheet: |headings, _| {
        ["OrgDefinedId", "End-of-Line Indicator"]
            .iter()
            .any(|heading| headings.position(heading).is_some())
    },
    title: |heading| heading.split(" Points Grade").next().unwrap_or(heading),
    maximum: |table, column| {
        let heading = table.headings.cell(column);
        word_after(heading, "<Numeric MaxPoints:").or(Some(heading))
    },
    ..PLAIN
};

/// `USER-ASSIGNMENT - NAME - TIME - FILE`, or with the file in a folder that is named up to `TIME`.
fn claim(path: &str) -> Option<Claim> {
    let (ids, rest) = path.split_once(" - ")?;
    let (user, assignment) = ids.split_once('-')?;
    let (name, rest) = rest.split_once(" - ")?;
    let end = [" - ", "/"]
        .into_iter()
        .filter_map(|lead| rest.split_once(lead));
    let (time, file) = end.min_by_key(|(time, _)| time.len())?;
    (is_number(user) && is_number(assignment)).then(|| Claim {
        name: name.into(),
        id: Some(user.into()),
        file: format!("{time}/{file}"),
        way_back: format!("{ids} - {name} - {time} - feedback.html"),
    })
}
