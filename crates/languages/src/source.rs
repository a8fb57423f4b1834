//! A learner's source, on its way to being run.

use std::path::{Path, PathBuf};

use ladders_text::encoding::{decode, with_unix_lines};

use crate::function::Call;
use crate::language::{Encoding, Language};
use crate::tokens::Tokens;
use crate::toolchain::{Files, Output, Rejection};
use crate::workspace::Workspace;

/// What a source is built for.
#[derive(Default)]
pub struct Request {
    /// The name of the judge's format.
    pub judge: &'static str,
    /// `None` if the source is run as a whole program.
    pub call: Option<Call>,
    /// Whether it is known to be well formed, and is run only once.
    pub is_copy: bool,
}

/// One file of a learner's program.
pub struct File {
    pub(crate) name: String,
    /// Where a copy goes that keeps its name.
    pub(crate) path: PathBuf,
    /// What it says, less any comment that names an encoding.
    pub text: String,
    /// The file as it is, if its language's tools can read that.
    bytes: Option<Vec<u8>>,
    /// The encoding that was guessed, if the tools get the `text`.
    guessed: Option<String>,
    language: &'static Language,
}

impl File {
    /// Decodes a file that is to be copied to `path`.
    pub fn new(name: &str, bytes: &[u8], language: &'static Language, path: PathBuf) -> Self {
        let decoded = decode(bytes);
        let mut text = with_unix_lines(&decoded.text);
        let tools_can_decode = match language.encoding {
            Encoding::Utf8 => false,
            Encoding::Bytes => true,
            Encoding::Declared(declaration) => match declaration(&text) {
                Some(comment) => {
                    text = text.replacen(comment, "", 1);
                    true
                }
                None => false,
            },
        };
        let (bytes, guessed) = if tools_can_decode && !decoded.is_utf_16() {
            (Some(bytes.into()), None)
        } else {
            (None, decoded.legacy_name())
        };
        Self {
            name: name.into(),
            path,
            text,
            bytes,
            guessed,
            language,
        }
    }

    /// What to compile, where nothing in it is changed.
    pub(crate) fn contents(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or(self.text.as_bytes())
    }

    pub(crate) fn tokens(&self) -> Tokens<'_> {
        self.language.tokens(&self.text)
    }

    pub(crate) fn folder(&self) -> &Path {
        self.path.parent().expect("it is in the workspace")
    }

    pub(crate) fn is_named(&self, name: &str) -> bool {
        self.path.ends_with(name)
    }
}

/// A program's files, with where and for what they are built.
pub struct Source {
    /// The entry's.
    pub language: &'static Language,
    /// Where it is built.
    pub workspace: Workspace,
    pub(crate) entry: File,
    pub(crate) others: Vec<File>,
    pub(crate) judge: &'static str,
    pub(crate) call: Option<Call>,
    pub(crate) is_copy: bool,
}

impl Source {
    /// `files` are names and bytes, the entry first. Its name must be in a known language.
    pub fn new(
        files: &[(&str, &[u8])],
        workspace: Workspace,
        request: Request,
    ) -> Result<Self, Rejection> {
        let language = Language::of(files[0].0).expect("only a known language is built");
        let mut placed = Vec::new();
        for &(name, bytes) in files {
            // A lone file's name may be any path.
            let inside = if files.len() == 1 {
                &workspace.entry_name
            } else {
                name
            };
            let Some(path) = workspace.place(inside) else {
                return Err(Rejection::new(
                    name,
                    "leads out of the program's folder",
                    "rename it",
                ));
            };
            placed.push(File::new(name, bytes, language, path));
        }
        Ok(Self {
            language,
            workspace,
            entry: placed.remove(0),
            others: placed,
            judge: request.judge,
            call: request.call,
            is_copy: request.is_copy,
        })
    }

    /// Tells the user of the first file whose encoding was guessed.
    pub fn encoding_note(&self) -> Option<String> {
        self.files().find_map(|file| {
            let encoding = file.guessed.as_ref()?;
            Some(format!(
                "{} is not UTF-8, so it was read as {encoding}",
                file.name
            ))
        })
    }

    /// What is wrong with it, by the output of a [`Check`](crate::Check) that failed.
    pub fn failed_check(&self, output: Output) -> Rejection {
        match output.stdout.trim().split_once('\n') {
            Some((predicate, help)) => Rejection {
                log: output.stderr,
                ..self.rejection(predicate.trim(), help)
            },
            None => self.does_not_compile(output),
        }
    }

    /// The entry first.
    pub(crate) fn files(&self) -> impl Iterator<Item = &File> {
        std::iter::once(&self.entry).chain(&self.others)
    }

    pub(crate) fn is_entry(&self, file: &File) -> bool {
        file.name == self.entry.name
    }

    /// The path of a file of ours.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.workspace.folder.join(name)
    }

    /// The path of the entry's copy.
    pub(crate) fn entry_path(&self, extension: &str) -> PathBuf {
        self.entry
            .path
            .with_file_name(&self.workspace.stem)
            .with_extension(extension)
    }

    pub(crate) fn executable(&self, name: &str) -> PathBuf {
        self.path(&format!("{name}{}", std::env::consts::EXE_SUFFIX))
    }

    /// A program of several files as it is. The entry is among them, as another may import it.
    pub(crate) fn importable_files(&self) -> Files {
        if self.others.is_empty() {
            return Files::new();
        }
        self.files()
            .map(|file| (file.path.clone(), file.contents().into()))
            .collect()
    }

    pub(crate) fn rejection(&self, predicate: &str, help: &str) -> Rejection {
        Rejection::new(&self.entry.name, predicate, help)
    }

    pub(crate) fn does_not_compile(&self, output: Output) -> Rejection {
        if output.timed_out {
            let help = "give the file that you would submit";
            return self.rejection("took over two minutes to compile", help);
        }
        let mut help = String::from("mend what the compiler reports above");
        if let Some(encoding) = &self.entry.guessed {
            help = format!("{help}, or save it as UTF-8: it was read as {encoding}");
        }
        Rejection {
            log: output.stderr,
            ..self.rejection("does not compile", &help)
        }
    }
}
