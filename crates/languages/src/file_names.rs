//! What the name of a file says of it.

use crate::{LANGUAGES, Language};

/// Whether a file's name ends in a dot and this, in any letter case.
pub fn has_ending(name: &str, wanted: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, ending)| ending.eq_ignore_ascii_case(wanted))
}

/// Whether a file is a header of C or C++, which is no program by itself.
pub fn is_header(name: &str) -> bool {
    ["h", "hpp", "hh", "hxx", "tpp"]
        .iter()
        .any(|ending| has_ending(name, ending))
}

/// A source's name without the `.txt` that an editor or a platform has added.
pub fn without_txt(name: &str) -> &str {
    if let Some((stem, _)) = name.rsplit_once('.')
        && has_ending(name, "txt")
        && (Language::of(stem).is_some() || is_header(stem))
    {
        return stem;
    }
    name
}

/// The usual extension of each language, and a notebook's, for a message.
pub fn extensions() -> String {
    let usual: Vec<&str> = LANGUAGES
        .iter()
        .map(|language| language.extensions[0])
        .collect();
    format!(".{} .ipynb", usual.join(" ."))
}
