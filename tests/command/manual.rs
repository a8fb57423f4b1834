//! Every `console` block of the README and the docs is run, and must print what it shows.
//!
//! In a block, `$ cat NAME` shows a file and so creates it, and a line `...` stands for any lines.

use std::fs;
use std::path::Path;

use crate::Desk;

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match (expected, actual) {
        (["...", rest @ ..], _) => {
            (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..]))
        }
        ([line, rest @ ..], [first, others @ ..]) => {
            line.trim_end() == first.trim_end() && matches(rest, others)
        }
        _ => expected.is_empty() && actual.is_empty(),
    }
}

/// Runs the blocks that begin with `fence`, and gives the number of commands run.
fn run_blocks(fence: &str) -> usize {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut commands = 0;
    for page in docs
        .chain([root.join("README.md")])
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
    {
        let desk = Desk::new();
        let text = fs::read_to_string(&page).unwrap().replace('\r', "");
        let blocks = text
            .split(fence)
            .skip(1)
            .map(|rest| format!("\n{}", rest.split("```").next().unwrap()));
        for block in blocks {
            for step in block.split("\n$ ").skip(1) {
                let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
                if let Some(name) = command.strip_prefix("cat ") {
                    desk.write(name, shown);
                    continue;
                }
                let args = ["ladders ", "cargo run --release -- "]
                    .iter()
                    .find_map(|program| command.strip_prefix(program));
                let ran = desk.run(args.unwrap_or_else(|| panic!("cannot run {command}")));
                let actual = ran.stderr + &ran.stdout;
                let (shown, lines): (Vec<_>, Vec<_>) = (
                    shown.trim_end().lines().collect(),
                    actual.trim_end().lines().collect(),
                );
                assert!(
                    matches(&shown, &lines),
                    "{}: $ {command}\n{actual}",
                    page.display()
                );
                commands += 1;
            }
        }
    }
    commands
}

#[test]
fn the_manual_shows_what_the_commands_print() {
    assert!(run_blocks("```console\n") > 0);
}

#[test]
#[ignore = "needs Python and Landlock"]
fn the_manual_shows_what_check_prints() {
    assert!(run_blocks("```console with Python\n") > 0);
}
