//! The people of a class, from a list or a platform's sheet.

use encoding_rs::Encoding;
use ladders_text::encoding::decode;
use ladders_text::words::{is_unprintable, shortened};

use super::headings::Heading;
use super::rows::{Fault, Row, rows, tidy};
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

#[derive(Clone, Debug, Default)]
pub(super) struct Member {
    pub name: String,
    /// As it is written, such as `Participant 12`.
    pub id: String,
    pub group: String,
    pub row: Row,
}

/// A sheet as it was read, so that it can be written again.
#[derive(Clone, Debug)]
pub(super) struct Table {
    pub text: String,
    pub encoding: &'static Encoding,
    pub has_mark: bool,
    pub separator: u8,
    pub headings: Row,
    /// Canvas's row of each column's full marks.
    pub points: Option<Row>,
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
                let (text, encoding, headings) =
                    (decoded.text.to_string(), decoded.encoding, rows.remove(0));
                let has_mark = Encoding::for_bom(bytes).is_some();
                sheet.read_table(
                    Table {
                        text,
                        encoding,
                        has_mark,
                        separator,
                        headings,
                        points: None,
                    },
                    rows,
                )
            }
            None => sheet.read_list(text),
        };
        let nobody = (0, "there is no name".into(), "put a name on each line");
        let read = read.and(if sheet.members.is_empty() {
            Err(nobody)
        } else {
            Ok(())
        });
        read.map(|()| sheet).map_err(|(at, cause, help)| {
            Refusal::new(format!("{name}, line {}: {cause}", line_at(text, at)), help)
        })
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
        let whole = || {
            headings
                .find(Heading::Name)
                .or(headings.find(Heading::Person))
        };
        let [first, last, group] =
            [Heading::FirstName, Heading::LastName, Heading::Group].map(|it| headings.find(it));
        let is_moodle = rows.first().is_some_and(Row::is_a_participant);
        let id = headings.find(Heading::Id).or(is_moodle.then_some(0));
        let mut names: Vec<usize> = match (first, last) {
            (Some(first), _) => [Some(first), last.or_else(whole)]
                .into_iter()
                .flatten()
                .collect(),
            (None, _) => whole().or(last).into_iter().collect(),
        };
        // In any language Moodle's second column is the name, unless marking is anonymous.
        let repeats = rows
            .iter()
            .filter(|row| row.cell(1) == rows[0].cell(1))
            .count();
        let is_anonymous = repeats > 2 && 2 * repeats > rows.len();
        if names.is_empty() && !is_anonymous && Heading::of(headings.cell(1)).is_none() {
            names.push(1);
        }
        let is_canvas = id.is_some() && headings.cells.iter().any(|it| it == "Section");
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
            let (id, group) = (cell(id), cell(group));
            let name: Vec<&str> = names
                .iter()
                .map(|&it| row.cell(it))
                .filter(|it| !it.is_empty())
                .collect();
            let name = if name.is_empty() {
                id.clone()
            } else {
                name.join(" ")
            };
            let is_a_heading_again =
                !names.is_empty() && names.iter().all(|&it| row.cell(it) == headings.cell(it));
            let is_test_student = is_canvas && ["Student, Test", "Test Student"].contains(&&*name);
            let is_a_total = id.is_empty() && TOTALS.contains(&&*name.to_lowercase());
            // Canvas indents that row's name in every language.
            let is_indented = table.text[row.start()..]
                .trim_start_matches('"')
                .starts_with(' ');
            if id.is_empty()
                && !name.is_empty()
                && (is_canvas && is_indented && self.members.is_empty()
                    || name == "Points Possible")
            {
                table.points = Some(row);
            } else if !(name.is_empty() || is_a_heading_again || is_test_student || is_a_total) {
                require_a_name(&name, row.start())?;
                self.members.push(Member {
                    name,
                    id,
                    group,
                    row,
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
                .filter(|&it| !row.cell(it).is_empty())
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
                self.members.push(Member {
                    name,
                    ..Member::default()
                });
            } else if !has_heading && self.members.len() < TITLE_ROWS {
                let titles: Vec<String> = self.members.drain(..).map(|it| it.name).collect();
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
            if filled > 1 && known.iter().any(|it| it.is_of_names()) || filled > 2 && is_moodles {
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
