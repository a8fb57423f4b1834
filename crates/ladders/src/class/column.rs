//! The column of a sheet that takes the grades, and how numbers are written in it.

use super::headings::Heading;
use super::table::Table;
use crate::check::Refusal;

#[derive(Clone, Debug)]
pub struct Column {
    pub index: usize,
    /// Full marks, if the sheet says what they are.
    pub maximum: Option<f64>,
    has_decimal_comma: bool,
}

impl Column {
    /// That of this title, or else `Grade`, in the sheet called `name`. If full marks are not
    /// `given`, any that the sheet may have must be understood.
    pub fn find(
        name: &str,
        table: &Table,
        title: Option<&str>,
        is_given: bool,
    ) -> Result<Self, Refusal> {
        let index = index(name, table, title)?;
        let heading = table.headings.cell(index);
        let written = match table.platform {
            Some(platform) => (platform.maximum)(table, index),
            None => plain_maximum(table, index),
        };
        let maximum = written.and_then(number);
        if let Some(words) = written.filter(|words| !words.is_empty() && maximum.is_none())
            && (table.platform.is_some() || !is_given)
        {
            let cause =
                format!("gives `{words}` as the full marks of `{heading}`, which is no number");
            return Err(Refusal::about(
                name,
                cause,
                "grade the assignment in points and not on a scale, or choose another column",
            ));
        }
        let maximum = maximum.filter(|&maximum| maximum > 0.0);
        if maximum.is_none() && !is_given && (table.platform.is_some() || written.is_some()) {
            let cause = format!("does not say what full marks are in `{heading}`");
            return Err(Refusal::about(name, cause, "say what they are"));
        }
        let cells = table.rows.iter().map(|row| row.cell(index));
        let mut numbers = written
            .into_iter()
            .chain(cells)
            .filter(|cell| number(cell).is_some());
        let decimal = numbers.find(|cell| cell.contains(['.', ',']));
        Ok(Self {
            index,
            maximum,
            has_decimal_comma: decimal.map_or(table.separator == b';', |cell| cell.contains(',')),
        })
    }

    pub fn written(&self, grade: f64) -> String {
        let point = if self.has_decimal_comma { "," } else { "." };
        grade.to_string().replace('.', point)
    }
}

pub fn number(cell: &str) -> Option<f64> {
    let number: f64 = cell.replace(',', ".").parse().ok()?;
    number.is_finite().then_some(number)
}

/// A teacher's own sheet may have them in a column, in a row, or as in `Grade (out of 10)`.
fn plain_maximum(table: &Table, index: usize) -> Option<&str> {
    if let Some(points) = &table.points {
        return Some(points.cell(index));
    }
    if let Some(column) = table.headings.find(Heading::Maximum) {
        return table.first_filled(column);
    }
    let heading = table.headings.cell(index).trim_end_matches(')');
    let tails = [" /", "out of", "max"]
        .into_iter()
        .filter_map(|lead| heading.rsplit_once(lead));
    // `Grade (10)` may mean anything.
    let unclear = heading
        .rsplit_once('(')
        .filter(|(_, tail)| number(tail).is_some())
        .map(|_| "");
    tails
        .map(|(_, tail)| tail.trim())
        .find(|tail| number(tail).is_some())
        .or(unclear)
}

fn index(name: &str, table: &Table, wanted: Option<&str>) -> Result<usize, Refusal> {
    let headings = &table.headings.cells;
    let title = wanted.unwrap_or("Grade");
    let is_it = |text: &str| text.trim().to_lowercase() == title.trim().to_lowercase();
    let all = 0..headings.len();
    let mut columns: Vec<usize> = all
        .clone()
        .filter(|&column| is_it(&headings[column]))
        .collect();
    if columns.is_empty() {
        columns.extend(all.clone().filter(|&column| is_it(table.title(column))));
    }
    if columns.is_empty() && wanted.is_none() {
        columns
            .extend(all.filter(|&column| Heading::of(&headings[column]) == Some(Heading::Grade)));
    }
    let how_many = match columns[..] {
        [column] => return Ok(column),
        [] => "no column",
        _ => "more than one column",
    };
    let cause = format!(
        "has {how_many} `{title}`; its headings are `{}`",
        headings.join("`, `")
    );
    Err(Refusal::about(name, cause, "name the column for the grade"))
}
