//! How each language is compiled and started. Each has a file here, and a driver in `drivers/`.

mod c;
mod go;
mod java;
mod rust;
pub mod source;
pub mod tool;

use ladders::check::{Call, Submission};
use ladders::format::Format;

use super::error::Result;
use super::portable::{file::File, javascript, python};
use super::runner::Runner;
use crate::shared::language::Language;
use source::{Built, Source};

/// What to build.
pub struct Request<'a> {
    pub submission: &'a Submission,
    pub language: Language,
    pub judge: Format,
    pub call: Option<&'a Call>,
    /// Whether it is known to be well formed, and is run only once.
    pub is_copy: bool,
}

/// Compiles a copy of the source.
pub fn build(request: &Request<'_>, runner: &Runner<'_>) -> Result<Built> {
    let &Request { submission, language, judge, call, is_copy } = request;
    let (is_lone, workspace) =
        (submission.files().count() == 1, runner.workspace(submission.entry().0)?);
    let file =
        |(name, bytes)| Ok(File::new(name, bytes, language, workspace.place(name, is_lone)?));
    let files = submission.files().map(file).collect::<Result<Vec<_>>>()?;
    let (entry, others) = (&files[0], &files[1..]);
    let source = Source { entry, others, language, judge, call, is_copy, workspace, runner };
    let mut ready = match language {
        Language::Python => python::build(&source),
        Language::Cpp => c::build_cpp(&source),
        Language::C => c::build_c(&source),
        Language::Java => java::build(&source),
        Language::JavaScript => javascript::build(&source),
        Language::Go => go::build(&source),
        Language::Rust => rust::build(&source),
    }?;
    let guess = |file: &File<'_>| {
        Some(format!("{} is not UTF-8, so it was read as {}", file.name, file.guessed.as_ref()?))
    };
    ready.note = ready.note.or_else(|| files.iter().find_map(guess));
    Ok(ready)
}
