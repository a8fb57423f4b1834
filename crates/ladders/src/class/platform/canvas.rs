//! Canvas, by `lib/content_zipper.rb` and `lib/gradebook_exporter.rb`.

use std::collections::HashSet;

use super::{Claim, PLAIN, Platform, is_number};
use crate::class::sheet::Sheet;

pub static CANVAS: Platform = Platform {
    name: "Canvas",
    claim,
    is_believed,
    is_its_sheet: |headings, _| {
        let has = |heading| headings.position(heading).is_some();
        has("ID") && (has("Student") || has("Section"))
    },
    id_column: |headings| headings.position("ID"),
    title: |heading| {
        heading
            .rsplit_once(" (")
            .map_or(heading, |(title, _)| title)
    },
    maximum: |table, column| Some(table.points.as_ref()?.cell(column)),
    ..PLAIN
};

/// `name[_LATE]_USER_ATTACHMENT_FILE`; under anonymous marking, `[LATE_]anon_USER_ATTACHMENT_FILE`.
/// A group's file has the group's name, and the id of one member.
fn claim(path: &str, sheet: Option<&Sheet>) -> Option<Claim> {
    if path.contains('/') {
        return None;
    }
    let fields: Vec<&str> = path.split('_').collect();
    let is_anonymous = |user: usize| matches!(fields[..user], ["anon"] | ["LATE", "anon"]);
    let with_user_at = |user: usize| {
        let file = match fields[user + 1..] {
            [page @ ("text.html" | "link.html")] => page.into(),
            [attachment, ref file @ ..] if is_number(attachment) && !file.is_empty() => {
                file.join("_")
            }
            _ => return None,
        };
        let mut name = fields[..user].to_vec();
        name.retain(|&field| field != "LATE");
        Some(Claim {
            name: name.join("_"),
            id: Some(fields[user].into()),
            file: without_version(&file),
            way_back: path.into(),
        })
    };
    let users = (1..fields.len()).filter(|&user| is_number(fields[user]) || is_anonymous(user));
    let claims: Vec<Claim> = users.filter_map(with_user_at).collect();
    // A group may be called `team_1`, and a file `1_search.py`. Only the sheet tells which it is.
    let member = |claim: &Claim| {
        sheet?
            .members
            .iter()
            .find(|member| Some(&member.id) == claim.id.as_ref())
    };
    let by_name = claims
        .iter()
        .find(|claim| member(claim).is_some_and(|member| member.may_be(&claim.name)));
    let by_id = || claims.iter().rfind(|claim| member(claim).is_some());
    by_name.or_else(by_id).or(claims.first()).cloned()
}

/// `lab_3_2025_ada.py` fits by chance, but then so does the next, with the same two ids.
fn is_believed(claims: &[Option<Claim>]) -> bool {
    let mut seen = HashSet::new();
    claims.iter().all(|claim| {
        claim.as_ref().is_some_and(|claim| {
            let is_text = ["text.html", "link.html"].contains(&&*claim.file);
            let ids = claim.way_back.split('_').filter(|field| is_number(field));
            is_text || seen.insert((claim.id.clone(), ids.collect::<Vec<_>>()))
        })
    })
}

/// It calls later uploads of `search.py` `search-1.py`, `search-1-1.py` or `search-UUID.py`, which
/// no import would find.
fn without_version(file: &str) -> String {
    let Some((mut stem, ending)) = file.split_once('.') else {
        return file.into();
    };
    let is_uuid = |tail: &str| tail.split('-').map(str::len).eq([0, 8, 4, 4, 4, 12]);
    if let Some((name, tail)) = stem.split_at_checked(stem.len().saturating_sub(37))
        && is_uuid(tail)
    {
        stem = name;
    }
    while let Some((name, number)) = stem.rsplit_once('-')
        && is_number(number)
    {
        stem = name;
    }
    format!("{stem}.{ending}")
}
