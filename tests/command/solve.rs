//! `solve`, `judge`, `replay` and `convert`.

use std::io::Read;

use serde_json::json;

use crate::{Desk, run};

pub const WALL: &str = "--squares 30 --snake 11:2,12:2,13:2,14:2,15:2,16:2";

#[test]
fn json_has_the_rolls_and_the_moves() {
    assert_eq!(
        run("solve example --json").exits(0).stdout,
        "{\"min_rolls\":3,\"rolls\":[1,6,5],\"moves\":[{\"from\":1,\"roll\":1,\"landed\":2,\"to\":14,\"turn\":1},\
         {\"from\":14,\"roll\":6,\"landed\":20,\"to\":20,\"turn\":2},{\"from\":20,\"roll\":5,\"landed\":25,\"to\":25,\"turn\":3}]}\n"
    );
}

#[test]
fn flags_amend_a_board() {
    run("solve classic").prints("7 rolls: 4 6 6 2 6 6 4\n");
    run("solve classic --start 1")
        .prints("7 rolls: 3 6 6 2 6 6 4\n")
        .says("--start 0");
    run("solve example --ladder 2:25").prints("1 roll: 1\n");
    run("solve example --remove 2").prints("4 rolls: 6 6 6 6\n");
    run("solve example --squares 20").prints("2 rolls: 1 6\n");
    run("solve example --ladder 14:25 --chain").prints("1 roll: 1\n");
    run("solve example --ladder 14:25 --chain --no-chain").prints("3 rolls");
}

#[test]
fn a_board_that_cannot_be_finished_is_a_negative_answer() {
    run(&format!("solve {WALL}"))
        .exits(1)
        .prints("is 10 of 30")
        .prints("16→2");
    let answer = run(&format!("solve {WALL} --json --count")).exits(1).json();
    assert_eq!(
        [&answer["min_rolls"], &answer["rolls"], &answer["moves"]],
        [&json!(null); 3]
    );
    assert_eq!(answer["shortest_games"], "0");
    assert!(answer["reason"].as_str().unwrap().contains("11→2"));
}

#[test]
fn brief_is_the_number_alone() {
    assert_eq!(
        run("solve example classic --brief").exits(0).stdout,
        "3\n7\n"
    );
    assert_eq!(
        run("solve example --brief --json").json(),
        json!({"min_rolls": 3})
    );
    assert_eq!(
        run(&format!("solve {WALL} --brief"))
            .exits(1)
            .says("11→2")
            .stdout,
        "-1\n"
    );
}

#[test]
fn a_judge_gets_only_its_numbers() {
    let input = "0 0\n0 6\n2 1\n3 1\n4 1\n5 1\n6 1\n7 1\n1 0\n9 3\n";
    assert_eq!(
        Desk::new()
            .pipe(input, "judge boj")
            .exits(0)
            .says("goes down")
            .stdout,
        "17\n-1\n17\n"
    );
}

#[test]
fn several_boards_say_where_they_came_from() {
    let ran = Desk::new()
        .write("two", "0 0\n0 0")
        .run("solve two missing example --json")
        .exits(2)
        .says("missing");
    let label = |line| {
        serde_json::from_str(line)
            .map(|answer: serde_json::Value| json!([answer["source"], answer["case"]]))
            .unwrap()
    };
    assert_eq!(
        ran.stdout.lines().map(label).collect::<Vec<_>>(),
        [json!(["two", 1]), json!(["two", 2]), json!(["example", 1])]
    );
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for args in [
        "solve --squares 1000000 --json",
        "solve --squares 100002 --all",
    ] {
        let desk = Desk::new();
        let mut child = desk.command(args).spawn().unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        assert_eq!(
            crate::Ran::from(child.wait_with_output().unwrap())
                .exits(0)
                .stderr,
            ""
        );
    }
}

#[test]
fn shortest_games_are_counted_and_listed() {
    assert_eq!(
        run("solve classic --count --json").json()["shortest_games"],
        "423"
    );
    assert_eq!(run("solve example --all").stdout, "1 6 5\n1 5 6\n");
    assert_eq!(
        run("solve --squares 1000 --all --limit 3 --json")
            .stdout
            .lines()
            .count(),
        3
    );
    run("solve --squares 2000000 --count").refuses("1,000,000");
}

#[test]
fn replay_marks_the_rolls() {
    for (rolls, status, expected) in [
        ("1,5,6", 0, json!([true, true, null])),
        ("1,4,6,6,6,3", 0, json!([true, false, 2])),
        ("1,6", 1, json!([false, false, null])),
        ("2", 1, json!([false, false, 1])),
    ] {
        let answer = run(&format!("replay example --json --rolls {rolls}"))
            .exits(status)
            .json();
        assert_eq!(
            json!([
                answer["finished"],
                answer["shortest"],
                answer["first_wasted_roll"]
            ]),
            expected
        );
    }
    run("replay example --rolls 1,7").refuses("roll 2 is 7");
}

#[test]
fn a_refused_conversion_leaves_the_file_as_it_was() {
    let desk = Desk::new();
    desk.write("out", "mine")
        .run("convert example --to boj -o out")
        .refuses("squares = 25");
    assert_eq!(desk.read("out"), "mine");
    desk.run("convert example --to leetcode -o out").exits(0);
    desk.run("solve out").prints("1 6 5");
    desk.run("convert example -o nowhere/out")
        .refuses("does not exist");
}

#[test]
fn completions_know_the_flags() {
    run("completions bash").exits(0).prints("--overshoot");
}
