//! The one thing that is read from a learner's build file: the name by which the program imports itself.

/// From a `Cargo.toml`.
pub fn crate_name(manifest: &str) -> Option<String> {
    let section = ["[lib]", "[package]"]
        .iter()
        .filter_map(|it| manifest.split(it).nth(1));
    let mut lines = section.flat_map(|it| it.lines().take_while(|line| !line.starts_with('[')));
    let (_, value) =
        lines.find_map(|it| it.split_once('=').filter(|(key, _)| key.trim() == "name"))?;
    Some(value.split(['"', '\'']).nth(1)?.replace('-', "_"))
}

/// From a `go.mod`.
pub fn module_path(manifest: &str) -> Option<&str> {
    let line = manifest
        .lines()
        .find_map(|line| line.trim().strip_prefix("module "))?;
    let path = line.split_whitespace().next()?.trim_matches('"');
    path.starts_with(char::is_alphanumeric).then_some(path)
}
