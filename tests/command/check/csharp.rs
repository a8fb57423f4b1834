//! What is particular to C#.

use super::several_files::passes;
use super::{filled_in, part};
use crate::Desk;

/// A right search, as a function for top-level statements to call.
fn search(name: &str) -> String {
    format!(
        "List<int> {name}(int squares, Dictionary<int, int> ladders, Dictionary<int, int> snakes) {{\n{}}}\n",
        part("fill/Solution.cs.txt")
    )
}

#[test]
#[ignore = "needs the .NET SDK"]
fn top_level_statements_may_have_the_function_or_ask_or_have_a_board() {
    let function = format!(
        "#nullable disable\nusing System.Text;\nthrow new Exception(\"a demonstration\");\n{}",
        search("ShortestRolls")
    );
    let asking = r#"Console.Clear();
int Ask(string what) { Console.Write($"{what}? "); return int.Parse(Console.ReadLine()); }
Dictionary<int, int> AskAll() => Enumerable.Range(0, Ask("How many")).ToDictionary(_ => Ask("From"), _ => Ask("To"));
Console.WriteLine(string.Join(", ", Play(Ask("Squares"), AskAll(), AskAll()) ?? new()));
Console.ReadKey();
"#;
    let asking = format!("using static System.Console;\n{asking}ReadKey();\n");
    let written_in = r#"var ladders = new Dictionary<int, int> { { 2, 14 }, { 5, 9 } };
Dictionary<int, int> snakes = new();
snakes.Add(18, 4);
Console.WriteLine(string.Join(", ", Play(25, ladders, snakes)));
"#;
    for (source, report) in [
        (function, "right on the 20 boards tried."),
        (asking + &search("Play"), "right on the 20 boards tried."),
        (
            written_in.to_owned() + &search("Play"),
            "each written into a copy",
        ),
    ] {
        Desk::new()
            .write("Program.cs", source)
            .run("check exercise Program.cs --boards 20")
            .exits(0)
            .prints(report);
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_function_that_uses_a_top_level_variable_is_called_with_its_value() {
    let function = search("ShortestRolls").replace("<= 6", "<= sides");
    let check = |sides: u32| {
        Desk::new()
            .write("Program.cs", format!("int sides = {sides};\n{function}"))
            .run("check exercise Program.cs --boards 20")
    };
    check(6).exits(0).prints("right on the 20 boards tried.");
    check(5).exits(1).prints("never rolls a six");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_rolls_may_come_in_a_task_of_a_record() {
    let source = format!(
        "record Game(int Count, List<int> Rolls);\nclass A {{ static {}\n\
         async Task<Game> ShortestRolls(int n, Dictionary<int, int> up, Dictionary<int, int> down, int unused = 6) \
         => Play(n, up, down) is {{ }} rolls ? new Game(rolls.Count, rolls) : null; }}",
        search("Play")
    );
    Desk::new()
        .write("mine.cs", source)
        .run("check exercise mine.cs --boards 20")
        .exits(0);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_project_is_joined_without_its_project_file() {
    let solution = filled_in("Solution.cs")
        .replace(
            "class Solution",
            "namespace Homework;\npartial class Solution",
        )
        .replace("<= 6", "<= Sides.Doubled()");
    let project =
        r#"<Project><Target Name="Build"><Error Text="It was run." /></Target></Project>"#;
    let generated = "[assembly: System.Reflection.AssemblyTitle(\"hw\")]";
    passes(
        "exercise",
        &[
            ("hw/Search, final.cs", &solution),
            (
                "hw/More.cs",
                "namespace Homework; partial class Solution { static int Sides => Path.Half; }",
            ),
            // The usual `using System.IO` would make this name ambiguous.
            (
                "hw/Dice/Path.cs",
                "namespace Dice { record Path { public const int Half = 3; } }",
            ),
            (
                "hw/Dice/Sums.cs",
                "static class Sums { public static int Doubled(this int n) => 2 * n; }",
            ),
            ("hw/Usings.cs", "global using Dice;"),
            ("hw/hw.csproj", project),
            ("hw/obj/Debug/hw.AssemblyInfo.cs", generated),
            ("hw/obj/Release/hw.AssemblyInfo.cs", generated),
            (
                "hw/obj/Debug/hw.GlobalUsings.g.cs",
                "global using global::System.IO;",
            ),
            (
                "hw.Tests/SolutionTests.cs",
                "using Xunit; class SolutionTests { Homework.Solution s; }",
            ),
        ],
    );
}

#[test]
#[ignore = "needs the .NET SDK"]
fn an_error_names_the_learners_file_and_line() {
    let desk = Desk::new();
    desk.write(
        "mine.cs",
        "class A {\n  int SnakesAndLadders(int[][] board) => board;\n}",
    )
    .run("check leetcode mine.cs")
    .refuses("does not compile")
    .says("mine.cs(2,");
    let crashed = desk
        .write(
            "mine.cs",
            "class A {\n  int SnakesAndLadders(int[][] board) => board[99][0];\n}",
        )
        .run("check leetcode mine.cs --boards 5")
        .exits(1)
        .prints("IndexOutOfRangeException")
        .prints("mine.cs:line 2");
    assert!(!crashed.stdout.contains("driver"), "{crashed:#?}");
}
