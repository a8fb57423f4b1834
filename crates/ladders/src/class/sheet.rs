//! The people of a class, from a list or a platform's sheet.

use std::collections::HashMap;

use encoding_rs::Encoding;
use ladders_text::encoding::decode;
use ladders_text::words::{is_unprintable, shortened};

use super::column::number;
use super::headings::Heading;
use super::names::Name;
use super::platform::PLATFORMS;
use super::rows::{Fault, Row, rows, tidy};
use super::table::Table;
use crate::check::Refusal;

const LONGEST_NAME: usize = 80;
/// The headings are among so many rows from the top.
const TITLE_ROWS: usize = 20;
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
/// What a teacher calls a row of her own below the class.
const TOTALS: [&str; 5] = ["total", "totals", "average", "class average", "median"];

/// The people of a class: a list with a name on each line, or a sheet with one name column or two.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub(super) name: String,
    pub(super) members: Vec<Member>,
    /// `None` for a list.
    pub(super) table: Option<Table>,
    notes: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) struct Member {
    pub name: String,
    /// As it is written, such as `Participant 12`.
    pub id: String,
    /// What her work may be called: her name, and her id.
    pub names: [Name; 2],
    /// It tells her row from all others, also in a later copy of the sheet.
    pub key: String,
    pub group: String,
    pub row: Row,
}

impl Member {
    pub fn new(name: String, id: String) -> Self {
        Self {
            names: [Name::new(&name), Name::new(&id)],
            name,
            id,
            key: String::new(),
            group: String::new(),
            row: Row::default(),
        }
    }
}

/// Gives each her key. Namesakes are told apart by their rows' other words, such as an address, and
/// only then by their order, since the teacher may sort the rows.
pub(super) fn with_keys(mut members: Vec<Member>) -> Vec<Member> {
    let mut namesakes = HashMap::new();
    for member in &mut members {
        member.key = format!("{}|{}", member.name, member.id);
        *namesakes.entry(member.key.clone()).or_insert(0) += 1;
    }
    let mut seen = HashMap::new();
    for member in members
        .iter_mut()
        .filter(|member| namesakes[&member.key] > 1)
    {
        let is_no_grade = |cell: &&String| cell.len() > 3 && number(cell).is_none();
        member.key.extend(
            member
                .row
                .cells
                .iter()
                .filter(is_no_grade)
                .flat_map(|cell| ["|", cell]),
        );
        let count = seen.entry(member.key.clone()).or_insert(0);
        *count += 1;
        member.key = format!("{}|{count}", member.key);
    }
    members
}

impl Sheet {
    /// Reads the file called `name`, in any encoding, with commas, semicolons or tabs.
    ///
    /// # Errors
    /// If it has no name, or it is not clear which cells are the names.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(Refusal::about(
                name,
                "is a workbook, and not plain text",
                "save it as CSV",
            ));
        }
        let decoded = decode(bytes);
        let text = decoded.text.trim_end_matches('\u{1a}');
        let mut sheet = Self {
            name: name.into(),
            members: Vec::new(),
            table: None,
            notes: Vec::new(),
        };
        sheet.notes.extend(decoded.legacy_name().map(|encoding| {
            format!("{name} is not UTF-8, so it was read as {encoding}; if the names come out wrong, save it as UTF-8")
        }));
        let read = match find_headings(text) {
            Some((separator, mut rows)) => {
                let headings = rows.remove(0);
                let first = rows.first().cloned().unwrap_or_default();
                let table = Table {
                    text: decoded.text.to_string(),
                    encoding: decoded.encoding,
                    has_byte_order_mark: Encoding::for_bom(bytes).is_some(),
                    separator,
                    platform: PLATFORMS
                        .into_iter()
                        .find(|platform| (platform.is_its_sheet)(&headings, &first)),
                    headings,
                    points: None,
                    rows: Vec::new(),
                };
                sheet.read_table(table, rows)
            }
            None => sheet.read_list(text),
        };
        let refuse = |(at, cause, help): Fault| {
            Refusal::new(format!("{name}, line {}: {cause}", line_at(text, at)), help)
        };
        read.map_err(refuse)?;
        if sheet.members.is_empty() {
            return Err(refuse((
                0,
                "there is no name".into(),
                "put a name on each line",
            )));
        }
        sheet.members = with_keys(sheet.members);
        Ok(sheet)
    }

    /// Each pupil's name, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.members.iter().map(|member| &*member.name)
    }

    /// What the user should know of how it was read.
    #[must_use]
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    fn read_table(&mut self, mut table: Table, rows: Vec<Row>) -> Result<(), Fault> {
        let headings = &table.headings;
        let names = name_columns(headings, &rows);
        let group = headings.find(Heading::Group);
        let id = table
            .platform
            .and_then(|platform| (platform.id_column)(headings));
        let id = id.or(headings.find(Heading::Id));
        let has_sections = id.is_some() && headings.position("Section").is_some();
        for row in rows {
            row.require_closed(&table.text)?;
            if row
                .cells
                .iter()
                .skip(headings.cells.len())
                .any(|cell| !cell.is_empty())
            {
                let cause = "this row has more cells than there are headings".into();
                return Err((
                    row.start(),
                    cause,
                    "put quotes around a cell that holds the separator",
                ));
            }
            let cell =
                |column: Option<usize>| column.map_or("", |column| row.cell(column)).to_owned();
            let id = cell(id);
            let name: Vec<&str> = names
                .iter()
                .map(|&column| row.cell(column))
                .filter(|part| !part.is_empty())
                .collect();
            let name = if name.is_empty() {
                id.clone()
            } else {
                name.join(" ")
            };
            let is_a_heading_again = !names.is_empty()
                && names
                    .iter()
                    .all(|&column| row.cell(column) == headings.cell(column));
            let is_test_student =
                has_sections && ["Student, Test", "Test Student"].contains(&&*name);
            let is_a_total = id.is_empty() && TOTALS.contains(&&*name.to_lowercase());
            // Canvas indents that row's name in every language.
            let is_indented = table.text[row.start()..]
                .trim_start_matches('"')
                .starts_with(' ');
            if id.is_empty()
                && !name.is_empty()
                && (has_sections && is_indented && self.members.is_empty()
                    || name == "Points Possible")
            {
                table.points = Some(row);
            } else if !(name.is_empty() || is_a_heading_again || is_test_student || is_a_total) {
                require_a_name(&name, row.start())?;
                table.rows.push(row.clone());
                self.members.push(Member {
                    group: cell(group),
                    row,
                    ..Member::new(name, id)
                });
            }
        }
        self.table = Some(table);
        Ok(())
    }

    fn read_list(&mut self, text: &str) -> Result<(), Fault> {
        let mut has_heading = false;
        let rows: Vec<Row> = rows(text, if text.contains(';') { b';' } else { b',' }).collect();
        let has_gaps = rows.iter().any(|row| row.cells.contains(&String::new()));
        for row in rows {
            row.require_closed(text)?;
            let filled: Vec<usize> = (0..row.cells.len())
                .filter(|&column| !row.cell(column).is_empty())
                .collect();
            let written =
                text[row.spans[filled[0]].start..row.spans[filled[filled.len() - 1]].end].trim();
            // `Doe, Jo` needs no quotes.
            let name = if filled.len() == 1 {
                row.cell(filled[0]).into()
            } else {
                tidy(written)
            };
            require_a_name(&name, row.start())?;
            let has_several = name.contains([',', ';']);
            if written.contains('\t')
                || filled.len() > 1
                    && (has_gaps
                        || written.contains('"')
                        || name.contains(|c: char| c.is_ascii_digit()))
                || name.contains('@') && (has_several || name.contains(' '))
                || name.matches([',', ';']).count() > 2
            {
                let help = "give the table a row of headings, with `Name` over the names";
                return Err((
                    row.start(),
                    format!("`{name}` looks like a row of a table"),
                    help,
                ));
            }
            let is_heading = Heading::of(&name).is_some_and(Heading::is_of_names)
                && !["first", "last"].contains(&&*name.to_lowercase());
            if !is_heading {
                self.members.push(Member::new(name, String::new()));
            } else if !has_heading && self.members.len() < TITLE_ROWS {
                let titles: Vec<String> =
                    self.members.drain(..).map(|member| member.name).collect();
                let note = format!(
                    "`{}` stands above the heading `{name}`, so it was taken for a title",
                    titles.join("`, `")
                );
                self.notes.extend((!titles.is_empty()).then_some(note));
                has_heading = true;
            } else {
                let cause = format!("the heading `{name}` has names above it");
                return Err((row.start(), cause, "take out what is not a name"));
            }
        }
        Ok(())
    }
}

