//! What a check asks of its caller, and what it makes of the caller's ways.

use std::time::Duration;

use super::{answers, count, crashes, drive, hangs, prints, right_counts, task};
use crate::Board;
use crate::check::mistakes::Solver;
use crate::check::{Check, Feedback, Job, Mode, Refusal, Run, Step, Submission};
use crate::format::Format::{Boj, Hackerrank, Leetcode};

const OVERFLOW: &str =
    "==1==ERROR: AddressSanitizer: heap-buffer-overflow\nREAD of size 4\n  #0 0x5 in f mine.c:11:2";

fn at_once(run: Run) -> (Run, Duration) {
    (run, Duration::ZERO)
}

#[test]
fn the_feedback_is_the_same_on_any_number_of_workers() {
    for solver in [
        Solver::ForwardPass,
        Solver::Greedy { by_landing: true },
        Solver::OffBy(2),
    ] {
        let report = |workers| {
            let program =
                |job: &Job| Some(at_once(answers(job, |board| count(solver.answer(board)))));
            let feedback = drive(Check::without_source(&task(Hackerrank)), workers, program);
            serde_json::to_string(&feedback.cells()).unwrap()
        };
        assert!(
            [2, 7, 64]
                .map(report)
                .iter()
                .all(|other| *other == report(1))
        );
    }
}

#[test]
fn jobs_are_handed_out_side_by_side_and_withdrawn_after_a_failure() {
    let mut check = Check::without_source(&task(Boj));
    let mut jobs: Vec<Job> = (0..5)
        .map(|_| match check.step(Duration::ZERO) {
            Step::Run(job) => job,
            other => panic!("{other:?}"),
        })
        .collect();
    assert!(jobs.iter().all(Job::is_wanted));
    jobs.remove(0).report(Ok(prints("0")));
    let _ = check.step(Duration::ZERO);
    assert!(!jobs.iter().any(Job::is_wanted));
}

#[test]
fn shrinking_stops_when_the_caller_says_that_time_is_up() {
    let report = |seconds| {
        let program = |job: &Job| {
            let is_full = job.boards[0].jumps().len() > 28;
            let run = if is_full {
                crashes("ZeroDivisionError")
            } else {
                right_counts(job)
            };
            (job.mode == Mode::Plain)
                .then_some((run, Duration::from_secs(if is_full { seconds } else { 0 })))
        };
        drive(Check::without_source(&task(Boj)), 1, program)
            .says("ZeroDivisionError")
            .to_string()
    };
    assert!(report(9).contains("no time to try them all") && !report(0).contains("no time"));
}

#[test]
fn only_a_plain_run_can_fail_a_program_and_the_first_run_is_plain() {
    let mut warm_runs = 0;
    let feedback = drive(Check::without_source(&task(Boj)), 1, |job| {
        warm_runs += usize::from(job.mode == Mode::Warm);
        Some(at_once(if job.mode == Mode::Warm {
            crashes("")
        } else {
            right_counts(job)
        }))
    });
    assert_eq!((feedback.passed(), warm_runs), (true, 4));

    let never_flushes = |job: &Job| {
        Some(at_once(if job.mode == Mode::Warm {
            right_counts(job)
        } else {
            prints("")
        }))
    };
    drive(Check::without_source(&task(Boj)), 1, never_flushes).is("not-a-number", None);
}

#[test]
fn an_access_out_of_bounds_is_a_crash_on_leetcode_and_elsewhere_a_warning() {
    let check = |judge| {
        let source = Submission::new("class/mine.c", "snakesAndLadders(); scanf");
        drive(Check::new(&task(judge), source), 2, |job| match job.mode {
            Mode::Plain => Some(at_once(right_counts(job))),
            Mode::Sanitized => Some(at_once(crashes(OVERFLOW))),
            Mode::Warm | Mode::Watched => None,
        })
    };
    let told = "mine.c, line 11, reads memory that is not its own";
    check(Leetcode).says(told).is("crash", None);
    let elsewhere = check(Boj);
    assert!(
        elsewhere.passed() && elsewhere.warnings()[0].starts_with(told),
        "{elsewhere:?}"
    );
}

#[test]
fn a_longer_timeout_gives_slow_runs_time_to_be_shrunk_and_explained() {
    let report = |timeout, each| {
        let task = task(Boj).timeout(Duration::from_secs(timeout));
        let feedback = drive(Check::without_source(&task), 1, |job| {
            let run = answers(job, |board| count(Solver::IgnoresSnakes.answer(board)));
            (job.mode == Mode::Plain).then_some((run, Duration::from_secs(each)))
        });
        feedback.to_string()
    };
    assert_ne!(report(3, 2), report(3, 0));
    assert_eq!(report(300, 2), report(3, 0));
}

#[test]
fn a_run_that_is_dropped_or_cannot_start_is_no_verdict() {
    drive(Check::without_source(&task(Boj)), 3, |_| None)
        .says("was not run")
        .is("not-run", None);

    let mut check = Check::without_source(&task(Boj));
    let Step::Run(job) = check.step(Duration::ZERO) else {
        panic!()
    };
    job.report(Err(Refusal::new("`mine` was not found", "install it")));
    for _ in 0..2 {
        let Step::Done(feedback) = check.step(Duration::ZERO) else {
            panic!()
        };
        assert_eq!(
            feedback.to_string(),
            "no verdict: `mine` was not found\nhelp: install it\n"
        );
    }
}

