//! How each language is compiled and started. Each has a file here or in `portable/`, and a driver in
//! `drivers/`.

mod c;
mod go;
mod java;
mod rust;
mod source;
mod tool;

use super::error::Result;
use super::portable::source::{Built, Request};
use super::portable::{javascript, python};
use super::runner::Runner;
use ladders_languages::language::Language;
use tool::Tool;

const PYTHON: Tool = Tool {
    names: &["python3", "python", "py"],
    probe: Some((
        &[
            "-c",
            "import sys; sys.stdout.buffer.write(sys.executable.encode())",
        ],
        &[],
    )),
    parts: &[],
};

const NODE: Tool = Tool {
    names: &["node", "nodejs"],
    probe: Some((&["-p", "process.execPath"], &[])),
    // conda's reads this as it starts.
    parts: &["ssl/openssl.cnf"],
};

/// Compiles a copy of the source.
pub fn build(request: &Request<'_>, runner: &Runner<'_>) -> Result<Built> {
    let workspace = runner.workspace(request.submission.entry().0)?;
    request.build(&workspace, runner, |source| match source.language {
        Language::Python => python::build(source, &source.tool(&PYTHON)?),
        Language::Cpp => c::build_cpp(source),
        Language::C => c::build_c(source),
        Language::Java => java::build(source),
        Language::JavaScript => javascript::build(source, &source.tool(&NODE)?),
        Language::Go => go::build(source),
        Language::Rust => rust::build(source),
    })
}
