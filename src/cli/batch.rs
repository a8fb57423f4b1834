//! Answers every board that a command was given, one at a time.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ladders::Board;
use ladders_text::json;
use ladders_text::words::printable;
use serde::Serialize;

use crate::cli::args::BoardFlags;
use crate::cli::input::{Advice, Source};
use crate::cli::messages;
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::programs::is_one_of;

/// Which of several boards an answer is about. A lone board needs no label.
pub struct Label<'a> {
    source: &'a str,
    case: usize,
    several_sources: bool,
    several_cases: bool,
}

impl Label<'_> {
    pub fn write_heading(&self, out: &mut impl Write) -> io::Result<()> {
        match (self.several_sources, self.several_cases) {
            (false, false) => Ok(()),
            (false, true) => writeln!(out, "case {}:", self.case),
            (true, false) => writeln!(out, "{}:", printable(self.source)),
            (true, true) => writeln!(out, "{}, case {}:", printable(self.source), self.case),
        }
    }

    /// Refuses an input of several boards, where a picture is to be made.
    pub fn require_one(&self) -> Outcome<()> {
        if self.several_cases {
            return Err(Failure::new(
                "the input holds several boards, and a picture shows one",
                "put the board in a file of its own",
            ));
        }
        Ok(())
    }

    /// Writes the fields of `answer` as one object, after the label's own.
    pub fn write_json(&self, out: &mut impl Write, answer: &impl Serialize) -> io::Result<()> {
        #[derive(Serialize)]
        struct Labelled<'a, T> {
            source: &'a str,
            case: usize,
            #[serde(flatten)]
            answer: T,
        }
        if self.several_sources || self.several_cases {
            json::write_line(
                out,
                &Labelled {
                    source: self.source,
                    case: self.case,
                    answer,
                },
            )
        } else {
            json::write_line(out, answer)
        }
    }
}

/// The answer is yes if it is yes for every board. A bad board or source does not stop the later ones.
pub fn answer_each(
    names: &[PathBuf],
    flags: &BoardFlags,
    mut answer: impl FnMut(&Board, &Label<'_>) -> Outcome,
) -> Outcome {
    let sources = Source::all(names, flags.describe_a_board(), Advice::DEFAULT)?;
    let settings = flags.settings()?;
    let mut all_yes = true;
    let mut all_read = true;
    for source in &sources {
        let name = source.name();
        let mut number = 0;
        let read = source.read_all(&settings, Advice::DEFAULT, |case| {
            number += 1;
            let Some(case) = case else {
                all_read = false;
                return Ok(());
            };
            let label = Label {
                source: &name,
                case: number,
                several_sources: sources.len() > 1,
                several_cases: number > 1 || !case.is_last,
            };
            all_yes &= answer(&case.board, &label)? == Answer::Yes;
            Ok(())
        });
        all_read &= read.is_ok();
        match read {
            Err(Failure::Refused { cause, help }) => messages::error(&cause, &help),
            Ok(()) | Err(Failure::Reported) => {}
            Err(failure) => return Err(failure),
        }
    }
    if all_read {
        Ok(all_yes.into())
    } else {
        Err(Failure::Reported)
    }
}

/// Refuses an `output` that is the input, which is the file of this `name`, or else stdin.
pub fn require_other_file(output: Option<&Path>, name: Option<&Path>) -> Outcome<()> {
    match output {
        Some(output) if is_input(output, name) => Err(Failure::new(
            format!(
                "-o names the input, {}, which would be lost",
                output.display()
            ),
            "write to another file",
        )),
        _ => Ok(()),
    }
}

/// Whether the board of this name is read from `file`.
pub fn is_input(file: &Path, name: Option<&Path>) -> bool {
    let input = name
        .filter(|name| *name != Path::new("-"))
        .unwrap_or(Path::new("/dev/stdin"));
    file.is_file() && is_one_of(file, &[input])
}

/// The board of a command that can take only one.
pub fn only_board(names: &[PathBuf], flags: &BoardFlags) -> Outcome<Board> {
    let mut only = None;
    answer_each(names, flags, |board, label| {
        label.require_one()?;
        only = Some(board.clone());
        Ok(Answer::Yes)
    })?;
    only.ok_or(Failure::Reported)
}
