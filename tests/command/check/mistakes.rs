//! The known mistakes are named in programs that share no code with the library's wrong solvers.

use ladders::format::read;

use super::{JUDGES, changed, learner, seeds};
use crate::Desk;

/// Mistakes that are one change to the right search.
const CHANGES: [(&str, &str, &str); 7] = [
    (
        "ignores-snake-to-1",
        "jump.get(there, there)",
        "jump[there] if jump.get(there, 0) > 1 else there",
    ),
    ("five-sided-die", "here + 6", "here + 5"),
    ("off-by-one", "dist = {1: 0}", "dist = {1: 1}"),
    (
        "starts-on-0",
        "{1: 0}\n    todo = deque([1])",
        "{0: 0}\n    todo = deque([0])",
    ),
    (
        "jump-one-short",
        "jump.get(there, there)",
        "jump.get(there, there + 1) - 1",
    ),
    (
        "jump-costs-a-roll",
        "in range(here + 1, min(here + 6, last) + 1):\n            there = jump.get(there, there)",
        "in [jump[here]] if here in jump else range(here + 1, min(here + 6, last) + 1):",
    ),
    (
        "finish-before-jump",
        "there = jump.get(there, there)",
        "if jump.get(there) == last: continue\n            there = jump.get(there, there)",
    ),
];

/// A desk with a Python program that has this mistake.
pub fn with_mistake(mistake: &str, judge: &str) -> Desk {
    if mistake == "row-numbering" {
        learner("right", mistake, "py")
    } else if let Some((_, from, to)) = CHANGES.iter().find(|change| change.0 == mistake) {
        changed(judge, "py", from, to)
    } else {
        learner(mistake, judge, "py")
    }
}

/// The mistakes in the manual's first table of them.
fn mistakes_of_the_manual() -> Vec<&'static str> {
    let manual = include_str!("../../../docs/check.md");
    let (_, table) = manual.split_once("| `mistake` | The program |").unwrap();
    let rows = table.lines().skip(2).take_while(|row| !row.is_empty());
    rows.map(|row| row.split('`').nth(1).unwrap()).collect()
}

/// The judges on whose boards it can show.
fn judges_of(mistake: &str) -> &'static [&'static str] {
    match mistake {
        "follows-chains" | "row-numbering" => &["leetcode"],
        "no-minus-one" => &["hackerrank", "leetcode"],
        "finish-before-jump" | "ignores-snake-to-1" => &["hackerrank", "leetcode", "gfg"],
        _ => &JUDGES,
    }
}

#[test]
#[ignore = "needs Python"]
fn each_known_mistake_is_caught_on_a_small_board_and_named() {
    let mistakes = mistakes_of_the_manual();
    assert!(mistakes.len() >= 17, "{mistakes:?}");
    for (turn, mistake) in mistakes.into_iter().enumerate() {
        // With one seed, the mistakes take turns with the judges, which halves the time.
        let judges = judges_of(mistake);
        let count = if seeds().count() > 1 { 4 } else { 2 };
        for judge in judges
            .iter()
            .cycle()
            .skip(turn)
            .take(judges.len().min(count))
        {
            let desk = with_mistake(mistake, judge);
            for seed in seeds() {
                let report = desk
                    .run(&format!("check {judge} mine.py --json --seed {seed}"))
                    .exits(1)
                    .json();
                assert_eq!(report["mistake"], mistake, "{judge}, seed {seed}: {report}");
                assert_ne!(report["got"], report["expected"], "{mistake}, seed {seed}");
                let boards = read(report["input"].as_str().unwrap(), None)
                    .unwrap()
                    .boards;
                assert!(
                    boards.len() == 1 && boards[0].jumps().len() <= 8,
                    "{mistake}, seed {seed}: {report}"
                );
            }
        }
    }
}
