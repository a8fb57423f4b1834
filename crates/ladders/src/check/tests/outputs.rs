//! Whole programs for the exercise, which ask and answer in their own words.

use std::cmp::Ordering;

use ladders_text::words::Joined;

use super::{check_program, crashes, prints, shortest, task};
use crate::check::Feedback;
use crate::format::Format::Exercise;
use crate::random::Random;
use crate::{Board, Game, Move};

/// What a program prints for a game, with `$` for its count, `R`, `P` and `L` for its rolls parted
/// by spaces, its path and its rolls as a list. A part between `<` and `>` is printed for each move,
/// with `N` for its number, `R` for its roll, and `F` and `T` for its squares.
fn told(style: &str, board: &Board, rolls: &[u32]) -> String {
    let game = board.replay(rolls).map(|replay| replay.game);
    let moves: Vec<_> = game.iter().flat_map(Game::moves).collect();
    let mut text = style.to_owned();
    if let Some((before, rest)) = style.split_once('<')
        && let Some((each, after)) = rest.rsplit_once('>')
    {
        let lines = moves.iter().zip(1..).map(|(step, number)| {
            let values = [
                ('N', number),
                ('R', step.roll),
                ('F', step.from),
                ('T', step.to),
            ];
            let note = if step.landed == step.to {
                ""
            } else {
                " (a jump of 2 or more)"
            };
            let fill =
                |line: String, (mark, value): (char, u32)| line.replace(mark, &value.to_string());
            values.into_iter().fold(each.replace('J', note), fill)
        });
        text = format!("{before}{}{after}", lines.collect::<String>());
    }
    let path: Vec<u32> = moves.iter().map(|step| step.to).collect();
    text.replace('$', &rolls.len().to_string())
        .replace('R', &Joined(rolls, " ").to_string())
        .replace('P', &Joined(&path, " -> ").to_string())
        .replace('L', &format!("{rolls:?}"))
}

fn check(style: &str, no_way: &str, solve: fn(&Board) -> Option<Vec<u32>>) -> Feedback {
    check_program(&task(Exercise).boards(150), |job| {
        let board = &job.boards[0];
        prints(solve(board).map_or(no_way.into(), |rolls| told(style, board, &rolls)))
    })
}

/// It is legal, and right on many boards.
fn skipping_snakes(board: &Board) -> Option<Vec<u32>> {
    let mut ways = vec![(board.start(), Vec::new())];
    let mut next = 0;
    while let Some((position, rolls)) = ways.get(next).cloned() {
        if position == board.finish() {
            return Some(rolls);
        }
        for step in (1..=6).filter_map(|roll| board.play(position, roll)) {
            if step.to >= step.landed && ways.iter().all(|(seen, _)| *seen != step.after()) {
                ways.push((step.after(), [&rolls[..], &[step.roll]].concat()));
            }
        }
        next += 1;
    }
    None
}

const STYLES: [&str; 24] = [
    "R",
    "L",
    "$\nR",
    "$ R",
    "R\n$",
    "$\n<R\n>",
    "($, L)",
    "L ($ rolls)",
    "\u{1b}[32mR\u{1b}[0m",
    "<R then >done",
    "[<np.int64(R), >]",
    "[<\n  R,>\n]",
    "squares (10-400): ladder 1: snake 1: L",
    "it takes $ throws to reach the end: R\nchecked 17 squares in 0.02 s",
    "{\"count\": $, \"rolls\": L, \"path\": \"P\"}",
    "path: P\ndice: R\nhomework 3, class 7",
    "最少$次：<R、>",
    "<N. R\n>",
    "<roll a R: F -> TJ\n>",
    "you win in $\n<turn N: moved from F to TJ with a R\n>",
    "<F --R--> TJ\n>",
    "<N  F  R  T\n>",
    "<step N\n  die: R\n  now on: T\n>",
    "snakes: [(9, 2)]\nmoves: [<(T, R), >]",
];

#[test]
fn a_game_is_found_in_any_style_and_so_is_its_mistake() {
    for style in STYLES {
        assert!(
            check(style, "-1", shortest).passed(),
            "{style}: {}",
            check(style, "-1", shortest)
        );
        assert_eq!(
            check(style, "-1", skipping_snakes).mistake(),
            Some("forward-pass"),
            "{style}"
        );
    }
}

#[test]
fn any_words_say_that_there_is_no_game() {
    for no_way in [
        "",
        "Pas de solution",
        "0\n[]",
        "−1",
        "none after 17 squares",
        "no way with a die of 1 to 6\n0",
        "4\n5\nkeine",
    ] {
        for style in ["L", "$\nR", "ladder 1: dice R"] {
            assert!(check(style, no_way, shortest).passed(), "{style} {no_way}");
        }
    }
    check("L", "[6, 6]", shortest).is("wrong-answer", Some("no-minus-one"));
}

