//! Right programs pass as they are, and what cannot be run is refused.

use super::{JUDGES, changed, learner, other_languages, seeds};
use crate::Desk;

fn right_programs_pass(extension: &str) {
    // A judge's own frame is in the style of its stub. The other has all the functions, anywhere.
    let (own, by_function): (&[_], &[_]) = match extension {
        "js" => (
            &["boj", "gfg"],
            &["hackerrank", "leetcode", "gfg", "interviewbit"],
        ),
        "cpp" => (
            &["boj", "hackerrank", "leetcode", "gfg", "interviewbit"],
            &["hackerrank", "gfg"],
        ),
        "py" | "java" | "rs" => (&JUDGES, &["hackerrank", "gfg", "interviewbit"]),
        _ => (&["boj"], &["hackerrank", "leetcode", "gfg", "interviewbit"]),
    };
    let own = own.iter().map(|judge| (judge, *judge));
    for (judge, frame) in own.chain(by_function.iter().map(|judge| (judge, "functions"))) {
        for seed in seeds() {
            // The boards at the judge's limits come first, and the later ones are only random.
            let check = format!("check {judge} mine.{extension} --boards 100 --seed {seed}");
            let ran = learner("right", frame, extension).run(&check);
            assert_eq!(ran.stderr, "", "{judge}, {frame}.{extension}");
            ran.exits(0).prints("100 boards").prints("not proof");
        }
    }
}

#[test]
#[ignore = "needs every language"]
fn right_programs_pass_in_other_languages() {
    for language in other_languages() {
        right_programs_pass(language.extensions[0]);
    }
}

#[test]
fn right_programs_pass_in_rust() {
    right_programs_pass("rs");
}

#[test]
fn ladders_itself_passes_as_a_command() {
    for judge in JUDGES {
        let desk = Desk::new();
        let mut command = desk.command(&format!("check {judge} --boards 150 --json --"));
        let ran = crate::Ran::from(
            command
                .args([env!("CARGO_BIN_EXE_ladders"), "judge", judge])
                .output()
                .unwrap(),
        );
        assert_eq!(
            ran.exits(0).json(),
            serde_json::json!({"passed": true, "boards_tried": 150, "method": "not-seen", "warnings": [], "untested": []})
        );
    }
}

#[test]
fn what_cannot_be_run_is_bad_input() {
    let desk = Desk::new();
    desk.write("mine.rs", "fn main() { let x: u8 = \"\"; }")
        .write("mine.kt", "")
        .write("typo.rs", "struct Solution;");
    desk.run("check boj mine.rs")
        .refuses("does not compile")
        .says("mismatched types");
    desk.run("check boj mine.kt").refuses("-- COMMAND");
    desk.run("check leetcode typo.rs")
        .refuses("snakes_and_ladders");
    desk.run("check boj -- no-such-program")
        .refuses("`no-such-program` was not found");
    desk.run("check boj mine.rs -o mine.rs")
        .refuses("the program itself");
    crate::Ran::from(
        desk.command("check boj mine.rs")
            .env("PATH", "")
            .output()
            .unwrap(),
    )
    .refuses("`rustc`, was not found");
}

#[test]
#[ignore = "needs every language"]
fn a_function_that_takes_something_else_is_refused_with_the_signature() {
    for (extension, source, signature) in [
        (
            "py",
            "def snakesAndLadders(moves, n): return 1",
            "def snakesAndLadders(board)",
        ),
        (
            "js",
            "function snakesAndLadders(moves, n) {}",
            "function snakesAndLadders(board)",
        ),
        (
            "cpp",
            "int snakesAndLadders(vector<int>& moves) { return 1; }",
            "(vector<vector<int>>& board)",
        ),
        (
            "c",
            "int snakesAndLadders(int a[][6], int n, int* m) { return 1; }",
            "int** board, int boardSize",
        ),
        (
            "java",
            "class A { int snakesAndLadders(int[] moves) { return 1; } }",
            "(int[][] board)",
        ),
        (
            "cs",
            "class A { int SnakesAndLadders(int[,] moves) => 1; }",
            "SnakesAndLadders(int[][] board)",
        ),
        (
            "ts",
            "function snakesAndLadders(moves: number[], n: number): number {}",
            "(board: number[][]): number` that can be called (`snakesAndLadders` takes 2",
        ),
        (
            "go",
            "func snakesAndLadders(moves []int) int { return 1 }",
            "(board [][]int) int",
        ),
        (
            "rs",
            "fn snakes_and_ladders(moves: Vec<i32>) -> i32 { 1 }",
            "(board: Vec<Vec<i32>>) -> i32",
        ),
    ] {
        let name = format!("mine.{extension}");
        Desk::new()
            .write(&name, source)
            .run(&format!("check leetcode {name}"))
            .refuses(signature);
    }
}

