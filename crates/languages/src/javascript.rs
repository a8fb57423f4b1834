//! JavaScript, under Node.js.

use std::path::{Path, PathBuf};

use crate::function::{Call, Case, Signature};
use crate::language::{Encoding, Excuse, Language, Maps};
use crate::paths::{folder_of, in_folders};
use crate::source::Source;
use crate::tokens::{Syntax, Tokens};
use crate::toolchain::{Built, Check, Files, Plan, Probe, Tool, Toolchain, argv};

/// JavaScript, as a script or as a module.
pub static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    syntax: Syntax::like_c(&["\"", "'", "`"]),
    starter: ("solution.js", include_str!("javascript/solution.js")),
    stdin_markers: &["stdin", "readfilesync", "readsync"],
    excuses: &[MISSING_LIBRARY],
    cases: &[Case::Camel, Case::Snake],
    is_definition,
    has_main: |_| true,
    declare,
    maps: Some(MAPS),
    reads_numbers: None,
    imports,
    exports: Language::functions,
    link: |_, _| {},
    manifest: None,
    build_files: &["gulpfile.js"],
    builds_from_entry: false,
    encoding: Encoding::Utf8,
    toolchain: Toolchain::Interpreted(NODE, plans),
    known_program: "console.log(7)",
};

pub(crate) const MAPS: Maps = Maps {
    description: "a Map from each start to its end, not an object",
    brackets: ("new Map([", "])"),
    pair: |from, to| format!("[{from}, {to}]"),
};

pub(crate) const MISSING_LIBRARY: Excuse = Excuse::missing_library(&[
    "Cannot find module",
    "Cannot find package",
    "PriorityQueue is not defined",
    ": Deque is not defined",
    ": _ is not defined",
]);

pub(crate) const NODE: Tool = Tool {
    probe: Some(Probe {
        arguments: &["-p", "process.execPath"],
        program: |executable| Some(executable.into()),
    }),
    // conda's reads this as it starts.
    needs: &["ssl/openssl.cnf"],
    ..Tool::plain(&["node", "nodejs"])
};

pub(crate) fn is_definition(tokens: &Tokens<'_>, index: usize) -> bool {
    let is_assigned = tokens.get(index + 1) == "=";
    tokens.has_body(index) || is_assigned && ["(", "function"].contains(&tokens.get(index + 2))
}

fn declare(function: &Signature) -> String {
    format!(
        "function {}({})",
        function.name(Case::Camel),
        function.untyped_list()
    )
}

fn imports(name: &str, text: &str) -> Vec<Vec<String>> {
    let candidates = |(_, path)| {
        let endings = ["", ".js", ".cjs", ".json", "/index.js"];
        let paths = endings.map(|ending| format!("{path}{ending}"));
        in_folders([folder_of(name)], &paths)
    };
    let imported = relative_imports(&JAVASCRIPT.tokens(text));
    imported.into_iter().map(candidates).collect()
}

/// Each relative path that is imported, with the index of its token.
pub(crate) fn relative_imports<'a>(tokens: &Tokens<'a>) -> Vec<(usize, &'a str)> {
    let mut imports = Vec::new();
    for lead in [
        &["require", "("][..],
        &["import", "("],
        &["import"],
        &["from"],
    ] {
        for index in tokens.find(lead).map(|first| first + lead.len()) {
            let path = tokens.string(index).filter(|path| path.starts_with('.'));
            imports.extend(path.map(|path| (index, path)));
        }
    }
    imports
}

pub(crate) fn may_be_a_module(tokens: &Tokens<'_>) -> bool {
    ["import", "export", "await"]
        .iter()
        .any(|word| tokens.has(&[word]))
}

/// The extension says what kind of module it is, whatever `package.json` lies above the folder.
fn plans(source: &Source, node: &Path) -> Vec<Plan> {
    vec![plan(source, node, "cjs"), plan(source, node, "mjs")]
}

fn plan(source: &Source, node: &Path, extension: &str) -> Plan {
    let entry = source.entry_path(extension);
    let text = &source.entry.text;
    // A copy differs only in its numbers, and if its source was no module, nor is it.
    let check = (!source.is_copy || may_be_a_module(&source.entry.tokens())).then(|| Check {
        files: vec![(entry.clone(), text.clone().into())],
        argv: argv![node, "--check", &entry],
    });
    let text = match &source.call {
        Some(call) => with_prelude(text.clone(), call, &call.types),
        None => text.clone(),
    };
    let (mut files, built) = start(source, node, entry, text, extension == "cjs");
    if !source.others.is_empty() {
        files.extend(source.importable_files());
        files.push((source.path("package.json"), package_json(source).into()));
    }
    Plan {
        check,
        files,
        built,
    }
}

/// The `entry` with this `text` and what else starts it, and the commands that do.
pub(crate) fn start(
    source: &Source,
    node: &Path,
    entry: PathBuf,
    text: String,
    is_script: bool,
) -> (Files, Built) {
    let mut files = Files::new();
    let mut built = Built {
        run: argv![node, &entry],
        ..Built::default()
    };
    let server = source.path("warm.cjs");
    let mut warm = argv![node, &server];
    if source.call.is_some() {
        let driver = source.path("driver.cjs");
        built.run = argv![node, "--require", &driver, &entry];
        warm.push(driver.clone().into());
        files.push((driver, include_str!("javascript/driver.cjs").into()));
    }
    // The server would keep any other module from one run to the next.
    if cfg!(unix) && is_script && source.others.is_empty() {
        warm.push(entry.clone().into());
        built.warm = Some(warm);
        files.push((server, include_str!("javascript/warm.cjs").into()));
    }
    files.push((entry, text.into()));
    (files, built)
}

/// Tells Node what kind of module the files that end in `.js` are.
fn package_json(source: &Source) -> String {
    let has_exports = source
        .files()
        .filter(|file| file.path.extension() == Some("js".as_ref()))
        .any(|file| file.tokens().has(&["export"]));
    let kind = if has_exports { "module" } else { "commonjs" };
    format!(r#"{{"type": "{kind}"}}"#)
}

/// Begins a source, on its first line, by telling the driver where the function may be.
pub(crate) fn with_prelude(mut text: String, call: &Call, types: &str) -> String {
    if text.starts_with("#!") {
        text.replace_range(..2, "//");
    }
    let name = &call.name;
    let class = call.scopes.last().map_or("Solution", String::as_str);
    format!(
        "laddersDriver('{name}', '{types}', [() => new {class}(), () => {class}, () => ({{ {name} }}), () => module.exports]);{text}"
    )
}
