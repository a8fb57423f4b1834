//! Writes the grades into the sheet, and changes nothing else in it.

use encoding_rs::{UTF_16BE, UTF_16LE};
use ladders_text::sheet;
use ladders_text::words::counted;

use super::headings::Heading;
use super::marks::Class;
use super::rows::Row;
use super::sheet::{Sheet, Table};
use crate::check::Refusal;

/// A sheet that is ready to take grades. It is made first, so that no class is marked for nothing.
#[derive(Clone, Debug)]
pub struct Gradebook {
    sheet: Option<Sheet>,
    /// Of the grade, if the sheet is a table.
    column: usize,
    out_of: f64,
    /// The sheet's own full marks, if they are not those.
    other_maximum: Option<f64>,
    has_decimal_comma: bool,
}

impl Gradebook {
    /// The grades go under the heading `column`, or else `Grade`. Full marks are `out_of`, or else the
    /// sheet's own, or else 100. With a list or no sheet, the columns are `pupil,id,grade`.
    ///
    /// # Errors
    /// If the sheet has no such column, or its full marks are no number.
    pub fn new(
        sheet: Option<Sheet>,
        column: Option<&str>,
        out_of: Option<f64>,
    ) -> Result<Self, Refusal> {
        let mut book = Self {
            sheet: None,
            column: 0,
            out_of: out_of.unwrap_or(100.0),
            other_maximum: None,
            has_decimal_comma: false,
        };
        if let Some(Sheet {
            name,
            members,
            table: Some(table),
            ..
        }) = &sheet
        {
            if table.text.contains(char::REPLACEMENT_CHARACTER)
                && table.encoding != encoding_rs::UTF_8
            {
                return Err(Refusal::about(
                    name,
                    "has bytes that could not be written back",
                    "save it as UTF-8",
                ));
            }
            book.column = grade_column(name, &table.headings, column)?;
            // Moodle's follows the grade, in any language.
            let next = Some(book.column + 1).filter(|&next| {
                let mut cells = members.iter().map(|it| it.row.cell(next));
                members[0].row.is_a_participant()
                    && cells.all(|it| it == members[0].row.cell(next) && number(it).is_some())
            });
            let maximum = match (
                &table.points,
                table.headings.find(Heading::Maximum).or(next),
            ) {
                (Some(points), _) => points.cell(book.column),
                (None, Some(column)) => members
                    .iter()
                    .map(|it| it.row.cell(column))
                    .find(|it| !it.is_empty())
                    .unwrap_or(""),
                (None, None) => "",
            };
            match (number(maximum).filter(|&it| it > 0.0), out_of) {
                (Some(own), None) => book.out_of = own,
                (own, Some(given)) => {
                    book.other_maximum = own.filter(|own| (own - given).abs() > 1e-9);
                }
                (None, None) if maximum.is_empty() => {}
                (None, None) => {
                    let cause = format!(
                        "gives `{maximum}` as the full marks of `{}`",
                        table.headings.cell(book.column)
                    );
                    return Err(Refusal::about(
                        name,
                        cause,
                        "choose another column, or say what full marks are",
                    ));
                }
            }
            let cells = members.iter().map(|it| it.row.cell(book.column));
            let decimal = [maximum]
                .into_iter()
                .chain(cells)
                .find(|it| number(it).is_some() && it.contains(['.', ',']));
            book.has_decimal_comma = decimal.map_or(table.separator == b';', |it| it.contains(','));
        } else if let Some((list, column)) = sheet.as_ref().zip(column) {
            let cause = format!("was read as a list of names, so it has no column `{column}`");
            return Err(Refusal::about(
                &list.name,
                cause,
                "if it is a table, put `Name` over the names",
            ));
        }
        Ok(Self { sheet, ..book })
    }

