//! `ladders judge`

use std::io::Write;
use std::path::PathBuf;

use ladders::format::{Format, Setting};

use crate::check::judges;
use crate::cli::args::{formats, is_judge};
use crate::cli::input::{Advice, Source};
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Out;

const ADVICE: Advice = Advice {
    how_to_give: "name a file with the judge's input, or pipe one in",
    takes_flags: false,
};

#[derive(clap::Args)]
pub struct Args {
    /// The judge whose input this is
    #[arg(value_parser = formats(is_judge), ignore_case = true)]
    judge: Format,
    /// The input [default: standard input]
    file: Option<PathBuf>,
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let judge = judges::first(args.judge);
    for source in Source::all(args.file.as_slice(), false, ADVICE)? {
        source.read(&[Setting::Format(args.judge)], ADVICE, |case| {
            Ok(writeln!(out, "{}", judge.answer(&case.board))?)
        })?;
    }
    Ok(Answer::Yes)
}
