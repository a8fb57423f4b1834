//! Builds the playground: compiles its crate to WebAssembly, and puts that in one HTML file with
//! the page's scripts and styles.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

use crate::{Result, notices};

const TARGET: &str = "wasm32-unknown-unknown";
const PACKAGE: &str = "ladders-playground";

/// Each after those that it imports, so that together they are one module.
const SCRIPTS: &[&str] = &[
    include_str!("../../crates/ladders/src/draw/page/elements.js"),
    include_str!("../../crates/ladders/src/draw/page/board.js"),
    include_str!("../../crates/ladders/src/draw/page/search.js"),
    include_str!("../../crates/playground/page/pointer.js"),
    include_str!("../../crates/playground/page/notice.js"),
    include_str!("../../crates/playground/page/packed.js"),
    include_str!("../../crates/playground/page/engine.js"),
    include_str!("../../crates/playground/page/link.js"),
    include_str!("../../crates/playground/page/desk.js"),
    include_str!("../../crates/playground/page/jumps.js"),
    include_str!("../../crates/playground/page/fields.js"),
    include_str!("../../crates/playground/page/attempt.js"),
    include_str!("../../crates/playground/page/odds.js"),
    include_str!("../../crates/playground/page/choosing.js"),
    include_str!("../../crates/playground/page/files.js"),
    include_str!("../../crates/playground/page/saving.js"),
    include_str!("../../crates/playground/page/words.js"),
    include_str!("../../crates/playground/page/sandbox.js"),
    include_str!("../../crates/playground/page/judge.js"),
    include_str!("../../crates/playground/page/editor.js"),
    include_str!("../../crates/playground/page/marks.js"),
    include_str!("../../crates/playground/page/code.js"),
    include_str!("../../crates/playground/page/main.js"),
];
/// The same for the worker that stands in for Node.js.
const NODE: &[&str] = &[
    include_str!("../../crates/playground/sandbox/console.js"),
    include_str!("../../crates/playground/sandbox/process.js"),
    include_str!("../../crates/playground/sandbox/streams.js"),
    include_str!("../../crates/playground/sandbox/node.js"),
];
const PYODIDE: [&str; 5] = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("the manifest is in the workspace")
}

/// Gives the path of the page. `with_python`, it has Pyodide too, which `npm ci` fetches.
pub fn build(with_python: bool) -> Result<PathBuf> {
    let (python, python_notices) = if with_python {
        (python()?, include_str!("../pyodide-notices.txt"))
    } else {
        (String::new(), "")
    };
    let folder =
        env::var_os("CARGO_TARGET_DIR").map_or_else(|| root().join("target"), PathBuf::from);
    let mut bound = Bindgen::new()
        .input_path(compile(&folder)?)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let notices = notices::gather(TARGET, &[PACKAGE])? + python_notices;
    let page = format!(
        include_str!("../../crates/playground/page/playground.html"),
        style = concat!(
            include_str!("../../crates/ladders/src/draw/page/page.css"),
            include_str!("../../crates/ladders/src/draw/page/search.css"),
            include_str!("../../crates/playground/page/playground.css"),
        ),
        search = include_str!("../../crates/ladders/src/draw/page/search.html"),
        notices = notices.replace('&', "&amp;").replace('<', "&lt;"),
        library = packed(&bound.wasm_mut().emit_wasm())?,
        bindings = bound.js(),
        worker = include_str!("../../crates/playground/page/worker.js"),
        frame = include_str!("../../crates/playground/sandbox/frame.js"),
        node = joined(NODE),
        python_worker = include_str!("../../crates/playground/sandbox/python.js"),
        script = joined(SCRIPTS),
        python = python,
    );
    let path = folder.join("playground.html");
    fs::write(&path, page).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    Ok(path)
}

fn joined(scripts: &[&str]) -> String {
    let lines = scripts
        .iter()
        .flat_map(|script| script.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}

/// As `page/packed.js` reads it.
fn packed(bytes: &[u8]) -> Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(bytes)?;
    Ok(BASE64_STANDARD.encode(gzip.finish()?))
}

/// An element for each file that the worker for Python needs.
fn python() -> Result<String> {
    let pyodide = PYODIDE.map(|name| format!("node_modules/pyodide/{name}"));
    let element = |path: &str| {
        let bytes = fs::read(root().join(path))
            .map_err(|error| format!("cannot read {path}: {error}; run `npm ci`, and try again"))?;
        let name = path.rsplit('/').next().unwrap_or(path);
        Ok(format!(
            "<script data-python=\"{name}\" type=\"text/plain\">{}</script>\n",
            packed(&bytes)?
        ))
    };
    pyodide
        .iter()
        .map(String::as_str)
        .chain(["crates/playground/sandbox/interpreter.py"])
        .map(element)
        .collect()
}

/// Gives the path of the compiled library, which is somewhere in `folder`.
fn compile(folder: &Path) -> Result<PathBuf> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let asked = Command::new(rustc)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    if !Path::new(String::from_utf8_lossy(&asked.stdout).trim()).is_dir() {
        return Err(format!(
            "this Rust cannot compile to WebAssembly; run `rustup target add {TARGET}`, and try again"
        )
        .into());
    }
    let status = Command::new(env!("CARGO"))
        .args([
            "build",
            "--package",
            PACKAGE,
            "--profile",
            "web",
            "--target",
            TARGET,
            "--manifest-path",
        ])
        .arg(root().join("Cargo.toml"))
        .arg("--target-dir")
        .arg(folder)
        .status()?;
    if !status.success() {
        return Err("the library did not compile to WebAssembly; see the errors above".into());
    }
    Ok(folder.join(TARGET).join("web/ladders_playground.wasm"))
}
