//! What `mark` finds, as a table that grows a row at a time.

use std::io::{self, Write};

use ladders_text::words::{printable, shortened};

use super::output::Out;

/// The longest verdict, and the longest name of a mistake.
const VERDICT: usize = "wrong-answer".len();
const MISTAKE: usize = "distances-for-rolls".len();

pub struct Table {
    /// Of the first column.
    width: usize,
    has_scores: bool,
}

impl Table {
    pub fn new<'a>(labels: impl Iterator<Item = &'a str>, has_scores: bool) -> Self {
        let width = labels
            .chain(["source"])
            .map(|label| label.chars().count())
            .max()
            .unwrap_or(0);
        Self { width, has_scores }
    }

    pub fn write_headings(&self, out: &mut Out) -> io::Result<()> {
        self.write_line(
            out,
            [
                "source",
                "verdict",
                "passed",
                "score",
                "mistake",
                "smallest failing board",
            ],
        )
    }

    pub fn write_row(&self, out: &mut Out, label: &str, cells: &[String; 9]) -> io::Result<()> {
        let [_, verdict, passed, mistake, board, note, _, _, score] = cells;
        self.write_line(
            out,
            [
                label,
                verdict,
                passed,
                score,
                mistake,
                &shortened(board, 100),
            ],
        )?;
        if note.is_empty() {
            Ok(())
        } else {
            writeln!(out, "    {}", printable(note))
        }
    }

    fn write_line(&self, out: &mut Out, cells: [&str; 6]) -> io::Result<()> {
        let [label, verdict, passed, score, mistake, board] = cells.map(printable);
        let score = if self.has_scores {
            format!("{score:6}  ")
        } else {
            String::new()
        };
        let width = self.width;
        let line = format!(
            "{label:width$}  {verdict:VERDICT$}  {passed:>6}  {score}{mistake:MISTAKE$}  {board}"
        );
        writeln!(out, "{}", line.trim_end())
    }
}
