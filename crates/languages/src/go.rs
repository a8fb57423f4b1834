//! Go.

use ladders::check::{Refusal, Run};

use super::source::{Argv, Built, Source, argv};
use super::tool::Tool;
use crate::error::Result;
use crate::portable::file::File;
use ladders_languages::manifest::module_path;

const COMPILER: Tool = Tool {
    names: &["go"],
    probe: Some((&["env", "GOROOT"], &["bin", "go"])),
    parts: &["pkg", "src", "go.env", "VERSION"],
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
const ROUNDS: usize = 6;

pub fn build(source: &Source<'_>) -> Result<Built> {
    let (go, folder) = (source.tool(&COMPILER)?, source.entry.folder());
    let mut command = argv![&go, "build", "-o", source.executable("solution")];
    command.push(source.save_entry("go", "")?.into());
    for file in source.others.iter().filter(|file| !file.is_named("go.mod")) {
        if file.folder() == folder {
            command.push(
                source
                    .save(&file.path, in_package_main(source, file))?
                    .into(),
            );
        } else {
            source.save(&file.path, &file.text)?;
        }
    }
    // The learner's own could fetch modules, or another toolchain.
    if let Some(manifest) = source.others.iter().find(|file| file.is_named("go.mod")) {
        let path = module_path(&manifest.text).unwrap_or("learner");
        source.run_in(Some(manifest.folder()), argv![&go, "mod", "init", path])?;
    }
    let save_main = |body: &str| {
        source.save(
            folder.join("main.driver.go"),
            format!("package main\nfunc main() {{ {body} }}\n"),
        )
    };
    if let Some(call) = source.call {
        command.extend(argv![
            source.save(
                folder.join("call.driver.go"),
                include_str!("../../../languages/src/go/driver.go")
            )?,
            save_main(&format!(
                "laddersDriver({}, \"{}\")",
                call.name(),
                call.types()
            ))?,
        ]);
    }
    let compiled = compile(source, &command)?;
    if compiled.succeeded() {
        return Ok(Built {
            run: argv![source.executable("solution")],
            ..Built::default()
        });
    }
    if source.call.is_some()
        && save_main("")
            .and_then(|_| compile(source, &command))?
            .succeeded()
    {
        return Err(Refusal::cannot_call().with_log(compiled.errors).into());
    }
    Err(source.does_not_compile(compiled))
}

/// Go refuses both a missing import and an unused one, so the compiler is asked what is wanted.
fn compile(source: &Source<'_>, command: &Argv) -> Result<Run> {
    let (mut text, mut rounds) = (in_package_main(source, source.entry), 0);
    loop {
        source.save_entry("go", &text)?;
        let run = source.run_in(Some(source.entry.folder()), command.clone())?;
        let is_about_it = |line: &&str| {
            let file = line
                .split(':')
                .next()
                .and_then(|path| path.rsplit(['/', '\\']).next());
            file.is_some_and(|name| source.entry.is_named(name))
        };
        let errors: String = run
            .errors
            .split_inclusive('\n')
            .filter(is_about_it)
            .collect();
        let fixed = fixed(&text, &errors, source.call.is_some());
        rounds += 1;
        if run.succeeded() || fixed == text || rounds == ROUNDS {
            return Ok(run);
        }
        text = fixed;
    }
}

/// A file in the package that can be run, less any demonstration. Its lines keep their numbers.
fn in_package_main(source: &Source<'_>, file: &File<'_>) -> String {
    let (tokens, mut edits) = (file.tokens(), Vec::new());
    if tokens.get(0) == "package" {
        edits.push((0..2 + usize::from(tokens.get(2) == ";"), ""));
    }
    let main = tokens
        .find(&["func", "main", "("])
        .filter(|_| source.call.is_some());
    // Only the entry's imports are mended, so another file keeps what uses them.
    edits.extend(main.map(|at| {
        if file.name == source.entry.name {
            (at..tokens.end_of_block(at), "")
        } else {
            (at + 1..at + 2, "_")
        }
    }));
    format!("{HEAD}{}", tokens.replacing(edits))
}

/// The text with what a judge would have supplied, going by the compiler's `errors`.
fn fixed(text: &str, errors: &str, is_function: bool) -> String {
    let is_undefined = |name: &str| errors.contains(&format!("undefined: {name}\n"));
    let mut lines: Vec<&str> = text[HEAD.len()..].split('\n').collect();
    let mut imports = Vec::new();
    if is_function {
        let needless = ["and not used", "no required module"];
        let about_imports = errors.lines().filter(|error| !error.contains("declared"));
        for error in about_imports.filter(|error| needless.iter().any(|sign| error.contains(sign)))
        {
            let number = error
                .split(':')
                .find_map(|piece| piece.parse::<usize>().ok());
            if let Some(line) = number.and_then(|number| lines.get_mut(number.wrapping_sub(1))) {
                *line = "";
            }
        }
        let wanted = PACKAGES
            .into_iter()
            .filter(|path| path.rsplit('/').next().is_some_and(is_undefined));
        imports.extend(wanted.map(|path| format!("import \"{path}\";")));
    }
    // A Go before 1.21 does not have these built in.
    let functions = [("min", "<"), ("max", ">")]
        .into_iter()
        .filter(|(name, _)| is_undefined(name));
    let functions = functions.map(|(name, better)| {
        format!(
            "\nfunc {name}[T ~int | ~int32 | ~int64](a T, rest ...T) T {{ \
             for _, b := range rest {{ if b {better} a {{ a = b }} }}; return a }}"
        )
    });
    [
        HEAD,
        &imports.concat(),
        &lines.join("\n"),
        &functions.collect::<String>(),
    ]
    .concat()
}
