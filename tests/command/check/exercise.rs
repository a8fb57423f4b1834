//! The classroom exercise, answered as pupils answer it.

use super::{filled_in, other_languages, starter};
use crate::Desk;

/// A desk with the Python starter on it, filled in and then changed.
fn pupil(changes: &[(&str, &str)]) -> Desk {
    let text = changes
        .iter()
        .fold(filled_in("solution.py"), |text, (from, to)| {
            assert!(text.contains(from), "no {from}");
            text.replace(from, to)
        });
    let desk = Desk::new();
    desk.write("mine.py", text);
    desk
}

fn assert_starter_works(name: &str) {
    let desk = Desk::new();
    let check = format!("check exercise {name} --boards 100");
    assert_eq!(
        desk.write(name, filled_in(name))
            .run(&check)
            .exits(0)
            .stderr,
        "",
        "{name}"
    );
    let unfilled = desk.write(name, starter(name)).run(&check);
    // C's is a whole program, of which nothing is known until it plays a game.
    if name == "solution.c" {
        unfilled.refuses("prints nothing that is a game");
    } else {
        unfilled
            .exits(1)
            .prints("10 0 0")
            .prints("It gives no rolls");
    }
}

#[test]
fn the_rust_starter_fails_until_it_is_filled_in() {
    assert_starter_works("solution.rs");
}

#[test]
#[ignore = "needs every language"]
fn the_other_starters_fail_until_they_are_filled_in() {
    other_languages()
        .map(|language| language.starter.0)
        .for_each(assert_starter_works);
}

/// The starter, filled in, with no function of the exercise's name and no reading.
pub fn with_its_board_written_in(name: &str) -> String {
    let text = filled_in(name)
        .replace("shortest_rolls", "play")
        .replace("shortestRolls", "play")
        .replace("ShortestRolls", "Play")
        .replace("Collections.singletonMap", "Map.of");
    let Some((search, _)) = text.split_once("// Reads the board") else {
        return text;
    };
    format!(
        r#"{search}int main(void) {{
    int end[26], rolls[25];
    for (int square = 0; square <= 25; square++) end[square] = square;
    end[2] = 14;
    end[18] = 4;
    for (int i = 0, count = play(25, end, rolls); i < count; i++) printf("%d ", rolls[i]);
}}"#
    )
}

fn assert_own_board_is_rewritten(name: &str) {
    let desk = Desk::new();
    let check = format!("check exercise {name}");
    let right = with_its_board_written_in(name);
    desk.write(name, &right)
        .run(&check)
        .exits(0)
        .prints("each written into a copy");
    let five_sided = [
        ("roll <= 6", "roll <= 5"),
        ("here + 6", "here + 5"),
        ("min(6,", "min(5,"),
    ];
    let wrong = five_sided
        .iter()
        .fold(right, |text, (from, to)| text.replace(from, to));
    desk.write(name, &wrong)
        .run(&check)
        .exits(1)
        .prints("never rolls a six");
    assert_eq!(desk.read(name), wrong);
}

#[test]
fn a_board_written_into_rust_is_rewritten() {
    assert_own_board_is_rewritten("solution.rs");
}

#[test]
#[ignore = "needs every language"]
fn a_board_written_into_another_language_is_rewritten() {
    other_languages()
        .map(|language| language.starter.0)
        .for_each(assert_own_board_is_rewritten);
}

#[test]
fn the_judge_prints_the_count_and_the_rolls() {
    let walled = "10 0 0\n20 0 6\n8 2\n9 3\n10 4\n11 5\n12 6\n13 7\n";
    assert_eq!(
        Desk::new().pipe(walled, "judge exercise").exits(0).stdout,
        "2\n6 3\n-1\n"
    );
    let desk = Desk::new();
    let mut check = desk.command("check exercise --boards 150 --");
    check.args([env!("CARGO_BIN_EXE_ladders"), "judge", "exercise"]);
    crate::Ran::from(check.output().unwrap()).exits(0);
}

#[test]
#[ignore = "needs Python"]
fn another_name_or_one_board_is_checked_once_it_is_said() {
    let desk = pupil(&[("shortest_rolls", "play")]);
    desk.run("check exercise mine.py --function pley")
        .exits(0)
        .says("no function `pley`");
    desk.run("check exercise mine.py --function play()")
        .refuses("the name alone");
    desk.run("check exercise mine.py --function play")
        .exits(0)
        .prints("400 boards");
    desk.run("check exercise mine.py --on example")
        .exits(0)
        .prints("the 1 board");
    desk.write("other.in", "30 0 1\n9 2");
    desk.run("check exercise mine.py --on other.in")
        .exits(1)
        .prints("30 0 1\n9 2");
    desk.run("check exercise mine.py --on classic")
        .refuses("start = 0");
    desk.run("check boj mine.py --function play")
        .refuses("calls no function");
}

#[test]
fn the_one_board_may_be_numbered_from_0_or_have_distances() {
    let desk = Desk::new();
    desk.write("zero.py", "N = 25\nladders = {1: 13}\nsnakes = {17: 0}");
    desk.write("far.txt", "squares: 25\nladders: 2 12\nsnakes: 18 17");
    let check = |flags: &str| {
        let mut check = desk.command(&format!("check exercise {flags} --"));
        crate::Ran::from(
            check
                .args([env!("CARGO_BIN_EXE_ladders"), "-V"])
                .output()
                .unwrap(),
        )
    };
    check("--on zero.py").refuses("(--numbered-from 0)");
    for flags in ["--on zero.py --numbered-from 0", "--on far.txt --offsets"] {
        check(flags).exits(1).prints("25 1 1\n2 14\n18 1\n");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_demonstration_that_is_skipped_is_not_blamed_for_a_function_that_cannot_be_called() {
    let desk = Desk::new();
    desk.write(
        "mine.py",
        "def bfs():\n    return [6]\nrolls = bfs()\nprint(rolls)",
    );
    desk.run("check exercise mine.py --function bfs")
        .refuses("takes 0 arguments, and we give 3");
}
