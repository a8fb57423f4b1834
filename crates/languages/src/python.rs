//! Python 3.

use std::path::Path;

use super::error::Result;
use super::source::{Built, Machine, Source, argv};

pub fn build(source: &Source<'_, impl Machine>, python: &Path) -> Result<Built> {
    let (solution, all) = (
        source.save_entry("py", source.entry.contents())?,
        source.save_all()?,
    );
    if !source.is_copy {
        let mut vet = argv![
            python,
            source.save(
                "vet.py",
                include_str!("../../../languages/src/python/vet.py")
            )?
        ];
        vet.extend([&solution].into_iter().chain(&all).map(Into::into));
        let vetted = source.run(vet)?;
        if !vetted.succeeded() {
            return Err(match vetted.output.trim().split_once('\n') {
                Some((cause, mend)) => source.refusal(cause.trim(), mend).into(),
                None => source.does_not_compile(vetted),
            });
        }
    }
    let driver = || {
        source.save(
            "driver.py",
            include_str!("../../../languages/src/python/driver.py"),
        )
    };
    let script = match source.call {
        Some(call) => argv![driver()?, solution, call.name(), call.types()],
        None if source.others.is_empty() => argv![solution],
        None => argv![driver()?, solution],
    };
    // Windows and the browser have no fork.
    let server = cfg!(unix).then(|| {
        source.save(
            "warm.py",
            include_str!("../../../languages/src/python/warm.py"),
        )
    });
    let warm = server
        .transpose()?
        .map(|server| [argv![python, server], script.clone()].concat());
    Ok(Built {
        run: [argv![python], script].concat(),
        warm,
        ..Built::default()
    })
}
