//! Programs that have their board written in.

use std::time::Duration;

use super::{crashes, hangs, prints, shortest, task};
use crate::check::mistakes::Solver;
use crate::check::{Check, Feedback, Mode, Run, Step, Submission, Task};
use crate::format::Format::Exercise;
use crate::format::read;
use crate::{Board, BoardBuilder, Overshoot};

const EXAMPLE: &str = "N = 25\nladders = {2: 14}\nsnakes = {18: 4}\n";
const LARGER: &str =
    "N = 100\nladders = {4: 25, 21: 39, 26: 67, 43: 76}\nsnakes = {98: 55, 30: 7, 73: 51}\n";

/// Checks a source. `program` is given the text of whichever copy is run, and its input.
fn check_text(
    task: &Task,
    name: &str,
    text: &str,
    program: impl Fn(&str, &str) -> Run,
) -> Feedback {
    let mut check = Check::new(task, Submission::new(name, text));
    let mut texts = Vec::new();
    loop {
        match check.step(Duration::ZERO) {
            Step::Build(build) => {
                assert_eq!(build.is_copy(), !texts.is_empty());
                texts.push(build.submission().text());
                build.report(Ok(None));
            }
            Step::Run(job) if job.mode == Mode::Plain => {
                let run = program(&texts[job.program()], job.input());
                job.report(Ok(run));
            }
            Step::Run(_) | Step::Wait => {}
            Step::Done(feedback) => return feedback,
        }
    }
}

fn board_in(text: &str) -> Board {
    read(text, None).unwrap().boards.remove(0)
}

/// Checks a Python program that means by its first three lines what the reader does.
fn check(text: &str, program: impl Fn(&Board) -> Run) -> Feedback {
    check_text(&task(Exercise), "mine.py", text, |text, _| {
        program(&board_in(
            &text.lines().take(3).collect::<Vec<_>>().join("\n"),
        ))
    })
}

fn right(board: &Board) -> Run {
    prints(format!("Rolls: {:?}", shortest(board).unwrap()))
}

/// A right search of a board that has been changed.
fn right_on(change: fn(BoardBuilder) -> BoardBuilder) -> impl Fn(&Board) -> Run {
    move |board| right(&change(board.to_builder()).build().unwrap())
}

fn squares(board: &Board) -> Run {
    let game = board.solve().unwrap();
    let stops = game.moves().map(|it| it.to);
    prints(format!(
        "{:?}",
        [board.start().square()]
            .into_iter()
            .chain(stops)
            .collect::<Vec<_>>()
    ))
}

fn without_snakes(board: &Board) -> Run {
    let ladders = board
        .jumps()
        .iter()
        .filter(|it| it.is_ladder())
        .map(|it| (it.from, it.to));
    right(
        &Board::builder(board.squares())
            .jumps(ladders)
            .build()
            .unwrap(),
    )
}

fn untested(feedback: &Feedback) -> Vec<String> {
    serde_json::from_value(serde_json::to_value(feedback).unwrap()["untested"].take()).unwrap()
}

#[test]
fn a_right_program_passes_on_copies_and_is_told_what_they_cannot_show() {
    let small = check(EXAMPLE, right).says("the 60 boards tried: its own, and copies in which");
    let small = untested(&small);
    let large = untested(&check(LARGER, right).says("passed"));
    assert!(small.contains(&"farthest-move".into()) && !large.contains(&"farthest-move".into()));
    for caught in [
        "ignores-snakes",
        "stack-for-queue",
        "finish-before-jump",
        "rolls-backwards",
    ] {
        assert!(
            !small.contains(&caught.into()) && !large.contains(&caught.into()),
            "{caught}"
        );
    }
}

#[test]
fn a_copy_differs_only_in_its_jumps_and_there_are_as_many_as_were_asked_for() {
    let program = |text: &str, _: &str| {
        let board = board_in(text);
        let ladders = board.jumps().iter().filter(|jump| jump.is_ladder()).count();
        assert_eq!((board.squares(), ladders, board.jumps().len()), (100, 4, 7));
        assert!(text.ends_with("int main() {} // 4: 25"));
        right(&board)
    };
    let text = format!("{LARGER}int main() {{}} // 4: 25");
    check_text(&task(Exercise), "mine.cpp", &text, program)
        .says("the 12 boards")
        .is("passed", None);
    check_text(&task(Exercise).boards(700), "mine.c", &text, program)
        .says("the 700 boards")
        .is("passed", None);
}

