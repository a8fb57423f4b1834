//! Where boards come from, and what bad input gets.

use crate::{Desk, run};

#[test]
fn a_file_wins_over_a_built_in_name() {
    Desk::new()
        .write("example", "squares 7")
        .run("solve example")
        .prints("1 roll: 6");
}

#[test]
fn a_typed_board_leaves_standard_input_unread() {
    let desk = Desk::new();
    desk.pipe("ladder 2 13", "solve --squares 13")
        .prints("2 rolls")
        .says("was not read");
    desk.pipe("ladder 2 13", "solve - --squares 13")
        .prints("1 roll");
    desk.pipe("squares 13", "solve --dice d12").prints("1 roll");
    assert_eq!(run("solve --squares 13").stderr, "");
}

#[test]
fn bad_input_gets_the_place_and_the_mend() {
    let desk = Desk::new();
    desk.write("far.txt", "squares 100\nladder 5 101")
        .write("empty", "");
    desk.run("solve far.txt")
        .refuses("far.txt:2:8")
        .says("2 | ladder 5 101")
        .says("^^^^^")
        .says("(--squares 101)");
    desk.run("solve --snake 4:18")
        .refuses("--snake 4:18")
        .says("put 18 first");
    desk.run("solve example --remove 3")
        .refuses("no jump starts on square 3");
    desk.run("solve example --dice 6").refuses("d6");
    desk.run("solve --squares 10000000000")
        .refuses("100,000,000");
    desk.run("solve --squares 100000001").refuses("100,000,000");
    desk.run("solve empty").refuses("empty");
    desk.run("solve .").refuses("directory");
    desk.run("judge boj").refuses("the judge's input");
    // `judge` has no such flag to offer.
    assert!(
        !desk
            .pipe("1 0\n5 101", "judge boj")
            .refuses("off the board")
            .stderr
            .contains("--squares")
    );
    desk.run("solve").refuses("--squares 25");
}

#[test]
fn the_flags_that_an_array_needs_are_named() {
    let desk = Desk::new();
    let text = "last = 25; board[2] = +12; board[18] = -14";
    desk.pipe(text, "solve")
        .refuses("(--numbered-from 0 or --numbered-from 1)")
        .says("(--offsets)");
    desk.pipe(text, "solve --numbered-from 1 --offsets")
        .prints("1 6 5")
        .says("read 25 squares, 1 ladder and 1 snake");
}

#[test]
fn a_long_line_is_cut_but_keeps_its_column() {
    let line = format!(
        "{{\"ladders\":[{}[9,2]]}}",
        "[2,9],".repeat(15).replace(',', ",   ")
    );
    let ran = Desk::new()
        .pipe(&line, "solve")
        .refuses("standard input:1:194");
    assert!(!ran.stderr.contains(&line));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let desk = Desk::new();
    desk.write(
        "board",
        "squares 9\nladder 2 \u{1b}]0;x\u{7} \u{9b}2J \u{202e}",
    );
    for args in [
        "solve board",
        "solve no\u{7}\u{9b}file",
        "solve --\u{7}\u{9b}",
    ] {
        let ran = desk.run(args).exits(2);
        assert!(
            !ran.stderr
                .contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']),
            "{ran:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn endless_input_is_refused() {
    run("solve /dev/zero").refuses("64 MiB");
}

#[test]
fn no_command_writes_over_its_input_in_another_format() {
    let desk = Desk::new();
    let source = "size = 30\nladders = {3: 22}\n";
    desk.write("prog.py", source);
    for args in [
        "convert prog.py --to toml -o prog.py",
        "convert prog.py --to json -o ./prog.py",
    ] {
        desk.run(args).refuses("would be lost");
        assert_eq!(desk.read("prog.py"), source);
    }
    desk.write("board.svg", source);
    desk.run("draw board.svg -o board.svg")
        .refuses("would be lost");
}

#[test]
fn a_batch_goes_on_past_a_board_that_is_not_valid() {
    let boards = "{\"squares\": 7}\n{\"squares\": 9, \"ladders\": [[2, 99]]}\n{\"squares\": 13}";
    let ran = Desk::new().pipe(boards, "solve - --brief");
    ran.exits(2).says("2→99").prints("1\n2\n");
}

#[test]
fn a_file_that_is_converted_in_place_loses_nothing_of_its_own() {
    let own = r#"{"squares": 30, "ladders": [[3, 22]], "music": "drums.ogg"}"#;
    let desk = Desk::new();
    desk.write("game.json", own)
        .run("convert game.json --snake 26:5 -o game.json")
        .exits(0)
        .says("game.old-1.json");
    assert_eq!(desk.read("game.old-1.json"), own);
    desk.run("convert game.json --remove 3 -o game.json")
        .exits(0);
    assert!(!desk.path("game.old-2.json").exists());
}
