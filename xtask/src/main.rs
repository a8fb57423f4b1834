//! The project's own build steps. Run them with `cargo xtask`.

mod notices;
#[cfg(feature = "playground")]
mod playground;

use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "give one of these:
  cargo xtask playground [--python]
  cargo xtask notices TARGET PACKAGE...";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    match arguments {
        #[cfg(feature = "playground")]
        ["playground"] | ["playground", "--python"] => {
            let page = playground::build(arguments.contains(&"--python"))?;
            println!("Open {} in a browser.", page.display());
        }
        ["notices", target, packages @ ..] => print!("{}", notices::gather(target, packages)?),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
