//! `ladders judge boj` against a plain C++ program, as whole processes. Needs `g++`.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use ladders::format::{Format, write};

use crate::boards::{Layout, layouts};
use crate::timing;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("boards.in");
    let plain = folder.path().join("plain");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/plain.cpp");
    if !Command::new("g++")
        .args(["-O2", source, "-o"])
        .arg(&plain)
        .status()
        .is_ok_and(|status| status.success())
    {
        return println!("skipped: g++ is needed");
    }
    println!("| 100,000 boards | ladders | C++ | Ratio |\n|---|--:|--:|--:|");
    for jumps in [4, 16, 30] {
        let boards: Vec<_> = layouts(100_000, 100, jumps, 100, "d6")
            .iter()
            .map(Layout::build)
            .collect();
        fs::write(&input, write(&boards, Format::Boj).unwrap()).unwrap();
        let run = |program: &Path, args: &[&str]| {
            Command::new(program)
                .args(args)
                .stdin(File::open(&input).unwrap())
                .output()
                .unwrap()
                .stdout
        };
        let ours = || run(Path::new(env!("CARGO_BIN_EXE_ladders")), &["judge", "boj"]);
        assert!(
            !ours().is_empty() && ours() == run(&plain, &[]),
            "the programs disagree"
        );
        let [ours, theirs] = timing::best(1.0, [&|| drop(ours()), &|| drop(run(&plain, &[]))]);
        println!(
            "| {jumps} jumps each | {} | {} | {:.1} |",
            timing::show(ours),
            timing::show(theirs),
            theirs / ours
        );
    }
}
