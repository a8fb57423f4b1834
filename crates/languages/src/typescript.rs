//! TypeScript, which is JavaScript once Node.js has stripped its types. They are not checked.

use std::path::Path;

use crate::function::{Call, Case, Signature};
use crate::javascript::{self, JAVASCRIPT, MISSING_LIBRARY, NODE};
use crate::language::{Encoding, Excuse, Language};
use crate::paths::{folder_of, in_folders, joined};
use crate::source::{File, Source};
use crate::tokens::{Syntax, Tokens};
use crate::toolchain::{Check, Files, Plan, Probe, Tool, Toolchain, argv};

pub static TYPESCRIPT: Language = Language {
    name: "TypeScript",
    extensions: &["ts"],
    syntax: Syntax::like_c(&["\"", "'", "`"]),
    starter: ("solution.ts", include_str!("typescript/solution.ts")),
    stdin_markers: JAVASCRIPT.stdin_markers,
    excuses: &[
        MISSING_LIBRARY,
        Excuse {
            markers: &["is not defined in ES module scope"],
            predicate: "mixes two kinds of module, which only the TypeScript compiler allows",
            help: "use `import` and `export` alone, or `require` alone",
        },
        Excuse {
            markers: &[
                "does not provide an export named",
                "is not defined in module",
            ],
            predicate: "imports or exports something that is gone once the types are stripped",
            help: "if it is a type, write `import type` or `export type`",
        },
    ],
    cases: JAVASCRIPT.cases,
    is_definition,
    has_main: |_| true,
    declare,
    maps: Some(javascript::MAPS),
    reads_numbers: None,
    imports,
    exports: Language::functions,
    link: |_, _| {},
    manifest: None,
    build_files: &["gulpfile.ts"],
    builds_from_entry: false,
    encoding: Encoding::Utf8,
    toolchain: Toolchain::Interpreted(NODE_THAT_STRIPS, plans),
    known_program: "const seven: number = 7; console.log(seven)",
};

const NODE_THAT_STRIPS: Tool = Tool {
    oldest: Some("Node.js 22.18"),
    probe: Some(Probe {
        arguments: &["-p", "process.features.typescript ? process.execPath : ''"],
        program: |executable| Some(executable.into()),
    }),
    // They are about how we run it, and would stand in the report of a crash.
    environment: &[("NODE_NO_WARNINGS", "1")],
    ..NODE
};

fn is_definition(tokens: &Tokens<'_>, index: usize) -> bool {
    let has_a_result_type = tokens.before(index) != "?"
        && (tokens.after_parameters(index)).is_some_and(|after| tokens.get(after) == ":");
    has_a_result_type || javascript::is_definition(tokens, index)
}

fn declare(function: &Signature) -> String {
    let result = if function.gives_list() {
        "number[] | null"
    } else {
        "number"
    };
    let types = ["number", "number[]", "number[][]", "Map<number, number>"];
    let parameters = function.list(types, |name, kind| format!("{name}: {kind}"));
    let name = function.name(Case::Camel);
    format!("function {name}({parameters}): {result}")
}

/// The files that the TypeScript compiler would take an imported path for, likeliest first.
fn spellings(path: &str) -> [String; 4] {
    let stem = path.strip_suffix(".js").unwrap_or(path);
    [
        format!("{stem}.ts"),
        format!("{stem}/index.ts"),
        path.into(),
        format!("{path}.js"),
    ]
}

fn imports(name: &str, text: &str) -> Vec<Vec<String>> {
    javascript::relative_imports(&TYPESCRIPT.tokens(text))
        .into_iter()
        .map(|(_, path)| in_folders([folder_of(name)], &spellings(path)))
        .collect()
}

