//! Java, whose files and commands must name the right class.

use std::path::{Path, PathBuf};

use crate::compiler::Machine;
use crate::function::{Case, Signature};
use crate::language::{Encoding, Language, Maps};
use crate::links::Linker;
use crate::source::{File, Source};
use crate::tokens::{Syntax, Tokens};
use crate::toolchain::{Argv, Built, Result, Tool, Toolchain, argv};

pub static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    syntax: Syntax {
        has_escapes_in_comments: true,
        ..Syntax::like_c(&["\"\"\"", "\""])
    },
    starter: ("Solution.java", include_str!("java/Solution.java")),
    stdin_markers: &[
        "system . in ",
        "system . *",
        "filedescriptor . in",
        "console (",
        "readln",
        "stdin",
    ],
    excuses: &[],
    cases: &[Case::Camel, Case::Snake],
    is_definition: |tokens, index| tokens.has_body(index),
    has_main: Language::has_main_function,
    declare,
    maps: Some(Maps {
        description: Maps::DESCRIPTION,
        brackets: ("Map.of(", ")"),
        pair: |from, to| format!("{from}, {to}"),
    }),
    reads_numbers: Some(with_numbers),
    imports: |_, _| Vec::new(),
    exports,
    link,
    manifest: None,
    build_files: &[],
    builds_from_entry: false,
    encoding: Encoding::Utf8,
    toolchain: Toolchain::Compiled(build),
    known_program: "class Main { public static void main(String[] a) { System.out.println(7); } }",
};

/// What the judges import for a function. A class of the learner's own comes before these.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.io.*; import java.math.*; import javafx.util.*; ";

const CLASS_KEYWORDS: [&str; 4] = ["class", "enum", "interface", "record"];

/// Java 8 keeps its runtime in a folder of its own.
const COMPILER: Tool = Tool {
    needs: &["jre"],
    ..Tool::plain(&["javac"])
};
const RUNTIME: Tool = Tool {
    names: &["java"],
    ..COMPILER
};

const WARM: &str = "laddersdriver.Warm";

/// For a short life: start soon, and leave no file behind. The heap starts small, or on a large
/// machine its garbage alone would pass a cap on memory.
const JVM_OPTIONS: [&str; 4] = [
    "-Xms32m",
    "-XX:-UsePerfData",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
];

fn with_numbers(source: &str) -> String {
    let source = source
        .replace("Map.of(laddersNumber", "LaddersNumbers.map(laddersNumber")
        .replace("laddersNumber", "LaddersNumbers.get");
    format!("{source}\n{}", include_str!("java/LaddersNumbers.java"))
}

fn declare(function: &Signature) -> String {
    let result = if function.gives_list() {
        "List<Integer>"
    } else {
        "int"
    };
    let parameters = function.list_as_in_c(["int", "int[]", "int[][]", "Map<Integer, Integer>"]);
    format!("{result} {}({parameters})", function.name(Case::Camel))
}

/// The top-level classes, and `main` if there is one.
fn exports<'a>(java: &Language, tokens: &Tokens<'a>) -> Vec<&'a str> {
    let mut names = java.functions(tokens);
    names.retain(|&name| name == "main");
    names.extend(top_level_classes(tokens).into_iter().map(|(name, _)| name));
    names
}

/// The name of each, and whether it is public.
fn top_level_classes<'a>(tokens: &Tokens<'a>) -> Vec<(&'a str, bool)> {
    let mut classes = Vec::new();
    let mut depth = 0;
    let mut is_public = false;
    for (index, token) in tokens.iter().enumerate() {
        match token {
            "{" => {
                depth += 1;
                is_public = false;
            }
            "}" => depth -= 1,
            "public" => is_public = depth == 0,
            _ if depth == 0 && CLASS_KEYWORDS.contains(&token) => {
                classes.push((tokens.get(index + 1), is_public));
            }
            _ => {}
        }
    }
    classes
}

/// The one that names the file.
fn public_class<'a>(tokens: &Tokens<'a>) -> Option<&'a str> {
    let mut classes = top_level_classes(tokens).into_iter();
    classes
        .find(|&(_, is_public)| is_public)
        .map(|(name, _)| name)
}

fn link(linker: &mut Linker<'_>, member: usize) {
    linker.add_exporters(linker.units()[member], |_| true);
}

