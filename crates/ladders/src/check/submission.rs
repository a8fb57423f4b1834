//! The files of one program.

use std::sync::Arc;

use ladders_languages::{Language, Links, Unit, is_header};
use ladders_text::encoding::{decode, with_unix_lines};

use super::notebook;
use super::refusal::Refusal;

const MAX_BYTES: usize = 4 << 20;

/// The files of one program, as names and bytes. It is cheap to clone.
///
/// Where there are several, their names are relative, with `/` between folders. A notebook becomes
/// the Python of its code cells.
///
/// ```
/// let submission = ladders::check::Submission::new("main.py", "import search")
///     .with_file("search.py", "print(input())");
/// assert_eq!(submission.entry().0, "main.py");
/// assert_eq!(submission.files().count(), 2);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Submission {
    /// The entry first.
    files: Vec<(String, Arc<[u8]>)>,
}

impl Submission {
    /// A program whose entry is this file. The extension of `name` gives the language.
    pub fn new(name: impl Into<String>, bytes: impl AsRef<[u8]>) -> Self {
        Self { files: Vec::new() }.with_file(name, bytes)
    }

    /// Adds a file, in place of any that has its name.
    pub fn with_file(mut self, name: impl Into<String>, bytes: impl AsRef<[u8]>) -> Self {
        let name = name.into();
        let mut bytes = Arc::from(bytes.as_ref());
        // One that cannot be read is refused when it is checked.
        if notebook::is_notebook(&name)
            && let Ok(script) = notebook::script(&bytes)
        {
            bytes = script.into_bytes().into();
        }
        match self.files.iter_mut().find(|(other, _)| *other == name) {
            Some((_, old)) => *old = bytes,
            None => self.files.push((name, bytes)),
        }
        self
    }

    /// Adds the files that its Python or JavaScript imports, and those that they do. `read` gives
    /// the bytes of a file, if there is one of that name.
    pub fn with_imports(mut self, mut read: impl FnMut(&str) -> Option<Vec<u8>>) -> Self {
        let language = Language::of(self.entry().0).filter(|language| language.is_interpreted());
        let Some(language) = language else {
            return self;
        };
        let mut done = 0;
        while let Some((name, bytes)) = self.files.get(done) {
            for candidates in (language.imports)(name, &text(bytes)) {
                for candidate in candidates {
                    if self.files().any(|(name, _)| name == candidate) {
                        break;
                    }
                    if let Some(bytes) = read(&candidate) {
                        self = self.with_file(candidate, bytes);
                        break;
                    }
                }
            }
            done += 1;
        }
        self
    }

    /// The name and the bytes of the file that is run, or whose function is called.
    #[must_use]
    pub fn entry(&self) -> (&str, &[u8]) {
        (&self.files[0].0, &self.files[0].1)
    }

    /// Each file's name and bytes, the entry first.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files
            .iter()
            .map(|(name, bytes)| (name.as_str(), &**bytes))
    }

    pub(crate) fn size(&self) -> usize {
        self.files().map(|(_, bytes)| bytes.len()).sum()
    }

    pub(crate) fn require_small(&self) -> Result<(), Refusal> {
        if self.size() > MAX_BYTES {
            let help = "give the file that you would submit";
            return Err(Refusal::about(
                self.entry().0,
                "is past the limit of 4 MiB",
                help,
            ));
        }
        Ok(())
    }

    /// The entry's text.
    pub(crate) fn text(&self) -> String {
        text(self.entry().1)
    }

    /// The name and the text of each file that is code in this language, the entry first.
    pub(crate) fn sources(
        &self,
        language: &'static Language,
    ) -> impl Iterator<Item = (&str, String)> {
        let is_code = move |name: &str| Language::of(name) == Some(language) || is_header(name);
        self.files()
            .filter(move |(name, _)| is_code(name))
            .map(|(name, bytes)| (name, text(bytes)))
    }

    /// The program that is built to call a function in the file of this name. What only a
    /// demonstration needs is left out, since it may not compile here.
    pub(super) fn entered_at(&self, entry: &str, language: &'static Language) -> Self {
        if language.builds_from_entry {
            return self.clone();
        }
        let units: Vec<Unit> = self
            .files()
            .map(|(name, bytes)| Unit::new(name, text(bytes)))
            .collect();
        let entry = units
            .iter()
            .position(|unit| unit.name == entry)
            .expect("it is one of the files");
        let members = Links::new(&units).program(entry, language);
        Self {
            files: members
                .into_iter()
                .map(|member| self.files[member].clone())
                .collect(),
        }
    }

    /// What a run wrote, with a notebook's lines told by their cells.
    pub(super) fn with_places(&self, errors: String) -> String {
        match self.files().find(|(name, _)| notebook::is_notebook(name)) {
            Some((name, bytes)) if !errors.is_empty() => notebook::by_cell(
                &errors,
                name.rsplit(['/', '\\']).next().unwrap_or(name),
                &text(bytes),
            ),
            _ => errors,
        }
    }
}

fn text(bytes: &[u8]) -> String {
    with_unix_lines(&decode(bytes).text)
}