#[test]
fn a_board_may_be_written_in_any_way_that_the_reader_knows() {
    type Pairs = fn(&[i64]) -> Vec<(i64, i64)>;
    let cases: [(_, Pairs); 4] = [
        ("ladders = [(3, 22), (5, 8)]\nsnakes = [(21, 9)]", |it| {
            it.chunks(2).map(|it| (it[0], it[1])).collect()
        }),
        (
            "ladder_start = [3, 11]\nladder_end = [22, 26]\nsnake_head = [27]\nsnake_tail = [9]",
            |it| vec![(it[0], it[2]), (it[1], it[3]), (it[4], it[5])],
        ),
        ("jumps[2] = 21\njumps[4] = 7\njumps[20] = 8", |it| {
            it.chunks(2).map(|it| (it[0] + 1, it[1] + 1)).collect()
        }),
        ("jumps[3] = +19\njumps[5] = +3\njumps[21] = -12", |it| {
            it.chunks(2).map(|it| (it[0], it[0] + it[1])).collect()
        }),
    ];
    for (text, pairs) in cases {
        let program = |text: &str, _: &str| {
            let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
            let numbers: Vec<i64> = words.filter_map(|word| word.parse().ok()).collect();
            let jumps = pairs(&numbers[1..]).into_iter();
            let jumps = jumps.map(|(from, to)| (from.try_into().unwrap(), to.try_into().unwrap()));
            right(&Board::builder(30).jumps(jumps).build().unwrap())
        };
        check_text(
            &task(Exercise),
            "mine.py",
            &format!("N = 30\n{text}"),
            program,
        )
        .is("passed", None);
    }
}

#[test]
fn code_that_has_a_jumps_numbers_by_chance_is_left_alone() {
    let board = "N = 30\nladders = {4: 5, 9: 22}\nsnakes = {7: 1, 28: 3}";
    let code = "\nway = [0]\nDIE = [1, 2, 3, 4, 5, 6]\nfor roll in range(1, 7): count += 1";
    let text = format!("{board}{code}");
    let program = |text: &str, _: &str| {
        assert!(text.ends_with(code), "{text}");
        right(&board_in(&text.replace(code, "")))
    };
    check_text(&task(Exercise), "mine.py", &text, program).is("passed", None);
    // It may have been the board's after all.
    check(&text, without_snakes)
        .says("4 and 5 stand together")
        .is("not-run", None);
}

#[test]
fn a_failure_shows_the_lines_that_bring_it_about() {
    let feedback = check(EXAMPLE, without_snakes).says("paste these in place of lines 2, 3:");
    let text = feedback.to_string();
    let pasted = format!("N = 25\n{}", text.split("\n\n").nth(1).unwrap());
    let board = board_in(&pasted);
    assert_eq!(feedback.boards(), std::slice::from_ref(&board));
    assert_ne!(without_snakes(&board), right(&board));
    assert!(feedback.html().contains(pasted.lines().last().unwrap()));
    assert!(feedback.row().cells()[5].contains("rewritten"));
}

#[test]
fn a_mistake_or_a_slip_that_fits_throughout_is_named() {
    let five_sided = right_on(|board| board.dice("d5".parse().unwrap()));
    check(LARGER, five_sided).is("wrong-answer", Some("five-sided-die"));
    check(LARGER, without_snakes).is("wrong-answer", Some("ignores-snakes"));
    // With one ladder, to ignore snakes is the same as to take jumps for optional.
    check(EXAMPLE, without_snakes)
        .says("your game")
        .is("wrong-answer", None);
    check(EXAMPLE, squares)
        .says("on its own board")
        .is("wrong-answer", Some("squares-for-rolls"));
    let greedy = |board: &Board| match (Solver::Greedy { by_landing: false }).answer(board) {
        Some(count) if Some(count) == board.min_rolls() => right(board),
        Some(count) => prints(format!("{:?}", vec![6; count as usize])),
        None => hangs(),
    };
    check(LARGER, greedy).is("wrong-answer", Some("farthest-move"));
}

#[test]
fn a_path_of_squares_is_judged_by_its_search() {
    let changed = |change: fn(BoardBuilder) -> BoardBuilder| {
        move |board: &Board| squares(&change(board.to_builder()).build().unwrap())
    };
    check(LARGER, changed(|board| board.start(0)))
        .says("starts off the board")
        .is("not-run", None);
    let five_sided = check(LARGER, changed(|board| board.dice("d5".parse().unwrap())));
    five_sided.is("wrong-answer", Some("five-sided-die"));
    assert!(
        !five_sided
            .says("read as   the squares 1 ")
            .to_string()
            .contains("cannot")
    );
}

