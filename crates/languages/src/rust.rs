//! Rust.

use std::path::PathBuf;

use toml::de::DeTable;

use crate::compiler::{Machine, Standards};
use crate::function::{Call, Case, Signature};
use crate::language::{Encoding, Language, Maps};
use crate::links::Linker;
use crate::paths::{folder_of, in_folders};
use crate::source::{File, Source};
use crate::tokens::Syntax;
use crate::toolchain::{Argv, Built, Probe, Result, Tool, Toolchain, argv};

pub static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    syntax: Syntax::like_c(&["\""]),
    starter: ("solution.rs", include_str!("rust/solution.rs")),
    stdin_markers: &["stdin", "from_raw_fd"],
    excuses: &[],
    cases: &[Case::Camel, Case::Snake],
    is_definition: |tokens, index| tokens.before(index) == "fn",
    has_main: Language::has_main_function,
    declare,
    maps: Some(Maps {
        description: Maps::DESCRIPTION,
        brackets: ("&HashMap::from([", "])"),
        pair: |from, to| format!("({from}, {to})"),
    }),
    reads_numbers: Some(|source| format!("{source}\n{}", include_str!("rust/numbers.rs"))),
    imports,
    exports: Language::functions,
    link,
    manifest: Some(MANIFEST),
    build_files: &["build.rs"],
    builds_from_entry: true,
    encoding: Encoding::Utf8,
    toolchain: Toolchain::Compiled(build),
    known_program: "fn main() { println!(\"7\"); }",
};

const MANIFEST: &str = "Cargo.toml";

const COMPILER: Tool = Tool {
    probe: Some(Probe {
        arguments: &["--print", "sysroot"],
        program: |sysroot| Some([sysroot, "bin", "rustc"].iter().collect()),
    }),
    ..Tool::plain(&["rustc"])
};

const EDITIONS: Standards<'_> = Standards {
    names: &["2021", "2024", "2018"],
    describe: |edition| format!("Rust {edition}"),
};

/// The library of the entry's own package.
struct Library<'a> {
    name: String,
    root: &'a File,
}

fn declare(function: &Signature) -> String {
    let (number, result) = if function.gives_list() {
        ("usize", "Option<Vec<usize>>")
    } else {
        ("i32", "i32")
    };
    let types = [
        number,
        "Vec<i32>",
        "Vec<Vec<i32>>",
        "&HashMap<usize, usize>",
    ];
    let parameters = function.list(types, |name, kind| format!("{name}: {kind}"));
    format!(
        "fn {}({parameters}) -> {result}",
        function.name(Case::Snake)
    )
}

fn imports(name: &str, text: &str) -> Vec<Vec<String>> {
    let tokens = RUST.tokens(text);
    let declarations = tokens
        .find(&["mod"])
        .filter(|index| tokens.get(index + 2) == ";");
    let candidates = |index: usize| {
        let module = tokens.get(index + 1);
        let folders = [name.trim_end_matches(".rs"), folder_of(name)];
        in_folders(
            folders,
            &[format!("{module}.rs"), format!("{module}/mod.rs")],
        )
    };
    declarations.map(candidates).collect()
}

/// The name by which a package's programs use its library.
fn crate_name(manifest: &str) -> Option<String> {
    // The file is never built, so a slip elsewhere in it does no harm.
    let (manifest, _errors) = DeTable::parse_recoverable(manifest);
    ["lib", "package"].into_iter().find_map(|table| {
        let name = manifest.get_ref().get(table)?.get_ref().get("name")?;
        Some(name.get_ref().as_str()?.replace('-', "_"))
    })
}

/// The entry brings its package's `lib.rs`, if it uses that by the name in the manifest.
fn link(linker: &mut Linker<'_>, member: usize) {
    let user = linker.units()[member];
    if member == linker.members[0]
        && let Some(manifest) = linker.above(user, MANIFEST)
        && let Some(root) = linker.above(user, "lib.rs")
        && let Some(name) = crate_name(&linker.units()[manifest].text)
        && RUST.tokens(&user.text).has(&[&name, ":", ":"])
    {
        linker.add(manifest);
        linker.add(root);
    }
}

fn library(source: &Source) -> Option<Library<'_>> {
    let find = |name| source.others.iter().find(|file| file.is_named(name));
    Some(Library {
        name: crate_name(&find(MANIFEST)?.text)?,
        root: find("lib.rs")?,
    })
}

