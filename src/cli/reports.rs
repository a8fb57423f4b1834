//! The files that `mark` writes. Each is checked before any program is run, and written after all are.

use std::path::{Path, PathBuf};

use ladders::class::{Class, Gradebook, Row, Sheet};
use ladders_text::{archive, sheet};

use super::destination::Destination;
use super::input::has_extension;
use super::messages;
use super::new_folder::NewFolder;
use super::outcome::{Failure, Outcome};
use super::output::Out;
use super::programs::{self, is_one_of};

#[derive(clap::Args)]
pub struct ReportFlags {
    /// The class: a name on each line, or a sheet from Moodle or Canvas
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// Write that sheet again, with the grades in it
    #[arg(long, value_name = "FILE.csv")]
    grades: Option<PathBuf>,
    /// The sheet's column for the grade [default: Grade]
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// Full marks [default: the sheet's own, or 100]
    #[arg(long, value_name = "N", value_parser = full_marks)]
    out_of: Option<f64>,
    /// Write each pupil's feedback, in a new folder or a .zip to upload
    #[arg(long, value_name = "PATH")]
    feedback: Option<PathBuf>,
    /// Also write the rows for a spreadsheet
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,
}

fn full_marks(text: &str) -> Result<f64, &'static str> {
    match text.replace(',', ".").parse() {
        Ok(marks) if marks > 0.0 && marks <= 1e9 => Ok(marks),
        _ => Err("give a number above 0, such as 10"),
    }
}

pub struct Reports {
    pub names: Option<Sheet>,
    rows: Option<Destination>,
    grades: Option<(Gradebook, Destination)>,
    /// The file of `--grades`, unless it is the sheet that is filled in.
    replaced: Option<PathBuf>,
    feedback: Option<Returns>,
}

enum Returns {
    Folder(NewFolder),
    Zip(Destination),
}

impl ReportFlags {
    pub fn wants_scores(&self) -> bool {
        self.grades.is_some() || self.feedback.is_some()
    }

    /// All the files that they name.
    pub fn paths(&self) -> Vec<&Path> {
        [&self.names, &self.grades, &self.feedback, &self.output]
            .into_iter()
            .flatten()
            .map(PathBuf::as_path)
            .collect()
    }

    pub fn open(&self) -> Outcome<Reports> {
        let names = self.names.as_deref().map(programs::sheet).transpose()?;
        if let Some(output) = &self.output {
            let others: Vec<&Path> = [&self.names, &self.grades]
                .into_iter()
                .flatten()
                .map(PathBuf::as_path)
                .collect();
            if others.contains(&output.as_path()) || is_one_of(output, &others) {
                return Err(Failure::new(
                    "-o names the class's sheet, which would be lost",
                    "write the rows to another file",
                ));
            }
        }
        let rows = self
            .output
            .as_deref()
            .map(|path| csv_file("-o", path))
            .transpose()?;
        let grades = self
            .grades
            .as_deref()
            .map(|path| self.open_grades(path, names.clone()))
            .transpose()?;
        if grades.is_none() && (self.column.is_some() || self.out_of.is_some()) {
            messages::warning("--column and --out-of do nothing without --grades");
        }
        Ok(Reports {
            names,
            rows,
            grades,
            replaced: self
                .grades
                .clone()
                .filter(|path| !is_one_of(path, self.names.as_deref().as_slice())),
            feedback: self.feedback.as_deref().map(open_feedback).transpose()?,
        })
    }

    fn open_grades(&self, path: &Path, names: Option<Sheet>) -> Outcome<(Gradebook, Destination)> {
        let file = csv_file("--grades", path)?;
        let old = old_bytes(path);
        if names.is_none() && !old.is_empty() && !old.starts_with(b"pupil,id,grade") {
            let cause = format!(
                "--grades would replace {} with a sheet of its own",
                path.display()
            );
            return Err(Failure::new(
                cause,
                "to fill it in, give it to --names too; or else name a new file",
            ));
        }
        let book = Gradebook::new(names, self.column.as_deref(), self.out_of).map_err(|why| {
            Failure::new(
                why.cause(),
                format!("{} (--column NAME, --out-of N)", why.mend()),
            )
        })?;
        Ok((book, file))
    }
}

/// It cannot then be a pupil's program, which would be lost.
fn csv_file(flag: &str, path: &Path) -> Outcome<Destination> {
    if has_extension(path, "csv") {
        return Destination::open(path);
    }
    Err(Failure::new(
        format!("{flag} writes CSV, but names {}", path.display()),
        "end the name in .csv",
    ))
}

fn open_feedback(path: &Path) -> Outcome<Returns> {
    if !has_extension(path, "zip") {
        return NewFolder::open(path).map(Returns::Folder);
    }
    let old = old_bytes(path);
    if !old.is_empty() && !old.ends_with(archive::SIGNATURE.as_bytes()) {
        let cause = format!(
            "--feedback would replace {}, which is not feedback of ours",
            path.display()
        );
        return Err(Failure::new(cause, "name a new zip"));
    }
    Destination::open(path).map(Returns::Zip)
}

/// What a regular file holds now.
fn old_bytes(path: &Path) -> Vec<u8> {
    if path.is_file() {
        std::fs::read(path).unwrap_or_default()
    } else {
        Vec::new()
    }
}

/// The grades of an earlier run may have been changed by hand.
fn keep_a_copy(path: &Path, new: &[u8], out: &mut Out) -> Outcome<()> {
    let old = old_bytes(path);
    let mut names = (1..=u16::MAX).map(|number| path.with_extension(format!("old-{number}.csv")));
    if !old.is_empty()
        && old != new
        && let Some(copy) = names.find(|name| !name.exists())
    {
        Destination::open(&copy)?.write(&old, out)?;
        messages::note(&format!(
            "what {} held is kept in {}",
            path.display(),
            copy.display()
        ));
    }
    Ok(())
}

impl Reports {
    /// Writes all that it can, and then tells of the first that failed. Gives how many grades were
    /// given, in words.
    pub fn write(
        &self,
        class: &Class,
        rows: Vec<[String; 9]>,
        out: &mut Out,
    ) -> Outcome<Option<String>> {
        let summary = self.write_grades(class, out);
        let feedback = match &self.feedback {
            Some(Returns::Folder(folder)) => folder.write(&class.feedback()),
            Some(Returns::Zip(file)) => file.write(&class.feedback_zip(), out),
            None => Ok(()),
        };
        let rows = match &self.rows {
            Some(file) => file.write(&sheet::headed(Row::HEADINGS, rows), out),
            None => Ok(()),
        };
        let summary = summary?;
        feedback?;
        rows?;
        Ok(summary)
    }

    fn write_grades(&self, class: &Class, out: &mut Out) -> Outcome<Option<String>> {
        let Some((book, file)) = &self.grades else {
            return Ok(None);
        };
        let (bytes, summary, kept) = book.fill(class);
        for note in &kept {
            messages::warning(note);
        }
        if let Some(path) = &self.replaced {
            keep_a_copy(path, &bytes, out)?;
        }
        file.write(&bytes, out)?;
        Ok(Some(summary))
    }
}
