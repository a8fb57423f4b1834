//! The files that `mark` writes. Each is checked before any program is run, and written after all are.

use std::fs;
use std::path::{Path, PathBuf};

use ladders::check::{Rubric, Task};
use ladders::class::{Class, Gradebook, Record, Row, Sheet};
use ladders_text::words::shortened;
use ladders_text::{archive, sheet};

use super::destination::Destination;
use super::input::{has_extension, read};
use super::messages;
use super::new_folder::NewFolder;
use super::outcome::{Failure, Outcome};
use super::output::Out;
use super::programs::{self, is_one_of};
use super::replace::{self, old_bytes};

#[derive(clap::Args)]
pub struct ReportFlags {
    /// The class: a name on each line, or a platform's sheet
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
    /// Write each pupil's feedback, in a folder or a .zip to upload
    #[arg(long, value_name = "PATH")]
    feedback: Option<PathBuf>,
    /// What each mistake is worth, in lines such as `rolls-backwards = 0.8`
    #[arg(long, value_name = "FILE.toml")]
    rubric: Option<PathBuf>,
    /// Keep the marking here, to go on from it next time [default: NAME.marks.json beside --grades]
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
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

pub struct Reports<'a> {
    flags: &'a ReportFlags,
    pub names: Option<Sheet>,
    book: Option<Gradebook>,
    /// What the file of `--grades` held when its grades were read, if it is the sheet itself.
    sheet_as_read: Option<Vec<u8>>,
    record: Option<PathBuf>,
    /// What is in that, if it is of this assignment.
    pub earlier: Option<Record>,
    /// Whether that file holds anything that the new record will not.
    loses_some_record: bool,
}

impl ReportFlags {
    pub fn wants_scores(&self) -> bool {
        [&self.grades, &self.feedback, &self.rubric, &self.record]
            .iter()
            .any(|flag| flag.is_some())
    }

    /// The task, with any scores that are wanted.
    pub fn scored(&self, task: Task) -> Outcome<Task> {
        let task = task.scored(self.wants_scores());
        let Some(path) = &self.rubric else {
            return Ok(task);
        };
        Ok(task.rubric(Rubric::read(
            &path.to_string_lossy(),
            &read_all(path, read)?,
        )?))
    }

    pub fn open(&self, task: &Task) -> Outcome<Reports<'_>> {
        let names = self.names.as_deref().map(programs::sheet).transpose()?;
        let sheets: Vec<&Path> = [&self.names, &self.grades]
            .into_iter()
            .flatten()
            .map(PathBuf::as_path)
            .collect();
        if let Some(output) = &self.output {
            if sheets.contains(&output.as_path()) || is_one_of(output, &sheets) {
                return Err(Failure::new(
                    "-o names the class's sheet, which would be lost",
                    "write the rows to another file",
                ));
            }
            require_csv("-o", output)?;
        }
        let book = self
            .grades
            .as_deref()
            .map(|path| self.gradebook(path, names.clone()))
            .transpose()?;
        if book.is_none() && (self.column.is_some() || self.out_of.is_some()) {
            messages::warning("--column and --out-of do nothing without --grades");
        }

        let beside_grades = self
            .grades
            .as_ref()
            .map(|grades| grades.with_extension("marks.json"));
        let record = self.record.clone().or(beside_grades);
        let mut earlier = None;
        if let Some(path) = &record {
            let others = [&self.grades, &self.feedback, &self.output];
            if others.into_iter().flatten().any(|other| other == path) {
                return Err(Failure::new(
                    "--record names a file that has another use",
                    "keep the record in a file of its own",
                ));
            }
            Destination::open(path)?;
            if path.is_file() {
                earlier = Some(Record::read(
                    &path.to_string_lossy(),
                    &read_all(path, |path| fs::read(path))?,
                )?);
            }
        }
        let another = earlier.take_if(|record| !record.is_for(task, book.as_ref()));
        Ok(Reports {
            flags: self,
            names,
            book,
            sheet_as_read: self
                .grades
                .as_deref()
                .filter(|path| self.is_the_sheet(path))
                .map(old_bytes),
            record,
            earlier,
            loses_some_record: another.is_some(),
        })
    }

    fn is_the_sheet(&self, path: &Path) -> bool {
        is_one_of(path, self.names.as_deref().as_slice())
    }

    fn gradebook(&self, path: &Path, names: Option<Sheet>) -> Outcome<Gradebook> {
        require_csv("--grades", path)?;
        let old = old_bytes(path);
        let first_line = String::from_utf8_lossy(&old)
            .lines()
            .next()
            .unwrap_or("")
            .replace(['"', '\u{feff}'], "");
        if names.is_none() && !old.is_empty() && first_line.replace(';', ",") != "pupil,id,grade" {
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
        Ok(if self.is_the_sheet(path) {
            book
        } else {
            book.replacing(&old)
        })
    }
}

