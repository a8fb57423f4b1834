//! `ladders mark`

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};

use ladders::check::{Refusal, Submission, Task};
use ladders::class::{Class, Record};
use ladders_run::{Confinement, Host, Limits};
use ladders_text::words::{counted, printable};

use crate::cli::marks::Screen;
use crate::cli::outcome::Outcome;
use crate::cli::output::Out;
use crate::cli::reports::ReportFlags;
use crate::cli::task::{MEMORY_MIB, TaskFlags};
use crate::cli::{messages, programs};

#[derive(clap::Args)]
#[command(
    after_help = "Try: ladders mark exercise download.zip --names class.csv --grades grades.csv --feedback feedback.zip"
)]
pub struct Args {
    #[command(flatten)]
    task: TaskFlags,
    /// A download from Moodle, Canvas, Blackboard or Brightspace; a folder or a zip with a file or a folder for each pupil; or programs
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
    let task = args.reports.scored(args.task.task()?)?;
    let mut reports = args.reports.open(&task)?;
    let recorded = reports.earlier.as_ref().map(Record::seed);
    // Answers that were learnt by heart are of no use on boards that no one has seen.
    let fresh = || RandomState::new().hash_one(()) % 1_000_000_000;
    let seed = args.task.seed.or(recorded).unwrap_or_else(fresh);
    let task = task.seed(seed);

    let ours = reports.paths();
    let ours: Vec<&Path> = ours.iter().map(PathBuf::as_path).collect();
    let folders = programs::folders(&args.paths, &ours)?;
    let mut class = Class::with_sheet(&task, folders, reports.names.as_ref())?;
    let limits = format!("memory {}, unconfined {}", args.memory, args.unconfined);
    class.resume(reports.earlier.take(), &limits);
    reports.prepare(&mut class)?;
    for mismatch in reports
        .names
        .iter()
        .flat_map(|sheet| sheet.mismatches(&class))
    {
        messages::warning(&mismatch);
    }

    let (labels, submissions): (Vec<_>, Vec<_>) = class.programs().into_iter().unzip();
    let mut screen = Screen::new(labels, args.reports.wants_scores(), args.json, out);
    if let Err(failure) = check_all(args, &task, &mut class, submissions, &mut screen) {
        screen.finish().ok();
        reports.write_record(&class, out)?;
        return Err(failure);
    }
    let shown = screen.finish();
    let graded = reports.write(&mut class, out)?;
    shown?;

    let rows: Vec<_> = (0..).map_while(|index| class.row(index)).collect();
    let passed = rows.iter().filter(|row| row.passed()).count();
    let graded = graded
        .map(|summary| format!("; {summary}"))
        .unwrap_or_default();
    let mut summary = vec![format!(
        "{passed} of {} passed, on the boards of seed {seed}{graded}",
        counted(rows.len(), "program")
    )];
    summary.extend(
        args.reports
            .wants_scores()
            .then(|| printable(&class.groups())),
    );
    if args.json {
        for line in &summary {
            messages::note(line);
        }
    } else {
        writeln!(out, "\n{}", summary.join("\n"))?;
    }
    Ok((passed == rows.len()).into())
}

/// Checks those that the record has no verdict for.
fn check_all(
    args: &Args,
    task: &Task,
    class: &mut Class,
    submissions: Vec<Result<Submission, Refusal>>,
    screen: &mut Screen<'_>,
) -> Outcome<()> {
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
    let unmarked = submissions
        .into_iter()
        .enumerate()
        .filter(|&(index, _)| class.row(index).is_none());
    let (indices, submissions): (Vec<_>, Vec<_>) = unmarked.unzip();
    screen.show_finished(class);
    Ok(ladders_run::check_all(
        &submissions,
        task,
        &host,
        |done, feedback| {
            class.record(indices[done], feedback);
            screen.show_finished(class);
        },
    )?)
}
