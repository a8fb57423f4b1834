//! The known mistakes are named in programs that share no code with the library's wrong solvers.

use std::time::Instant;

use ladders::format::read;

use super::{JUDGES, changed, learner, seeds};

/// Mistakes that are one change to the right search.
const SLIPS: [(&str, &str, &str); 7] = [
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

#[test]
#[ignore = "needs Python"]
fn each_known_mistake_is_caught_on_a_small_board_and_named() {
    let general = [
        "ignores-snakes",
        "optional-jumps",
        "seen-before-jump",
        "stack-for-queue",
        "farthest-move",
        "forward-pass",
        "depth-cap",
        "five-sided-die",
        "off-by-one",
        "starts-on-0",
        "jump-one-short",
        "jump-costs-a-roll",
    ];
    let particular = [
        ("follows-chains", &JUDGES[2..3]),
        ("row-numbering", &JUDGES[2..3]),
        ("finish-before-jump", &JUDGES[1..]),
        ("ignores-snake-to-1", &JUDGES[1..]),
        ("no-minus-one", &JUDGES[1..3]),
    ];
    for (mistake, judges) in general
        .map(|mistake| (mistake, &JUDGES[..]))
        .into_iter()
        .chain(particular)
    {
        for judge in judges {
            let desk = if mistake == "row-numbering" {
                learner("right", mistake, "py")
            } else if let Some((_, from, to)) = SLIPS.iter().find(|slip| slip.0 == mistake) {
                changed(judge, "py", from, to)
            } else {
                learner(mistake, judge, "py")
            };
            let mut most = 0;
            let mut seconds = Vec::new();
            for seed in seeds() {
                let begun = Instant::now();
                let report = desk
                    .run(&format!("check {judge} mine.py --json --seed {seed}"))
                    .exits(1)
                    .json();
                seconds.push(begun.elapsed().as_secs_f64());
                assert_eq!(report["mistake"], mistake, "{judge}, seed {seed}: {report}");
                let boards = read(report["input"].as_str().unwrap(), None)
                    .unwrap()
                    .boards;
                assert!(
                    boards.len() == 1 && boards[0].jumps().len() <= 8,
                    "{mistake}, seed {seed}: {report}"
                );
                most = most.max(boards[0].jumps().len());
            }
            seconds.sort_by(f64::total_cmp);
            println!(
                "{mistake} under {judge}: {most} jumps, {:.1} s",
                seconds[seconds.len() / 2]
            );
        }
    }
}
