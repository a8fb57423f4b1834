//! `check`, on programs as they come: several files, packages, notebooks and zips.

use serde_json::json;

use super::exercise::with_its_board_written_in;
use super::{filled_in, part};
use crate::Desk;

fn project(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    for (name, text) in files {
        desk.write(&format!("mine/{name}"), text);
    }
    desk
}

#[track_caller]
pub fn passes(judge: &str, files: &[(&str, &str)]) {
    project(files)
        .run(&format!("check {judge} mine --boards 20"))
        .exits(0);
}

fn notebook(cells: &[&str]) -> String {
    let cells = cells
        .iter()
        .map(|cell| json!({"cell_type": "code", "source": cell}));
    json!({"cells": cells.collect::<Vec<_>>()}).to_string()
}

#[test]
fn a_crate_is_compiled_without_cargo() {
    let search = filled_in("solution.rs");
    let manifest = ("Cargo.toml", "[package]\nname = \"my-hw\"");
    let counted = search.replace("here + 6", "here + crate::SIDES");
    let build = ("build.rs", "fn main() { panic!() }");
    passes(
        "exercise",
        &[
            ("src/main.rs", "mod a; const SIDES: usize = 6; fn main() {}"),
            ("src/a/mod.rs", "mod b;"),
            ("src/a/b.rs", &counted),
            build,
        ],
    );
    let main = "fn main() { my_hw::hello() }";
    let library = "mod a; const SIDES: usize = 6; pub fn hello() {}";
    passes(
        "exercise",
        &[
            ("src/main.rs", main),
            ("src/lib.rs", library),
            ("src/a.rs", &counted),
            manifest,
        ],
    );
    let main = counted.replace("crate::", "my_hw::");
    passes(
        "exercise",
        &[
            ("src/main.rs", &main),
            ("src/lib.rs", "pub const SIDES: usize = 6;"),
            manifest,
        ],
    );

    let desk = project(&[("a.rs", &search), ("b.rs", &search), ("c.rs.txt", &search)]);
    desk.run("check exercise mine")
        .refuses("holds 3 programs: a.rs, b.rs, c.rs");
    desk.run("check exercise mine/c.rs.txt --boards 5").exits(0);
}

#[test]
#[ignore = "needs Python"]
fn python_finds_its_modules_as_a_script_or_in_a_package() {
    let search = filled_in("solution.py");
    let whole = part("solve/right.py");
    let main = (
        "main.py",
        "import absent; from game import solution; solution.shortest_rolls(input())",
    );
    let relative = search.replace("def shortest", "from ..queue import SIDES\ndef shortest");
    passes(
        "exercise",
        &[
            main,
            ("game/solution.py", &relative),
            ("queue.py", "SIDES = 6"),
        ],
    );
    passes(
        "exercise",
        &[
            ("main.py", "from search import shortest_rolls"),
            ("src/search.py", &search),
        ],
    );
    let wrapper =
        "import search\ndef shortest_rolls(a, b, c): return search.shortest_rolls(a, b, c)";
    passes(
        "exercise",
        &[("main.py", wrapper), ("src/search.py", &search)],
    );
    let own_queue = search.replace("def shortest", "from queue import SIDES\ndef shortest");
    passes(
        "exercise",
        &[("solution.py", &own_queue), ("queue.py", "SIDES = 6")],
    );

    let main = format!("from solution import *\n{}", part("judges/boj.py"));
    let desk = project(&[
        ("main.py", &main),
        ("solution.py", &whole),
        ("other.py", "("),
    ]);
    desk.run("check boj mine/main.py --boards 20").exits(0);
    desk.run("mark boj mine/main.py mine/solution.py --unconfined")
        .exits(1)
        .prints("imports `solution`");
    desk.write("mine/solution.py", "\n(")
        .run("check boj mine")
        .refuses("File \"solution.py\", line 2");
}

#[test]
#[ignore = "needs Python"]
fn a_board_may_be_written_into_a_module() {
    let own = with_its_board_written_in("solution.py").replace("or snakes.get(here + roll) ", "");
    let main = format!(
        "import board\n{}",
        own.replace(
            "25, {2: 14}, {18: 4}",
            "board.N, board.ladders, board.snakes"
        )
    );
    let main = main.replace("from __future__ import annotations", "");
    let desk = project(&[
        ("main.py", &main),
        ("board.py", "N = 25\nladders = {2: 14}\nsnakes = {18: 4}"),
    ]);
    desk.run("check exercise mine")
        .exits(1)
        .prints("in place of line 1 to line 3 of board.py");
}

