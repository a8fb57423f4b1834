//! Python 3.

use std::path::Path;

use crate::function::{Case, Signature};
use crate::language::{Encoding, Excuse, Language, Maps};
use crate::paths::{folders_of, in_folders};
use crate::source::Source;
use crate::tokens::Syntax;
use crate::toolchain::{Built, Check, Plan, Probe, Tool, Toolchain, argv};

/// Python 3, also in a notebook.
pub static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py", "ipynb"],
    syntax: Syntax {
        line_comment: "#",
        block_comment: None,
        quotes: &["\"\"\"", "'''", "\"", "'"],
        body: (":", ""),
        has_escapes_in_comments: false,
    },
    starter: ("solution.py", include_str!("python/solution.py")),
    stdin_markers: &[
        " input ",
        "raw_input",
        "stdin",
        "open ( 0",
        "read ( 0",
        "fileinput",
    ],
    excuses: &[
        Excuse::missing_library(&["ModuleNotFoundError", "NameError: name 'Sorted"]),
        Excuse {
            markers: &[
                "'dict' object has no attribute 'iter",
                "'dict' object has no attribute 'has_key'",
                "'sys' has no attribute 'maxint'",
            ],
            predicate: "is written in Python 2",
            help: "port it to Python 3",
        },
    ],
    cases: &[Case::Camel, Case::Snake],
    is_definition: |tokens, index| tokens.before(index) == "def",
    has_main: |_| true,
    declare,
    maps: Some(Maps {
        description: "a dict from each start to its end",
        brackets: ("{", "}"),
        pair: |from, to| format!("{from}: {to}"),
    }),
    reads_numbers: None,
    imports,
    exports: Language::functions,
    link: |_, _| {},
    manifest: None,
    build_files: &["setup.py", "conftest.py", "noxfile.py"],
    builds_from_entry: false,
    encoding: Encoding::Declared(coding_comment),
    toolchain: Toolchain::Interpreted(INTERPRETER, plans),
    known_program: "print(7)",
};

/// The source of the module that records a program's numbers.
pub const PYTHON_WATCHER: &str = include_str!("python/watch.py");

const INTERPRETER: Tool = Tool {
    probe: Some(Probe {
        arguments: &[
            "-c",
            "import sys; sys.stdout.buffer.write(sys.executable.encode())",
        ],
        program: |executable| Some(executable.into()),
    }),
    ..Tool::plain(&["python3", "python", "py"])
};

/// The online judges keep their camel case.
fn declare(function: &Signature) -> String {
    let case = if function.gives_list() {
        Case::Snake
    } else {
        Case::Camel
    };
    format!("def {}({})", function.name(case), function.untyped_list())
}

fn imports(name: &str, text: &str) -> Vec<Vec<String>> {
    let candidates = |module: String| {
        let path = module.trim_start_matches('.');
        // The first dot stands for the file's own folder.
        let levels_up = (module.len() - path.len()).saturating_sub(1);
        let path = path.replace('.', "/");
        let paths = [
            format!("{path}.py"),
            format!("{path}/__init__.py"),
            format!("src/{path}.py"),
        ];
        in_folders(folders_of(name).skip(levels_up), &paths)
    };
    modules(text).into_iter().map(candidates).collect()
}

/// Each dotted name that an import may load, with every package on the way to it.
fn modules(text: &str) -> Vec<String> {
    let mut modules = Vec::new();
    let mut statements = text
        .split(['\n', ';'])
        .filter_map(|line| line.split('#').next())
        .map(str::trim);
    while let Some(statement) = statements.next() {
        let from_import = statement
            .strip_prefix("from ")
            .and_then(|rest| rest.split_once("import"));
        let (from, mut names) = match from_import {
            Some((from, names)) => (from.trim(), names.to_owned()),
            None => (
                "",
                statement.strip_prefix("import ").unwrap_or("").to_owned(),
            ),
        };
        while names.contains('(')
            && !names.ends_with(')')
            && let Some(more) = statements.next()
        {
            names = names + " " + more;
        }
        // Of `a as b`, only the first word is a module.
        let names = names
            .split([',', '(', ')'])
            .filter_map(|name| name.split_whitespace().next());
        let is_only_dots = from.ends_with('.');
        for name in names.chain(is_only_dots.then_some("__init__")) {
            let dot = if from.is_empty() || is_only_dots {
                ""
            } else {
                "."
            };
            let module = format!("{from}{dot}{name}");
            for (end, _) in module.match_indices('.') {
                if module[..end].contains(|c| c != '.') {
                    modules.push(module[..end].into());
                }
            }
            modules.push(module);
        }
    }
    modules
}

/// The comment that declares an encoding other than UTF-8, by PEP 263.
fn coding_comment(text: &str) -> Option<&str> {
    let is_comment = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
    text.lines().take(2).take_while(is_comment).find(|comment| {
        let name = comment
            .split("coding")
            .skip(1)
            .find_map(|rest| rest.strip_prefix([':', '=']));
        let name = name.unwrap_or("").trim_start().to_lowercase();
        name.starts_with(char::is_alphanumeric) && !name.replace(['-', '_'], "").starts_with("utf8")
    })
}

fn plans(source: &Source, python: &Path) -> Vec<Plan> {
    let entry = source.entry_path("py");
    let mut files = source.importable_files();
    files.insert(0, (entry.clone(), source.entry.contents().into()));

    let check = (!source.is_copy).then(|| {
        let mut files = files.clone();
        files.insert(
            0,
            (source.path("vet.py"), include_str!("python/vet.py").into()),
        );
        let mut argv = argv![python];
        argv.extend(files.iter().map(|(path, _)| path.into()));
        Check { files, argv }
    });

    let driver = source.path("driver.py");
    files.push((driver.clone(), include_str!("python/driver.py").into()));
    let script = match &source.call {
        Some(call) => argv![driver, entry, &call.name, &call.types],
        None if source.others.is_empty() => argv![entry],
        None => argv![driver, entry],
    };
    let mut warm = None;
    // Windows and the browser have no fork, and copies can share a server only for one file.
    if cfg!(unix) && (!source.is_copy || source.others.is_empty()) {
        let server = source.path("warm.py");
        warm = Some([argv![python, &server], script.clone()].concat());
        files.push((server, include_str!("python/warm.py").into()));
    }
    let recorder = source.path("watch.py");
    let watched = Some([argv![python, &recorder], script.clone()].concat());
    files.push((recorder, PYTHON_WATCHER.into()));
    let run = [argv![python], script].concat();
    vec![Plan {
        check,
        files,
        built: Built {
            run,
            warm,
            watched,
            ..Built::default()
        },
    }]
}
