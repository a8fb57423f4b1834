//! The `ladders` command. It has only what the library offers anyone.

mod assign;
mod cli;

fn main() -> std::process::ExitCode {
    ladders_run::confine::exec_if_asked();
    ladders_run::watchdog::watch_if_asked();
    cli::run()
}
