//! The languages that a learner's program may be in.
//!
//! Each has a file here, which fills in one [`Language`], and a folder with its driver and its
//! starter. A *driver* is the code that calls a learner's function, and a *starter* is the file
//! that a pupil is given to fill in. The library's `Call` describes what a driver reads and writes.
//! A frame of a crash that has `driver.` in it is not shown to the learner, so name its file so.
//!
//! Nothing here touches a process or a disk. An interpreted language gives [`Plan`]s, which are
//! plain data, and a compiled one asks a [`Machine`] for what it needs.
#![allow(
    clippy::must_use_candidate,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    reason = "only this workspace calls it"
)]

mod c;
mod cpp;
mod csharp;
mod go;
mod java;
mod javascript;
mod python;
mod rust;
mod typescript;

mod c_family;
mod compiler;
mod file_names;
mod function;
mod language;
mod links;
mod paths;
mod source;
mod tokens;
mod toolchain;
mod workspace;

pub use c::C;
pub use compiler::Machine;
pub use file_names::{extensions, has_ending, is_header, without_txt};
pub use function::{Call, Case, Signature, Type, answers};
pub use javascript::JAVASCRIPT;
pub use language::{Excuse, Language, Maps};
pub use links::{Links, Unit};
pub use paths::folders_of;
pub use python::{PYTHON, PYTHON_WATCHER};
pub use source::{File, Request, Source};
pub use tokens::{Syntax, Tokens};
pub use toolchain::{
    Argv, BuildError, Built, Check, Files, Output, Plan, Probe, Rejection, TOOL_TIME, Tool,
    Toolchain,
};
pub use workspace::Workspace;

/// Every language, in the order in which messages list them.
pub static LANGUAGES: &[&Language] = &[
    &python::PYTHON,
    &cpp::CPP,
    &c::C,
    &java::JAVA,
    &csharp::CSHARP,
    &javascript::JAVASCRIPT,
    &typescript::TYPESCRIPT,
    &go::GO,
    &rust::RUST,
];

impl Language {
    /// The language that a file's name says it is in.
    pub fn of(path: impl AsRef<std::path::Path>) -> Option<&'static Self> {
        let extension = path.as_ref().extension()?.to_str()?.to_ascii_lowercase();
        let mut languages = LANGUAGES.iter().copied();
        languages.find(|language| language.extensions.contains(&extension.as_str()))
    }
}
