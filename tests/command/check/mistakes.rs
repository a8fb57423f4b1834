//! Wrong programs are caught, and their mistakes named rightly or not at all.

use std::time::Instant;

use ladders::format::read;

use super::{JUDGES, changed, learner, part, seeds};
use crate::Desk;

/// Mistakes that are one change to the right search.
const SLIPS: [(&str, &str, &str); 7] = [
    (
        "ignores-snake-to-1",
        "jump.get(there, there)",
        "jump[there] if jump.get(there, 0) > 1 else there",
    ),
    ("five-sided-die", "here + 6", "here + 5"),
    ("off-by-one", "dist = {1: 0}", "dist = {1: 1}"),
    ("starts-on-0", "{1: 0}\n    todo = deque([1])", "{0: 0}\n    todo = deque([0])"),
    ("jump-one-short", "jump.get(there, there)", "jump.get(there, there + 1) - 1"),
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
    for (mistake, judges) in
        general.map(|mistake| (mistake, &JUDGES[..])).into_iter().chain(particular)
    {
        for judge in judges {
            let desk = if mistake == "row-numbering" {
                learner("right", mistake, "py")
            } else if let Some((_, from, to)) = SLIPS.iter().find(|slip| slip.0 == mistake) {
                changed(judge, "py", from, to)
            } else {
                learner(mistake, judge, "py")
            };
            let (mut most, mut seconds) = (0, Vec::new());
            for seed in seeds() {
                let begun = Instant::now();
                let report = desk
                    .run(&format!("check {judge} mine.py --json --seed {seed}"))
                    .exits(1)
                    .json();
                seconds.push(begun.elapsed().as_secs_f64());
                assert_eq!(report["mistake"], mistake, "{judge}, seed {seed}: {report}");
                let boards = read(report["input"].as_str().unwrap(), None).unwrap().boards;
                assert!(
                    boards.len() == 1 && boards[0].jumps().len() <= 8,
                    "{mistake}, seed {seed}: {report}"
                );
                most = most.max(boards[0].jumps().len());
            }
            seconds.sort_by(f64::total_cmp);
            println!("{mistake} under {judge}: {most} jumps, {:.1} s", seconds[seconds.len() / 2]);
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn an_unknown_mistake_gets_no_name_and_the_same_report_each_time() {
    let right = part("solve/right.py");
    for (from, to) in [
        ("here + 6", "here + 7"),
        ("dist = {1: 0}", "dist = {1: 2}"),
        ("last) + 1", "last - 1) + 1"),
        ("here + 1,", "here + 2,"),
        ("dist.get(last, -1)", "2"),
    ] {
        let desk = Desk::new();
        desk.write("mine.py", right.replace(from, to) + &part("judges/boj.py"));
        let report = desk.run("check boj mine.py --json -o kept.in").exits(1).json();
        assert!(report["mistake"].is_null(), "{to}: {report}");
        assert_eq!(report["input"], desk.read("kept.in"));
        assert_eq!(report["expected"], desk.run("judge boj kept.in").stdout.trim());
        assert_eq!(report, desk.run("check boj mine.py --json").json());
    }
}

#[test]
#[ignore = "needs Python"]
fn state_left_over_between_cases_is_caught() {
    let program = format!(
        "{}\njump = {{}}\n{}",
        part("solve/right.py"),
        part("judges/hackerrank.py").replace("        jump = {}\n", "")
    );
    Desk::new()
        .write("mine.py", program)
        .run("check hackerrank mine.py")
        .exits(1)
        .prints("input:\n\n2\n")
        .prints("left over");
}

#[test]
#[ignore = "needs Python"]
fn a_hang_or_a_crash_is_no_answer() {
    let end = "return dist.get(last, -1)";
    for (judge, before, told) in [
        ("boj", "while dist[last] > 17: pass", "too slow on this board"),
        (
            "leetcode",
            "while last not in dist: pass",
            "never ends on a board that cannot be finished",
        ),
        ("boj", "assert dist[last] <= 17", "AssertionError"),
    ] {
        let desk = changed(judge, "py", end, &format!("{before}\n    {end}"));
        let ran = desk.run(&format!("check {judge} mine.py --timeout 2")).exits(1).prints(told);
        assert!(!ran.stdout.contains("known mistake"), "{ran:#?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_late_crash_is_shrunk_for_a_time_and_reported() {
    // One step of shrinking takes longer than all the time that there is for it.
    let late = "if len(jump) > 28: __import__('time').sleep(9); 1 / 0\n    dist = {1: 0}";
    let ran = changed("boj", "py", "dist = {1: 0}", late).run("check boj mine.py --timeout 60");
    ran.exits(1).prints("ZeroDivisionError").prints("no time to try them all");
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_answer_is_not_shrunk_into_a_timeout() {
    let program = "cases = int(input())\nwhile cases == 1: pass\nprint('0 ' * cases)";
    let ran =
        Desk::new().write("mine.py", program).run("check hackerrank mine.py --timeout 1 --json");
    assert_eq!(ran.exits(1).json()["verdict"], "wrong-answer");
}
