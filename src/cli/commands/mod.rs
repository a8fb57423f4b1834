//! The commands, one file each.

mod assign;
mod check;
mod completions;
mod convert;
mod draw;
mod generate;
mod judge;
mod mark;
mod odds;
mod replay;
mod solve;

use clap::{CommandFactory, Parser};
use ladders_text::words::printable;

use crate::cli::messages;
use crate::cli::outcome::{Failure, Outcome};
use crate::cli::output::Out;

/// Finds the least number of rolls that finishes a Snakes and Ladders board
#[derive(Parser)]
#[command(name = "ladders", version, after_help = "Try: ladders solve example")]
pub enum Command {
    /// Find the least number of rolls, and the rolls
    Solve(solve::Args),
    /// Print exactly what an online judge expects
    Judge(judge::Args),
    /// Play given rolls, and say whether they finish and whether they are shortest
    Replay(replay::Args),
    /// Write a board in another format
    Convert(convert::Args),
    /// Show a board and its shortest game, in the terminal or as a picture or a page
    Draw(draw::Args),
    /// Find the smallest board on which your own solver is wrong, and say why
    Check(check::Args),
    /// Make a class's worksheets, their key, starters, and a problem for an online judge
    Assign(assign::Args),
    /// Check a whole class's programs, each confined, and give a row for each
    Mark(mark::Args),
    /// Work out how long a game of chance takes
    Odds(odds::Args),
    /// Make a random board that meets targets
    Generate(generate::Args),
    /// Print a shell's completion script
    Completions(completions::Args),
}

pub fn parse() -> Outcome<Command> {
    Command::try_parse().map_err(|error| {
        // The message repeats the arguments, which may be file names that someone else chose.
        if std::env::args_os()
            .map(|arg| arg.to_string_lossy().into_owned())
            .all(|arg| printable(&arg) == arg)
        {
            error.exit();
        }
        error
            .to_string()
            .lines()
            .for_each(|line| messages::plain(&printable(line)));
        Failure::Reported
    })
}

impl Command {
    pub fn run(self, out: &mut Out) -> Outcome {
        match self {
            Self::Solve(args) => solve::run(&args, out),
            Self::Judge(args) => judge::run(&args, out),
            Self::Replay(args) => replay::run(&args, out),
            Self::Convert(args) => convert::run(&args, out),
            Self::Draw(args) => draw::run(&args, out),
            Self::Check(args) => check::run(&args, out),
            Self::Assign(args) => assign::run(&args, out),
            Self::Mark(args) => mark::run(&args, out),
            Self::Odds(args) => odds::run(&args, out),
            Self::Generate(args) => generate::run(&args, out),
            Self::Completions(args) => completions::run(&args, Self::command(), out),
        }
    }
}