/// The columns that make up a pupil's name. There are none if marking is anonymous.
fn name_columns(headings: &Row, rows: &[Row]) -> Vec<usize> {
    let whole = headings
        .find(Heading::Name)
        .or(headings.find(Heading::Person));
    let last = headings.find(Heading::LastName);
    let mut columns: Vec<usize> = match headings.find(Heading::FirstName) {
        Some(first) => [first].into_iter().chain(last.or(whole)).collect(),
        None => whole.or(last).into_iter().collect(),
    };
    // In any language Moodle's second column is the name, or else a status that many rows share.
    let repeats = rows
        .iter()
        .filter(|row| row.cell(1) == rows[0].cell(1))
        .count();
    let is_anonymous = repeats > 2 && 2 * repeats > rows.len();
    if columns.is_empty() && !is_anonymous && Heading::of(headings.cell(1)).is_none() {
        columns.push(1);
    }
    columns
}

/// The separator of a table with several columns, and its rows from the headings on.
fn find_headings(text: &str) -> Option<(u8, Vec<Row>)> {
    let mut found = Vec::new();
    for separator in SEPARATORS {
        let top: Vec<Row> = rows(text, separator).take(TITLE_ROWS).collect();
        for (index, row) in top.iter().enumerate() {
            let known: Vec<Heading> = row
                .cells
                .iter()
                .filter_map(|cell| Heading::of(cell))
                .collect();
            let is_moodles =
                !row.is_a_participant() && top.get(index + 1).is_some_and(Row::is_a_participant);
            let filled = row.cells.iter().filter(|cell| !cell.is_empty()).count();
            if filled > 1 && known.iter().any(|heading| heading.is_of_names())
                || filled > 2 && is_moodles
            {
                found.push((known.len(), separator, index));
            }
        }
    }
    // A title may hold a heading's word too. `max_by_key` keeps the last maximum.
    let (_, separator, index) = found.into_iter().rev().max_by_key(|&(known, ..)| known)?;
    Some((separator, rows(text, separator).skip(index).collect()))
}

fn line_at(text: &str, at: usize) -> usize {
    1 + text[..at]
        .replace("\r\n", "\n")
        .matches(['\r', '\n'])
        .count()
}

fn require_a_name(name: &str, at: usize) -> Result<(), Fault> {
    if name.contains(|c| c == char::REPLACEMENT_CHARACTER || is_unprintable(c)) {
        Err((
            at,
            "this is not plain text".into(),
            "save the list as UTF-8 text, or as CSV",
        ))
    } else if name.chars().count() > LONGEST_NAME {
        let cause = format!(
            "`{}` is over {LONGEST_NAME} characters",
            shortened(name, 20)
        );
        Err((
            at,
            cause,
            "put one name on each line, or `Name` over the column of names",
        ))
    } else {
        Ok(())
    }
}
