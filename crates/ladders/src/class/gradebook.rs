//! Fills in a class's sheet, or makes one.

use ladders_text::sheet;
use ladders_text::words::{counted, shortened};

use super::cell::{Cell, Facts, Origin, is_same};
use super::column::{Column, number};
use super::marks::Class;
use super::record::{Grade, Remark, Work};
use super::sheet::{Member, Sheet, with_keys};
use super::table::Table;
use crate::check::Refusal;

/// Those of the sheet that is written where there is none to fill in.
const HEADINGS: [&str; 3] = ["pupil", "id", "grade"];

/// A sheet that is ready to take grades. It is made first, so that no class is marked for nothing.
#[derive(Clone, Debug)]
pub struct Gradebook {
    sheet: Option<Sheet>,
    /// If the sheet is a table.
    column: Option<Column>,
    pub(super) out_of: f64,
    /// The rows of the file that the grades will replace, each with its grade.
    earlier: Option<Vec<(Member, String)>>,
}

/// One row of the sheet that is written.
pub(super) struct Line {
    pub member: Member,
    /// The index of her work in this download.
    pub work: Option<usize>,
    pub cell: Cell,
}

impl Gradebook {
    /// The grades go under the heading `column`, or else `Grade`. Full marks are `out_of`, or else the
    /// sheet's own, or else 100. With a list or no sheet, the columns are `pupil,id,grade`.
    ///
    /// # Errors
    /// If the sheet has no such column, or its full marks are not clear.
    pub fn new(
        sheet: Option<Sheet>,
        column: Option<&str>,
        out_of: Option<f64>,
    ) -> Result<Self, Refusal> {
        let column = match (&sheet, column) {
            (
                Some(Sheet {
                    name,
                    table: Some(table),
                    ..
                }),
                _,
            ) => {
                table.require_writable(name)?;
                Some(Column::find(name, table, column, out_of.is_some())?)
            }
            (Some(list), Some(column)) => {
                let cause = format!("was read as a list of names, so it has no column `{column}`");
                return Err(Refusal::about(
                    &list.name,
                    cause,
                    "if it is a table, put `Name` over the names",
                ));
            }
            (_, _) => None,
        };
        let own = column.as_ref().and_then(|column| column.maximum);
        Ok(Self {
            sheet,
            column,
            out_of: out_of.or(own).unwrap_or(100.0),
            earlier: None,
        })
    }

    /// Tells it of the file that the grades will replace, where that is not the sheet itself. Any
    /// grade that the teacher has typed there is kept too.
    #[must_use]
    pub fn replacing(mut self, bytes: &[u8]) -> Self {
        self.earlier = Sheet::read("", bytes).ok().and_then(|sheet| {
            let mut headings = sheet.table?.headings.cells.into_iter();
            let column =
                headings.position(|heading| heading.eq_ignore_ascii_case(self.heading()))?;
            let with_grade = |member: Member| {
                let grade = member.row.cell(column).to_owned();
                (member, grade)
            };
            Some(sheet.members.into_iter().map(with_grade).collect())
        });
        self
    }

    /// The sheet with the grades in it; how many were given, in words; and a sentence for each cell
    /// that the teacher should look at. No verdict is no grade.
    #[must_use]
    pub fn fill(&self, class: &Class) -> (Vec<u8>, String, Vec<String>) {
        let lines = self.lines(class);
        let bytes = if let Some((table, column)) = self.table() {
            let is_changed = |line: &&Line| {
                !is_same(
                    self.grade_in(line.member.row.cell(column.index)),
                    &line.cell.text,
                )
            };
            let changed = lines.iter().filter(is_changed);
            table.with_cells(
                column.index,
                changed.map(|line| (&line.member.row, &*line.cell.text)),
            )
        } else {
            let cells = |line: &Line| {
                let id = line
                    .work
                    .and_then(|work| class.record.works[work].pupil.id.clone());
                [
                    line.member.name.clone(),
                    id.unwrap_or(line.member.id.clone()),
                    line.cell.text.clone(),
                ]
            };
            [
                HEADINGS.join(",").as_bytes(),
                b"\n",
                &sheet::write(lines.iter().map(cells)),
            ]
            .concat()
        };

        let given = lines
            .iter()
            .filter(|line| matches!(line.cell.origin, Origin::Rubric | Origin::Record))
            .count();
        let own = self.column.as_ref().and_then(|column| column.maximum);
        let unlike = own.filter(|own| (own - self.out_of).abs() > 1e-9);
        let unlike = unlike.map_or(String::new(), |own| {
            format!(", though the sheet's full marks are {own}")
        });
        let summary = format!(
            "{} given, out of {}{unlike}",
            counted(given, "grade"),
            self.out_of
        );

        let mut notes = Vec::new();
        let mut carried = Vec::new();
        for Line { member, work, cell } in &lines {
            notes.extend(
                cell.notes
                    .iter()
                    .map(|note| format!("{} {note}", member.name)),
            );
            if work.is_none() && !cell.text.is_empty() && !class.record.cells.is_empty() {
                carried.push(&*member.name);
            }
        }
        if !carried.is_empty() {
            let names = shortened(&carried.join("; "), 300);
            notes.push(format!(
                "these are not in this download, and keep the grades that they had: {names}"
            ));
        }
        (bytes, summary, notes)
    }

