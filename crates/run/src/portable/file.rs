//! One file of a learner's program, as its compiler should get it.

use std::path::{Path, PathBuf};

use ladders_languages::language::Language;
use ladders_languages::tokens::Tokens;
use ladders_text::encoding::{decode, with_unix_lines};

pub struct File<'a> {
    pub name: &'a str,
    /// Where a copy goes that keeps its name.
    pub path: PathBuf,
    pub text: String,
    /// The file as it is, if its compiler can read that.
    bytes: Option<&'a [u8]>,
    /// The encoding that was guessed, if the compiler gets the `text`.
    pub guessed: Option<String>,
    language: Language,
}

impl<'a> File<'a> {
    pub fn new(name: &'a str, bytes: &'a [u8], language: Language, path: PathBuf) -> Self {
        let decoded = decode(bytes);
        let mut text = with_unix_lines(&decoded.text);
        let declared = declaration(&text).filter(|_| language == Language::Python);
        let takes_bytes = !decoded.is_utf_16()
            && (matches!(language, Language::C | Language::Cpp) || declared.is_some());
        if let Some(comment) = declared {
            text = text.replacen(comment, "", 1);
        }
        let guessed = decoded.legacy_name().filter(|_| !takes_bytes);
        Self {
            name,
            path,
            text,
            bytes: takes_bytes.then_some(bytes),
            guessed,
            language,
        }
    }

    /// What to compile, where nothing in it is changed.
    pub fn contents(&self) -> &[u8] {
        self.bytes.unwrap_or(self.text.as_bytes())
    }

    pub fn tokens(&self) -> Tokens<'_> {
        Tokens::of(&self.text, &self.language.syntax())
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().expect("it is in the workspace")
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.path.ends_with(name)
    }
}

/// The comment that declares an encoding other than UTF-8, by PEP 263.
fn declaration(text: &str) -> Option<&str> {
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
