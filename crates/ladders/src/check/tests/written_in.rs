//! Programs that have their board written in.

use std::time::Duration;

use super::{crashes, hangs, prints, shortest, task};
use crate::Board;
use crate::check::mistakes::BASIC;
use crate::check::{Check, Feedback, Mode, Run, Step, Submission, Task};
use crate::format::Format::Exercise;

const EXAMPLE: &str = "N = 25\nladders = {2: 14}\nsnakes = {18: 4}\n";
const LARGER: &str =
    "N = 100\nladders = {4: 25, 21: 39, 26: 67, 43: 76}\nsnakes = {98: 55, 30: 7, 73: 51}\n";

/// Checks a source. `program` is given the text of whichever copy is run.
fn check_text(task: &Task, name: &str, text: &str, program: impl Fn(&str) -> Run) -> Feedback {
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
                let run = program(&texts[job.program()]);
                job.report(Ok(run));
            }
            Step::Run(_) | Step::Wait => {}
            Step::Done(feedback) => return feedback,
        }
    }
}

fn numbers_in(text: &str) -> Vec<i64> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

fn board_of(squares: i64, jumps: impl IntoIterator<Item = (i64, i64)>) -> Option<Board> {
    let square = |number: i64| number.try_into().unwrap_or(0);
    let jumps = jumps
        .into_iter()
        .map(|(from, to)| (square(from), square(to)));
    let mut jumps: Vec<_> = jumps.collect();
    jumps.sort_unstable();
    jumps.dedup();
    Board::builder(square(squares)).jumps(jumps).build().ok()
}

fn pairs(numbers: &[i64]) -> impl Iterator<Item = (i64, i64)> {
    numbers.chunks_exact(2).map(|pair| (pair[0], pair[1]))
}

/// The size and then the jumps, as far as the word `end`.
fn board_in(text: &str) -> Option<Board> {
    let numbers = numbers_in(text.split("end").next()?);
    board_of(numbers[0], pairs(&numbers[1..]))
}

fn check(text: &str, program: impl Fn(&Board) -> Run) -> Feedback {
    check_text(&task(Exercise), "mine.py", text, |text| {
        board_in(text).map_or(crashes("IndexError"), |board| program(&board))
    })
}

fn right(board: &Board) -> Run {
    prints(format!("Rolls: {:?}", shortest(board).unwrap_or_default()))
}

fn five_sided(board: &Board) -> Board {
    board
        .to_builder()
        .dice("d5".parse().unwrap())
        .build()
        .unwrap()
}

fn squares(board: &Board) -> Run {
    let stops = board
        .solve()
        .map(|game| game.moves().map(|step| step.to).collect::<Vec<_>>());
    prints(format!("{:?}", stops.unwrap_or_default()))
}

fn without_snakes(board: &Board) -> Run {
    let [ladders, _] = board.jumps_by_kind();
    let ladders = ladders.iter().map(|jump| (jump.from, jump.to));
    right(
        &Board::builder(board.squares())
            .jumps(ladders)
            .build()
            .unwrap(),
    )
}

#[test]
fn a_right_program_passes_on_boards_that_show_every_basic_mistake() {
    for seed in 1..=8 {
        let task = task(Exercise).seed(seed);
        let feedback = check_text(&task, "mine.py", EXAMPLE, |text| {
            right(&board_in(text).unwrap())
        });
        let report =
            feedback.says("passed: right on the 60 boards tried, each written into a copy");
        assert!(
            BASIC.iter().all(|name| !report.to_string().contains(name)),
            "{report}"
        );
    }
}

#[test]
fn there_are_fewer_copies_where_each_is_compiled_but_as_many_as_were_asked_for() {
    let text = format!("{LARGER}end; int main() {{}} // 4: 25");
    let program = |copy: &str| {
        assert!(copy.ends_with("\nend; int main() {} // 4: 25"));
        right(&board_in(copy).unwrap())
    };
    let few = check_text(&task(Exercise), "mine.c", &text, program);
    let tried = serde_json::to_value(&few).unwrap()["boards_tried"].as_u64();
    assert!(
        few.passed() && (Some(12)..Some(30)).contains(&tried),
        "{few}"
    );
    check_text(&task(Exercise).boards(700), "mine.c", &text, program)
        .says("the 700 boards")
        .is("passed", None);
}

