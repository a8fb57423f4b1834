//! `ladders judge boj` against a plain C++ program, as whole processes. Needs `g++`.

#[path = "../support/mod.rs"]
mod support;

use std::fs::{self, File};
use std::process::Command;

use ladders::format::{Format, write};
use support::boards::{Layout, layouts};
use support::timing;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (input, plain) = (folder.path().join("boards.in"), folder.path().join("plain"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/judge/plain.cpp");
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
        let boards: Vec<_> =
            layouts(100_000, 100, jumps, 100, 6).iter().map(Layout::build).collect();
        fs::write(&input, write(&boards, Format::Boj).unwrap()).unwrap();
        let run = |command: &mut Command| {
            let mut answers = Vec::new();
            let seconds = timing::best_within(2.0, || {
                answers = command.stdin(File::open(&input).unwrap()).output().unwrap().stdout;
            });
            (seconds, answers)
        };
        let (ours, our_answers) =
            run(Command::new(env!("CARGO_BIN_EXE_ladders")).args(["judge", "boj"]));
        let (theirs, their_answers) = run(&mut Command::new(&plain));
        assert!(!our_answers.is_empty() && our_answers == their_answers, "the programs disagree");
        println!(
            "| {jumps} jumps each | {} | {} | {:.1} |",
            timing::show(ours),
            timing::show(theirs),
            theirs / ours
        );
    }
}
