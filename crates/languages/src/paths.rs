//! The files that a source asks for by name.

use ladders_languages::language::Language;
use ladders_languages::tokens::Tokens;

/// For each import of the file called `name`, the names that it may stand for, likeliest first.
/// Java and Go find their files by what is in them, so they have none.
pub fn imports(name: &str, text: &str, language: Language) -> Vec<Vec<String>> {
    let tokens = Tokens::of(text, &language.syntax());
    let upwards = |skipped: usize, paths: &[String]| -> Vec<String> {
        let in_it = |folder| paths.iter().filter_map(move |path| joined(folder, path));
        folders_of(name).skip(skipped).flat_map(in_it).collect()
    };
    let string = |at: usize| {
        tokens
            .get(at)
            .strip_prefix(['"', '\''])?
            .strip_suffix(['"', '\''])
    };
    match language {
        Language::Python => {
            let candidates = |module: String| {
                let path = module.trim_start_matches('.');
                let (level, path) = (module.len() - path.len(), path.replace('.', "/"));
                let paths = [
                    format!("{path}.py"),
                    format!("{path}/__init__.py"),
                    format!("src/{path}.py"),
                ];
                upwards(level.saturating_sub(1), &paths)
            };
            python_modules(text).into_iter().map(candidates).collect()
        }
        Language::JavaScript => {
            let leads = [
                &["require", "("][..],
                &["import", "("],
                &["import"],
                &["from"],
            ];
            let after = |lead: &'static [&str]| tokens.find(lead).map(|at| at + lead.len());
            let paths = leads.into_iter().flat_map(after).filter_map(string);
            let folder = folders_of(name).next().unwrap_or("");
            let candidates = |path: &str| {
                let endings = ["", ".js", ".cjs", ".json", "/index.js"].into_iter();
                endings
                    .filter_map(|ending| joined(folder, &format!("{path}{ending}")))
                    .collect()
            };
            paths
                .filter(|path| path.starts_with('.'))
                .map(candidates)
                .collect()
        }
        Language::C | Language::Cpp => {
            let paths = text.lines().filter_map(|line| {
                let rest = line
                    .trim()
                    .strip_prefix('#')?
                    .trim()
                    .strip_prefix("include")?;
                rest.split(['"', '<', '>']).nth(1)
            });
            let places = |path| ["", "include/", "inc/", "src/"].map(|it| format!("{it}{path}"));
            paths.map(|path| upwards(0, &places(path))).collect()
        }
        Language::Rust => {
            let modules = tokens.find(&["mod"]).filter(|at| tokens.get(at + 2) == ";");
            let folders = [
                name.trim_end_matches(".rs"),
                folders_of(name).next().unwrap_or(""),
            ];
            let candidates = |module: &str| {
                let paths = [format!("{module}.rs"), format!("{module}/mod.rs")];
                let in_it = |folder| paths.iter().filter_map(move |path| joined(folder, path));
                folders.into_iter().flat_map(in_it).collect()
            };
            modules.map(|at| candidates(tokens.get(at + 1))).collect()
        }
        Language::Java | Language::Go => Vec::new(),
    }
}

/// The top-level classes of a Java source, by which other files find it.
pub fn java_classes(text: &str) -> Vec<String> {
    let (tokens, mut depth) = (Tokens::of(text, &Language::Java.syntax()), 0);
    let declarations = tokens.iter().enumerate().filter(|&(_, token)| {
        depth += i32::from(token == "{") - i32::from(token == "}");
        depth == 0 && ["class", "interface", "enum", "record"].contains(&token)
    });
    declarations
        .map(|(at, _)| tokens.get(at + 1).into())
        .collect()
}

/// Each dotted name that an import may load, with every package on the way to it.
fn python_modules(text: &str) -> Vec<String> {
    let (mut modules, mut lines) = (Vec::new(), text.split(['\n', ';']));
    let mut code = || Some(lines.next()?.split('#').next()?.trim());
    while let Some(line) = code() {
        let (from, names) = match line
            .strip_prefix("from ")
            .and_then(|it| it.split_once("import"))
        {
            Some((from, names)) => (from.trim(), names),
            None => ("", line.strip_prefix("import ").unwrap_or("")),
        };
        let mut names = names.to_owned();
        while names.contains('(')
            && !names.ends_with(')')
            && let Some(more) = code()
        {
            names = names + " " + more;
        }
        let names = names
            .split([',', '(', ')'])
            .filter_map(|it| it.split_whitespace().next());
        for name in names.chain(from.ends_with('.').then_some("__init__")) {
            let dot = if from.is_empty() || from.ends_with('.') {
                ""
            } else {
                "."
            };
            let module = format!("{from}{dot}{name}");
            let packages = module.match_indices('.').map(|(at, _)| &module[..at]);
            modules.extend(
                packages
                    .filter(|it| it.contains(|c| c != '.'))
                    .map(String::from),
            );
            modules.push(module);
        }
    }
    modules
}

/// The folders that hold a file, from its own to the outermost, which is called "".
pub fn folders_of(name: &str) -> impl Iterator<Item = &str> {
    name.rmatch_indices('/')
        .map(|(at, _)| &name[..at])
        .chain([""])
}

/// `None` if the path leads out of the outermost folder.
pub fn joined(folder: &str, path: &str) -> Option<String> {
    let mut steps = Vec::new();
    for step in folder.split('/').chain(path.split(['/', '\\'])) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()?),
            _ => steps.push(step),
        }
    }
    Some(steps.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_leads_to_the_nearest_file_and_never_out() {
        for (name, text, likeliest) in [
            (
                "a/m.py",
                "import b.c as d, e  # f",
                "a/b.py a/b/c.py a/e.py",
            ),
            (
                "a/m.py",
                "from .. import (\n  b,  # c\n  d)\nimportant = 1",
                "b.py d.py __init__.py",
            ),
            (
                "a/m.js",
                "require('fs'); import b from \"../b.js\"; require('../../c')",
                "b.js",
            ),
            (
                "a/m.c",
                "#include <b/b.h>\n#include \"../c.h\"",
                "a/b/b.h c.h",
            ),
            ("a/m.rs", "mod b; mod tests {}", "a/m/b.rs"),
        ] {
            let all = imports(name, text, Language::of(name).unwrap());
            let firsts: Vec<_> = all.iter().filter_map(|it| it.first().cloned()).collect();
            assert_eq!(firsts.join(" "), likeliest);
        }
    }
}
