//! The paths of a learner's files, which are relative and have `/` between their folders.

/// The folders that hold a file, from its own to the outermost, which is called "".
pub fn folders_of(name: &str) -> impl Iterator<Item = &str> {
    name.rmatch_indices('/')
        .map(|(at, _)| &name[..at])
        .chain([""])
}

pub fn folder_of(name: &str) -> &str {
    name.rsplit_once('/').map_or("", |(folder, _)| folder)
}

pub fn base_name(name: &str) -> &str {
    name.rsplit_once('/').map_or(name, |(_, base)| base)
}

/// `None` if the path leads out of the outermost folder.
pub fn joined(folder: &str, path: &str) -> Option<String> {
    let mut steps = Vec::new();
    for step in folder.split('/').chain(path.split(['/', '\\'])) {
        match step {
            "" | "." => {}
            ".." => _ = steps.pop()?,
            _ => steps.push(step),
        }
    }
    Some(steps.join("/"))
}

/// Each of the `paths` in the first folder, then each in the second, and so on.
pub fn in_folders<'a>(folders: impl IntoIterator<Item = &'a str>, paths: &[String]) -> Vec<String> {
    let mut names = Vec::new();
    for folder in folders {
        names.extend(paths.iter().filter_map(|path| joined(folder, path)));
    }
    names
}

#[cfg(test)]
mod tests {
    use crate::Language;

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
            let all = (Language::of(name).unwrap().imports)(name, text);
            let firsts: Vec<_> = all
                .iter()
                .filter_map(|names| names.first().cloned())
                .collect();
            assert_eq!(firsts.join(" "), likeliest);
        }
    }
}
