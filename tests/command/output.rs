//! `-o`, with links and open files. Every link and file here is the test's own.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::{Desk, Ran};

const JSON: &str = "{\"squares\":25,\"ladders\":[[2,14]],\"snakes\":[[18,4]]}\n";

/// Runs a shell script in which `save` writes the example to the file that follows it.
fn shell(desk: &Desk, script: &str) -> Ran {
    let script =
        format!("set -e; save() {{ \"$0\" convert example --to json -o \"$1\"; }}; {script}");
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script, env!("CARGO_BIN_EXE_ladders")])
        .current_dir(desk.path(""));
    Ran::from(shell.output().unwrap()).exits(0)
}

#[test]
fn a_link_to_an_open_file_adds_to_it() {
    for number in [1, 2, 3] {
        let desk = Desk::new();
        symlink(format!("/proc/self/fd/{number}"), desk.path("out")).unwrap();
        desk.write("log", "mine\n");
        shell(&desk, &format!("{{ save out; save out; }} {number}>> log"));
        assert_eq!(desk.read("log"), format!("mine\n{JSON}{JSON}"));
        assert!(desk.path("out").is_symlink());
    }
}

#[test]
fn a_link_to_an_open_file_keeps_its_place_among_other_output() {
    for number in [1, 2, 3] {
        let desk = Desk::new();
        symlink(format!("/proc/self/fd/{number}"), desk.path("out")).unwrap();
        shell(
            &desk,
            &format!("{{ echo first >&{number}; save out; echo last >&{number}; }} {number}> log"),
        );
        assert_eq!(desk.read("log"), format!("first\n{JSON}last\n"));
        assert_eq!(
            shell(&desk, &format!("save out {number}>&1 | cat")).stdout,
            JSON
        );
    }
}

#[test]
fn a_file_that_is_open_for_reading_is_not_written() {
    let desk = Desk::new();
    symlink("/proc/self/fd/0", desk.write("in", "mine").path("out")).unwrap();
    shell(&desk, "! save out < in").says("cannot write out");
    assert_eq!(desk.read("in"), "mine");
}

#[test]
fn a_named_pipe_is_written_through_and_not_waited_for_until_then() {
    let desk = Desk::new();
    assert_eq!(
        shell(
            &desk,
            "mkfifo pipe; cat pipe & save pipe; wait; test -p pipe"
        )
        .stdout,
        JSON
    );
    desk.run("convert missing -o pipe").refuses("no file");
}

#[test]
fn a_links_target_is_created_or_replaced_and_the_link_stays() {
    let desk = Desk::new();
    fs::create_dir(desk.path("links")).unwrap();
    symlink("../target", desk.path("links/near")).unwrap();
    symlink("links/near", desk.path("far")).unwrap();
    for _ in 0..2 {
        shell(&desk, "save far");
        assert_eq!(desk.read("target"), JSON);
        assert!(desk.path("far").is_symlink() && desk.path("links/near").is_symlink());
    }
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 3);
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_any_work() {
    let desk = Desk::new();
    symlink("loop.svg", desk.path("loop.svg")).unwrap();
    symlink("nowhere/file", desk.path("astray.svg")).unwrap();
    shell(
        &desk,
        "touch locked.svg file; chmod a-w locked.svg; mkdir folder.svg",
    );
    let long = "n".repeat(300) + ".svg";
    // No file can be made in /proc, even by root.
    for name in [
        "loop.svg",
        "astray.svg",
        "locked.svg",
        "folder.svg",
        "new.svg/",
        "file/x.svg",
        "/proc/x.svg",
        &long,
    ] {
        // Each would be refused for another reason, if it got as far as its work.
        for command in [
            "convert missing",
            "draw missing",
            "odds missing",
            "check boj missing.py",
            "generate --squares 4 --snake-count 9",
        ] {
            desk.run(&format!("{command} -o {name}"))
                .refuses("cannot write");
        }
    }
}