    /// Tells the class what the sheet holds once it has been [filled](Self::fill), for its feedback
    /// and its record. Work of an earlier download is let go if its cell has changed, and this
    /// gives whose that was.
    pub fn settle(&self, class: &mut Class) -> Vec<String> {
        let lines = self.lines(class);
        let reasons: Vec<_> = class.present().map(|work| class.reasons(work)).collect();
        let record = &mut class.record;
        record.set_full_marks(self.out_of);
        let stays = |work: &Work| {
            lines.iter().any(
                |Line {
                     member,
                     work: other,
                     cell,
                 }| {
                    let before = record.cells.get(&member.key);
                    work.rows.contains(&member.key)
                        && other.is_none()
                        && before.is_some_and(|before| is_same(&before.text, &cell.text))
                },
            )
        };
        let earlier = record.works.split_off(record.present);
        let (staying, let_go): (Vec<_>, Vec<_>) = earlier.into_iter().partition(stays);
        for (index, (work, reasons)) in record.works.iter_mut().zip(reasons).enumerate() {
            let hers: Vec<&Line> = lines
                .iter()
                .filter(|line| line.work == Some(index))
                .collect();
            work.take_grade(&hers, self.out_of, reasons);
        }
        record.works.extend(staying);
        record.cells.extend(
            lines
                .into_iter()
                .map(|line| (line.member.key, line.cell.history)),
        );
        record.column = Some(self.title().into());
        let_go.iter().map(|work| work.pupil.label()).collect()
    }

    /// The heading without its full marks, which may change.
    pub(super) fn title(&self) -> &str {
        self.table()
            .map_or(HEADINGS[2], |(table, column)| table.title(column.index))
    }

    fn heading(&self) -> &str {
        self.table().map_or(HEADINGS[2], |(table, column)| {
            table.headings.cell(column.index)
        })
    }

    pub(super) fn table(&self) -> Option<(&Table, &Column)> {
        self.sheet
            .as_ref()?
            .table
            .as_ref()
            .zip(self.column.as_ref())
    }

