//! The `ladders` command. It has only what the library offers anyone.

mod assign;
mod cli;
mod run;

fn main() -> std::process::ExitCode {
    run::confine::exec_if_asked();
    run::watchdog::watch_if_asked();
    cli::run()
}
