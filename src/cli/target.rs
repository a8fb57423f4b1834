//! How and where a command writes boards.

use std::io::Write;
use std::path::{Path, PathBuf};

use ladders::Board;
use ladders::format::{self, Format, WriteError, Writer};

use super::args::{formats, is_judge};
use super::destination::Destination;
use super::input::has_extension;
use super::messages;
use super::outcome::{Answer, Failure, Outcome};
use super::output::Out;

#[derive(clap::Args)]
pub struct TargetFlags {
    /// The format to write [default: the file's extension if it is json or csv, else toml]
    #[arg(long, value_name = "FORMAT", value_parser = formats(|format| !matches!(format, Format::Text | Format::Counted)), ignore_case = true)]
    to: Option<Format>,
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub struct Target {
    format: Format,
    file: Option<Destination>,
    writer: Writer,
    /// Whether a board so far has a name, columns or labels.
    has_extras: bool,
}

impl TargetFlags {
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    /// The file that is written, unless its name says that it is in the format to be written already.
    pub fn file_of_another_format(&self) -> Option<&Path> {
        self.file()
            .filter(|path| !has_extension(path, self.format().name()))
    }

    pub fn format(&self) -> Format {
        let is_implied = |format: &Format| {
            self.output
                .as_ref()
                .is_some_and(|path| has_extension(path, format.name()))
        };
        let implied = [Format::Json, Format::Csv].into_iter().find(is_implied);
        self.to.or(implied).unwrap_or(Format::Toml)
    }

    pub fn open(&self) -> Outcome<Target> {
        let path = self
            .output
            .as_deref()
            .filter(|&path| path != Path::new("-"));
        let format = self.format();
        let file = path.map(Destination::open).transpose()?;
        Ok(Target {
            format,
            file,
            writer: Writer::new(format),
            has_extras: false,
        })
    }
}

impl Target {
    /// Refuses a board that the format cannot hold.
    pub fn check(&self, board: &Board) -> Outcome<()> {
        format::write(std::slice::from_ref(board), self.format)
            .map(drop)
            .map_err(|error| refusal(&error))
    }

    pub fn push(&mut self, board: &Board) -> Outcome<()> {
        self.has_extras |=
            board.name().is_some() || board.columns().is_some() || board.labels().next().is_some();
        self.writer.push(board).map_err(|error| refusal(&error))
    }

    pub fn finish(self, out: &mut Out) -> Outcome {
        let text = self.writer.finish().map_err(|error| refusal(&error))?;
        if is_judge(self.format) && self.has_extras {
            messages::note(&format!(
                "{} has no place for a name, columns or labels, so they are left out; the game is the same",
                self.format
            ));
        }
        match &self.file {
            Some(file) => file.write(text.as_bytes(), out)?,
            None => out.write_all(text.as_bytes())?,
        }
        Ok(Answer::Yes)
    }
}

fn refusal(error: &WriteError) -> Failure {
    Failure::new(
        error.to_string(),
        "choose another format with --to; json holds any number of boards, with all their rules",
    )
}
