//! What a program is suggested for a grade.

use super::{answers, check_program, crashes, hangs, right_counts, shortest, task};
use crate::Board;
use crate::check::judges::JUDGES;
use crate::check::{Ending, Run, needs_search};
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

#[test]
fn the_count_and_the_game_are_worth_half_each() {
    let task = task(Exercise).boards(60).scored(true);
    assert_eq!(task.check(shortest).says("full marks").score(), Some(1.0));
    assert_eq!(task.clone().scored(false).check(shortest).score(), None);
    assert_eq!(task.check(|_| None).score(), Some(0.0));

    let sevens = task.check(|board| Some(vec![7; board.min_rolls()? as usize]));
    sevens.is("wrong-rolls", None);
    let sevens = sevens.says("the least on 40, and the rolls really finished the game on 0.");
    assert_eq!(sevens.score(), Some(0.5));
}

#[test]
fn a_failure_is_capped_and_a_named_mistake_has_a_floor() {
    let task = task(Exercise).scored(true);
    let nearly = task.check(|board| shortest(board).filter(|_| !board.jumps().is_empty()));
    assert_eq!(nearly.says("at most 0.9").score(), Some(0.9));

    let one_more = |board: &Board| (board.min_rolls().unwrap() + 1).to_string();
    let miscounts = check_program(&super::task(Boj).scored(true), |job| answers(job, one_more));
    miscounts.is("wrong-answer", Some("off-by-one"));
    assert_eq!(
        miscounts.says("the least on 0. One known mistake").score(),
        Some(0.5)
    );
}

#[test]
fn three_timeouts_end_the_scoring_and_a_crash_after_the_answer_does_not() {
    let task = task(Boj).scored(true);
    let never = check_program(&task, |_| hangs()).says("the last 37 were counted as missed");
    assert_eq!(
        [never.score(), check_program(&task, |_| crashes("")).score()],
        [Some(0.0); 2]
    );

    let exits_badly = |job: &_| Run {
        ending: Ending::Failure("1".into()),
        ..right_counts(job)
    };
    assert_eq!(check_program(&task, exits_badly).score(), Some(0.9));
}
