//! Go.

use std::collections::HashSet;

use crate::compiler::{Machine, in_time};
use crate::function::{Case, Signature};
use crate::language::{Encoding, Language, Maps};
use crate::links::{Linker, Unit};
use crate::paths::{base_name, folder_of, joined};
use crate::source::{File, Source};
use crate::tokens::Syntax;
use crate::toolchain::{Argv, BuildError, Built, Output, Probe, Result, Tool, Toolchain, argv};

pub static GO: Language = Language {
    name: "Go",
    extensions: &["go"],
    syntax: Syntax::like_c(&["\"", "`"]),
    starter: ("solution.go", include_str!("go/solution.go")),
    stdin_markers: &["stdin", "fmt . scan"],
    excuses: &[],
    // A package exports only what has a capital.
    cases: &[Case::Camel, Case::Snake, Case::Pascal],
    is_definition: |tokens, index| tokens.before(index) == "func",
    has_main: Language::has_main_function,
    declare,
    maps: Some(Maps {
        description: Maps::DESCRIPTION,
        brackets: ("map[int]int{", "}"),
        pair: |from, to| format!("{from}: {to}"),
    }),
    reads_numbers: Some(|source| format!("{source}\n{READS_NUMBERS}")),
    imports: |_, _| Vec::new(),
    exports: Language::functions,
    link,
    manifest: Some(MANIFEST),
    build_files: &[],
    builds_from_entry: false,
    encoding: Encoding::Utf8,
    toolchain: Toolchain::Compiled(build),
    known_program: "import \"fmt\"\nfunc main() { fmt.Println(7) }",
};

const MANIFEST: &str = "go.mod";

const COMPILER: Tool = Tool {
    probe: Some(Probe {
        arguments: &["env", "GOROOT"],
        program: |root| Some([root, "bin", "go"].iter().collect()),
    }),
    needs: &["pkg", "src", "go.env", "VERSION"],
    ..Tool::plain(&["go"])
};

/// The packages that LeetCode imports where they are used.
const PACKAGES: [&str; 9] = [
    "container/heap",
    "container/list",
    "fmt",
    "math",
    "math/bits",
    "slices",
    "sort",
    "strconv",
    "strings",
];

const HEAD: &str = "package main;";
/// The compiler reports only some of its errors each time.
const MAX_ROUNDS: usize = 6;

/// A source that prints has imported `fmt`. One that has not is compiled for each board.
const READS_NUMBERS: &str = "var laddersNumbers = func() (all [20]int) { for i := range all { fmt.Scan(&all[i]) }; return }()
func laddersNumber(index int) int { return laddersNumbers[index] }";

fn declare(function: &Signature) -> String {
    let result = if function.gives_list() {
        "[]int"
    } else {
        "int"
    };
    let types = ["int", "[]int", "[][]int", "map[int]int"];
    let parameters = function.list(types, |name, kind| format!("{name} {kind}"));
    format!("func {}({parameters}) {result}", function.name(Case::Camel))
}

/// The name by which a program imports itself.
fn module_path(manifest: &str) -> Option<&str> {
    let line = manifest
        .lines()
        .find_map(|line| line.trim().strip_prefix("module "))?;
    let path = line.split_whitespace().next()?.trim_matches('"');
    path.starts_with(char::is_alphanumeric).then_some(path)
}

/// A file brings its own package, and those of its module that it imports.
fn link(linker: &mut Linker<'_>, member: usize) {
    let user = linker.units()[member];
    let own_folder = folder_of(&user.name);
    let mut imported = Vec::new();
    if let Some(manifest) = linker.above(user, MANIFEST) {
        imported = imported_folders(user, linker.units()[manifest]);
        if imported.iter().any(|folder| folder != own_folder) {
            linker.add(manifest);
        }
    }
    add_package(linker, own_folder, user.exports.iter().collect());
    for folder in imported {
        add_package(linker, &folder, HashSet::new());
    }
}

fn imported_folders(user: &Unit, manifest: &Unit) -> Vec<String> {
    let Some(module) = module_path(&manifest.text) else {
        return Vec::new();
    };
    GO.tokens(&user.text)
        .iter()
        .filter_map(|token| {
            token
                .strip_prefix('"')?
                .strip_prefix(module)?
                .strip_suffix('"')
        })
        .filter(|path| path.is_empty() || path.starts_with('/'))
        .filter_map(|path| joined(folder_of(&manifest.name), path))
        .collect()
}

/// A file that has one of the functions that are `defined` already is another program.
fn add_package<'a>(linker: &mut Linker<'a>, folder: &str, mut defined: HashSet<&'a String>) {
    if !linker.linked_folders.insert(folder.into()) {
        return;
    }
    for (index, unit) in linker.units().iter().enumerate() {
        if unit.language == Some(linker.language)
            && folder_of(&unit.name) == folder
            && !unit.name.ends_with("_test.go")
            && unit
                .exports
                .iter()
                .all(|name| name == "init" || !defined.contains(name))
        {
            defined.extend(&unit.exports);
            linker.add(index);
        }
    }
}