#[test]
fn a_program_may_give_up_by_its_exit_status() {
    let check = |errors| {
        check_program(&task(Exercise), |job| match shortest(&job.boards[0]) {
            Some(rolls) => prints(format!("{rolls:?}")),
            None => crashes(errors),
        })
    };
    check("No way to win").is("passed", None);
    check("Traceback\nKeyError: 100").is("crash", Some("no-minus-one"));
}

#[test]
fn each_kind_of_move_may_have_its_own_words() {
    let feedback = check_program(&task(Exercise), |job| {
        let line = |step: Move| match step.to.cmp(&step.landed) {
            Ordering::Less => format!("Oh no! {} is a snake to {}\n", step.roll, step.to),
            Ordering::Equal => format!("🎲 {} → {}\n", step.roll, step.to),
            Ordering::Greater => format!("🪜 {} → {}\n", step.roll, step.to),
        };
        let game = job.boards[0].solve();
        prints(game.map_or(String::new(), |game| {
            "Lab 3\n".to_owned() + &game.moves().map(line).collect::<String>()
        }))
    });
    feedback.is("passed", None);
}

#[test]
fn a_size_that_is_refused_is_no_verdict() {
    let feedback = check_program(&task(Exercise), |job| match &job.boards[0] {
        board if board.squares() > 100 => crashes("Traceback\nEOFError"),
        board => prints(format!("{:?}", shortest(board))),
    });
    feedback
        .says("squares, even an easy one")
        .is("not-run", None);
}

#[test]
fn a_list_is_not_cut_to_make_it_right() {
    for style in ["[0, <R, >]", "R 1", "6 R", "<R, >6"] {
        assert!(!check(style, "-1", shortest).passed(), "{style}");
    }
}

#[test]
fn what_may_be_a_wrong_answer_beside_a_right_one_is_no_verdict() {
    let with = |extra: fn(&[u32]) -> String| {
        check_program(&task(Exercise).boards(50), |job| {
            prints(shortest(&job.boards[0]).map_or("-1".into(), |rolls| extra(&rolls)))
        })
    };
    for (feedback, cause) in [
        (
            with(|rolls| format!("{rolls:?}\nit takes {}", rolls.len() + 1)),
            "always one off",
        ),
        (
            with(|rolls| format!("least {}\n{rolls:?}", rolls.iter().sum::<u32>())),
            "not its count",
        ),
        (
            with(|rolls| format!("debug {rolls:?}\nbest [6, 6, 6, 6]")),
            "other rolls",
        ),
        (
            with(|rolls| {
                format!(
                    "debug {rolls:?}\nbest {:?}",
                    rolls.iter().rev().collect::<Vec<_>>()
                )
            }),
            "other rolls",
        ),
        (
            with(|rolls| format!("debug {rolls:?}\nbest {:?}", &rolls[1..])),
            "other rolls",
        ),
        (
            with(|rolls| format!("{} {}", rolls.len(), "six ".repeat(rolls.len()))),
            "nothing that is a game",
        ),
        (
            with(|rolls| format!("{} {}", rolls.len(), Joined(rolls, ""))),
            "nothing that is a game",
        ),
    ] {
        feedback.says(cause).is("not-run", None);
    }
}

#[test]
fn a_count_that_was_right_on_easy_boards_must_stay_so() {
    let feedback = check_program(&task(Exercise), |job| {
        let board = &job.boards[0];
        let answer = shortest(board).zip(skipping_snakes(board));
        prints(answer.map_or("-1".into(), |(rolls, other)| {
            format!("{}\n{rolls:?}", other.len())
        }))
    });
    assert_eq!(feedback.verdict(), "wrong-answer");
}

#[test]
fn a_failure_shows_the_line_that_was_taken_and_a_count_is_not_replayed() {
    let noise = "thinking about it\n".repeat(50);
    check(&format!("{noise}dice: L\nbye"), "-1", skipping_snakes)
        .says("\ngot       dice: [")
        .is("wrong-answer", Some("forward-pass"));
    let count = check("it takes $", "-1", shortest).says("read as   the count 2\n");
    count.is("wrong-rolls", Some("count-only"));
    assert!(
        !(count.to_string() + &count.html())
            .to_lowercase()
            .contains("your game")
    );
}