    /// The sheet with the grades in it; how many were given, in words; and a sentence for each cell
    /// that held another grade, which is kept. No verdict is no grade.
    #[must_use]
    pub fn fill(&self, class: &Class) -> (Vec<u8>, String, Vec<String>) {
        let grade = |pupil: usize| {
            Some((class.score(&class.pupils[pupil])? * self.out_of * 100.0).round() / 100.0)
        };
        let members = self.sheet.as_ref().map_or(&[][..], |sheet| &sheet.members);
        let work = self
            .sheet
            .as_ref()
            .map_or(Vec::new(), |sheet| sheet.matches(class).work);
        let (mut notes, mut given) = (Vec::new(), 0);
        let bytes = if let Some(table) = self.sheet.as_ref().and_then(|sheet| sheet.table.as_ref())
        {
            let mut grades = Vec::new();
            for (member, grade) in members
                .iter()
                .zip(work)
                .filter_map(|(it, work)| Some((it, grade(work?)?)))
            {
                match member.row.cell(self.column) {
                    "" | "-" => grades.push((&member.row, grade)),
                    old if number(old) == Some(grade) => {}
                    old => notes.push(format!(
                        "{} keeps the grade {old}; the score would give {grade}",
                        member.name
                    )),
                }
            }
            given = grades.len();
            encode(table, &self.with_grades(table, &grades))
        } else {
            let listed = members
                .iter()
                .zip(&work)
                .map(|(member, &work)| (&member.name, work));
            let others = (0..class.pupils.len()).filter(|&it| !work.contains(&Some(it)));
            let rows = listed
                .chain(others.map(|it| (&class.pupils[it].pupil.name, Some(it))))
                .map(|(name, work)| {
                    let (id, grade) = (
                        work.and_then(|it| class.pupils[it].pupil.id.clone()),
                        work.and_then(grade),
                    );
                    given += usize::from(grade.is_some());
                    [
                        name.clone(),
                        id.unwrap_or_default(),
                        grade.map(|it| it.to_string()).unwrap_or_default(),
                    ]
                });
            [b"pupil,id,grade\n".into(), sheet::write(rows)].concat()
        };
        let unlike = self
            .other_maximum
            .map(|own| format!(", though the sheet's full marks are {own}"));
        let summary = format!(
            "{} given, out of {}{}",
            counted(given, "grade"),
            self.out_of,
            unlike.unwrap_or_default()
        );
        (bytes, summary, notes)
    }

    fn with_grades(&self, table: &Table, grades: &[(&Row, f64)]) -> String {
        let (mut text, mut copied) = (String::new(), 0);
        for (row, grade) in grades {
            // A row may leave out its last cells.
            let missing = (self.column + 1).saturating_sub(row.spans.len());
            let span = &row.spans[self.column - missing];
            let start = if missing > 0 { span.end } else { span.start };
            let grade = grade
                .to_string()
                .replace('.', if self.has_decimal_comma { "," } else { "." });
            let is_quoted = table.text[start..span.end].contains('"')
                || grade.as_bytes().contains(&table.separator);
            let (quote, padding) = (
                if is_quoted { "\"" } else { "" },
                char::from(table.separator).to_string().repeat(missing),
            );
            text.extend([&table.text[copied..start], &padding, quote, &grade, quote]);
            copied = span.end;
        }
        text + &table.text[copied..]
    }
}

fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}

/// Canvas puts a number after an assignment's title, which may be left out.
fn grade_column(name: &str, headings: &Row, wanted: Option<&str>) -> Result<usize, Refusal> {
    let title = wanted.unwrap_or("Grade");
    let lower = title.trim().to_lowercase();
    let ways: [&dyn Fn(&str) -> bool; 3] = [
        &|heading| heading.to_lowercase() == lower,
        &|heading| {
            heading
                .rsplit_once(" (")
                .is_some_and(|(it, _)| it.to_lowercase() == lower)
        },
        &|heading| wanted.is_none() && Heading::of(heading) == Some(Heading::Grade),
    ];
    let columns = |fits: &dyn Fn(&str) -> bool| {
        (0..headings.cells.len())
            .filter(|&it| fits(headings.cell(it)))
            .collect::<Vec<_>>()
    };
    let how_many = match ways
        .into_iter()
        .map(columns)
        .find(|it| !it.is_empty())
        .as_deref()
    {
        Some(&[column]) => return Ok(column),
        Some(_) => "more than one column",
        None => "no column",
    };
    let cause = format!(
        "has {how_many} `{title}`; its headings are `{}`",
        headings.cells.join("`, `")
    );
    Err(Refusal::about(name, cause, "name the column for the grade"))
}

fn encode(table: &Table, text: &str) -> Vec<u8> {
    let text = format!("{}{text}", if table.has_mark { "\u{feff}" } else { "" });
    // `encoding_rs` writes no UTF-16.
    match table.encoding {
        it if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        it if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        it => it.encode(&text).0.into(),
    }
}