#[test]
fn other_rules_are_no_verdict_and_are_named() {
    check(LARGER, right_on(|board| board.start(0)))
        .says("starts off the board, on 0; start on square 1")
        .is("not-run", None);
    // No other rule is needed to explain a slip on some boards and another on the rest.
    let mixed = |board: &Board| match board.min_rolls().unwrap() {
        count if count % 2 == 0 => prints(count.to_string()),
        _ => squares(board),
    };
    check(LARGER, mixed)
        .says("nothing shows")
        .is("not-run", None);
    let overshoots = |board: &Board| {
        let mut rolls = shortest(
            &board
                .to_builder()
                .overshoot(Overshoot::Win)
                .build()
                .unwrap(),
        )
        .unwrap();
        let before = board
            .replay(&rolls[..rolls.len() - 1])
            .unwrap()
            .game
            .moves()
            .last()
            .map_or(1, |it| it.to);
        if before + 6 > board.squares() {
            *rolls.last_mut().unwrap() = 6;
        }
        prints(format!("{rolls:?}"))
    };
    check(EXAMPLE, overshoots)
        .says("a roll past the last square wins")
        .is("not-run", None);
    let chained = "N = 30\nladders = {3: 9, 9: 28}\nsnakes = {20: 5}";
    check(chained, right_on(|board| board.chain(true)))
        .says("ends on another")
        .is("not-run", None);
}

#[test]
fn what_is_no_evidence_is_no_verdict() {
    let own = |other: Run| {
        move |board: &Board| {
            if board.jumps() == Board::example().jumps() {
                right(board)
            } else {
                other.clone()
            }
        }
    };
    let unread = format!("{EXAMPLE}if at == 3: extra = (9, 21)");
    let told_first = |board: &Board| match board.min_rolls() {
        Some(4) => prints(format!("{} and so 7", right(board).output)),
        _ => right(board),
    };
    for (feedback, told) in [
        (
            check(EXAMPLE, own(crashes("AssertionError"))),
            "AssertionError\nno verdict",
        ),
        (
            check(EXAMPLE, own(hangs())),
            "with other jumps written in, the program ran out of time",
        ),
        (
            check(EXAMPLE, |_| crashes("NameError")),
            "as it is, the program crashed; run it yourself",
        ),
        (check(EXAMPLE, |_| prints("1 6 5")), "it prints the same"),
        (check(&unread, without_snakes), "the pair 9 and 21"),
        (
            check(EXAMPLE, told_first),
            "nothing shows that it means the same board",
        ),
        (
            check_text(&task(Exercise), "mine.py", "print(3)", |_, _| prints("3")),
            "no board was found",
        ),
    ] {
        feedback
            .says(told)
            .says("    def shortest_rolls(squares, ladders, snakes):")
            .is("not-run", None);
    }
    check_text(&task(Exercise), "mine.c", "int main() {}", |_, _| {
        prints("3")
    })
    .says("    scanf(")
    .is("not-run", None);
}

#[test]
fn a_pause_is_no_reading_but_a_default_board_is() {
    let text = format!("{EXAMPLE}input()");
    check(&text, right).says("60 boards").is("passed", None);
    let reads = |text: &str, input: &str| {
        without_snakes(&board_in(if input.trim().is_empty() {
            text
        } else {
            input
        }))
    };
    check_text(&task(Exercise), "mine.py", &text, reads)
        .says("on this input")
        .is("wrong-answer", Some("ignores-snakes"));
}

#[test]
fn a_program_that_asks_for_something_else_is_not_failed_for_our_input() {
    let menu = format!("{EXAMPLE}input()");
    check(&menu, |_| crashes("ValueError: no such choice"))
        .says("no such choice")
        .says("asks for input, though its board is written in; given ")
        .is("not-run", None);
    check(&menu, |_| hangs()).is("not-run", None);
    check(&menu, |_| prints("Goodbye"))
        .says("it prints the same")
        .is("not-run", None);
    // One that can answer some board does read boards.
    let small_only = |_: &str, input: &str| match board_in(input) {
        board if board.squares() == 25 => right(&board),
        _ => crashes("IndexError"),
    };
    check_text(&task(Exercise), "mine.py", &menu, small_only).is("crash", None);
}
