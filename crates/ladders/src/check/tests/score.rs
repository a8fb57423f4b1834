//! What a program is given by the rubric.

use super::{check_program, crashes, hangs, right_counts, shortest, task};
use crate::Board;
use crate::check::judges::JUDGES;
use crate::check::{Ending, Rubric, Run, Task, needs_search};
use crate::format::Format::{Boj, Exercise};

#[test]
fn every_judge_has_enough_boards_that_need_a_search() {
    for judge in JUDGES {
        let task = task(judge.format);
        assert!(
            task.boards_of(judge)
                .pool
                .iter()
                .filter(|board| needs_search(board))
                .count()
                >= 40
        );
    }
}

fn score_of(task: &Task, change: fn(&Board, Vec<u32>) -> Vec<u32>) -> Option<f64> {
    task.check(|board| Some(change(board, shortest(board)?)))
        .score()
}

fn backwards(_: &Board, rolls: Vec<u32>) -> Vec<u32> {
    rolls.into_iter().rev().collect()
}

#[test]
fn a_named_mistake_has_the_rubrics_score_and_two_have_their_product() {
    let task = task(Exercise).scored(true);
    assert_eq!(score_of(&task, |_, rolls| rolls), Some(1.0));
    assert_eq!(
        score_of(&task.clone().scored(false), |_, rolls| rolls),
        None
    );
    assert_eq!(score_of(&task, backwards), Some(0.8));
    assert_eq!(
        score_of(&task, |_, rolls| vec![rolls.len() as u32]),
        Some(0.6)
    );
    let both = task.check(|board| {
        let five_sided = board
            .to_builder()
            .dice("d5".parse().unwrap())
            .build()
            .unwrap();
        Some(backwards(board, shortest(&five_sided)?))
    });
    let both = both.says("0.7 to every program with the mistake `five-sided-die`, times 0.8");
    assert_eq!(both.score(), Some(0.56));
}

#[test]
fn a_slip_fails_however_few_boards_are_tried() {
    let task = task(Exercise).boards(1).scored(true);
    // On the first board, two rolls of 6 and 3 finish in either order.
    assert!(task.aimed_boards()[0].jumps().is_empty());
    assert_eq!(score_of(&task, backwards), Some(0.8));
}

#[test]
fn a_failure_with_no_name_has_a_share_of_a_half() {
    let task = task(Exercise).scored(true);
    let nearly = task.check(|board| shortest(board).filter(|_| !board.jumps().is_empty()));
    assert_eq!(nearly.says("which is 40 of 40 boards").score(), Some(0.5));
    assert_eq!(score_of(&task, |_, rolls| vec![7; rolls.len()]), Some(0.0));
}

#[test]
fn a_program_that_never_ends_is_not_waited_for_and_a_crash_after_the_answer_keeps_that() {
    let task = task(Boj).scored(true);
    let mut runs = 0;
    let never = check_program(&task, |_| {
        runs += 1;
        hangs()
    });
    assert!(never.score() == Some(0.0) && runs < 12, "{runs}");
    assert_eq!(check_program(&task, |_| crashes("")).score(), Some(0.0));
    let exits_badly = |job: &_| Run {
        ending: Ending::Failure("1".into()),
        ..right_counts(job)
    };
    assert_eq!(check_program(&task, exits_badly).score(), Some(0.5));
}

#[test]
fn a_rubric_changes_only_what_it_names() {
    let rubric = Rubric::read(
        "r.toml",
        "\u{feff}# Mine\r\nrolls-backwards = \"read\"\r\npassed = 0.9".as_bytes(),
    );
    let task = task(Exercise).scored(true).rubric(rubric.unwrap());
    assert_eq!(score_of(&task, backwards), None);
    assert_eq!(score_of(&task, |_, rolls| rolls), Some(0.9));
    for (text, cause) in [
        (
            "passed = 1\nbackwards = 1",
            "r.toml, line 2: a rubric has no key `backwards`",
        ),
        ("passed = 80", "r.toml, line 1: `passed` is neither a score"),
        (
            "passed = \"1\"",
            "r.toml, line 1: `passed` is neither a score",
        ),
        ("\npassed = 0,8", "r.toml, line 2: "),
    ] {
        let why = Rubric::read("r.toml", text.as_bytes()).unwrap_err().cause();
        assert!(why.starts_with(cause), "{why}");
    }
}