fn build(source: &Source, machine: &dyn Machine) -> Result<Built> {
    let classes = source.path("classes");
    // Java 8 does not make the folder.
    machine.write(&classes.join(".keep"), b"")?;
    let javac = machine.find(&COMPILER)?;
    let mut command = argv![&javac];
    command.extend(JVM_OPTIONS.map(|option| format!("-J{option}").into()));
    // With no class path, javac would look among the user's other files.
    command.extend(argv![
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
        "-cp",
        &classes,
        "-d",
        &classes
    ]);
    for file in source.files() {
        command.push(save(source, machine, file)?.into());
    }
    command.push(
        machine
            .save(
                source.path("ours/Warm.java"),
                include_str!("java/Warm.java"),
            )?
            .into(),
    );
    if source.call.is_some() {
        command.extend(argv![
            machine.save(
                source.path("ours/Driver.java"),
                include_str!("java/Driver.java")
            )?,
            machine.save(
                source.path("ours/Pair.java"),
                include_str!("java/Pair.java")
            )?,
        ]);
    }
    let output = machine.run(command, None)?;
    if !output.succeeded {
        return Err(source.does_not_compile(output).into());
    }

    let main = main_class_and_arguments(source)?;
    // The `java` that is first on PATH may be older than the compiler.
    let mut java = match machine.find_beside(&javac, "java") {
        Some(beside) => argv![beside],
        None => argv![machine.find(&RUNTIME)?],
    };
    java.extend(JVM_OPTIONS.map(Into::into));
    java.extend(argv!["-Xss64m", "-cp"]);
    let server = copy_server(source, machine, &classes)?;
    let warm = [java.clone(), argv![server, WARM, &classes], main.clone()].concat();
    Ok(Built {
        run: [java, argv![classes], main].concat(),
        warm: Some(warm),
        ..Built::default()
    })
}

/// Saves a file under the name of its class. Our imports take no line, so the numbers stay the
/// learner's.
fn save(source: &Source, machine: &dyn Machine, file: &File) -> Result<PathBuf> {
    let tokens = file.tokens();
    let imports = if source.call.is_some() { IMPORTS } else { "" };
    let exit_calls = tokens
        .find(&["System", ".", "exit", "("])
        .filter(|&index| tokens.before(index) != ".");
    let mut edits: Vec<_> = exit_calls.map(|index| (index..index + 1, WARM)).collect();
    let after_package = format!("; {imports}");
    let mut head = "";
    match end_of_package(&tokens) {
        None => head = imports,
        // A lone file needs no package, and its own may be one that Java forbids.
        Some(semicolon) if source.others.is_empty() => edits.push((0..semicolon + 1, imports)),
        Some(semicolon) => edits.push((semicolon..semicolon + 1, &after_package)),
    }
    let path = match public_class(&tokens) {
        Some(class) => file.path.with_file_name(format!("{class}.java")),
        None if source.is_entry(file) => source.entry_path("java"),
        None => file.path.clone(),
    };
    machine.save(path, head.to_owned() + &tokens.replacing(edits))
}

/// The index of the `;` that ends the `package` statement.
fn end_of_package(tokens: &Tokens<'_>) -> Option<usize> {
    if tokens.get(0) == "package" {
        tokens.find(&[";"]).next()
    } else {
        None
    }
}

fn main_class_and_arguments(source: &Source) -> Result<Argv> {
    let tokens = source.entry.tokens();
    let public = public_class(&tokens).unwrap_or(&source.workspace.stem);
    let package = match end_of_package(&tokens) {
        Some(semicolon) if !source.others.is_empty() => {
            (1..semicolon)
                .map(|index| tokens.get(index))
                .collect::<String>()
                + "."
        }
        _ => String::new(),
    };
    let qualified =
        |nested: String| package.clone() + if nested.is_empty() { public } else { &nested };
    if let Some(call) = &source.call {
        let class = qualified(call.scopes.join("$"));
        return Ok(argv![
            "laddersdriver.Driver",
            class,
            &call.name,
            &call.types
        ]);
    }
    let mains = tokens.scopes_of(&["void", "main", "("]);
    let likeliest = mains
        .iter()
        .find(|&scopes| scopes == &["Main"] || scopes == &[public]);
    let Some(scopes) = likeliest.or(mains.first()) else {
        let help = "give the whole program, as you would submit it";
        return Err(source
            .rejection("has no class with a main method", help)
            .into());
    };
    Ok(argv![qualified(scopes.join("$"))])
}

/// Gives the warm server a class path of its own. With the learner's classes on it, they would be
/// loaded only once.
fn copy_server(source: &Source, machine: &dyn Machine, classes: &Path) -> Result<PathBuf> {
    let server = source.path("server");
    for class in ["laddersdriver/Warm.class", "laddersdriver/Warm$Exit.class"] {
        let Some(bytes) = machine.read(&classes.join(class)) else {
            let help = "check that `javac` is a compiler";
            return Err(source.rejection("gave no classes", help).into());
        };
        machine.write(&server.join(class), &bytes)?;
    }
    Ok(server)
}
