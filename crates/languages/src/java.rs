//! Java, whose files and commands must name the right class.

use std::ffi::OsString;

use super::source::{Argv, Built, Source, argv};
use super::tool::Tool;
use crate::error::{Result, temp_file_error};
use crate::portable::file::File;
use ladders_languages::tokens::Tokens;

/// What the judges import for a function. A class of the learner's own comes before these.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.io.*; import java.math.*; import javafx.util.*; ";

/// Java 8 keeps its runtime in a folder of its own.
const COMPILER: Tool = Tool {
    parts: &["jre"],
    ..Tool::plain(&["javac"])
};
const RUNTIME: Tool = Tool {
    names: &["java"],
    ..COMPILER
};

const WARM: &str = "laddersdriver.Warm";

/// For a short life: start soon, and leave no file behind. The heap starts small, or on a large machine
/// its garbage alone would pass a cap on memory.
const JVM_OPTIONS: [&str; 4] = [
    "-Xms32m",
    "-XX:-UsePerfData",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
];

pub fn build(source: &Source<'_>) -> Result<Built> {
    let (tokens, classes) = (
        source.entry.tokens(),
        source.workspace.folder.join("classes"),
    );
    let mut files = source
        .files()
        .map(|file| save(source, file))
        .collect::<Result<Argv>>()?;
    files.push(
        source
            .save(
                "ours/Warm.java",
                include_str!("../../../languages/src/java/Warm.java"),
            )?
            .into(),
    );
    if source.call.is_some() {
        files.extend(argv![
            source.save(
                "ours/Driver.java",
                include_str!("../../../languages/src/java/Driver.java")
            )?,
            source.save(
                "ours/Pair.java",
                include_str!("../../../languages/src/java/Pair.java")
            )?,
        ]);
    }
    // Java 8 does not make it.
    std::fs::create_dir(&classes).map_err(temp_file_error)?;
    let javac = source.tool(&COMPILER)?;
    source.compile(
        [
            argv![&javac],
            JVM_OPTIONS
                .map(|option| format!("-J{option}").into())
                .into(),
            // With no class path, javac would look among the user's other files.
            argv![
                "-encoding",
                "UTF-8",
                "-nowarn",
                "-proc:none",
                "-cp",
                &classes,
                "-d",
                &classes
            ],
            files,
        ]
        .concat(),
    )?;

    let public = public_class(&tokens).unwrap_or(&source.workspace.stem);
    let package = (1..end_of_package(&tokens)).filter(|_| !source.others.is_empty());
    let package = package
        .map(|at| tokens.get(at))
        .collect::<String>()
        .replace(';', ".");
    let class = |nested: String| package.clone() + if nested.is_empty() { public } else { &nested };
    let entry = if let Some(call) = source.call {
        argv![
            "laddersdriver.Driver",
            class(call.scopes().join("$")),
            call.name(),
            call.types()
        ]
    } else {
        let mains = tokens.scopes_of(&["void", "main", "("]).into_iter();
        let main = mains
            .min_by_key(|scopes| scopes != &["Main"] && scopes != &[public])
            .ok_or_else(|| {
                source.refusal(
                    "has no class with a main method",
                    "give the whole program, as you would submit it",
                )
            })?;
        argv![class(main.join("$"))]
    };
    // The `java` that is first on PATH may be older than the compiler.
    let real = if javac.is_symlink() {
        javac.canonicalize().unwrap_or(javac)
    } else {
        javac
    };
    let beside = which::which(real.with_file_name("java"));
    let java = [
        argv![beside.or_else(|_| source.tool(&RUNTIME))?],
        JVM_OPTIONS.map(Into::into).into(),
        argv!["-Xss64m", "-cp"],
    ]
    .concat();
    // The server's own path must not have the learner's classes, or they would be loaded only once.
    let server = source.workspace.folder.join("server");
    for class in ["Warm", "Warm$Exit"].map(|name| format!("laddersdriver/{name}.class")) {
        let bytes = std::fs::read(classes.join(&class))
            .map_err(|_| source.refusal("gave no classes", "check that `javac` is a compiler"))?;
        source.save(format!("server/{class}"), bytes)?;
    }
    let warm = [java.clone(), argv![server, WARM, &classes], entry.clone()].concat();
    Ok(Built {
        run: [java, argv![classes], entry].concat(),
        warm: Some(warm),
        ..Built::default()
    })
}

/// Saves a file under the name of its class. Our imports take no line, so the numbers stay the learner's.
fn save(source: &Source<'_>, file: &File<'_>) -> Result<OsString> {
    let (tokens, imports) = (
        file.tokens(),
        if source.call.is_some() { IMPORTS } else { "" },
    );
    let exit_calls = tokens
        .find(&["System", ".", "exit", "("])
        .filter(|&at| tokens.get(at.wrapping_sub(1)) != ".");
    let mut edits: Vec<_> = exit_calls.map(|at| (at..at + 1, WARM)).collect();
    let (end, after_package) = (end_of_package(&tokens), format!("; {imports}"));
    match end {
        0 => {}
        // A lone file needs no package, and its own may be one that Java forbids.
        _ if source.others.is_empty() => edits.push((0..end, imports)),
        _ => edits.push((end - 1..end, &after_package)),
    }
    let text = format!(
        "{}{}",
        if end == 0 { imports } else { "" },
        tokens.replacing(edits)
    );
    let path = match public_class(&tokens) {
        Some(class) => source.save(file.path.with_file_name(format!("{class}.java")), text),
        None if file.name == source.entry.name => source.save_entry("java", text),
        None => source.save(&file.path, text),
    };
    Ok(path?.into())
}

/// The index after the `package` statement, or 0 if there is none.
fn end_of_package(tokens: &Tokens<'_>) -> usize {
    tokens
        .find(&[";"])
        .next()
        .filter(|_| tokens.get(0) == "package")
        .map_or(0, |last| last + 1)
}

/// The public top-level class, which names the file.
fn public_class<'a>(tokens: &Tokens<'a>) -> Option<&'a str> {
    let (mut depth, mut is_public) = (0, false);
    for (index, token) in tokens.iter().enumerate() {
        match token {
            "{" => (depth, is_public) = (depth + 1, false),
            "}" => depth -= 1,
            "public" => is_public = depth == 0,
            "class" | "enum" | "interface" | "record" if is_public => {
                return Some(tokens.get(index + 1));
            }
            _ => {}
        }
    }
    None
}
