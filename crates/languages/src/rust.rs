//! Rust.

use ladders::check::Call;

use super::source::{Argv, Built, Source, argument_types, argv, gives_list};
use super::tool::Tool;
use crate::error::Result;
use crate::portable::file::File;
use ladders_languages::manifest::crate_name;

const COMPILER: Tool = Tool {
    names: &["rustc"],
    probe: Some((&["--print", "sysroot"], &["bin", "rustc"])),
    parts: &[],
};

pub fn build(source: &Source<'_>) -> Result<Built> {
    let (rustc, program) = (&source.tool(&COMPILER)?, source.executable("solution"));
    source.save_all()?;
    let mut library = library(source);
    let root = match source.call {
        Some(call) => {
            let definition = ["fn", call.name()];
            let holder = source.files().find(|file| file.tokens().has(&definition));
            let holder = holder.unwrap_or(source.entry);
            // A function that is in the library needs no `main.rs`.
            let root = library
                .take_if(|_| holder.name != source.entry.name)
                .map(|(_, root)| root);
            // Unless a library is left, every file is in the driver's crate.
            let in_the_crate = source
                .files()
                .take(if library.is_some() { 1 } else { usize::MAX });
            let mut roots = Vec::new();
            for file in in_the_crate {
                let text = as_a_module(file, Some(call).filter(|_| file.name == holder.name));
                let is_entry = file.name == source.entry.name;
                roots.push(if is_entry {
                    source.save_entry("rs", text)
                } else {
                    source.save(&file.path, text)
                }?);
            }
            let module = format!(
                "#[path = {:?}] mod solution;",
                root.map_or(&roots[0], |it| &it.path).display().to_string()
            );
            source.save(
                "driver.rs",
                include_str!("../../../languages/src/rust/driver.rs")
                    .replace("mod solution;", &module),
            )?
        }
        None => source.save_entry("rs", &source.entry.text)?,
    };
    let rlib = source.workspace.folder.join("library.rlib");
    let command = |edition: &str, rest: Argv| {
        [
            argv![rustc, "-O", "--edition", edition, "--cap-lints=allow"],
            rest,
        ]
        .concat()
    };
    let mut binary = argv!["-o", &program, root];
    binary.extend(
        library
            .iter()
            .map(|(name, _)| format!("--extern={name}={}", rlib.display()).into()),
    );
    let compile = |edition: &str| {
        if let Some((name, root)) = &library {
            let rest = argv![
                "--crate-type=rlib",
                format!("--crate-name={name}"),
                "-o",
                &rlib,
                &root.path
            ];
            let run = source.run(command(edition, rest))?;
            if !run.succeeded() {
                return Ok(run);
            }
        }
        source.run(command(edition, binary.clone()))
    };
    let note = source.compile_under(
        &["2021", "2024", "2018"],
        |edition| format!("Rust {edition}"),
        compile,
        |edition| command(edition, [argv!["--cfg=alone"], binary.clone()].concat()),
    )?;
    Ok(Built {
        run: argv![&program],
        note,
        ..Built::default()
    })
}

/// The name and the root of the package's own library, if the entry uses one.
fn library<'a>(source: &'a Source<'_>) -> Option<(String, &'a File<'a>)> {
    let find = |name| source.others.iter().find(|file| file.is_named(name));
    Some((crate_name(&find("Cargo.toml")?.text)?, find("lib.rs")?))
}

/// A file of a crate that has become a module of the driver's. It holds the `call`, if one is given,
/// so that what is private can be called.
fn as_a_module(file: &File<'_>, call: Option<&Call>) -> String {
    let tokens = file.tokens();
    let paths = tokens
        .find(&["crate", ":", ":"])
        .filter(|at| tokens.get(at + 3) != "Solution" || tokens.get(at + 4) != ";");
    let text = tokens.replacing(paths.map(|at| (at..at + 1, "crate::solution")).collect());
    let Some(call) = call else { return text };
    let has_it = tokens.has(&["struct", "Solution"]) || tokens.has(&[":", "Solution", ";"]);
    format!(
        "{text}\n{}\nimpl crate::Call {{ pub fn answer(call: &mut Self) -> String {{ \
         #[cfg(not(alone))] return {}; todo!() }} }}\n",
        if has_it { "" } else { "struct Solution;" },
        call_expression(call)
    )
}

fn call_expression(call: &Call) -> String {
    let (number, style) = if gives_list(call) {
        ("usize", "{:?}")
    } else {
        ("i32", "{}")
    };
    let types = argument_types(call, [number, "Vec<i32>", "Vec<Vec<i32>>", "crate::Map"]);
    let arguments: Vec<String> = types
        .iter()
        .map(|of| format!("crate::Pass::pass(call.read::<{of}>())"))
        .collect();
    let path = [call.scopes(), &[call.name().into()]].concat().join("::");
    format!("format!({style:?}, {path}({}))", arguments.join(", "))
}
