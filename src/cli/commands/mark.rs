//! `ladders mark`

use std::io::Write;
use std::path::PathBuf;

use ladders::class::Class;
use ladders_run::{Confinement, Host, Limits};
use ladders_text::json;
use ladders_text::words::counted;

use crate::cli::marks::Table;
use crate::cli::outcome::Outcome;
use crate::cli::output::Out;
use crate::cli::reports::ReportFlags;
use crate::cli::task::{MEMORY_MIB, TaskFlags};
use crate::cli::{messages, programs, progress};

#[derive(clap::Args)]
#[command(
    after_help = "Try: ladders mark exercise download.zip --names class.csv --grades grades.csv --feedback feedback.zip"
)]
pub struct Args {
    #[command(flatten)]
    task: TaskFlags,
    /// A download from Moodle or Canvas; a folder or a zip with a file or a folder for each pupil; or programs
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    reports: ReportFlags,
    /// On Linux, end a program that has more memory than this
    #[arg(long, value_name = "MIB", default_value_t = MEMORY_MIB, value_parser = clap::value_parser!(u32).range(64..))]
    memory: u32,
    /// Let each program use your files and your network
    #[arg(long)]
    unconfined: bool,
    /// Print JSON, one object a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let reports = args.reports.open()?;
    let has_scores = args.reports.wants_scores();
    let task = args.task.task()?.scored(has_scores);
    let mut class = Class::new(
        &task,
        programs::folders(&args.paths, &args.reports.paths())?,
    )?;
    if let Some(sheet) = &reports.names {
        for mismatch in sheet.mismatches(&class) {
            messages::warning(&mismatch);
        }
    }
    let limits = Limits {
        memory: Some(u64::from(args.memory) << 20),
        confinement: if args.unconfined {
            Confinement::None
        } else {
            Confinement::Full
        },
    };
    let mut host = Host::new(limits, messages::warning)?;
    host.private.clone_from(&args.paths);

    let (labels, submissions): (Vec<_>, Vec<_>) = class.programs().into_iter().unzip();
    let table = Table::new(labels.iter().map(String::as_str), has_scores);
    let mut shown = if args.json {
        Ok(())
    } else {
        table.write_headings(out).and_then(|()| out.flush())
    };
    let progress = progress::bar("marking", labels.len() as u64);
    let mut rows = Vec::new();
    let mut passed = 0;
    progress.tick();
    ladders_run::check_all(&submissions, &task, &host, |index, feedback| {
        passed += usize::from(feedback.passed());
        let row = class.record(index, feedback);
        rows.push(row.cells());
        // Marking goes on without its screen, so that a closed pipe cannot lose the files.
        if shown.is_ok() {
            shown = progress.suspend(|| {
                if args.json {
                    json::write_line(&mut *out, &row)?;
                } else {
                    table.write_row(out, &labels[index], &rows[index])?;
                }
                out.flush()
            });
        }
        progress.inc(1);
    })?;
    drop((progress, host));

    let graded = reports.write(&class, rows, out)?;
    shown?;
    if args.json {
        if let Some(note) = &graded {
            messages::note(note);
        }
    } else {
        let graded = graded
            .map(|summary| format!("; {summary}"))
            .unwrap_or_default();
        writeln!(
            out,
            "\n{passed} of {} passed{graded}",
            counted(labels.len(), "program")
        )?;
    }
    Ok((passed == labels.len()).into())
}
