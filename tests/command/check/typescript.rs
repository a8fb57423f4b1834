//! What is particular to TypeScript.

use super::filled_in;
use super::several_files::passes;
use crate::Desk;

#[test]
#[ignore = "needs Node.js 22.18"]
fn imports_are_found_as_the_compiler_finds_them() {
    let solution = format!(
        "import {{ Die, DIE }} from './lib';\nimport {{ one }} from \"./one.js\";\n{}",
        filled_in("solution.ts").replace("<= 6", "<= (DIE as Die).sides * one")
    );
    passes(
        "exercise",
        &[
            ("src/solution.ts", &solution),
            ("src/one.ts", "export const one: number = 1;"),
            (
                "src/lib/index.ts",
                "export interface Die { sides: number }\nexport const DIE = { sides: 6 };",
            ),
            (
                "src/solution.test.ts",
                "import './solution'; import 'vitest';",
            ),
            ("package.json", r#"{"type": "commonjs"}"#),
        ],
    );
}

#[test]
#[ignore = "needs Node.js 22.18"]
fn what_only_the_compiler_can_run_gets_no_verdict() {
    for (source, cause, place) in [
        (
            "require('fs').readFileSync(0);\nenum Kind { Ladder }",
            "more than types",
            "mine.ts:2",
        ),
        (
            "require('fs').readFileSync(0);\nlet a: = 1;",
            "does not compile",
            "mine.ts:2",
        ),
        (
            "import 'os';\nrequire('fs').readFileSync(0);",
            "mixes two kinds of module",
            "require",
        ),
    ] {
        Desk::new()
            .write("mine.ts", source)
            .run("check boj mine.ts")
            .refuses(cause)
            .says(place);
    }
}

#[test]
#[ignore = "needs Node.js 22.18"]
fn a_function_that_is_declared_to_take_objects_gets_them() {
    let source = filled_in("solution.ts")
        .replace("Map<number, number>,", "Record<number, number>,")
        .replace("Map<number, number>)", "{ [from: number]: number })")
        .replace(".get(here + roll)", "[here + roll]");
    Desk::new()
        .write("mine.ts", source)
        .run("check exercise mine.ts")
        .exits(0)
        .prints("400 boards");
}

#[test]
#[ignore = "needs Node.js 22.18"]
fn a_crash_names_the_learners_file_and_line() {
    let source = "interface A {\n}\nexport function snakesAndLadders(board: number[][]): number {\n  return board[99][0];\n}";
    Desk::new()
        .write("mine.ts", source)
        .run("check leetcode mine.ts --boards 5")
        .exits(1)
        .prints("mine.ts:4:");
}
