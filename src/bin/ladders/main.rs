//! The `ladders` command.

mod args;
mod batch;
mod builtin;
mod check;
mod commands;
mod draw;
mod generate;
mod input;
mod messages;
mod outcome;
mod output;
mod random;
mod trace;
mod words;

use std::process::ExitCode;

fn main() -> ExitCode {
    let mut out = output::stdout();
    let outcome = commands::parse().and_then(|command| command.run(&mut out));
    outcome::finish(outcome, &mut out)
}