fn read_all(path: &Path, read: fn(&Path) -> std::io::Result<Vec<u8>>) -> Outcome<Vec<u8>> {
    read(path).map_err(|error| {
        Failure::new(
            format!("cannot read {}: {error}", path.display()),
            "check the name and the permissions",
        )
    })
}

/// It cannot then be a pupil's program, which would be lost.
fn require_csv(flag: &str, path: &Path) -> Outcome<()> {
    if !has_extension(path, "csv") {
        return Err(Failure::new(
            format!("{flag} writes CSV, but names {}", path.display()),
            "end the name in .csv",
        ));
    }
    Destination::open(path).map(drop)
}

impl Reports<'_> {
    /// All the files that it reads or writes, which are no pupil's.
    pub fn paths(&self) -> Vec<PathBuf> {
        let ReportFlags {
            names,
            grades,
            feedback,
            rubric,
            output,
            ..
        } = self.flags;
        [names, grades, feedback, rubric, output, &self.record]
            .into_iter()
            .flatten()
            .cloned()
            .collect()
    }

    /// Makes sure that the feedback will replace nothing but feedback.
    pub fn prepare(&self, class: &mut Class) -> Outcome<()> {
        let digests = class.files_written();
        if let Some((path, bytes)) = self.flags.grades.as_ref().zip(self.sheet_as_read.as_ref()) {
            replace::remember(path, bytes, digests);
        }
        let Some(path) = &self.flags.feedback else {
            return Ok(());
        };
        if !has_extension(path, "zip") {
            let is_ours = digests
                .keys()
                .any(|file| Path::new(file).starts_with(replace::plain(path)));
            return if is_ours {
                Ok(())
            } else {
                NewFolder::open(path).map(drop)
            };
        }
        let old = old_bytes(path);
        if !old.is_empty() && !old.ends_with(archive::SIGNATURE.as_bytes()) {
            let cause = format!(
                "--feedback would replace {}, which is not feedback of ours",
                path.display()
            );
            return Err(Failure::new(cause, "name a new zip"));
        }
        Destination::open(path).map(drop)
    }

    /// Writes all that it can, and then tells of the first that failed. Gives how many grades were
    /// given, in words.
    pub fn write(&mut self, class: &mut Class, out: &mut Out) -> Outcome<Option<String>> {
        let summary = self.write_grades(class, out);
        let feedback = match &self.flags.feedback {
            Some(path) if has_extension(path, "zip") => {
                replace::write(path, &class.feedback_zip(), class.files_written(), out)
            }
            Some(folder) => write_feedback(folder, class, out),
            None => Ok(()),
        };
        let rows = self.flags.output.as_ref().map(|path| {
            let bytes = sheet::headed(Row::HEADINGS, class.rows().map(|row| row.cells()));
            replace::write(path, &bytes, class.files_written(), out)
        });
        let record = self.write_record(class, out);
        let summary = summary?;
        feedback.and(rows.unwrap_or(Ok(()))).and(record)?;
        Ok(summary)
    }

    pub fn write_record(&self, class: &Class, out: &mut Out) -> Outcome<()> {
        let Some(path) = &self.record else {
            return Ok(());
        };
        if self.loses_some_record {
            replace::copy_aside(path, out)?;
        }
        Destination::open(path)?.write(&class.to_record(), out)
    }

    fn write_grades(&mut self, class: &mut Class, out: &mut Out) -> Outcome<Option<String>> {
        let Some((book, path)) = self.book.as_ref().zip(self.flags.grades.as_ref()) else {
            return Ok(None);
        };
        let (bytes, summary, notes) = book.fill(class);
        for note in &notes {
            messages::warning(note);
        }
        replace::write(path, &bytes, class.files_written(), out)?;
        let let_go = book.settle(class);
        if !let_go.is_empty() {
            let names = shortened(&let_go.join("; "), 300);
            messages::note(&format!(
                "the cells of these have changed, so their earlier work and feedback are let go: {names}"
            ));
            self.loses_some_record = true;
        }
        Ok(Some(summary))
    }
}

/// Also takes away what we wrote there for pupils who have left the marking.
fn write_feedback(folder: &Path, class: &mut Class, out: &mut Out) -> Outcome<()> {
    let folder = replace::plain(folder);
    let files: Vec<_> = class
        .feedback()
        .into_iter()
        .map(|(name, bytes)| (folder.join(name), bytes))
        .collect();
    let digests = class.files_written();
    for old in digests.keys().map(Path::new) {
        let is_left_over = old.starts_with(&folder) && files.iter().all(|(path, _)| path != old);
        if is_left_over && replace::is_as_we_left_it(old, digests) {
            fs::remove_file(old).ok();
        }
    }
    for (path, bytes) in files {
        // If this fails, so does the writing, which says why.
        fs::create_dir_all(path.parent().unwrap_or(&folder)).ok();
        replace::write(&path, &bytes, digests, out)?;
    }
    Ok(())
}