#[test]
fn a_name_that_there_was_no_time_for_is_not_dropped_in_silence() {
    let task = task(Boj).option_names(|method| Some(format!("--{method}")));
    let check = |millis| {
        drive(Check::without_source(&task), 1, |job| {
            let run = answers(job, |board| count(Solver::FiveSides.answer(board)));
            (job.mode == Mode::Plain).then_some((run, Duration::from_millis(millis)))
        })
    };
    let quick = check(1);
    let slow = check(2000);
    assert_eq!(
        (quick.mistake(), quick.warnings()),
        (Some("five-sided-die"), &[][..])
    );
    assert!(slow.mistake().is_none() && slow.warnings()[0].contains("no time to name"));
    assert!(slow.warnings()[0].ends_with("a longer --timeout allows more"));
}

/// The feedback on a program that takes so many milliseconds on an input, and the seconds that it took.
fn with_run_times(millis: impl Fn(&[Board]) -> u64) -> (Feedback, f64) {
    let mut spent = Duration::ZERO;
    let feedback = drive(Check::without_source(&task(Hackerrank)), 1, |job| {
        let time = Duration::from_millis(millis(&job.boards));
        let run = if time > job.timeout {
            hangs()
        } else {
            right_counts(job)
        };
        (job.mode == Mode::Plain).then(|| {
            spent += time.min(job.timeout);
            (run, time.min(job.timeout))
        })
    });
    feedback.is("timeout", None);
    (feedback, spent.as_secs_f64())
}

#[test]
fn a_program_that_never_ends_is_waited_for_in_full_only_twice() {
    let (feedback, seconds) = with_run_times(|_| 100_000);
    assert_eq!(feedback.boards()[0].jumps().len(), 2);
    assert!(seconds <= 2.0 * 3.0 + 3.0 * 0.5 + 0.2, "{seconds}");
}

#[test]
fn a_hang_on_some_boards_is_shrunk_with_one_more_wait() {
    let is_stuck = |board: &Board| board.min_rolls().is_none();
    let (feedback, seconds) = with_run_times(|boards| {
        if boards.iter().any(is_stuck) {
            100_000
        } else {
            0
        }
    });
    assert!(matches!(feedback.boards(), [board] if is_stuck(board) && board.jumps().len() == 7));
    assert!(seconds < 3.0 * 3.0, "{seconds}");
}

#[test]
fn a_board_that_is_slow_but_ends_in_time_is_not_reported() {
    let is_full = |board: &Board| board.jumps().len() > 20;
    let (feedback, _) = with_run_times(|boards| {
        if boards.iter().any(is_full) {
            100_000
        } else {
            200
        }
    });
    assert!(matches!(feedback.boards(), [board] if is_full(board)));
}

#[test]
fn a_program_that_grows_slow_with_the_board_is_shown_the_least_size_that_is_too_much() {
    let feedback = drive(Check::without_source(&task(Leetcode)), 1, |job| {
        let time = Duration::from_millis(match job.boards[0].squares() {
            ..36 => 0,
            36..64 => 500,
            _ => 100_000,
        });
        let run = if time > job.timeout {
            hangs()
        } else {
            right_counts(job)
        };
        (job.mode == Mode::Plain).then_some((run, time.min(job.timeout)))
    });
    feedback.is("timeout", None);
    assert_eq!(feedback.boards()[0].squares(), 64);
}

#[test]
fn boards_that_are_too_slow_only_together_are_not_dropped_one_by_one() {
    let (feedback, seconds) = with_run_times(|boards| if boards.len() > 2 { 100_000 } else { 0 });
    assert!(
        feedback
            .says("together")
            .says("A smaller input may fail")
            .boards()
            .len()
            > 2
    );
    assert!(seconds <= 3.0, "{seconds}");
}

#[test]
fn a_slow_start_does_not_hide_the_board_on_which_a_program_hangs() {
    let is_stuck = |board: &Board| board.min_rolls().is_none();
    let millis = |boards: &[Board]| {
        if boards.iter().any(is_stuck) {
            100_000
        } else {
            600
        }
    };
    let feedback = with_run_times(millis).0.says("cannot be finished");
    assert!(matches!(feedback.boards(), [board] if is_stuck(board)));
}

#[test]
fn a_wrong_answer_that_only_a_warm_run_gives_is_not_reported() {
    let is_wrong = |board: &Board| board.jumps().len() >= 5;
    let feedback = drive(Check::without_source(&task(Boj)), 1, |job| {
        let is_wrong =
            is_wrong(&job.boards[0]) || job.mode == Mode::Warm && job.boards[0].jumps().len() == 4;
        Some(at_once(if is_wrong {
            prints("99")
        } else {
            right_counts(job)
        }))
    });
    assert!(is_wrong(&feedback.boards()[0]), "{feedback}");
}
