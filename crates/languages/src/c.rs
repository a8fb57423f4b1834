//! C and C++, which share their compilers.

use std::collections::BTreeSet;
use std::path::PathBuf;

use ladders::check::Call;
use ladders::format::Format;

use super::source::{Argv, Built, Source, argument_types, argv, gives_list};
use super::tool::Tool;
use crate::error::Result;
use crate::portable::file::File;
use ladders_languages::language::Language;

/// How a driver includes the entry, whose own `main` may be a demonstration.
fn included(source: &Source<'_>, extension: &str) -> String {
    let stem = &source.workspace.stem;
    format!("#define main learners_main\n#include \"{stem}.{extension}\"\n#undef main\n")
}

fn save_entry(source: &Source<'_>, extension: &str) -> Result<[PathBuf; 2]> {
    let path = source.save_entry(extension, source.entry.contents())?;
    Ok([path.clone(), path])
}

/// The arguments that find the learner's headers, and that compile the other sources.
fn other_files(source: &Source<'_>) -> Result<Argv> {
    source.save_all()?;
    let work = source.workspace.work();
    let folders = source.files().flat_map(|file| file.folder().ancestors());
    let folders: BTreeSet<_> = folders.filter(|folder| folder.starts_with(&work)).collect();
    let mut arguments: Argv = folders
        .into_iter()
        .flat_map(|it| argv!["-iquote", it, "-idirafter", it])
        .collect();
    let mut included = Vec::new();
    for tokens in source.files().map(File::tokens) {
        let names = tokens
            .find(&["#", "include"])
            .map(|at| tokens.get(at + 2).trim_matches('"'));
        included.extend(names.filter_map(|name| name.rsplit('/').next()));
    }
    let is_apart = |file: &&File<'_>| {
        Language::of(file.name).is_some() && !included.iter().any(|name| file.is_named(name))
    };
    arguments.extend(
        source
            .others
            .iter()
            .filter(is_apart)
            .map(|file| (&file.path).into()),
    );
    Ok(arguments)
}

pub fn build_cpp(source: &Source<'_>) -> Result<Built> {
    source.save(
        "fallback/bits/stdc++.h",
        include_str!("../../../languages/src/cpp/stdc++.h"),
    )?;
    let mut files = save_entry(source, "cpp")?;
    if let Some(call) = source.call {
        let name = call.name();
        source.save(
            "driver.hpp",
            include_str!("../../../languages/src/cpp/driver.hpp"),
        )?;
        let has = |run: &[&str]| source.files().any(|file| file.tokens().has(run));
        let declares = |class| ["class", "struct"].iter().any(|word| has(&[word, class]));
        // InterviewBit declares the class, and a submission only defines its method.
        let (class, scopes) = if has(&["Solution", ":", ":", name]) && !declares("Solution") {
            (
                format!("struct Solution {{ {}; }};\n", cpp_declaration(call)),
                vec!["Solution"],
            )
        } else {
            (
                String::new(),
                call.scopes().iter().map(String::as_str).collect(),
            )
        };
        let alone = format!(
            "#include \"driver.hpp\"\n{class}{}",
            included(source, "cpp")
        );
        let callee = match scopes.last() {
            Some(last) if declares(last) || !class.is_empty() => {
                format!("(new {}())->{name}", scopes.join("::"))
            }
            _ => format!("{}::{name}", scopes.join("::")),
        };
        files = [
            source.save("driver.cpp", &(alone.clone() + &cpp_main(call, &callee)))?,
            source.save("alone.cpp", &alone)?,
        ];
    }
    // What a standard takes away, such as a global named `data`, is the last thing to try.
    let mut standards = vec!["17", "20", "2b", "14"];
    standards.swap(0, usize::from(source.judge == Format::Leetcode));
    let compiler = argv![
        source.tool(&Tool::plain(&["g++", "clang++"]))?,
        "-w",
        "-idirafter",
        source.workspace.folder.join("fallback")
    ];
    let describe = |standard: &str| format!("C++{}", standard.replace("2b", "23"));
    build(
        source,
        &compiler,
        files.map(Into::into),
        ("gnu++", &standards, describe),
    )
}

fn cpp_declaration(call: &Call) -> String {
    let types = [
        "int",
        "vector<int>&",
        "vector<vector<int>>&",
        "const map<int, int>&",
    ];
    let gives = if gives_list(call) {
        "vector<int>"
    } else {
        "int"
    };
    format!(
        "{gives} {}({})",
        call.name(),
        argument_types(call, types).join(", ")
    )
}

