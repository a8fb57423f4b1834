//! JavaScript, under Node.js.

use std::path::Path;

use ladders::check::Call;

use super::error::Result;
use super::source::{Built, Machine, Source, argv};

pub fn build(source: &Source<'_, impl Machine>, node: &Path) -> Result<Built> {
    let text = &source.entry.text;
    // The extension says what kind of module it is, whatever `package.json` lies above the folder.
    let check = |extension| source.run(argv![node, "--check", source.save_entry(extension, text)?]);
    let as_script = check("cjs")?;
    let is_script = as_script.succeeded();
    if !is_script && !check("mjs")?.succeeded() {
        return Err(source.does_not_compile(as_script));
    }
    let extension = if is_script { "cjs" } else { "mjs" };
    if !source.save_all()?.is_empty() {
        let mut plain = source
            .files()
            .filter(|file| file.path.extension() == Some("js".as_ref()));
        let kind = if plain.any(|file| file.tokens().has(&["export"])) {
            "module"
        } else {
            "commonjs"
        };
        source.save("package.json", format!(r#"{{"type": "{kind}"}}"#))?;
    }
    let Some(call) = source.call else {
        let solution = source.save_entry(extension, text)?;
        // The server would keep the other modules from one run to the next.
        let can_be_warm = cfg!(unix) && is_script && source.others.is_empty();
        let server = can_be_warm.then(|| {
            source.save(
                "warm.cjs",
                include_str!("../../../languages/src/javascript/warm.cjs"),
            )
        });
        let warm = server
            .transpose()?
            .map(|server| argv![node, server, &solution]);
        return Ok(Built {
            run: argv![node, solution],
            warm,
            ..Built::default()
        });
    };
    let driver = source.save(
        "driver.cjs",
        include_str!("../../../languages/src/javascript/driver.cjs"),
    )?;
    let text = text.replacen("#!", "//", usize::from(text.starts_with("#!")));
    let solution = source.save_entry(extension, prelude(call) + &text)?;
    Ok(Built {
        run: argv![node, "--require", driver, solution],
        ..Built::default()
    })
}

/// What goes before the source, on its first line. It lists where the function may be.
fn prelude(call: &Call) -> String {
    let (name, class) = (
        call.name(),
        call.scopes().last().map_or("Solution", String::as_str),
    );
    format!(
        "laddersDriver('{name}', '{}', [() => new {class}(), () => {class}, () => ({{ {name} }}), () => module.exports]);",
        call.types()
    )
}
