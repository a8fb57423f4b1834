//! Which programs a pupil's files make.

use super::{RIGHT, class, contents};

#[track_caller]
fn make(files: &[(&str, &str)], programs: &[&str]) {
    let names: Vec<String> = files
        .iter()
        .map(|(name, _)| format!("A_1_assignsubmission_file/{name}"))
        .collect();
    let files: Vec<_> = names
        .iter()
        .zip(files)
        .map(|(name, (_, text))| (&**name, text))
        .collect();
    assert_eq!(contents(&class(&files)), programs);
}

#[test]
fn modules_join_their_entry_and_the_rest_is_passed_over() {
    make(
        &[
            ("main.py", "from game.search import shortest_rolls"),
            ("game/__init__.py", ""),
            ("game/search.py", &format!("from . import board\n{RIGHT}")),
            ("game/board.py", "from .search import *"),
            ("plot.py", "import game.search"),
            ("notes.py", "x = 1"),
            ("setup.py", "import setuptools"),
            ("tests/test_it.py", "from main import shortest_rolls"),
            ("pyvenv.cfg", ""),
            ("bin/activate_this.py", "input()"),
        ],
        &["main.py game/__init__.py game/search.py game/board.py"],
    );
    make(
        &[("test.py", "import util; print(input())"), ("util.py", "")],
        &["test.py util.py"],
    );
}

#[test]
fn two_that_are_each_complete_keep_a_row_each_with_their_nearest_helpers() {
    let solution = "class Solution { Object shortestRolls(int n) { return new Graph(); } }";
    make(
        &[
            (
                "new/Graph.java",
                "class Graph { public static void main(String[] a) {} }",
            ),
            ("new/Solution.java", solution),
            (
                "new/SolutionTest.java",
                "class SolutionTest { @Test Solution s; }",
            ),
            ("old/Broken.java", "class Broken {"),
            ("old/Graph.java", "class Graph {}"),
            ("old/Solution.java", solution),
        ],
        &[
            "new/Solution.java new/Graph.java",
            "old/Solution.java old/Graph.java",
        ],
    );
}

#[test]
fn each_search_that_an_entry_compares_has_its_row() {
    let files = [
        ("bfs.py", RIGHT),
        ("dfs.py", RIGHT),
        ("main.py", "import dfs, bfs"),
    ];
    make(&files, &["bfs.py", "dfs.py"]);
}

#[test]
fn each_language_finds_its_files_in_its_own_way() {
    make(
        &[
            ("include/queue.h", "struct Queue { Queue(); };"),
            ("src/bfs.cpp", "int bfs(int n) { while (n) {} }"),
            (
                "src/main.cpp",
                "#include \"queue.h\"\nint bfs(int); int main() { cin >> n; bfs(n); }",
            ),
            ("src/queue.cpp", "Queue::Queue() : size(0) {}"),
            ("src/unused.cpp", "void unused() { while (1) {} }"),
        ],
        &["src/main.cpp include/queue.h src/bfs.cpp src/queue.cpp"],
    );
    make(
        &[
            ("board/board.go", "package board\nfunc New() {}"),
            ("go.mod", "module example.org/hw"),
            ("main.go", "import \"example.org/hw/board\"\nfunc main() {}"),
            ("search.go", "func shortestRolls() {}"),
            ("search_test.go", "func TestIt() {}"),
        ],
        &["main.go go.mod search.go board/board.go"],
    );
    make(
        &[
            ("Cargo.toml", "[package]\nname = \"my-hw\""),
            ("build.rs", "fn main() {}"),
            ("src/lib.rs", "mod search;"),
            ("src/main.rs", "fn main() { my_hw::run() }"),
            ("src/search/mod.rs", "fn shortest_rolls() {}"),
        ],
        &["src/main.rs Cargo.toml src/lib.rs src/search/mod.rs"],
    );
    make(
        &[
            ("a.js", "require('./lib'); function shortestRolls() {}"),
            ("a.test.js", "require('./a')"),
            ("lib/index.js", ""),
        ],
        &["a.js lib/index.js"],
    );
}

#[test]
fn an_untouched_starter_is_no_program_unless_it_is_the_only_file() {
    let starters = || {
        ladders_languages::LANGUAGES
            .iter()
            .map(|language| language.starter)
    };
    let saved_on_windows: Vec<_> = starters()
        .map(|(name, text)| (name, text.replace('\n', "\r\n")))
        .collect();
    let mut files: Vec<_> = saved_on_windows
        .iter()
        .map(|(name, text)| (*name, &**text))
        .collect();
    files.push(("test_solution.py", "from solution import shortest_rolls"));
    let unchanged = "your work has no source but what was handed out, unchanged";
    make(&files, &[unchanged]);
    make(
        &[files[0], ("mine.rar", "")],
        &[&format!("{unchanged}, beside mine.rar")],
    );
    make(&files[..1], &["solution.py"]);
    for (index, (name, text)) in starters().enumerate() {
        let (filled, mut files) = (
            text.replace("// Your search", "search(); //")
                .replace("# Your", "search() #"),
            files.clone(),
        );
        files[index].1 = &filled;
        make(&files, &[name]);
    }
}

#[test]
fn a_loose_file_never_gets_a_neighbours() {
    assert_eq!(
        contents(&class(&[("ada.py", "import ben"), ("ben.py", RIGHT)])),
        ["ada.py", "ben.py"]
    );
}
