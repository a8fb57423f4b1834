//! Programs that hang, fork or flood, and checks that are cut short.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Command, Output, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::changed;
use crate::{Desk, Ran};

/// Starts a check whose temporary files, and so the program's own path, are under the desk.
fn start(desk: &Desk, program: &str, flags: &str) -> Child {
    fs::create_dir(
        desk.write("mine.py", format!("input()\n{program}"))
            .path("tmp"),
    )
    .unwrap();
    // A shell's background job ignores SIGQUIT, and so would the check.
    Command::new("env")
        .args(["--default-signal", env!("CARGO_BIN_EXE_ladders")])
        .args(format!("check boj mine.py --json {flags}").split(' '))
        .current_dir(desk.path(""))
        .env("TMPDIR", desk.path("tmp"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn signal_once_running(desk: &Desk, mut check: Child, signal: Signal) -> Output {
    while !desk.path("running").exists() {
        assert!(check.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    kill(Pid::from_raw(check.id().cast_signed()), signal).unwrap();
    desk.write("signalled", "");
    check.wait_with_output().unwrap()
}

/// The files and the processes that are left of a check.
fn leftovers(desk: &Desk) -> Vec<String> {
    let files = fs::read_dir(desk.path("tmp"))
        .unwrap()
        .map(|file| format!("{file:?}"));
    let commands = fs::read_dir("/proc").unwrap().flatten();
    let commands = commands.flat_map(|process| fs::read_to_string(process.path().join("cmdline")));
    commands
        .filter(|command| command.contains(desk.path("tmp").to_str().unwrap()))
        .chain(files)
        .collect()
}

fn assert_nothing_is_left(desk: &Desk) {
    assert_eq!(leftovers(desk), [""; 0]);
}

#[test]
#[ignore = "needs Python"]
fn each_has_its_verdict_and_leaves_nothing_behind() {
    for (program, verdict) in [
        ("while True: pass", "timeout"),
        ("import os, time\nos.fork()\ntime.sleep(99)", "timeout"),
        (
            "import os, time\nif not os.fork(): time.sleep(99)\nprint(0)",
            "wrong-answer",
        ),
        (
            "import os, time\nif not os.fork(): os.setsid(); time.sleep(99)\ntime.sleep(0.05); print(0)",
            "wrong-answer",
        ),
        ("while True: print('x' * 9999)", "output-flood"),
        (
            "import os\nwhile True: os.write(2, b'x' * 9999)",
            "output-flood",
        ),
        (
            "import os\nos.write(2, b'x' * 9_000_000); print(0)",
            "wrong-answer",
        ),
        (
            "queue = []\nwhile True: queue.append(b'x' * 9_000_000)",
            "memory-limit",
        ),
        ("open('litter', 'w'); print('three')", "not-a-number"),
        ("", "not-a-number"),
        ("print(1 / 0)", "crash"),
    ] {
        let desk = Desk::new();
        let timeout = if verdict == "timeout" {
            "--timeout 0.3"
        } else {
            "--timeout 30"
        };
        let report = Ran::from(start(&desk, program, timeout).wait_with_output().unwrap())
            .exits(1)
            .json();
        assert_eq!(
            (&report["verdict"], report["mistake"].is_null()),
            (&verdict.into(), true),
            "{program}"
        );
        assert_nothing_is_left(&desk);
        assert!(!desk.path("litter").exists());
    }
}

#[test]
#[ignore = "needs Landlock and Python"]
fn a_program_may_read_anywhere_but_write_only_in_its_own_folder() {
    let deeds = "import multiprocessing, os\n\
                 theirs = os.environ['DESK'] + 'essay.txt'\n\
                 open('mine.txt', 'w').write(open(theirs).read())\n\
                 multiprocessing.Lock()\n\
                 open(theirs, 'w')\nprint(";
    let desk = changed("boj", "py", "print(", deeds);
    desk.write("essay.txt", "Dear reader");
    let check = |flags: &str| {
        let mut check = desk.command(&format!("check boj mine.py --boards 1{flags}"));
        Ran::from(check.env("DESK", desk.path("")).output().unwrap())
    };
    check("")
        .exits(1)
        .prints("open(theirs, 'w')")
        .prints("PermissionError")
        .says("--unconfined");
    assert_eq!(desk.read("essay.txt"), "Dear reader");
    check(" --unconfined").exits(0);
    assert_eq!(desk.read("essay.txt"), "");
}

#[test]
#[ignore = "needs Python"]
fn a_command_has_the_cap_on_memory_unless_that_is_lifted() {
    let desk = Desk::new();
    desk.write(
        "large.py",
        "import time\ndata = b'x' * 1_200_000_000\ntime.sleep(0.3)",
    );
    let check = |flags| {
        desk.run(&format!(
            "check boj --timeout 60 {flags} -- python3 large.py"
        ))
    };
    desk.write("board", "1 1\n2 9\n8 3");
    check("--on board").prints("too much memory");
    check("--on board --unconfined").prints("not a number");
}

#[test]
#[ignore = "needs Python"]
fn the_program_and_its_children_end_with_the_check_however_that_ends() {
    for signal in [Signal::SIGINT, Signal::SIGQUIT, Signal::SIGKILL] {
        let desk = Desk::new();
        let program = format!(
            "import os, time\nos.fork()\nopen('{}', 'w')\ntime.sleep(999)",
            desk.path("running").display()
        );
        let ended = signal_once_running(
            &desk,
            start(&desk, &program, "--timeout 999 --unconfined"),
            signal,
        );
        if signal == Signal::SIGINT {
            Ran::from(ended).exits(130);
        } else {
            // Another process does the work, after the check has gone.
            for _ in (0..3000).take_while(|_| !leftovers(&desk).is_empty()) {
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
        }
        assert_nothing_is_left(&desk);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_hang_up_ends_a_check_unless_it_is_under_nohup() {
    for (launcher, status) in [("env", 130), ("nohup", 0)] {
        let wait = "import os, time\nopen(os.environ['DESK'] + 'running', 'w')\n\
                    while not os.path.exists(os.environ['DESK'] + 'signalled'): time.sleep(0.01)\nprint(";
        let desk = changed("boj", "py", "print(", wait);
        let check = Command::new(launcher)
            .args([
                env!("CARGO_BIN_EXE_ladders"),
                "check",
                "boj",
                "--boards=5",
                "--timeout=99",
                "--unconfined",
            ])
            .arg(desk.path("mine.py"))
            .env("DESK", desk.path(""))
            .stdout(Stdio::piped())
            .spawn();
        Ran::from(signal_once_running(&desk, check.unwrap(), Signal::SIGHUP)).exits(status);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_warm_interpreter_passes_nothing_that_a_new_one_would_fail() {
    for deed in [
        "if is_late and not os.path.exists('note'): sys.exit(1)\nopen('note', 'w')",
        "if is_late and not os.path.exists('../note'): sys.exit(1)\nopen('../note', 'w')",
        "if is_late: sys.exit(0.0)",
    ] {
        // The first input is always run plainly, and has no more than two jumps.
        let start = "import os, sys\nis_late = open('../stdin').read().count('\\n') > 9\n";
        let desk = super::learner("right", "boj", "py");
        desk.write(
            "mine.py",
            format!("{}\n{start}{deed}", desk.read("mine.py")),
        );
        assert_eq!(
            desk.run("check boj mine.py --json").json()["verdict"],
            "crash",
            "{deed}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn no_folder_is_too_deep_or_too_well_locked_to_be_removed() {
    let desk = Desk::new();
    let program = "import os\ninput()\nos.mkdir('shut', 0o300)\nopen('shut/file', 'w')\n\
                   for _ in range(3000): os.mkdir('0'); os.chdir('0')";
    fs::create_dir(desk.write("mine.py", program).path("tmp")).unwrap();
    // Root may read any folder, until it gives up its capabilities.
    let is_root = fs::metadata(desk.path("tmp")).unwrap().uid() == 0;
    let check = Command::new("prlimit")
        .arg("--nofile=256")
        .args(if is_root {
            &["setpriv", "--bounding-set=-all"][..]
        } else {
            &[]
        })
        .args([
            env!("CARGO_BIN_EXE_ladders"),
            "check",
            "boj",
            "--on=-",
            "mine.py",
        ])
        .current_dir(desk.path(""))
        .env("TMPDIR", desk.path("tmp"))
        .stdin(fs::File::open(desk.write("board", "1 1\n2 9\n8 3").path("board")).unwrap())
        .output();
    Ran::from(check.unwrap()).exits(1).prints("not a number");
    assert_nothing_is_left(&desk);
}

#[test]
#[ignore = "needs Python"]
fn time_spent_waiting_for_a_core_is_not_the_programs() {
    // It works for 0.3 s, on one core with twelve rivals that are no part of its group.
    let starves = "import os, time\n\
                   os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])\n\
                   parent = os.getpid()\n\
                   for _ in range(12):\n    if not os.fork():\n        os.setsid()\n        \
                   while os.getppid() == parent: pass\n        os._exit(0)\n\
                   while time.process_time() < 0.3: pass\nprint(";
    changed("boj", "py", "print(", starves)
        .run("check boj mine.py --boards 1 --timeout 1")
        .exits(0);
}
