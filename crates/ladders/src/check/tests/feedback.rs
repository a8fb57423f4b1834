//! What a learner is told.

use super::{answers, check_program, crashes, shortest, task};
use crate::Board;
use crate::check::{Feedback, Refusal, Task};
use crate::format::Format::{Boj, Exercise, Leetcode};
use crate::format::read;

fn backwards(board: &Board) -> Option<Vec<u32>> {
    Some(shortest(board)?.into_iter().rev().collect())
}

#[test]
fn any_shortest_sequence_passes_and_no_other() {
    let task = task(Boj).with_rolls(true).boards(100);
    let another = |board: &Board| Some(board.shortest_games().ok()?.take(3).last()?.rolls().into());
    task.check(another).is("passed", None);
    task.check(backwards).is("wrong-rolls", None);
}

#[test]
fn wrong_rolls_are_replayed_to_where_they_go_wrong() {
    type Change = fn(&[u32]) -> Vec<u32>;
    let changes: [(Change, _); 4] = [
        (
            |rolls| vec![1; rolls.len()],
            "the game cannot be finished in",
        ),
        (|rolls| vec![rolls[0], 7], "roll 2 is 7"),
        (
            |rolls| rolls[..rolls.len() - 1].into(),
            "the rolls end before the last square",
        ),
        (
            |rolls| [rolls, &[1]].concat(),
            "the game is over before roll",
        ),
    ];
    for (change, told) in changes {
        let answer = |board: &Board| {
            let rolls = shortest(board).unwrap();
            format!("{} {:?}", rolls.len(), change(&rolls))
        };
        let feedback = check_program(&task(Boj).with_rolls(true), |job| answers(job, answer));
        assert!(
            feedback
                .says("your game\n  roll")
                .says(told)
                .html()
                .contains(told)
        );
    }
}

#[test]
fn a_grid_is_told_in_words() {
    let feedback = task(Leetcode).check(|board| {
        if board.jumps().is_empty() {
            shortest(board)
        } else {
            Some(vec![1])
        }
    });
    let text = feedback.says("\nsquares   9\n").says("  roll ").to_string();
    assert!(
        text.contains(" up to ") || text.contains(" down to "),
        "{text}"
    );
}

#[test]
fn every_form_tells_of_the_same_failure() {
    let feedback = task(Exercise).check(backwards);
    let json = serde_json::to_value(&feedback).unwrap();
    let cells = feedback.cells();
    assert_eq!(
        [&json["verdict"], &json["mistake"]],
        ["wrong-rolls", "rolls-backwards"]
    );
    assert_eq!([&cells[1], &cells[3]], ["wrong-rolls", "rolls-backwards"]);
    for board in [json["input"].as_str().unwrap(), &cells[4]] {
        assert_eq!(read(board, None).unwrap().boards, feedback.boards());
    }
    let advice = "its rolls are in reverse order";
    assert!(feedback.says(advice).html().contains(advice));
}

#[test]
fn the_html_draws_the_shortest_game_and_the_learners_own() {
    let task = task(Exercise).on(Board::example()).unwrap();
    let html = task.check(|_| Some(vec![6, 6, 6, 6])).html();
    let discs: Vec<_> = html
        .split("<figure")
        .skip(1)
        .map(|figure| figure.matches(" r=&quot;16&quot;").count())
        .collect();
    assert_eq!(discs, [3, 4]);
    assert!(
        html.contains("A shortest game has 3 rolls: 1 6 5.")
            && html.contains("Your game is 6 6 6 6:")
    );

    assert_eq!(task.check(|_| None).html().matches("<img").count(), 1);
    assert!(
        task.check(|_| Some(vec![0; 100_000]))
            .html()
            .contains("Your game cannot begin")
    );
}

#[test]
fn a_programs_own_words_stay_text() {
    let words = "<script>\u{1b}[2J";
    for feedback in [
        check_program(&task(Boj), |job| answers(job, |_| words.into())),
        check_program(&task(Boj), |_| crashes(words)),
        Feedback::not_run(Refusal::about(words, words, words).with_log(words)),
    ] {
        let html = feedback.html();
        assert!(
            html.contains("&lt;script&gt;␛[2J") && !html.contains("<script"),
            "{html}"
        );
        assert!(!feedback.says("<script>␛[2J").to_string().contains('\u{1b}'));
    }
}

#[test]
fn a_row_says_it_for_the_source_that_it_begins_with() {
    let refusal = Refusal::about("ada.py", "does not compile", "mend it");
    let feedback = Feedback::not_run(refusal.with_log("  line 1\nSyntaxError: no"));
    assert_eq!(feedback.cells()[5], "it does not compile: SyntaxError: no");
    assert_eq!(
        feedback.refusal().unwrap().cause(),
        "ada.py does not compile"
    );
}

#[test]
fn a_path_of_squares_is_not_replayed_as_rolls() {
    let squares = |board: &Board| Some(board.solve().ok()?.moves().map(|step| step.to).collect());
    let feedback = task(Exercise)
        .check(squares)
        .says("failed: its search is right, but");
    assert!(!feedback.html().contains("Your game"));
    assert!(
        !feedback
            .says("read as   the squares ")
            .to_string()
            .contains("your game")
    );
}

#[test]
fn a_pass_on_one_board_names_the_mistakes_that_it_cannot_show() {
    let untested = |task: Task| {
        let feedback = task.check(shortest);
        let json = serde_json::to_value(&feedback).unwrap();
        let names: Vec<String> = serde_json::from_value(json["untested"].clone()).unwrap();
        for told in [
            feedback.to_string(),
            feedback.html(),
            feedback.cells()[5].clone(),
        ] {
            assert!(told.contains(&names.join(", ")), "{told}");
        }
        assert!(feedback.passed() && feedback.warnings().is_empty());
        names
    };
    let on = |board| untested(task(Exercise).on(board).unwrap());
    let example = on(Board::example());
    let bare = on(Board::builder(25).build().unwrap());
    let has = |names: &[String], name: &str| names.iter().any(|other| other == name);
    assert!(has(&example, "ignores-snakes") && has(&example, "farthest-move"));
    assert!(!has(&example, "off-by-one") && !has(&example, "row-numbering"));
    assert!(has(&bare, "rolls-backwards") && !has(&example, "rolls-backwards"));
    assert!(untested(task(Exercise).boards(20)).is_empty());
}
