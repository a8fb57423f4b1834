//! Builds the playground: compiles the crate `ladders-web` to WebAssembly, and puts it in one HTML
//! file with the page's scripts and styles. Run it with `cargo run -p playground`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TARGET: &str = "wasm32-unknown-unknown";
const PACKAGE: &str = "ladders-web";

/// Each after those that it imports, so that together they are one module.
const SCRIPTS: [&str; 16] = [
    include_str!("../src/draw/page/elements.js"),
    include_str!("../src/draw/page/board.js"),
    include_str!("../src/draw/page/search.js"),
    include_str!("page/pointer.js"),
    include_str!("page/notice.js"),
    include_str!("page/engine.js"),
    include_str!("page/link.js"),
    include_str!("page/desk.js"),
    include_str!("page/jumps.js"),
    include_str!("page/fields.js"),
    include_str!("page/attempt.js"),
    include_str!("page/odds.js"),
    include_str!("page/files.js"),
    include_str!("page/saving.js"),
    include_str!("page/words.js"),
    include_str!("page/main.js"),
];

fn main() -> ExitCode {
    match build() {
        Ok(page) => println!("Open {} in a browser.", page.display()),
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .expect("the manifest is in web/.builder")
}

fn build() -> Result<PathBuf> {
    let folder =
        env::var_os("CARGO_TARGET_DIR").map_or_else(|| root().join("target"), PathBuf::from);
    let mut bound = Bindgen::new()
        .input_path(compile(&folder)?)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let lines = SCRIPTS.iter().flat_map(|script| script.split_inclusive('\n'));
    let page = format!(
        include_str!("page/playground.html"),
        style = concat!(
            include_str!("../src/draw/page/page.css"),
            include_str!("../src/draw/page/search.css"),
            include_str!("page/playground.css"),
        ),
        search = include_str!("../src/draw/page/search.html"),
        notices = notices::gather(TARGET, &[PACKAGE])?.replace('&', "&amp;").replace('<', "&lt;"),
        library = BASE64_STANDARD.encode(bound.wasm_mut().emit_wasm()),
        bindings = bound.js(),
        worker = include_str!("page/worker.js"),
        script = lines.filter(|line| !line.starts_with("import ")).collect::<String>(),
    );
    let path = folder.join("playground.html");
    fs::write(&path, page).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    Ok(path)
}

/// Gives the path of the compiled library, which is somewhere in `folder`.
fn compile(folder: &Path) -> Result<PathBuf> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let asked =
        Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output()?;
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
    Ok(folder.join(TARGET).join("web/ladders_web.wasm"))
}