fn build(source: &Source, machine: &dyn Machine) -> Result<Built> {
    let rustc = machine.find(&COMPILER)?;
    machine.save_all(&source.importable_files())?;
    let mut library = library(source);
    let root = match &source.call {
        Some(call) => save_driver(source, machine, call, &mut library)?,
        None => machine.save(source.entry_path("rs"), &source.entry.text)?,
    };
    let program = source.executable("solution");
    let rlib = source.path("library.rlib");
    let mut binary = argv!["-o", &program, root];
    if let Some(Library { name, .. }) = &library {
        binary.push(format!("--extern={name}={}", rlib.display()).into());
    }
    let command = |edition: &str, rest: Argv| {
        [
            argv![&rustc, "-O", "--edition", edition, "--cap-lints=allow"],
            rest,
        ]
        .concat()
    };
    let compile = |edition: &str| {
        if let Some(Library { name, root }) = &library {
            let flags = argv![
                "--crate-type=rlib",
                "--crate-name",
                name,
                "-o",
                &rlib,
                &root.path
            ];
            let output = machine.run(command(edition, flags), None)?;
            if !output.succeeded {
                return Ok(output);
            }
        }
        machine.run(command(edition, binary.clone()), None)
    };
    let check_alone =
        |edition: &str| command(edition, [argv!["--cfg=alone"], binary.clone()].concat());
    let note = EDITIONS.compile(source, machine, compile, check_alone)?;
    Ok(Built {
        run: argv![program],
        note,
        ..Built::default()
    })
}

/// Saves the driver, and the learner's crate as a module of it. If the function is in the
/// `library`, that is the crate, and it is taken.
fn save_driver(
    source: &Source,
    machine: &dyn Machine,
    call: &Call,
    library: &mut Option<Library<'_>>,
) -> Result<PathBuf> {
    let defines_it = |file: &&File| file.tokens().has(&["fn", &call.name]);
    let holder = source.files().find(defines_it).unwrap_or(&source.entry);
    let module = match library.take_if(|_| !source.is_entry(holder)) {
        Some(Library { root, .. }) => root.path.clone(),
        None => source.entry_path("rs"),
    };
    let as_module = |file: &File| {
        let text = with_crate_as_module(file);
        if file.name == holder.name {
            text + &caller(file, call)
        } else {
            text
        }
    };
    machine.save(source.entry_path("rs"), as_module(&source.entry))?;
    // A library that is left stays a crate of its own.
    if library.is_none() {
        for file in &source.others {
            machine.save(file.path.clone(), as_module(file))?;
        }
    }
    let declaration = format!("#[path = {:?}] mod solution;", module.display().to_string());
    let driver = include_str!("rust/driver.rs").replace("mod solution;", &declaration);
    machine.save(source.path("driver.rs"), driver)
}

/// The file with its `crate::` paths leading into the driver's module.
fn with_crate_as_module(file: &File) -> String {
    let tokens = file.tokens();
    let paths = tokens
        .find(&["crate", ":", ":"])
        .filter(|index| tokens.get(index + 3) != "Solution" || tokens.get(index + 4) != ";");
    tokens.replacing(
        paths
            .map(|index| (index..index + 1, "crate::solution"))
            .collect(),
    )
}

/// The code that calls the function. It goes in the function's own file, which may keep it private.
fn caller(file: &File, call: &Call) -> String {
    let tokens = file.tokens();
    let has_struct = tokens.has(&["struct", "Solution"]) || tokens.has(&[":", "Solution", ";"]);
    let declaration = if has_struct { "" } else { "struct Solution;" };
    let (number, style) = if call.gives_list() {
        ("usize", "{:?}")
    } else {
        ("i32", "{}")
    };
    let types = call.argument_types([number, "Vec<i32>", "Vec<Vec<i32>>", "crate::Map"]);
    let arguments: Vec<String> = types
        .iter()
        .map(|kind| format!("crate::Pass::pass(call.read::<{kind}>())"))
        .collect();
    let mut path = call.scopes.clone();
    path.push(call.name.clone());
    format!(
        "\n{declaration}\nimpl crate::Call {{ pub fn answer(call: &mut Self) -> String {{ \
         #[cfg(not(alone))] return format!({style:?}, {}({})); todo!() }} }}\n",
        path.join("::"),
        arguments.join(", "),
    )
}

#[cfg(test)]
mod tests {
    use super::crate_name;

    #[test]
    fn a_crate_has_its_librarys_name_or_else_its_packages() {
        for (manifest, name) in [
            ("[package]\nname = \"my-game\"", "my_game"),
            ("[package]\nname = 'a'\n[lib]\nname = \"b\"", "b"),
            (
                "# [lib]\n# name = \"old\"\npackage.name = \"c\"\nslip = ",
                "c",
            ),
        ] {
            assert_eq!(crate_name(manifest).unwrap(), name);
        }
    }
}