fn build(source: &Source, machine: &dyn Machine) -> Result<Built> {
    let go = machine.find(&COMPILER)?;
    let folder = source.entry.folder();
    let program = source.executable("solution");
    let mut command = argv![&go, "build", "-o", &program, source.entry_path("go")];
    for file in source.others.iter().filter(|file| !file.is_named(MANIFEST)) {
        if file.folder() == folder {
            command.push(
                machine
                    .save(file.path.clone(), in_package_main(source, file))?
                    .into(),
            );
        } else {
            machine.write(&file.path, file.contents())?;
        }
    }
    // The learner's own could fetch modules, or another toolchain.
    if let Some(manifest) = source.others.iter().find(|file| file.is_named(MANIFEST)) {
        let module = module_path(&manifest.text).unwrap_or("learner");
        // This makes the folder that the command runs in.
        machine.write(&source.entry_path("go"), b"")?;
        machine.run(argv![&go, "mod", "init", module], Some(manifest.folder()))?;
    }
    let save_main = |body: &str| {
        let text = format!("package main\nfunc main() {{ {body} }}\n");
        machine.save(folder.join("main.driver.go"), text)
    };
    if let Some(call) = &source.call {
        command.extend(argv![
            machine.save(folder.join("call.driver.go"), include_str!("go/driver.go"))?,
            save_main(&format!("laddersDriver({}, \"{}\")", call.name, call.types))?,
        ]);
    }
    let output = compile(source, machine, &command)?;
    if output.succeeded {
        return Ok(Built {
            run: argv![program],
            ..Built::default()
        });
    }
    if source.call.is_some() {
        save_main("")?;
        if compile(source, machine, &command)?.succeeded {
            return Err(BuildError::CannotCall(output.stderr));
        }
    }
    Err(source.does_not_compile(output).into())
}

/// Go refuses both a missing import and an unused one, so the compiler is asked what is wanted.
fn compile(source: &Source, machine: &dyn Machine, command: &Argv) -> Result<Output> {
    let is_about_entry = |line: &&str| {
        let file = line
            .split(':')
            .next()
            .and_then(|path| path.rsplit(['/', '\\']).next());
        file.is_some_and(|name| source.entry.is_named(name))
    };
    let mut text = in_package_main(source, &source.entry);
    let mut round = 1;
    loop {
        machine.save(source.entry_path("go"), &text)?;
        let output = in_time(
            source,
            machine.run(command.clone(), Some(source.entry.folder()))?,
        )?;
        let errors: String = output
            .stderr
            .split_inclusive('\n')
            .filter(is_about_entry)
            .collect();
        let mut fixed = text.clone();
        if source.call.is_some() {
            fixed = with_imports_fixed(&text, &errors);
        }
        fixed.extend(missing_builtins(&errors));
        if output.succeeded || fixed == text || round == MAX_ROUNDS {
            return Ok(output);
        }
        text = fixed;
        round += 1;
    }
}

/// A file in the package that can be run, less any demonstration. Its lines keep their numbers.
fn in_package_main(source: &Source, file: &File) -> String {
    let tokens = file.tokens();
    let mut edits = Vec::new();
    if tokens.get(0) == "package" {
        let end = if tokens.get(2) == ";" { 3 } else { 2 };
        edits.push((0..end, ""));
    }
    if source.call.is_some() {
        for func in tokens.find(&["func", "main", "("]) {
            if source.is_entry(file) {
                edits.push((func..tokens.end_of_block(func), ""));
            } else {
                // Only the entry's imports are fixed, so another file keeps what uses them.
                edits.push((func + 1..func + 2, "_"));
            }
        }
    }
    format!("{HEAD}{}", tokens.replacing(edits))
}

fn is_undefined(name: &str, errors: &str) -> bool {
    errors.contains(&format!("undefined: {name}\n"))
}

/// The text with the imports that a judge would have given it, going by the compiler's `errors`.
fn with_imports_fixed(text: &str, errors: &str) -> String {
    let mut lines: Vec<&str> = text[HEAD.len()..].split('\n').collect();
    for error in errors.lines().filter(|error| !error.contains("declared")) {
        if (error.contains("and not used") || error.contains("no required module"))
            && let Some(number) = error
                .split(':')
                .find_map(|piece| piece.parse::<usize>().ok())
            && let Some(line) = lines.get_mut(number.wrapping_sub(1))
        {
            *line = "";
        }
    }
    let mut head = String::from(HEAD);
    for path in PACKAGES {
        if is_undefined(base_name(path), errors) {
            head.extend(["import \"", path, "\";"]);
        }
    }
    head + &lines.join("\n")
}

/// A Go before 1.21 has no `min` and `max`.
fn missing_builtins(errors: &str) -> impl Iterator<Item = String> {
    let builtins = [("min", "<"), ("max", ">")].into_iter();
    builtins
        .filter(|(name, _)| is_undefined(name, errors))
        .map(|(name, better)| {
            format!(
                "\nfunc {name}[T ~int | ~int32 | ~int64](a T, rest ...T) T {{ \
             for _, b := range rest {{ if b {better} a {{ a = b }} }}; return a }}"
            )
        })
}
