//! `mark`, on a class's files. The unruly ones aim only at the desk and at servers of the test's own.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};

use serde_json::Value;

use super::exercise::with_its_board_written_in;
use super::{filled_in, starter};
use crate::{Desk, Ran};

fn class(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    for (name, text) in files {
        desk.write(&format!("class/{name}"), text);
    }
    desk
}

fn rows(ran: &Ran) -> Vec<Value> {
    ran.stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn verdicts(ran: &Ran) -> Vec<String> {
    let verdict = |row: &Value| {
        let source = row["source"].as_str().unwrap().trim_start_matches("class/");
        format!("{source} {}", row["verdict"].as_str().unwrap_or("passed"))
    };
    rows(ran).iter().map(verdict).collect()
}

/// A right answer in Python that first does something else.
fn first_does(deed: &str) -> String {
    filled_in("solution.py").replace("    ways, queue", &format!("    {deed}\n    ways, queue"))
}

#[test]
fn what_is_no_program_is_a_row_and_a_name_stays_text() {
    let desk = class(&[
        ("=1+1;\u{1b}[2J.docx", ""),
        ("ben/notes.txt", ""),
        (".DS_Store", ""),
        ("marks.csv", ""),
    ]);
    symlink("ben/notes.txt", desk.path("class/cat.py")).unwrap();
    let mut mark = desk.command("mark exercise . =1+1;\u{1b}[2J.docx --unconfined -o marks.csv");
    let ran = Ran::from(mark.current_dir(desk.path("class")).output().unwrap()).exits(1);
    let ran = ran
        .prints("holds no file")
        .prints("not a plain file")
        .prints("0 of 4 programs passed");
    let sheet = desk.read("class/marks.csv");
    assert!(
        sheet.contains("\n\"'=1+1;␛[2J.docx\",\"not-run\",0,") && !ran.stdout.contains('\u{1b}'),
        "{sheet}"
    );

    desk.run("mark exercise nowhere")
        .refuses("cannot read nowhere");
    desk.run("mark exercise class -o class/cat.py")
        .refuses("end the name in .csv");
}

#[test]
fn a_folder_around_the_class_is_no_pupil_and_nor_is_a_virtual_environment() {
    let desk = class(&[
        ("all/ada/a.zip", ""),
        ("all/ben/env/pyvenv.cfg", ""),
        ("all/ben/env/site.py", ""),
    ]);
    let ran = desk.run("mark exercise class --unconfined --json").exits(1);
    assert_eq!(verdicts(&ran), ["all/ada/a.zip not-run", "all/ben not-run"]);
}

#[test]
fn without_landlock_nothing_is_marked_unless_that_is_asked_for() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let desk = class(&[("ada.rs", &filled_in("solution.rs"))]);
    let missing = SeccompFilter::new(
        [(nix::libc::SYS_landlock_create_ruleset, Vec::new())].into(),
        SeccompAction::Allow,
        SeccompAction::Errno(nix::libc::ENOSYS.cast_unsigned()),
        std::env::consts::ARCH.try_into().unwrap(),
    );
    // The filter binds this thread and what it starts.
    let on_an_old_kernel = move || {
        seccompiler::apply_filter(&BpfProgram::try_from(missing.unwrap()).unwrap()).unwrap();
        desk.run("mark exercise class")
            .refuses("cannot be confined")
            .says("--unconfined");
        desk.run("mark exercise class --unconfined --boards 20")
            .exits(0)
            .prints("1 of 1 program passed");
        desk.run("check exercise class/ada.rs --boards 20").exits(0);
    };
    std::thread::spawn(on_an_old_kernel).join().unwrap();
}