    /// Nothing, if the cell has only its platform's placeholder.
    fn grade_in<'a>(&self, cell: &'a str) -> &'a str {
        let platform = self.table().and_then(|(table, _)| table.platform);
        if platform.is_some_and(|platform| platform.placeholders.contains(&cell)) {
            ""
        } else {
            cell
        }
    }

    pub(super) fn lines(&self, class: &Class) -> Vec<Line> {
        let (mut members, mut works) = match &self.sheet {
            Some(sheet) => (sheet.members.clone(), sheet.matches(class).work),
            None => (Vec::new(), Vec::new()),
        };
        if self.table().is_none() {
            // A sheet of our own has a row for all work, and keeps those that it had.
            for (index, work) in class.present().enumerate() {
                if !works.contains(&Some(index)) {
                    members.push(Member::new(
                        work.pupil.name.clone(),
                        work.pupil.id.clone().unwrap_or_default(),
                    ));
                    works.push(Some(index));
                }
            }
            members = with_keys(members);
            let taken: Vec<_> = members
                .iter()
                .filter_map(|member| self.earlier_row(member))
                .map(|(old, _)| &old.key)
                .collect();
            let old = self.earlier.iter().flatten().map(|(old, _)| old);
            members.extend(old.filter(|old| !taken.contains(&&old.key)).cloned());
        }
        works.resize(members.len(), None);
        let line = |(member, work)| Line {
            cell: self.cell(class, &member, work),
            member,
            work,
        };
        members.into_iter().zip(works).map(line).collect()
    }

    /// A member's row in the file that is replaced. A list has no ids, but the sheet made from it does.
    fn earlier_row(&self, member: &Member) -> Option<&(Member, String)> {
        let rows = self.earlier.as_ref()?;
        let namesakes: Vec<_> = rows
            .iter()
            .filter(|(old, _)| old.name == member.name)
            .collect();
        match namesakes[..] {
            [only] if self.table().is_none() && member.id.is_empty() => Some(only),
            _ => namesakes.into_iter().find(|(old, _)| old.key == member.key),
        }
    }

    fn cell(&self, class: &Class, member: &Member, index: Option<usize>) -> Cell {
        let record = &class.record;
        let work = index.map(|index| &record.works[index]);
        let in_sheet = self
            .column
            .as_ref()
            .map_or("", |column| member.row.cell(column.index));
        let in_replaced = self
            .earlier
            .as_ref()
            .map(|_| self.earlier_row(member).map_or("", |(_, grade)| grade));
        let written = |share: f64| {
            let grade = (share * self.out_of * 100.0).round() / 100.0;
            self.column
                .as_ref()
                .map_or(grade.to_string(), |column| column.written(grade))
        };
        let remark = work
            .and_then(|work| work.teachers_grade.as_ref())
            .filter(|remark| !remark.is_stale);
        let has_same_scale = record
            .out_of
            .is_none_or(|out_of| (out_of - self.out_of).abs() < 1e-9);
        let recorded = remark.and_then(|remark| match remark.out_of {
            Some(out_of) => Some(written(number(&remark.text)? / out_of)),
            None => has_same_scale.then(|| remark.text.clone()),
        });
        let facts = Facts {
            history: class.history_of(member, index),
            in_sheet: self.grade_in(in_sheet),
            in_replaced: in_replaced.map(|cell| self.grade_in(cell)),
            // Work that was this row's may be in doubt now.
            is_present: match work {
                Some(work) => work.is_marked(),
                None => class.present().any(|work| work.rows.contains(&member.key)),
            },
            recorded: recorded.as_deref(),
            is_from_review: remark.is_some_and(|remark| remark.out_of.is_some()),
            by_rubric: work
                .filter(|work| work.is_marked())
                .and_then(|work| class.score(work))
                .map(written),
        };
        let mut cell = facts.decide();
        if work.is_some_and(|work| work.has_outdated_remarks) {
            cell.notes.push(
                "has changed her work, so the grade or comment from your review no longer applies"
                    .into(),
            );
        }
        if work.is_some_and(|work| class.has_rival_programs(work)) {
            cell.notes.push(
                "has programs in several folders or attempts, and their scores differ".into(),
            );
        }
        cell
    }
}

impl Work {
    /// A group's members may have different grades, and its feedback then tells of none.
    fn take_grade(&mut self, lines: &[&Line], out_of: f64, reasons: String) {
        self.rows = lines.iter().map(|line| line.member.key.clone()).collect();
        let is_shared = |cell: &&Cell| {
            !cell.text.is_empty()
                && lines
                    .iter()
                    .all(|line| is_same(&line.cell.text, &cell.text))
        };
        let shared = lines.first().map(|line| &line.cell).filter(is_shared);
        self.grade = shared.map(|cell| Grade {
            text: cell.text.clone(),
            out_of,
            reasons: if cell.origin == Origin::Rubric {
                reasons
            } else {
                "Your teacher gave it.".into()
            },
        });
        if let [Line { cell, .. }] = lines
            && cell.origin == Origin::Typed
            && self
                .teachers_grade
                .as_ref()
                .is_none_or(|old| !is_same(&old.text, &cell.text))
        {
            self.teachers_grade = Some(Remark::new(&cell.text));
        }
    }
}
