//! Python 3.

use crate::run::error::Result;
use crate::run::languages::source::{Built, Source, argv};
use crate::run::languages::tool::Tool;

const INTERPRETER: Tool = Tool {
    names: &["python3", "python", "py"],
    probe: Some((&["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"], &[])),
    parts: &[],
};

pub fn build(source: &Source<'_>) -> Result<Built> {
    let python = source.tool(&INTERPRETER)?;
    let (solution, all) = (source.save_entry("py", source.entry.contents())?, source.save_all()?);
    if !source.is_copy {
        let mut vet = argv![&python, source.save("vet.py", include_str!("../drivers/vet.py"))?];
        vet.extend([&solution].into_iter().chain(&all).map(Into::into));
        let vetted = source.run(vet)?;
        if !vetted.succeeded() {
            return Err(match vetted.output.trim().split_once('\n') {
                Some((cause, mend)) => source.refusal(cause.trim(), mend).into(),
                None => source.does_not_compile(vetted),
            });
        }
    }
    let driver = || source.save("driver.py", include_str!("../drivers/driver.py"));
    let script = match source.call {
        Some(call) => argv![driver()?, solution, call.name(), call.types()],
        None if source.others.is_empty() => argv![solution],
        None => argv![driver()?, solution],
    };
    let server = source.save("warm.py", include_str!("../drivers/warm.py"))?;
    // Windows has no fork.
    let warm = cfg!(unix).then(|| [argv![&python, server], script.clone()].concat());
    Ok(Built { run: [argv![&python], script].concat(), warm, ..Built::default() })
}