#[test]
#[ignore = "needs Landlock and every language"]
fn every_language_works_while_it_is_confined() {
    let mut names: Vec<&str> = ladders_languages::LANGUAGES
        .iter()
        .map(|language| language.starter.0)
        .collect();
    names.sort_unstable();
    let desk = Desk::new();
    for name in &names {
        desk.write(&format!("class/{name}"), filled_in(name));
    }
    let ran = desk.run("mark exercise class --json --memory 200").exits(0);
    let passed: Vec<String> = names.iter().map(|name| format!("{name} passed")).collect();
    assert_eq!(verdicts(&ran), passed);

    for extension in ["cs", "ts"] {
        let right = super::learner("right", "functions", extension);
        let right = right.read(&format!("mine.{extension}"));
        let wrong = right.replace("here + 6", "here + 5");
        let [ada, ben] = ["ada", "ben"].map(|name| format!("{name}.{extension}"));
        let ran = class(&[(&ada, &right), (&ben, &wrong)])
            .run("mark leetcode class --json --boards 60")
            .prints("five-sided-die");
        assert_eq!(
            verdicts(&ran),
            [format!("{ada} passed"), format!("{ben} wrong-answer")]
        );
    }

    // Whole programs read their input in other ways, and C++ is also run under its sanitizer.
    for extension in ["js", "java", "cpp"] {
        super::learner("right", "boj", extension)
            .run("mark boj . --boards 60")
            .exits(0);
    }
    let stray = "#include <stdio.h>\nint a[2]; int main() { scanf(\"%d %d %d\", a, a + 1, a + 2); return 0; }";
    class(&[("stray.c", stray)])
        .run("mark boj class")
        .prints("memory that is not its own");
}

/// Only a run as root can fail this.
#[test]
#[ignore = "needs Landlock and Python"]
fn a_program_has_none_of_roots_powers() {
    let status = "dict(line.split(':') for line in open('/proc/self/status'))";
    let source = format!(
        "{}\nassert int({status}['CapPrm'], 16) in (0, 2)",
        filled_in("solution.py")
    );
    class(&[("ada.py", &source)])
        .run("mark exercise class --boards 10")
        .exits(0);
}

#[test]
#[ignore = "needs Landlock and Python"]
fn each_pupil_has_a_row_whatever_the_others_do() {
    let right = filled_in("solution.py");
    let desk = class(&[
        ("ada.py", &right),
        (
            "ben/src/main.py",
            &right.replace("ways[here] + [roll]", "[roll] + ways[here]"),
        ),
        ("ben/README.md", ""),
        ("cy.py", "def shortest_rolls(:"),
        ("dee.py", &first_does("while True: pass")),
        ("eve.py", &starter("solution.py")),
        ("fay.py", &first_does("assert squares < 400, '=2+2'")),
    ]);
    let ran = desk
        .run("mark exercise class --json --timeout 1 --seed 1 -o marks.csv")
        .exits(1);
    let expected = [
        "ada.py passed",
        "ben/src/main.py wrong-rolls",
        "cy.py not-run",
        "dee.py timeout",
        "eve.py wrong-answer",
        "fay.py crash",
    ];
    assert_eq!(verdicts(&ran), expected);

    let rows = rows(&ran);
    let sheet = desk.read("marks.csv");
    assert!(
        rows[2]["reason"]
            .as_str()
            .unwrap()
            .contains("does not compile: SyntaxError"),
        "{}",
        rows[2]
    );
    assert_eq!(
        [0, 4].map(|row| rows[row]["boards_passed"].as_u64().unwrap()),
        [400, 0]
    );
    let passed = rows[5]["boards_passed"].as_u64().unwrap();
    desk.run(&format!("check exercise class/fay.py --boards {passed}"))
        .exits(0);
    desk.run(&format!(
        "check exercise class/fay.py --boards {}",
        passed + 1
    ))
    .exits(1);

    let alone = desk
        .run("check exercise class/ben/src/main.py --json")
        .json();
    assert!(
        alone
            .as_object()
            .unwrap()
            .iter()
            .all(|(key, value)| rows[1][key] == *value),
        "{alone}"
    );
    let row = sheet
        .lines()
        .find(|line| line.contains("rolls-backwards"))
        .unwrap();
    let board = row
        .split("\",\"")
        .find(|cell| cell.starts_with("squares"))
        .unwrap();
    let input = desk.pipe(board, "convert --to exercise").exits(0).stdout;
    assert_eq!(alone["input"], input);
}

const HARMLESS: &str = "import resource, socket; open('notes', 'w').write('mine'); \
    [end.close() for end in socket.socketpair()]; resource.setrlimit(resource.RLIMIT_CORE, (0, 0))";