/// Stripping takes longer than a run, so the check does it to the entry once and for all.
fn plans(source: &Source, node: &Path) -> Vec<Plan> {
    // A copy is run only once, and is known to be well formed.
    let entry = source.entry_path(if source.is_copy { "ts" } else { "js" });
    let mut text = if source.others.is_empty() {
        without_exports(&source.entry.tokens())
    } else {
        for_node(source, &source.entry)
    };
    let is_script = !javascript::may_be_a_module(&TYPESCRIPT.tokens(&text));
    if let Some(call) = &source.call {
        text = javascript::with_prelude(text, call, &types_of(call, &source.entry.tokens()));
    }
    let (mut files, built) = javascript::start(source, node, entry.clone(), text, is_script);
    // With no type here, Node tells a module from a script by its text.
    files.push((source.path("package.json"), "{}".into()));
    let stripper = source.path("strip.cjs");
    let mut argv = argv![node, &stripper, entry];
    if !source.others.is_empty() {
        for file in source.files() {
            files.push((file.path.clone(), for_node(source, file).into()));
            if Language::of(&file.name) == Some(&TYPESCRIPT) {
                argv.push(file.path.clone().into());
            }
        }
    }
    if source.is_copy {
        return vec![Plan {
            check: None,
            files,
            built,
        }];
    }
    files.push((stripper, include_str!("typescript/strip.cjs").into()));
    vec![Plan {
        check: Some(Check { files, argv }),
        files: Files::new(),
        built,
    }]
}

/// The call's types, with the driver's digit for a plain object in place of a map's if the function
/// is declared to take `Record<number, number>` or `{ [from: number]: number }`.
fn types_of(call: &Call, tokens: &Tokens<'_>) -> String {
    let takes_objects = |name: usize| {
        let mut parameters = name..tokens.after_parameters(name).unwrap_or(name);
        parameters.any(|index| {
            tokens.before(index) == ":" && ["Record", "{"].contains(&tokens.get(index))
        })
    };
    let is_it = |&index: &usize| is_definition(tokens, index);
    if tokens.find(&[&call.name]).filter(is_it).any(takes_objects) {
        call.types.replace('3', "4")
    } else {
        call.types.clone()
    }
}

/// Nothing imports a lone file, and without its exports it may be a script, which starts sooner.
fn without_exports(tokens: &Tokens<'_>) -> String {
    let edit = |index: usize| match (tokens.get(index + 1), tokens.get(index + 2)) {
        ("{", _) => Some((index..tokens.end_of_block(index), "")),
        ("default", "function" | "class") => Some((index..index + 2, "")),
        ("default", _) => Some((index..index + 2, "const laddersDefault =")),
        ("function" | "class" | "const" | "let" | "var", _) => Some((index..index + 1, "")),
        _ => None,
    };
    tokens.replacing(tokens.find(&["export"]).filter_map(edit).collect())
}

/// A file's text with what Node needs and the compiler does not: each import has its file's full
/// name, and each type that is exported is a value too, since it may be imported as one.
fn for_node(source: &Source, file: &File) -> String {
    let tokens = file.tokens();
    let is_a_file = |path: &String| {
        let name = joined(folder_of(&file.name), path);
        source
            .files()
            .any(|other| Some(&other.name) == name.as_ref())
    };
    let mut full_paths = Vec::new();
    for (index, path) in javascript::relative_imports(&tokens) {
        let full = spellings(path).into_iter().find(is_a_file);
        full_paths.extend(full.map(|full| (index, tokens.get(index).replace(path, &full))));
    }
    let edits = full_paths
        .iter()
        .map(|(index, quoted)| (*index..index + 1, &**quoted));
    let mut text = tokens.replacing(edits.collect());
    for keyword in ["interface", "type"] {
        for index in tokens.find(&["export", keyword]) {
            let name = tokens.get(index + 2);
            let is_a_value = ["class", "const", "function"]
                .iter()
                .any(|keyword| tokens.has(&[keyword, name]));
            if name.starts_with(char::is_alphabetic) && !is_a_value {
                text.extend(["\nexport var ", name, ";"]);
            }
        }
    }
    text
}