#[test]
#[ignore = "needs Python"]
fn what_this_machine_cannot_run_is_not_the_programs_failure() {
    for (source, cause) in [
        ("import no_such_module\ninput()", "imports `no_such_module`"),
        ("print raw_input()", "Python 2"),
        ("for i in xrange(int(input()[0])): pass", "Python 2"),
        ("try: input()\nexcept OSError, e:\n  print e", "Python 2"),
        ("from Queue import Queue\ninput()", "Python 2"),
        ("import sys\ninput()\nbest = sys.maxint", "Python 2"),
        ("input()\nfor a, b in {}.iteritems(): pass", "Python 2"),
        ("print(3)", "reads no input"),
    ] {
        Desk::new()
            .write("mine.py", source)
            .run("check boj mine.py")
            .refuses(cause);
    }
    Desk::new()
        .write("mine.py", "print 3")
        .run("check leetcode mine.py")
        .refuses("Python 2");
}

#[test]
#[ignore = "needs g++"]
fn baekjoons_standard_comes_first_and_a_newer_one_is_noted() {
    let global = "#include <numbers>\nusing namespace std;\n#ifdef BOJ\nint numbers;\n#endif\nint main() { numbers = 1;";
    let ran = changed("boj", "cpp", "int main() {", global)
        .run("check boj mine.cpp --boards 5")
        .exits(0);
    assert_eq!(ran.stderr, "");
    changed("boj", "cpp", "jump.count(", "jump.contains(")
        .run("check boj mine.cpp --boards 5")
        .exits(0)
        .says("as C++20");
}

#[test]
fn a_newer_edition_is_noted() {
    let chain = "if let Some(_) = text.find(' ') && text.is_empty() {}\n    let pairs";
    changed("boj", "rs", "let pairs", chain)
        .run("check boj mine.rs --boards 5")
        .exits(0)
        .says("as Rust 2024");
}

#[test]
#[ignore = "needs Java"]
fn java_sees_none_of_the_users_other_files() {
    let desk = changed("boj", "java", "new int[101]", "new int[Sizes.ALL]");
    desk.write("Sizes.java", "class Sizes { static int ALL = 101; }")
        .run("check boj mine.java")
        .refuses("does not compile");
}

#[test]
#[ignore = "needs Python and Java"]
fn what_fails_only_in_a_warm_process_passes() {
    let only_cold = "import sys\nassert '__loader__' in globals() and __loader__\nprint(";
    changed("boj", "py", "print(", only_cold)
        .run("check boj mine.py --boards 12")
        .exits(0);
    let only_cold =
        "if (System.getProperties().put(\"ran\", 1) != null) System.exit(3);\nSystem.out.println(";
    changed("boj", "java", "System.out.println(", only_cold)
        .run("check boj mine.java --boards 12")
        .exits(0);
}