fn cpp_main(call: &Call, callee: &str) -> String {
    format!(
        "signed main() {{ ladders_driver::run<ladders_driver::{}>([](auto&... arguments) {{ return {callee}(arguments...); }}); }}\n",
        argument_types(call, ["Number", "List", "Table", "Map"]).join(", ladders_driver::")
    )
}

pub fn build_c(source: &Source<'_>) -> Result<Built> {
    let mut files = save_entry(source, "c")?;
    if let Some(call) = source.call {
        source.save(
            "driver.h",
            include_str!("../../../languages/src/c/driver.h"),
        )?;
        let alone = format!("#include \"driver.h\"\n{}", included(source, "c"));
        let (name, codes) = (
            call.name(),
            argument_types(call, ["0", "1", "2", "3"]).join(", "),
        );
        let fields = argument_types(call, ["first", "list", "table", "table"])
            .into_iter()
            .enumerate();
        let arguments: Vec<String> = fields
            .map(|(index, field)| format!("ladders_values[{index}].{field}"))
            .collect();
        // C only warns of an argument of the wrong type, and the crash would not be the learner's.
        let main = format!(
            "#pragma GCC diagnostic error \"-Wincompatible-pointer-types\"\n\
             #pragma GCC diagnostic error \"-Wint-conversion\"\n\
             signed main(void) {{ LADDERS_RUN({name}({}), {codes}) }}\n",
            arguments.join(", ")
        );
        files = [
            source.save("driver.c", &(alone.clone() + &main))?,
            source.save("alone.c", &alone)?,
        ];
    }
    // New compilers reject what the judges' accept.
    let lenient = [
        "implicit-function-declaration",
        "implicit-int",
        "int-conversion",
        "incompatible-pointer-types",
    ];
    let mut compiler = argv![source.tool(&Tool::plain(&["gcc", "clang", "cc"]))?];
    compiler.extend(lenient.map(|warning| format!("-Wno-{warning}").into()));
    build(
        source,
        &compiler,
        files.map(Into::into),
        ("gnu", &["11", "2x"], |standard| {
            format!("C{}", standard.replace("2x", "23"))
        }),
    )
}

/// The macros that a judge defines.
fn macros(judge: Format) -> &'static [&'static str] {
    match judge {
        Format::Exercise => &[],
        Format::Boj => &["ONLINE_JUDGE", "BOJ"],
        _ => &["ONLINE_JUDGE"],
    }
}

/// The start of a standard's name, the standards to try, and how people know each.
type Standards<'a> = (&'a str, &'a [&'a str], fn(&str) -> String);

/// Compiles `whole`. `alone` is the same without the driver's call.
fn build(
    source: &Source<'_>,
    compiler: &Argv,
    [whole, alone]: [std::ffi::OsString; 2],
    (dialect, standards, describe): Standards<'_>,
) -> Result<Built> {
    let [program, sanitized] = ["solution", "sanitized"].map(|name| source.executable(name));
    let others = other_files(source)?;
    let command = |standard: &str, rest: Argv| {
        let macros = macros(source.judge)
            .iter()
            .map(|name| format!("-D{name}").into())
            .collect();
        [
            compiler.clone(),
            argv![format!("-std={dialect}{standard}")],
            macros,
            others.clone(),
            rest,
        ]
        .concat()
    };
    let compile = |standard: &str| {
        let plain = || {
            source.run(command(
                standard,
                argv!["-O2", "-o", &program, &whole, "-lm"],
            ))
        };
        if source.is_copy {
            return plain();
        }
        let (plain, _) = source.machine.join(
            plain,
            // Unoptimised, so that no access is left out. It fails where there is no sanitizer.
            || {
                source.run(command(
                    standard,
                    argv!["-g1", "-fsanitize=address", "-o", &sanitized, &whole, "-lm"],
                ))
            },
        );
        plain
    };
    let check_alone = |standard: &str| command(standard, argv!["-fsyntax-only", &alone]);
    let note = source.compile_under(standards, describe, compile, check_alone)?;
    let sanitized = sanitized.exists().then(|| argv![sanitized]);
    Ok(Built {
        run: argv![program],
        sanitized,
        note,
        warm: None,
    })
}