#[test]
fn random_lines_around_an_answer_fail_no_right_program_and_pass_no_wrong_one() {
    let words = [
        "rolls", "visited", "least", "no", "coût", ":", "=", "->", ",", "[", "]", "(", "#", "#",
        "#", "?",
    ];
    let mut verdicts = 0;
    for seed in 0..60 {
        let mut random = Random::new(seed, 0);
        let mut lines = || -> String {
            let mut line = |_| {
                let line: Vec<_> = (0..random.between(1, 6))
                    .map(|_| random.pick(&words))
                    .collect();
                line.join(" ") + "\n"
            };
            (0..seed % 4).map(&mut line).collect()
        };
        let noise = [lines(), lines()];
        let style = random.pick(&STYLES);
        let no_way = random.pick(&["sorry", "-1", "[]", ""]);
        let check = |solve: fn(&Board) -> Option<Vec<u32>>| {
            check_program(&task(Exercise).boards(120), |job| {
                let board = &job.boards[0];
                // A `#` is the same number on every board, and a `?` is a new one.
                let mut fixed = Random::new(seed, 1);
                let mut varied = Random::new(seed, job.input().bytes().map(u64::from).sum());
                let mut fill = |sign| match sign {
                    '#' => fixed.between(0, 9).to_string(),
                    '?' => varied.between(0, 20).to_string(),
                    _ => String::from(sign),
                };
                let [before, after] = noise
                    .each_ref()
                    .map(|text| text.chars().map(&mut fill).collect::<String>());
                let answer = solve(board).map_or(no_way.into(), |rolls| told(style, board, &rolls));
                prints(format!("{before}{answer}\n{after}"))
            })
        };
        let right = check(shortest);
        assert!(right.boards().is_empty(), "{noise:?} {style:?}: {right}");
        assert!(!check(skipping_snakes).passed(), "{noise:?} {style:?}");
        verdicts += usize::from(right.passed());
    }
    assert!(verdicts >= 50, "{verdicts}");
}

/// Gives the numbers of the next line.
type Lines<'a> = &'a mut dyn FnMut() -> Option<Vec<u32>>;

/// A program that reads its numbers in this way, a line at a time.
fn check_reading(read: fn(Lines<'_>) -> Option<Board>) -> Feedback {
    check_program(&task(Exercise).boards(150), |job| {
        let mut lines = job.input().lines();
        let mut next = || {
            lines
                .next()?
                .split_whitespace()
                .map(|word| word.parse().ok())
                .collect()
        };
        match read(&mut next) {
            Some(board) => prints(format!("{:?}", skipping_snakes(&board).unwrap_or_default())),
            None => crashes("ValueError"),
        }
    })
}

fn one(line: Option<Vec<u32>>) -> Option<u32> {
    <[u32; 1]>::try_from(line?).ok().map(|[number]| number)
}

fn counted_pairs(next: Lines<'_>) -> Option<Vec<(u32, u32)>> {
    let count = one(next())?;
    (0..count)
        .map(|_| <[u32; 2]>::try_from(next()?).ok().map(Into::into))
        .collect()
}

#[test]
fn a_board_is_given_in_the_layout_that_a_program_reads() {
    let snakes_first = check_reading(|next| {
        next().filter(Vec::is_empty)?;
        let board = Board::builder(one(next())?);
        let snakes =
            counted_pairs(next).filter(|pairs| pairs.iter().all(|(from, to)| from > to))?;
        board.jumps(snakes).jumps(counted_pairs(next)?).build().ok()
    });
    let together = check_reading(|next| {
        Board::builder(one(next())?)
            .jumps(counted_pairs(next)?)
            .build()
            .ok()
    });
    let no_size = check_reading(|next| {
        let jumps = [counted_pairs(next)?, counted_pairs(next)?].concat();
        Board::builder(100).jumps(jumps).build().ok()
    });
    for feedback in [snakes_first, together, no_size] {
        feedback.is("wrong-answer", Some("forward-pass"));
        assert!(
            !feedback
                .input()
                .unwrap()
                .lines()
                .next()
                .unwrap()
                .contains(' ')
        );
    }
    check_reading(|_| None)
        .says("crashes when it is given an easy board: ValueError")
        .is("not-run", None);
}

#[test]
fn a_program_that_is_right_on_one_size_alone_is_named() {
    for size in [25, 100] {
        let feedback = check_program(&task(Exercise), |job| match &job.boards[0] {
            _ if job.input().lines().next().unwrap().split(' ').count() != 3 => {
                crashes("ValueError")
            }
            board if board.squares() == size => prints(format!("{:?}", shortest(board))),
            _ => prints("[6, 6, 6, 6, 6, 6]"),
        });
        feedback.is("wrong-answer", Some("fixed-size"));
    }
}
