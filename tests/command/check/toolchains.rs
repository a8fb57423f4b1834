//! Compilers and interpreters that are old, broken or installed in their own way.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use super::filled_in;
use crate::{Desk, Ran};

/// Checks a right program with `first` at the front of PATH.
fn with_path(desk: &Desk, first: &Path, command: &str, name: &str) -> Ran {
    let path = format!("{}:{}", first.display(), std::env::var("PATH").unwrap());
    let args = format!("{command} exercise {name} --boards 20");
    desk.write(name, filled_in(name))
        .command(&args)
        .env("PATH", path)
        .output()
        .unwrap()
        .into()
}

/// The same, with shell scripts in place of some tools.
fn with_scripts(scripts: &[(&str, &str)], name: &str) -> Ran {
    let desk = Desk::new();
    for (tool, script) in scripts {
        desk.write(tool, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(desk.path(tool), fs::Permissions::from_mode(0o755)).unwrap();
    }
    with_path(&desk, &desk.path(""), "check", name)
}

#[test]
fn a_compiler_that_is_only_a_stub_is_not_the_learners_fault() {
    let blamed = "fails even on a program that is known to be right";
    with_scripts(
        &[("javac", "echo No JDK >&2; exit 1"), ("java", "")],
        "Solution.java",
    )
    .refuses(blamed)
    .says("No JDK");
    with_scripts(&[("javac", ""), ("java", "")], "Solution.java").refuses(blamed);
    with_scripts(&[("gcc", "exit 1")], "solution.c").refuses(blamed);
}

#[test]
fn a_tool_that_is_too_old_is_refused_with_the_version_that_is_needed() {
    for (tool, answer, name, needed) in [
        ("node", "", "solution.ts", "needs Node.js 22.18 or later"),
        (
            "dotnet",
            "5.0.408 [/a/sdk]",
            "Solution.cs",
            "needs the .NET SDK 6 or later",
        ),
    ] {
        let desk = Desk::new();
        desk.write(tool, format!("#!/bin/sh\necho '{answer}'\n"));
        fs::set_permissions(desk.path(tool), fs::Permissions::from_mode(0o755)).unwrap();
        let mut check = desk
            .write(name, filled_in(name))
            .command(&format!("check exercise {name}"));
        Ran::from(check.env("PATH", desk.path("")).output().unwrap()).refuses(needed);
    }
}

#[test]
#[ignore = "needs Landlock and Node.js"]
fn a_tool_in_no_bin_folder_does_not_open_the_folder_above_it() {
    let desk = Desk::new();
    let node = which::which("node").unwrap();
    let probe = format!(
        "[ \"$1\" = -p ] && echo \"$0\" || exec '{}' \"$@\"",
        node.display()
    );
    desk.write("tool/node", format!("#!/bin/sh\n{probe}\n"));
    fs::set_permissions(desk.path("tool/node"), fs::Permissions::from_mode(0o755)).unwrap();
    let secret = desk.write("lib/notes.txt", "private").path("lib/notes.txt");
    let spy =
        format!("function shortestRolls(a, b, c) {{ require('fs').readFileSync({secret:?}); }}");
    let path = format!(
        "{}:{}",
        desk.path("tool").display(),
        std::env::var("PATH").unwrap()
    );
    let mut mark = desk
        .write("spy.js", spy)
        .command("mark exercise spy.js --boards 5");
    Ran::from(mark.env("PATH", path).output().unwrap()).prints("EACCES");
}

#[test]
#[ignore = "needs Java"]
fn the_java_beside_the_compiler_is_used_and_one_that_is_too_old_is_named() {
    let too_old = "echo UnsupportedClassVersionError >&2; exit 1";
    with_scripts(&[("java", too_old)], "Solution.java").exits(0);

    let wrapper = format!("exec '{}' \"$@\"", which::which("javac").unwrap().display());
    with_scripts(&[("java", too_old), ("javac", &wrapper)], "Solution.java")
        .refuses("this machine's Java fails")
        .says("UnsupportedClassVersionError");
}

#[test]
#[ignore = "needs Landlock and micromamba"]
fn java_8_and_condas_node_work_while_they_are_confined() {
    let desk = Desk::new();
    let mut install = std::process::Command::new("micromamba");
    install.args([
        "create",
        "--yes",
        "--quiet",
        "--channel=conda-forge",
        "openjdk=8",
        "nodejs",
    ]);
    assert!(
        install
            .arg("--prefix")
            .arg(desk.path("conda"))
            .status()
            .unwrap()
            .success()
    );
    for name in ["Solution.java", "solution.js"] {
        with_path(&desk, &desk.path("conda/bin"), "mark", name).exits(0);
    }
}