#[test]
fn a_jump_is_any_item_or_statement_with_two_numbers() {
    for jumps in [
        "ladders = [(3, 22)]\nsnakes = [(21, 9)]",
        "jumps = {\n  3: 22,  # up\n  21: 9,\n  4: 7,\n}",
        "game.add(Ladder(3, 22))\ngame.add(Snake(head=21, tail=9))",
        "jumps = [{'from': 3, 'to': 22}, {'from': 21, 'to': 9}]",
        "jumps = {'3': 22, '21': 9}",
        "jumps = [3, 22, 21, 9]",
        "to[4] = 7\nprint()\nto[3] = 22\nto[21] = 9",
        "if a == 3: b = 22\nelif a == 5: b = 8\nelif a == 11:\n b = 26\nif a == 21: b = 9\nif a == 17: b = 4",
    ] {
        check(&format!("N = 30\n{jumps}\n"), right).is("passed", None);
    }
}

#[test]
fn a_board_may_be_in_two_lists_or_numbered_from_0_or_have_distances() {
    type Jumps = fn(&str) -> Vec<(i64, i64)>;
    let side_by_side: Jumps = |text| {
        let lists: Vec<_> = text.lines().map(numbers_in).collect();
        let kinds = lists
            .chunks(2)
            .map(|lists| lists[0].iter().copied().zip(lists[1].clone()));
        kinds.flatten().collect()
    };
    let cases: [(_, Jumps); 3] = [
        (
            "feet = [3, 11]\ntops = [22, 26]\nheads = [27]\ntails = [9]",
            side_by_side,
        ),
        ("to[2] = 21\nto[4] = 7\nto[20] = 0\nto[18] = 6", |text| {
            pairs(&numbers_in(text))
                .map(|(from, to)| (from + 1, to + 1))
                .collect()
        }),
        ("by[3] = +19\nby[5] = +3\nby[21] = -12", |text| {
            pairs(&numbers_in(text))
                .map(|(from, by)| (from, from + by))
                .collect()
        }),
    ];
    for (text, jumps) in cases {
        let program = |text: &str| {
            let (size, rest) = text.split_once('\n').unwrap();
            board_of(numbers_in(size)[0], jumps(rest)).map_or(crashes(""), |board| right(&board))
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
fn other_numbers_of_the_code_are_left_alone() {
    let code = "end\nqueue = [(1, 0)]\nDIE = [1, 2, 3, 4, 5, 6]\nfor roll in range(2, 8): pass\n\
                table = make(12, -1)\ngame = Game(16, 6)\nif 2 < x < 9: y = 0.25\nz = [(u + 7, 9), (u + 8, 12)]";
    let program = |text: &str| {
        assert!(text.ends_with(code), "{text}");
        right(&board_in(text).unwrap())
    };
    check_text(
        &task(Exercise),
        "mine.py",
        &format!("{EXAMPLE}{code}"),
        program,
    )
    .is("passed", None);
}

#[test]
fn a_failure_shows_a_small_board_and_the_lines_that_bring_it_about() {
    let feedback = check(EXAMPLE, without_snakes).says("paste this in place of line 1 to line 3:");
    feedback.is("wrong-answer", Some("ignores-snakes"));
    let text = feedback.to_string();
    let pasted = text.split("\n\n").nth(1).unwrap();
    let board = board_in(pasted).unwrap();
    assert_eq!(feedback.boards(), std::slice::from_ref(&board));
    assert!(board.jumps().len() <= 3 && without_snakes(&board) != right(&board));
    assert!(feedback.html().contains(pasted));
    assert!(feedback.cells()[5].contains("another board written in"));
}

#[test]
fn the_search_is_judged_whatever_the_form_and_both_are_told_of() {
    check(EXAMPLE, squares).is("wrong-rolls", Some("squares-for-rolls"));
    let both = check(LARGER, |board| squares(&five_sided(board)))
        .says("read as   the squares ")
        .says("it never rolls a six")
        .says("Besides, it gives the squares on the way");
    both.is("wrong-answer", Some("five-sided-die"));
    assert_eq!(
        serde_json::to_value(&both).unwrap()["form"],
        "squares-for-rolls"
    );
}

#[test]
fn a_program_that_may_start_off_the_board_cannot_pass() {
    let check = |program: fn(&Board) -> Run| {
        check_text(&task(Exercise), "mine.py", LARGER, |text| {
            let numbers: Vec<i64> = numbers_in(text).iter().map(|number| number + 1).collect();
            assert!(!numbers.contains(&1), "{text}");
            program(&board_of(numbers[0], pairs(&numbers[1..])).unwrap())
        })
    };
    check(right)
        .says("only if the player starts off the board, on 0")
        .is("not-run", None);
    check(|board| prints(board.min_rolls().unwrap().to_string()))
        .says("numbers its squares from 0")
        .is("wrong-rolls", Some("count-only"));
}

#[test]
fn a_game_that_ends_one_short_is_not_taken_for_a_smaller_board() {
    let one_short = |text: &str| {
        let numbers = numbers_in(text);
        right(&board_of(numbers[0] - 1, pairs(&numbers[1..])).unwrap())
    };
    check_text(&task(Exercise), "mine.py", LARGER, one_short)
        .says("ends its game on square 99, though its source has 100")
        .is("not-run", None);
}

#[test]
fn a_step_of_growth_is_kept_only_if_the_program_follows_it() {
    let text = "N = 36\nup = {2: 15, 5: 7, 9: 27, 18: 29, 25: 35}\ndown = {17: 4, 20: 6, 24: 16, 32: 30, 34: 12}";
    let small_only = |board: &Board| match board.squares() {
        ..=36 => right(board),
        _ => crashes("IndexError"),
    };
    assert!(check(text, small_only).boards().is_empty());
    for [most_ladders, most_snakes] in [[4, 3], [5, 3], [4, 5]] {
        let heeds_so_many = |text: &str| {
            let lines: Vec<_> = text.lines().map(numbers_in).collect();
            let jumps = pairs(&lines[1])
                .take(most_ladders)
                .chain(pairs(&lines[2]).take(most_snakes));
            right(&board_of(100, jumps).unwrap())
        };
        check_text(&task(Exercise), "mine.py", LARGER, heeds_so_many).is("passed", None);
    }
}

#[test]
fn what_is_no_evidence_is_no_verdict_and_its_cause_comes_first() {
    let only_on_its_own = |other: Run| {
        move |board: &Board| {
            if board.jumps() == Board::example().jumps() {
                right(board)
            } else {
                other.clone()
            }
        }
    };
    let has_one_of_each = |board: &Board| match board.jumps().len() {
        ..=2 => right(board),
        _ => crashes("TypeError"),
    };
    let with_a_snake_more = |board: &Board| {
        let more = board.to_builder().snake(76, 3).build();
        right(more.as_ref().unwrap_or(board))
    };
    for (feedback, cause) in [
        (
            check(EXAMPLE, only_on_its_own(crashes("AssertionError"))),
            "crashes when other jumps are written into it: AssertionError",
        ),
        (
            check(EXAMPLE, only_on_its_own(hangs())),
            "runs out of time when other jumps are written into it",
        ),
        (
            check(EXAMPLE, |_| prints("1 6 5")),
            "prints the same whatever",
        ),
        (
            check(EXAMPLE, has_one_of_each),
            "is right on every copy, but these boards are too simple",
        ),
        (
            check(
                &format!("{LARGER}end\nx = y if at - 76 else z + 3 + w * 9"),
                with_a_snake_more,
            ),
            "is wrong on a copy, but 76 and 3",
        ),
        (
            check_text(&task(Exercise), "mine.py", "print(3)", |_| prints("3")),
            "reads no board, and has none",
        ),
    ] {
        assert!(
            feedback
                .to_string()
                .starts_with(&format!("no verdict: mine.py {cause}")),
            "{feedback}"
        );
        feedback
            .says("    def shortest_rolls(squares, ladders, snakes):")
            .is("not-run", None);
    }
    check_text(&task(Exercise), "mine.c", "int main() {}", |_| prints("3"))
        .says("It printed:\n  | 3\n")
        .says("    scanf(")
        .is("not-run", None);
}

#[test]
fn a_crash_of_its_own_needs_no_function() {
    let report = check(EXAMPLE, |_| crashes("Traceback:\nKeyError: 3")).to_string();
    assert!(
        report.starts_with("no verdict: mine.py crashes when it is run as it is: KeyError: 3\n")
    );
    assert!(!report.contains("shortest_rolls"), "{report}");
}

#[test]
fn a_pause_for_enter_is_no_reading() {
    check(&format!("{EXAMPLE}input()"), right)
        .says("60 boards")
        .is("passed", None);
}
