//! The files of one program.

use std::collections::HashSet;
use std::sync::Arc;

use super::imports::{imports, java_classes};
use super::notebook;
use super::refusal::Refusal;
use ladders_languages::language::Language;
use ladders_languages::tokens::Tokens;
use ladders_text::encoding::{decode, with_unix_lines};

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
        let (name, bytes) = (name.into(), bytes.as_ref());
        // One that cannot be read is refused when it is checked.
        let script = notebook::is_named_so(&name)
            .then(|| notebook::script(bytes).ok())
            .flatten();
        let file = (name, script.as_ref().map_or(bytes, String::as_bytes).into());
        match self.files.iter_mut().find(|(name, _)| *name == file.0) {
            Some(old) => *old = file,
            None => self.files.push(file),
        }
        self
    }

    /// Adds the files that its Python or JavaScript imports, and those that they do. `read` gives
    /// the bytes of a file, if there is one of that name.
    pub fn with_imports(mut self, mut read: impl FnMut(&str) -> Option<Vec<u8>>) -> Self {
        let language = Language::of(self.entry().0);
        let Some(language) = language.filter(|it| it.is_interpreted()) else {
            return self;
        };
        let mut done = 0;
        while let Some((name, bytes)) = self.files.get(done) {
            for candidates in imports(name, &text(bytes), language) {
                let new = candidates
                    .iter()
                    .take_while(|it| self.files().all(|(name, _)| name != *it));
                let found = { new }.find_map(|name| Some((name, read(name)?)));
                if let Some((name, bytes)) = found {
                    self = self.with_file(name, bytes);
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
        let mend = "give the file that you would submit";
        let refusal = || Refusal::about(self.entry().0, "is past the limit of 4 MiB", mend);
        (self.size() <= MAX_BYTES).then_some(()).ok_or_else(refusal)
    }

    /// The entry's text.
    pub(crate) fn text(&self) -> String {
        text(self.entry().1)
    }

    /// The name and the text of each file that is code in this language, the entry first.
    pub(crate) fn sources(&self, language: Language) -> impl Iterator<Item = (&str, String)> {
        let is_code =
            move |name: &str| Language::of(name) == Some(language) || Language::is_header(name);
        self.files()
            .filter(move |(name, _)| is_code(name))
            .map(|(name, bytes)| (name, text(bytes)))
    }

    /// The program that is built to call a function in this file.
    pub(super) fn entered_at(&self, entry: &str, language: Language) -> Self {
        let mut files = self.files.clone();
        files.sort_by_key(|(name, _)| name != entry);
        match language {
            // These are compiled from their root.
            Language::C | Language::Cpp | Language::Rust => self.clone(),
            Language::Go => Self { files },
            // What only a demonstration needs is left out, since it may not compile here.
            Language::Java => {
                let (mut kept, mut done) = (vec![files.remove(0)], 0);
                while let Some(user) = kept.get(done).map(|(_, bytes)| text(bytes)) {
                    let names: HashSet<&str> =
                        Tokens::of(&user, &language.syntax()).iter().collect();
                    kept.extend(files.extract_if(.., |(_, bytes)| {
                        java_classes(&text(bytes))
                            .iter()
                            .any(|it| names.contains(&**it))
                    }));
                    done += 1;
                }
                Self { files: kept }
            }
            Language::Python | Language::JavaScript => Self {
                files: files[..1].into(),
            }
            .with_imports(|wanted| Some(self.files().find(|(name, _)| *name == wanted)?.1.into())),
        }
    }

    /// What a run wrote, with a notebook's lines told by their cells.
    pub(super) fn with_places(&self, errors: String) -> String {
        match self.files().find(|(name, _)| notebook::is_named_so(name)) {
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
