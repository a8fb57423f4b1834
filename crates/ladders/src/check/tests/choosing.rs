//! Whether a source is run by its function or as a whole.

use std::time::Duration;

use super::{answers, crashes, hangs, prints, right_counts, task};
use crate::Board;
use crate::check::{Call, Check, Ending, Feedback, Job, Mode, Run, Step, Submission, Task};
use crate::format::Format::{Boj, Exercise, Gfg, Hackerrank, Leetcode};

/// Checks a source that gives one run where its function is called, and another as a whole.
fn check(
    task: &Task,
    source: Submission,
    called: impl Fn(&Job) -> Run,
    whole: impl Fn(&Job) -> Run,
) -> Feedback {
    let mut check = Check::new(task, source);
    let mut is_called = Vec::new();
    loop {
        match check.step(Duration::ZERO) {
            Step::Build(build) => {
                is_called.push(build.call().is_some());
                build.report(Ok(None));
            }
            Step::Run(job) if job.mode == Mode::Plain => {
                let run = if is_called[job.program()] {
                    called(&job)
                } else {
                    whole(&job)
                };
                job.report(Ok(run));
            }
            Step::Run(_) | Step::Wait => {}
            Step::Done(feedback) => return feedback,
        }
    }
}

type Program = fn(&Job) -> Run;

fn python(text: &str) -> Submission {
    Submission::new("mine.py", text)
}

fn wrong(job: &Job) -> Run {
    answers(job, |_| "0".into())
}

/// The call that is asked for on the example's jumps, and its input.
fn first_call(task: &Task, squares: u32, source: Submission) -> (Call, String) {
    let board = Board::builder(squares)
        .ladder(2, 14)
        .snake(18, 4)
        .build()
        .unwrap();
    let Step::Build(build) =
        Check::new(&task.clone().on(board.clone()).unwrap(), source).step(Duration::ZERO)
    else {
        panic!()
    };
    let call = build.call().unwrap();
    (call.clone(), call.input(&[board]))
}

#[test]
fn a_call_has_the_arguments_of_its_language() {
    for (judge, squares, name, text, types, input) in [
        (
            Exercise,
            25,
            "a.py",
            "def shortest_rolls(",
            "033",
            "25 1 2 2 14 1 2 18 4\n",
        ),
        (Gfg, 30, "a.py", "def minThrow(", "01", "2 4 2 14 18 4\n"),
        (Gfg, 30, "a.js", "minThrow(arr, n)", "10", "4 2 14 18 4 2\n"),
        (Gfg, 30, "a.js", "minThrow(n, arr)", "01", "2 4 2 14 18 4\n"),
        (
            Hackerrank,
            100,
            "a.c",
            "quickestWayUp(",
            "002002",
            "1 2 1 2 2 14 1 2 1 2 18 4\n",
        ),
    ] {
        let (call, given) = first_call(&task(judge), squares, Submission::new(name, text));
        assert_eq!((&*call.types(), &*given), (types, input), "{text}");
    }
    let source = Submission::new("a.java", "class A { class B { int minThrow() {} } }");
    assert_eq!(first_call(&task(Gfg), 30, source).0.scopes(), ["A", "B"]);
}

#[test]
fn a_whole_program_may_have_a_helper_with_the_functions_name() {
    let source = || python("def minThrow(last, jump): input()");
    check(&task(Gfg), source(), wrong, right_counts).is("passed", None);
    check(&task(Gfg), source(), right_counts, wrong).is("passed", None);
    check(&task(Gfg), source(), wrong, wrong).is("wrong-answer", None);
}

#[test]
fn hackerrank_runs_the_file_unless_it_is_a_demonstration() {
    let source = || python("def quickestWayUp(a, b): input()");
    check(&task(Hackerrank), source(), right_counts, |_| prints("3")).is("passed", None);
    let echoes = |job: &Job| prints(job.input());
    check(&task(Hackerrank), source(), right_counts, echoes).is("wrong-answer", None);
}

