//! What goes back to each pupil.

use std::time::Duration;

use serde_json::{Value, json};

use super::{BACKWARDS, RIGHT, TASK, class, marked, zip};
use crate::Board;
use crate::check::{Check, Ending, Feedback, Refusal, Run, Step, Submission};
use crate::class::Folder;

fn texts(files: Vec<(String, Vec<u8>)>) -> Vec<(String, String)> {
    files
        .into_iter()
        .map(|(name, bytes)| (name, String::from_utf8_lossy(&bytes).into()))
        .collect()
}

#[test]
fn each_pupil_gets_one_page_of_her_own() {
    let (class, _) = marked(&[
        ("<b>Ada_7_assignsubmission_file_/1.py", BACKWARDS),
        ("<b>Ada_7_assignsubmission_file_/2.py", RIGHT),
        ("Ben.py", BACKWARDS),
        ("ben.pdf", ""),
    ]);
    let files = texts(class.feedback());
    let names: Vec<_> = files.iter().map(|(name, _)| name).collect();
    assert_eq!(
        names,
        [
            "-b-Ada_7_assignsubmission_file_/feedback.html",
            "Ben.html",
            "ben-2.html"
        ]
    );
    let (ada, ben) = (&files[0].1, &files[1].1);
    assert!(ada.contains("&lt;b&gt;Ada") && ada.find("2.py").unwrap() < ada.find("1.py").unwrap());
    assert!(
        ben.contains("reverse order")
            && ben.contains("Score: 0.8 out of 1")
            && ben.contains("<img")
    );
    assert!(
        ada.contains("not proof.") && ada.contains("--on board.txt"),
        "{ada}"
    );
    assert!(files.iter().all(|(_, page)| !page.contains("all.zip")) && !ben.contains("Ada"));
}

#[test]
fn what_stopped_the_teachers_machine_is_not_told() {
    let mut class = class(&[("ada.py", RIGHT)]);
    let _ = class.record(
        0,
        Feedback::not_run(Refusal::new("/home/t is full", "empty it")),
    );
    let page = &texts(class.feedback())[0].1;
    assert!(page.contains("no fault of yours") && !page.contains("/home"));
}

#[test]
fn a_pupil_is_not_given_the_teachers_advice() {
    let mut class = class(&[("ada.py", RIGHT), ("ben.py", "print(3)")]);
    let on_one_board = TASK.clone().on(Board::example()).unwrap();
    class.record(0, on_one_board.check(|_| Some(vec![1, 6, 5])));
    let mut check = Check::new(&TASK, Submission::new("ben.py", "print(3)"));
    let no_verdict = loop {
        match check.step(Duration::ZERO) {
            Step::Build(build) => build.report(Ok(None)),
            Step::Run(job) => job.report(Ok(Run::new(Ending::Success, "3", ""))),
            Step::Wait => {}
            Step::Done(feedback) => break feedback,
        }
    };
    class.record(1, no_verdict);
    let notes: Vec<_> = class.rows().map(|row| row.cells()[5].clone()).collect();
    for ((_, page), (note, advice)) in texts(class.feedback())
        .iter()
        .zip(notes.iter().zip(["read the program", "--function"]))
    {
        assert!(
            note.contains(advice) && !page.contains(advice),
            "{note}\n{page}"
        );
    }
}

#[test]
fn canvas_gets_back_a_file_of_the_same_name_and_kind() {
    let cell = json!({"cell_type": "code", "source": BACKWARDS});
    let notebook = json!({"cells": [{"id": "ladders-feedback", "cell_type": "markdown", "source": ""}, cell], "nbformat_minor": 5}).to_string();
    let script = format!("#!/usr/bin/python3\n{BACKWARDS}");
    let (class, _) = marked(&[
        ("a_1_11_mine-1.py", script.into_bytes()),
        ("b_2_12_hw.ipynb", notebook.into()),
        ("c_3_13_hw.zip", zip(&[("hw/a.py", RIGHT)])),
        ("d_4_14_hw.pdf", Vec::new()),
    ]);
    let files = class.feedback();
    let inside = Folder::from_zip("", files[2].1.clone()).unwrap().files();
    assert_eq!(inside[0].name, "feedback.html");

    let files = texts(files);
    let names: Vec<_> = files.iter().map(|(name, _)| name).collect();
    assert_eq!(
        names,
        [
            "a_1_11_mine-1.py",
            "b_2_12_hw.ipynb",
            "c_3_13_hw.zip",
            "d_4_feedback.html"
        ]
    );
    let (comment, source) = files[0].1.split_once("\n\n").unwrap();
    assert!(comment.starts_with("#!/usr") && comment.lines().all(|line| line.starts_with('#')));
    assert!(comment.contains("reverse order") && source == BACKWARDS);
    let cells = &serde_json::from_str::<Value>(&files[1].1).unwrap()["cells"];
    assert!(cells[0]["id"].is_string() && cells[0]["source"].to_string().contains("reverse order"));
    assert_eq!(cells[1], cell);
}
