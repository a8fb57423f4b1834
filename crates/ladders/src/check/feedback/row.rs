//! Feedback as one row of a class's table.

use serde::{Serialize, Serializer};

use super::Feedback;
use super::json::Json;
use super::wording::key_line;
use crate::check::finding::Failure;
use crate::check::task::Task;
use crate::check::trial::Verdict;
use crate::{Board, Jump};

/// A [`Feedback`] among a class's. It serializes as a line of `ladders mark --json`.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub(crate) feedback: &'a Feedback,
    pub(crate) source: &'a str,
    pub(crate) pupil: &'a str,
    pub(crate) pupil_id: Option<&'a str>,
    pub(crate) is_scored: bool,
}

impl Row<'_> {
    /// The name of each cell.
    pub const HEADINGS: [&'static str; 9] = [
        "source",
        "verdict",
        "boards_passed",
        "mistake",
        "board",
        "note",
        "pupil",
        "pupil_id",
        "score",
    ];

    /// The text of each cell. It may hold any characters, so guard it before a spreadsheet opens it.
    #[must_use]
    pub fn cells(&self) -> [String; 9] {
        let feedback = self.feedback;
        let summary = match &feedback.finding {
            Ok(finding) => match &finding.failure {
                Some(failure) => Some(summary(failure, &finding.task)),
                None => finding.left_open(),
            },
            Err(_) => feedback.reason(),
        };
        let notes: Vec<&str> = summary
            .as_deref()
            .into_iter()
            .chain(feedback.remarks())
            .collect();
        [
            self.source.into(),
            feedback.verdict().into(),
            self.boards_passed().to_string(),
            feedback.mistake().unwrap_or("").into(),
            feedback
                .boards()
                .iter()
                .map(on_a_line)
                .collect::<Vec<_>>()
                .join("; then "),
            notes.join("; "),
            self.pupil.into(),
            self.pupil_id.unwrap_or("").into(),
            feedback
                .score()
                .map(|score| score.to_string())
                .unwrap_or_default(),
        ]
    }

    fn boards_passed(self) -> usize {
        self.feedback
            .finding
            .as_ref()
            .map_or(0, |finding| finding.boards_passed)
    }
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Line<'a> {
            source: &'a str,
            pupil: &'a str,
            pupil_id: Option<&'a str>,
            #[serde(flatten)]
            found: Json<'a>,
            boards_passed: usize,
            #[serde(skip_serializing_if = "Option::is_none")]
            #[expect(
                clippy::option_option,
                reason = "no verdict is `null`, and no scoring is no field"
            )]
            score: Option<Option<f64>>,
        }
        let Self {
            feedback,
            source,
            pupil,
            pupil_id,
            is_scored,
        } = *self;
        let mut found = Json::of(feedback);
        found.warnings = feedback.remarks();
        let boards_passed = self.boards_passed();
        let score = is_scored.then(|| feedback.score());
        Line {
            source,
            pupil,
            pupil_id,
            found,
            boards_passed,
            score,
        }
        .serialize(serializer)
    }
}

/// A failure in one line, with a hint unless its mistake has a name.
fn summary(failure: &Failure, task: &Task) -> String {
    let run = &failure.trial.run;
    let what = if run.succeeded() {
        let got = failure.read_as().unwrap_or_else(|| failure.got_on_a_line());
        format!("expected {}; got {got}", failure.expected_on_a_line())
    } else {
        match key_line(&run.errors) {
            Some(line) if failure.verdict == Verdict::Crash => line,
            _ => failure.verdict.describe().1.into(),
        }
    };
    let what = if failure.rewritten.is_some() {
        format!("with another board written in, {what}")
    } else {
        what
    };
    match failure.advice(task) {
        Some(hint) if failure.name().is_none() => format!("{what}. {hint}"),
        _ => what,
    }
}

/// In words that `solve` reads.
fn on_a_line(board: &Board) -> String {
    let list = |name, jumps: Vec<Jump>| {
        let jumps: Vec<String> = jumps
            .iter()
            .map(|Jump { from, to }| format!("{from}-{to}"))
            .collect();
        if jumps.is_empty() {
            String::new()
        } else {
            format!(", {name}: {}", jumps.join(" "))
        }
    };
    let [ladders, snakes] = board.jumps_by_kind();
    format!(
        "squares: {}{}{}",
        board.squares(),
        list("ladders", ladders),
        list("snakes", snakes)
    )
}