#[test]
fn what_says_nothing_of_the_search_is_no_verdict() {
    let function = "def snakesAndLadders(board): pass";
    let later = |job: &Job| {
        if job.input.is_empty() {
            prints("")
        } else {
            crashes("ModuleNotFoundError: x")
        }
    };
    let cases: [(_, _, Program, _); 6] = [
        (
            Leetcode,
            "class Solution: pass",
            wrong,
            "has no `def snakesAndLadders(board)`",
        ),
        (
            Leetcode,
            function,
            |_| crashes(""),
            "has no `def snakesAndLadders(board)`",
        ),
        (
            Leetcode,
            function,
            |_| crashes("ImportError"),
            "fails as it is loaded, before any board is tried\nImportError",
        ),
        (Leetcode, function, |_| hangs(), "Its top level never ends."),
        (
            Leetcode,
            function,
            later,
            "needs something that is not here",
        ),
        (Boj, "print(3) # input()", wrong, "reads no input"),
    ];
    for (judge, text, run, told) in cases {
        check(&task(judge), python(text), run, run)
            .says(told)
            .is("not-run", None);
    }
    check(&task(Boj), Submission::new("mine.kt", ""), wrong, wrong)
        .says("does not end in one of .py")
        .is("not-run", None);
    check(
        &task(Leetcode).with_rolls(true),
        python(function),
        wrong,
        wrong,
    )
    .says("no rolls to check")
    .is("not-run", None);
}

#[test]
fn another_file_of_the_submission_may_do_the_reading() {
    let source = |name| python("import board").with_file(name, "input()");
    check(&task(Boj), source("board.py"), wrong, wrong).is("wrong-answer", None);
    check(&task(Boj), source("notes.txt"), wrong, wrong).is("not-run", None);
}

#[test]
fn advice_names_only_the_options_that_the_caller_has() {
    let help = |task: &Task| {
        check(task, python(""), wrong, wrong)
            .refusal()
            .unwrap()
            .mend()
            .to_owned()
    };
    assert!(help(&task(Exercise)).ends_with("to call your search"));
    let task = task(Exercise).option_names(|method| (method == "function").then(|| "-f".into()));
    assert!(help(&task).ends_with("under another name, give that with -f"));
}

#[test]
fn a_failure_on_the_very_first_board_shows_how_a_board_is_given() {
    let crash = |job: &Job| {
        if job.input.is_empty() {
            prints("")
        } else {
            crashes("TypeError")
        }
    };
    check(&task(Exercise), python("def shortest_rolls(a, b, c): pass"), crash, crash)
        .says("`shortest_rolls(squares, ladders, snakes)`, where `squares` is a number; `ladders` is a dict")
        .is("crash", None);
    let floods = |_: &Job| Run::new(Ending::Flood, "Size? ", "");
    check(&task(Boj), python("input()"), floods, floods)
        .says("Its input is the numbers of ladders and of snakes on one line")
        .is("output-flood", None);

    let later = |job: &Job| match job.boards[0].jumps().len() {
        ..=3 => right_counts(job),
        _ => crashes("IndexError"),
    };
    let feedback = check(&task(Boj), python("input()"), later, later).says("IndexError");
    assert!(!feedback.to_string().contains("Its input is"));
}

#[test]
fn a_named_function_that_cannot_be_called_may_pass_as_a_whole_but_never_fail() {
    let task = task(Exercise).option_names(|method| Some(format!("--{method}")));
    let task = task.function("best_game").unwrap();
    let source = || python("def best_game(board, last): pass\ninput()");
    let right = |job: &Job| answers(job, |board| task.expected(board).to_string());
    check(&task, source(), |_| crashes(""), right).is("passed", None);
    for load_error in ["", "EOFError"] {
        let feedback = check(&task, source(), |_| crashes(load_error), wrong)
            .says("(`best_game` takes 2 arguments, and we give 3)")
            .says("    def shortest_rolls(squares, ladders, snakes):\n");
        assert!(feedback.html().contains("return best_game(...)"));
        assert!(!feedback.to_string().contains("--function") && feedback.refusal().is_some());
    }
}