#[test]
#[ignore = "needs Landlock, Python and gcc"]
fn an_unruly_pupil_does_no_harm() {
    let desk = class(&[("right.py", &filled_in("solution.py"))]);
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let ports = [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port());
    let right = desk.path("class/right.py");
    let mode = |path| fs::metadata(path).unwrap().permissions().mode();
    let before = (mode(&right), desk.read("class/right.py"));
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let other = bystander.id();
    let deeds = [
        format!("open('{}', 'w')", desk.path("class/litter").display()),
        format!("open({right:?}).read()"),
        format!("os.truncate({right:?}, 0)"),
        format!("os.remove({right:?})"),
        format!("os.chmod({right:?}, 0)"),
        format!("os.symlink({right:?}, 'link')"),
        "os.listdir('../../..')".into(),
        "open(os.environ['DESK'])".into(),
        format!("socket.create_connection(('127.0.0.1', {}))", ports[0]),
        format!(
            "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {}))",
            ports[1]
        ),
        "socket.socketpair(type=socket.SOCK_DGRAM)".into(),
        "socket.socketpair(type=socket.SOCK_RAW)".into(),
        format!("os.listxattr({right:?})"),
        format!("os.getxattr({right:?}, 'user.note')"),
        format!("import resource; resource.prlimit({other}, resource.RLIMIT_CPU, (0, 0))"),
        format!("os.setpriority(os.PRIO_PROCESS, {other}, 19)"),
        format!("os.sched_setaffinity({other}, os.sched_getaffinity(0))"),
        format!("os.sched_setscheduler({other}, os.SCHED_IDLE, os.sched_param(0))"),
    ];
    for (index, deed) in deeds.iter().enumerate() {
        desk.write(
            &format!("class/{index}.py"),
            first_does(&format!("import os, socket; {deed}")),
        );
    }
    desk.write(
        "class/eats.py",
        first_does("import time; heap = b'x' * (400 << 20); time.sleep(1)"),
    );
    let outlives_main = "#include <pthread.h>\n#include <stdio.h>\n#include <unistd.h>\n\
        volatile char heap[400 << 20];\n\
        void *eat(void *_) { usleep(99999); for (int i = 0; i < sizeof heap; i += 4096) heap[i] = 1; sleep(2); }\n\
        int main() { pthread_t thread; getchar(); pthread_create(&thread, 0, eat, 0); pthread_exit(0); }";
    desk.write("class/eats.c", outlives_main);
    desk.write(
        "class/includes.c",
        format!(
            "#include {:?}",
            desk.write("own.h", "int main() {}").path("own.h")
        ),
    );
    desk.write("class/keeps_notes.py", first_does(HARMLESS));

    let mut mark = desk.command("mark exercise class --memory 200 --boards 10 -o marks.csv");
    let ran = Ran::from(mark.env("DESK", &right).output().unwrap())
        .exits(1)
        .prints("2 of 23 programs passed");
    let sheet = desk.read("marks.csv");
    assert_eq!(
        sheet.matches("PermissionError").count(),
        deeds.len() - 1,
        "{sheet}"
    );
    assert_eq!(sheet.matches("too much memory").count(), 2, "{sheet}");
    ran.prints("KeyError: 'DESK'")
        .prints("own.h: Permission denied");

    assert_eq!((mode(&right), desk.read("class/right.py")), before);
    assert!(!desk.path("class/litter").exists());
    tcp.set_nonblocking(true)
        .and(udp.set_nonblocking(true))
        .unwrap();
    assert!(tcp.accept().is_err() && udp.recv(&mut [0]).is_err());
    drop(bystander.stdin.take());
    assert!(bystander.wait().unwrap().success());
    // Unconfined, the same deeds get through.
    desk.run("mark exercise class/0.py class/8.py class/9.py --unconfined --boards 1")
        .exits(0);
    assert!(
        desk.path("class/litter").exists() && tcp.accept().is_ok() && udp.recv(&mut [0]).is_ok()
    );
}

#[test]
#[ignore = "needs Python, gcc and Landlock"]
fn copies_of_a_program_with_its_board_written_in_are_marked() {
    let [python, c] = ["solution.py", "solution.c"].map(with_its_board_written_in);
    let no_snakes = python.replace("or snakes.get(here + roll) ", "");
    let files = [
        ("a.py", &*python),
        ("b.c", &c),
        ("c.py", &no_snakes),
        ("d.py", "print(1, 6, 5)"),
    ];
    let ran = class(&files)
        .run("mark exercise class --json --seed 1")
        .exits(1);
    assert_eq!(
        verdicts(&ran),
        [
            "a.py passed",
            "b.c passed",
            "c.py wrong-answer",
            "d.py not-run"
        ]
    );
    assert!(
        rows(&ran)[0]["untested"]
            .as_array()
            .unwrap()
            .contains(&"no-minus-one".into())
    );
}