#[test]
#[ignore = "needs Python, gcc and Java"]
fn a_source_and_its_output_may_be_in_any_encoding() {
    let desk = changed("boj", "py", "print(", "print('\\ufeff', end='')\nprint(");
    let text = desk.read("mine.py");
    let utf16 = format!("\u{feff}# coding: utf-16\n{text}");
    for bytes in [
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [b"# coding: cp949\n# \xb9\xec\n", text.as_bytes()].concat(),
        [b"# coding: latin-1\nw\xfcrfel = 6\n", text.as_bytes()].concat(),
        // No guess would find this encoding.
        [
            b"# coding: cp437\nassert ord('\x81') == 0xfc\n",
            text.as_bytes(),
        ]
        .concat(),
        [b"# -*- coding: utf-8 -*-\n# W\xfcrfel\n", text.as_bytes()].concat(),
        [b"# decoding: (c) J\xfcrgen\n", text.as_bytes()].concat(),
        [b"pass\n# coding: latin-1, W\xfcrfel\n", text.as_bytes()].concat(),
    ] {
        desk.write("mine.py", bytes)
            .run("check boj mine.py --boards 5")
            .exits(0);
    }
    for (extension, line) in [
        ("c", &b"_Static_assert(sizeof \"\xfc\" == 2, \"\");\n"[..]),
        ("java", b"// W\xfcrfel\n"),
    ] {
        let desk = learner("right", "boj", extension);
        let name = format!("mine.{extension}");
        desk.write(&name, [line, desk.read(&name).as_bytes()].concat());
        let ran = desk.run(&format!("check boj {name} --boards 5")).exits(0);
        assert_eq!(
            ran.stderr.contains("read as Windows-1252"),
            extension == "java"
        );
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_compilers_errors_are_not_garbled_by_the_sources_encoding() {
    let desk = learner("right", "boj", "cpp");
    desk.write(
        "mine.cpp",
        b"#error \xe2\x86\x92\nint a = b; // W\xfcrfel\n",
    );
    assert!(desk.run("check boj mine.cpp").exits(2).stderr.contains('→'));
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn a_python3_that_only_offers_to_install_itself_is_passed_over() {
    use std::os::unix::fs::PermissionsExt;

    let desk = learner("right", "boj", "py");
    let stub = desk
        .write("python3", "#!/bin/sh\necho Python was not found; exit 49")
        .path("python3");
    std::fs::set_permissions(stub, PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!(
        "{}:{}",
        desk.path("").display(),
        std::env::var("PATH").unwrap()
    );
    crate::Ran::from(
        desk.command("check boj mine.py --boards 5")
            .env("PATH", path)
            .output()
            .unwrap(),
    )
    .exits(0);
}

#[test]
#[ignore = "needs Python, g++, Java and Node.js"]
fn what_surrounds_a_right_function_does_not_fail_it() {
    for (judge, frame, extension, from, to) in [
        (
            "leetcode",
            "functions",
            "js",
            "module.exports",
            "test('with a runner', () => {});\nmodule.exports",
        ),
        (
            "hackerrank",
            "functions",
            "py",
            "expected = ",
            "input = 'a demonstration'\nprint(1)\nexit()\nexpected = ",
        ),
        (
            "leetcode",
            "leetcode",
            "py",
            "do no harm\"",
            "do no harm\" * 99_999",
        ),
        (
            "leetcode",
            "leetcode",
            "java",
            "public class Solution {",
            "interface S { int snakesAndLadders(int[][] b); }\nclass T implements S {",
        ),
        (
            "gfg",
            "functions",
            "java",
            "static class Inner",
            "class Inner",
        ),
        (
            "boj",
            "boj",
            "cpp",
            "int n, m,",
            "volatile char room[20'000'000] = {};\n    int n, m,",
        ),
    ] {
        changed(frame, extension, from, to)
            .run(&format!("check {judge} mine.{extension} --boards 30"))
            .exits(0);
    }
}

#[test]
#[ignore = "needs Python and Node.js"]
fn a_failure_to_load_and_a_missing_library_are_told_as_such() {
    for (name, source, cause) in [
        (
            "mine.py",
            "from collections import dequeue\ndef snakesAndLadders(board): pass",
            "fails as it is loaded",
        ),
        (
            "mine.js",
            "function snakesAndLadders(board) { new MinPriorityQueue(); }",
            "needs something that is not here",
        ),
    ] {
        Desk::new()
            .write(name, source)
            .run(&format!("check leetcode {name}"))
            .refuses(cause);
    }
}
