//! Wrong programs are caught, and their mistakes named rightly or not at all.

use super::{answers, check_program, count, crashes, hangs, prints, right_counts, shortest, task};
use crate::check::form::Form;
use crate::check::mistakes::{self, Solver};
use crate::check::{Job, Task, needs_search};
use crate::format::Format::{self, Boj, Exercise, Hackerrank, Leetcode};
use crate::{Board, Move};

/// The command's tests try a learner's program for each row of that table.
#[test]
fn each_known_mistake_has_a_row_in_the_manual() {
    let manual = include_str!("../../../../../docs/check.md");
    for (mistake, _) in mistakes::all() {
        assert!(
            manual.contains(&format!("\n| `{}` |", mistake.name)),
            "{}",
            mistake.name
        );
    }
}

#[test]
fn a_right_solver_passes_under_every_judge() {
    for &judge in Format::ALL
        .iter()
        .filter(|&&format| Task::new(format).is_some())
    {
        task(judge)
            .check(shortest)
            .says("400 boards")
            .is("passed", None);
    }
}

#[test]
fn an_unknown_mistake_gets_no_name() {
    let with_dice = |dice: &str, board: &Board| {
        board
            .to_builder()
            .dice(dice.parse().unwrap())
            .build()
            .unwrap()
            .min_rolls()
    };
    let programs = [
        &(|board: &Board| with_dice("d7", board)) as &dyn Fn(&Board) -> _,
        &|board| with_dice("2,3,4,5,6", board),
        &|board| Some(board.min_rolls()? + 2),
        &|_| Some(2),
    ];
    for program in programs {
        check_program(&task(Boj), |job| {
            answers(job, |board| count(program(board)))
        })
        .is("wrong-answer", None);
    }
}

#[test]
fn state_left_over_between_cases_is_caught() {
    let feedback = check_program(&task(Hackerrank), |job| {
        let mut jumps = std::collections::BTreeMap::new();
        let lines = job.boards.iter().map(|board| {
            jumps.extend(board.jumps().iter().map(|jump| (jump.from, jump.to)));
            count(
                Board::builder(100)
                    .jumps(jumps.clone())
                    .build()
                    .unwrap()
                    .min_rolls(),
            ) + "\n"
        });
        prints(lines.collect::<String>())
    });
    assert_eq!(feedback.says("left over").boards().len(), 2);
}

#[test]
fn a_hang_or_a_crash_is_no_answer() {
    let is_long = |board: &Board| board.min_rolls() > Some(17);
    let is_impossible = |board: &Board| board.min_rolls().is_none();
    for (judge, fails, run, verdict, told) in [
        (
            Boj,
            is_long as fn(&Board) -> bool,
            hangs(),
            "timeout",
            "the square before a jump is tested",
        ),
        (
            Leetcode,
            is_impossible,
            hangs(),
            "timeout",
            "never ends on a board that cannot be finished",
        ),
        (
            Boj,
            is_long,
            crashes("AssertionError"),
            "crash",
            "  | AssertionError",
        ),
    ] {
        let program = |job: &Job| {
            if job.boards.iter().any(fails) {
                run.clone()
            } else {
                right_counts(job)
            }
        };
        check_program(&task(judge), program)
            .says(told)
            .is(verdict, None);
    }
}

#[test]
fn a_wrong_answer_is_not_shrunk_into_a_timeout() {
    let feedback = check_program(&task(Hackerrank), |job| match job.boards.len() {
        1 => hangs(),
        _ => answers(job, |_| "0".into()),
    });
    feedback.is("wrong-answer", None);
}

#[test]
fn each_slip_of_the_sequence_is_named() {
    type Slip = fn(Vec<Move>) -> Vec<i64>;
    let slips: [(Slip, _); 6] = [
        (
            |moves| moves.iter().rev().map(|step| step.roll.into()).collect(),
            Some("rolls-backwards"),
        ),
        (
            |moves| moves.iter().map(|step| step.to.into()).collect(),
            Some("squares-for-rolls"),
        ),
        (
            |moves| moves.iter().map(|step| step.landed.into()).collect(),
            Some("squares-for-rolls"),
        ),
        (
            |moves| {
                moves
                    .iter()
                    .map(|step| i64::from(step.to) - i64::from(step.from))
                    .collect()
            },
            Some("distances-for-rolls"),
        ),
        (
            |moves| vec![moves.len().try_into().unwrap()],
            Some("count-only"),
        ),
        (
            |moves| {
                let end = moves[moves.len() - 1].to;
                let roll = |step: &Move| if step.landed == end { 6 } else { step.roll };
                moves.iter().map(|step| roll(step).into()).collect()
            },
            Some("rolls-past-the-end"),
        ),
    ];
    for (slip, name) in slips {
        let answer = |board: &Board| match board.solve() {
            Ok(game) => format!("{:?}", slip(game.moves().collect())),
            Err(_) => "None".into(),
        };
        let feedback = check_program(&task(Exercise), |job| answers(job, answer));
        assert!(
            !feedback.passed() && feedback.mistake() == name,
            "{name:?}: {feedback}"
        );
    }
}

#[test]
fn the_exercises_aimed_boards_show_every_known_mistake_that_can_show() {
    let task = task(Exercise);
    let aimed = task.aimed_boards();
    let others = (0..2500).map(|number| task.random_board(number));
    let others: Vec<Board> = others.collect();
    let is_caught = |solver: &Solver| aimed.iter().any(|board| solver.is_wrong_on(board));
    for (mistake, solvers) in mistakes::all() {
        // No jump ends on another, and there is no grid to number.
        if !["follows-chains", "row-numbering"].contains(&mistake.name) {
            // A few forms of some are in fact right, unless jumps touch.
            let can_show = |solver: &&Solver| others.iter().any(|board| solver.is_wrong_on(board));
            assert!(solvers.iter().any(is_caught), "{}", mistake.name);
            assert!(
                solvers.iter().filter(can_show).all(is_caught),
                "{}",
                mistake.name
            );
        }
    }
    // An output with a slip passes only if it is a right one too.
    for form in Form::of_lists().filter(|form| form.is_backwards) {
        let shows = |board| {
            let rolls: Option<Vec<i64>> =
                shortest(board).map(|rolls| rolls.into_iter().map(Into::into).collect());
            rolls.is_some_and(|rolls| !form.is_shortest(board, &rolls))
        };
        assert!(aimed.iter().any(shows), "{form:?}");
    }
}

#[test]
fn a_board_needs_a_search_if_the_nearest_ladder_is_a_trap() {
    let board = |jumps: &[(u32, u32)]| Board::builder(40).jumps(jumps.to_vec()).build().unwrap();
    assert!(needs_search(&board(&[(2, 15), (8, 39)])));
    assert!(!needs_search(&board(&[(2, 15)])) && !needs_search(&board(&[])));
}

#[test]
fn a_closures_rolls_are_never_taken_for_words() {
    // As text, `[]` is one of the ways to say that there is no game.
    let no_rolls_for_none = |board: &Board| Some(shortest(board).unwrap_or_default());
    let feedback = task(Exercise).check(no_rolls_for_none);
    assert!(feedback.boards()[0].min_rolls().is_none(), "{feedback}");
}
