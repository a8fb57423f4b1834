//! `ladders convert`

use std::path::{Path, PathBuf};

use ladders::format::{self, Format};

use crate::cli::args::{BOARD_HELP, BoardFlags};
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Out;
use crate::cli::target::TargetFlags;
use crate::cli::{batch, replace};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = BOARD_HELP)]
    board: Option<PathBuf>,
    #[command(flatten)]
    target: TargetFlags,
    #[command(flatten)]
    flags: BoardFlags,
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let board = args.board.as_deref();
    batch::require_other_file(args.target.file_of_another_format(), board)?;
    let mut target = args.target.open()?;
    batch::answer_each(args.board.as_slice(), &args.flags, |board, _| {
        target.push(board).map(|()| Answer::Yes)
    })?;
    if let Some(own) = args
        .target
        .file()
        .filter(|file| batch::is_input(file, board))
        && !holds_only_boards(own, args.target.format())
    {
        replace::copy_aside(own, out)?;
    }
    target.finish(out)
}

/// Whether a file is just as we would write it, with no comment and no key of another program's.
fn holds_only_boards(path: &Path, format: Format) -> bool {
    let text = String::from_utf8(replace::old_bytes(path)).unwrap_or_default();
    format::read(&text, Some(format))
        .is_ok_and(|read| format::write(&read.boards, format).is_ok_and(|written| written == text))
}
