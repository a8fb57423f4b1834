//! The `ladders` command. It has only what the library offers anyone.

mod assign;
mod cli;

fn main() -> std::process::ExitCode {
    ladders_run::serve_if_helper();
    cli::run()
}