#[test]
#[ignore = "needs Python"]
fn a_notebooks_errors_are_told_by_cell() {
    let desk = Desk::new();
    let right = filled_in("solution.py");
    let check = |cells: &[&str]| {
        desk.write("hw.ipynb", notebook(cells))
            .run("check exercise hw.ipynb --boards 20")
    };
    check(&["import math\n%matplotlib inline\n!ls", &right]).exits(0);
    check(&["x = 1", "def shortest_rolls(a, b, c):\n  return c[0]"])
        .exits(1)
        .prints("\"hw.ipynb\", cell 2, line 2");
    check(&[&right, "\nx = = 1"]).refuses("invalid syntax (cell 2, line 2)");
    desk.write("hw.ipynb", "{")
        .run("check exercise hw.ipynb")
        .refuses("is not a whole notebook");
}

#[test]
#[ignore = "needs gcc, Java, Node.js and Go"]
fn other_languages_join_their_files() {
    let java = filled_in("Solution.java").replace("<= 6", "<= Die.SIDES");
    let java = format!(
        "package hw.search; import hw.Die;\n{}",
        java.replace("class Solution", "public class Solution")
    );
    let die = "package hw; public class Die { public static int SIDES = 6; }";
    passes(
        "exercise",
        &[
            ("src/hw/search/Solution-2.java", &java),
            ("src/hw/Die.java", die),
            (
                "src/App.java",
                "import absent.Window; class App { hw.search.Solution s; }",
            ),
            ("test/ATest.java", "import org.junit.*;"),
        ],
    );

    let script = filled_in("solution.js").replace("<= 6", "<= SIDES");
    let [required, imported] = [
        "const { SIDES } = require('./lib/die');",
        "import { SIDES } from './lib/die.js';",
    ]
    .map(|line| format!("{line}\n{script}"));
    passes(
        "exercise",
        &[
            ("a.js", &required),
            ("lib/die.js", "exports.SIDES = 6"),
            ("main.js", "require('./a')"),
        ],
    );
    passes(
        "exercise",
        &[
            ("a.js", &imported),
            ("lib/die.js", "export const SIDES = 6"),
        ],
    );

    for name in ["solution.cpp", "solution.c"] {
        let source = format!(
            "#include <die.h>\n{}",
            filled_in(name).replace("<= 6", "<= sides()")
        );
        let die = name.replace("solution", "src/die");
        passes(
            "exercise",
            &[
                (&format!("src/{name}"), &source),
                ("include/die.h", "int sides(void);"),
                (&die, "int sides(void) { return 6; }"),
            ],
        );
    }
    let method = filled_in("solution.cpp").replace(
        "vector<int> shortest_rolls",
        "#include \"game.hpp\"\nvector<int> Game::shortest_rolls",
    );
    let header = "#include <bits/stdc++.h>\nusing namespace std; struct Game { vector<int> shortest_rolls(int, const map<int, int>&, const map<int, int>&); };";
    passes(
        "exercise",
        &[
            ("game.cpp", method.split("int main").next().unwrap()),
            ("game.hpp", header),
            ("main.cpp", "#include \"game.hpp\"\nint main() {}"),
        ],
    );

    let go = filled_in("solution.go")
        .replace("<= 6", "<= die.Sides")
        .replace("import \"fmt\"", "import (\"fmt\"; \"example.org/hw/die\")");
    let rest = [
        ("go.mod", "module example.org/hw\ngo 9.99"),
        ("die/die.go", "package die\nconst Sides = 6"),
    ];
    let (search, main) = go.split_once("func main").unwrap();
    let search = search.replace("\"fmt\"; ", "");
    let main = format!("package main\nimport \"fmt\"\nfunc main{main}");
    passes(
        "exercise",
        &[("search.go", &search), ("main.go", &main), rest[0], rest[1]],
    );
    let exported = search
        .replace("package main", "package search")
        .replace("shortestRolls", "ShortestRolls");
    let main = "package main\nimport \"example.org/hw/search\"\nfunc main() { search.ShortestRolls(25, nil, nil) }";
    passes(
        "exercise",
        &[
            ("search/search.go", &exported),
            ("cmd/main.go", main),
            rest[0],
            rest[1],
        ],
    );
}
