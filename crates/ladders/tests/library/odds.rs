//! The odds, against published figures, the exact fraction and a simulation.

use ladders::{Board, BoardBuilder, Overshoot};
use num_bigint::BigUint;

use crate::boards::{Random, classic, with_jumps};
use crate::model;

/// Checks a figure to the decimals that it is given to.
#[track_caller]
pub fn assert_rounds_to(value: f64, figure: &str) {
    let decimals = figure.split_once('.').unwrap().1.len();
    assert_eq!(format!("{value:.decimals$}"), figure);
}

fn mean(board: BoardBuilder) -> f64 {
    board.build().unwrap().mean_rolls().unwrap().unwrap()
}

pub fn exact(board: &Board) -> Option<f64> {
    let text = board.exact_mean().unwrap()?.to_string();
    let (numerator, denominator) = text.split_once('/').unwrap_or((&text, "1"));
    let scaled = numerator.parse::<BigUint>().unwrap() * 10u64.pow(15)
        / denominator.parse::<BigUint>().unwrap();
    Some(format!("{scaled}e-15").parse().unwrap())
}

#[test]
fn chutes_and_ladders_has_its_published_figures() {
    // Althoen, King and Schilling (1993): 39.2251.
    let odds = classic().build().unwrap().odds().unwrap();
    assert_rounds_to(odds.mean.unwrap(), "39.225122308");
    assert_rounds_to(odds.std_dev.unwrap(), "25.22496");
    let rolls = odds.distribution.unwrap();
    assert_eq!((rolls.quantile(0.5), rolls.mode()), (Some(32), Some(22)));
    assert_rounds_to(rolls.win_chances(2)[0], "0.507912");
    assert_rounds_to(mean(classic().overshoot(Overshoot::Win)), "35.834938");
    assert_rounds_to(mean(classic().overshoot(Overshoot::Bounce)), "43.324597");
}

#[test]
fn the_edition_with_a_chute_on_48_has_its_published_figures() {
    // Wikipedia, "Snakes and ladders": the first of two players wins 50.9% of games.
    let board = classic().build().unwrap();
    let jumps = board
        .jumps()
        .iter()
        .map(|jump| (if jump.from == 47 { 48 } else { jump.from }, jump.to));
    let odds = with_jumps(100, jumps)
        .start(0)
        .overshoot(Overshoot::Win)
        .build()
        .unwrap()
        .odds()
        .unwrap();
    assert_rounds_to(odds.mean.unwrap(), "36.193070");
    assert_rounds_to(odds.distribution.unwrap().win_chances(2)[0], "0.508654");
}

#[test]
fn the_judges_samples_have_their_means() {
    // LightOJ 1151.
    let from = [4, 9, 16, 14, 32, 37, 47, 48, 62, 70, 71, 80, 87, 96];
    let to = [42, 30, 8, 77, 12, 58, 26, 73, 19, 89, 67, 98, 24, 76];
    assert_rounds_to(
        mean(with_jumps(100, from.into_iter().zip(to))),
        "31.54880806",
    );
    // AtCoder ABC189 F.
    let board = with_jumps(100_000, [(2997, 0), (92458, 0)])
        .start(0)
        .dice("d2".parse().unwrap());
    assert_rounds_to(mean(board.overshoot(Overshoot::Win)), "201932.2222");
}

#[test]
fn the_small_boards_have_their_means() {
    assert_eq!(
        Board::example().exact_mean().unwrap().unwrap().to_string(),
        "602746033405/48124127802"
    );
    assert_rounds_to(mean(Board::builder(100)), "33.047619");
}

#[test]
fn a_long_empty_board_keeps_its_accuracy() {
    // Far from the end, each square adds 2/7 to the mean and (35/12) / 3.5³ to the variance.
    let [near, far] =
        [1000, 300_000].map(|squares| Board::builder(squares).build().unwrap().odds().unwrap());
    let mean = near.mean.unwrap() + 299_000.0 * 2.0 / 7.0;
    let variance = near.std_dev.unwrap().powi(2) + 299_000.0 * 35.0 / 12.0 / 3.5f64.powi(3);
    assert!((far.mean.unwrap() / mean - 1.0).abs() < 1e-10);
    assert!((far.std_dev.unwrap().powi(2) / variance - 1.0).abs() < 1e-9);
    assert_eq!(far.distribution, None);
}

#[test]
fn a_mean_above_10_to_the_15_is_as_accurate_as_any() {
    // Thirty times over, only a 6 gets past five snakes to the start.
    let heads = (2..181).filter(|square| square % 6 != 1);
    let board = with_jumps(181, heads.map(|head| (head, 1)))
        .build()
        .unwrap();
    let sixes_in_a_row = (6f64.powi(31) - 6.0) / 5.0;
    let odds = board.odds().unwrap();
    for figure in [
        odds.mean.unwrap(),
        odds.std_dev.unwrap(),
        exact(&board).unwrap(),
    ] {
        assert!(
            figure > 1e15 && (figure / sixes_in_a_row - 1.0).abs() < 1e-12,
            "{figure}"
        );
    }
}

#[test]
fn the_mean_agrees_with_the_fraction_and_with_the_distribution() {
    let mut random = Random::new(10);
    for _ in 0..600 {
        let board = random.any_board(80);
        let odds = board.odds().unwrap();
        let close = |a: f64, b: f64, error: f64| {
            assert!((a - b).abs() <= error * a.max(1.0), "{a} {b} {board:?}");
        };
        assert_eq!(odds.mean, board.mean_rolls().unwrap());
        assert_eq!(odds.mean.is_some(), exact(&board).is_some());
        if let Some(mean) = odds.mean {
            close(mean, exact(&board).unwrap(), 1e-12);
        }
        let Some(rolls) = &odds.distribution else {
            continue;
        };
        let moment = |of: &dyn Fn(f64) -> f64| {
            (0..)
                .zip(rolls.chances())
                .map(|(count, chance)| of(f64::from(count)) * chance)
                .sum()
        };
        close(odds.finish_chance, moment(&|_| 1.0), 1e-9);
        let at_least = board
            .min_rolls()
            .and_then(|least| rolls.chances().get(least as usize));
        close(
            odds.shortest_chance,
            at_least.copied().unwrap_or(0.0),
            1e-12,
        );
        if let (Some(mean), Some(std_dev)) = (odds.mean, odds.std_dev) {
            close(mean, moment(&|count| count), 1e-8);
            close(
                std_dev,
                f64::sqrt(moment(&|count| (count - mean).powi(2))),
                1e-6,
            );
        }
    }
}

#[test]
fn the_odds_agree_with_a_simulation() {
    const GAMES: u32 = 3000;
    let mut random = Random::new(11);
    for (dice, count, faces) in [
        ("d6", 1, &[1, 2, 3, 4, 5, 6][..]),
        ("2d3", 2, &[1, 2, 3]),
        ("1,2,2,5", 1, &[1, 2, 2, 5]),
    ] {
        for _ in 0..25 {
            let board = random.board(30, dice);
            let odds = board.odds().unwrap();
            let left = model::rolls_left(&board);
            let Some(rolls) = odds
                .distribution
                .filter(|rolls| rolls.chances().len() < 5000)
            else {
                continue;
            };
            let mut play = || {
                let mut square = board.rules().start;
                let mut played = 0;
                while left[square as usize]? > 0 {
                    square =
                        model::step(&board, square, (0..count).map(|_| random.pick(faces)).sum());
                    played += 1;
                }
                Some(played)
            };
            let games: Vec<[Option<u32>; 3]> =
                (0..GAMES).map(|_| [play(), play(), play()]).collect();
            let agrees = |expected: f64, spread: f64, of: &dyn Fn(&[Option<u32>; 3]) -> u32| {
                let seen = f64::from(games.iter().map(of).sum::<u32>()) / f64::from(GAMES);
                assert!(
                    (seen - expected).abs() <= 4.5 * spread / f64::from(GAMES).sqrt() + 1e-9,
                    "{seen} {expected} {board:?}"
                );
            };
            agrees(odds.finish_chance, 0.5, &|game| game[0].is_some().into());
            if let Some(mean) = odds.mean {
                agrees(mean, odds.std_dev.unwrap(), &|game| game[0].unwrap());
            }
            for (seat, chance) in rolls.win_chances(3).into_iter().enumerate() {
                let winner = |game: &[Option<u32>; 3]| {
                    (0..3)
                        .filter(|&seat| game[seat].is_some())
                        .min_by_key(|&seat| game[seat])
                };
                agrees(chance, 0.5, &|game| (winner(game) == Some(seat)).into());
            }
        }
    }
}

#[test]
fn a_snake_can_shorten_the_game() {
    // It gives a second try at the ladder.
    let board = with_jumps(100, [(5, 99), (8, 2)]).build().unwrap();
    assert!(board.impact().unwrap()[1].mean_without > board.mean_rolls().unwrap());
}

#[test]
fn work_past_a_limit_is_refused() {
    let error = Board::builder(10_000_001)
        .build()
        .unwrap()
        .odds()
        .unwrap_err();
    assert!(error.to_string().contains("10,000,000"));
    assert!(
        Board::builder(1_000_000)
            .build()
            .unwrap()
            .exact_mean()
            .is_err()
    );
    let heads = (2..2401).filter(|square| square % 6 != 1);
    let error = with_jumps(2401, heads.map(|head| (head, 1)))
        .build()
        .unwrap()
        .odds()
        .unwrap_err();
    assert!(error.to_string().contains("10^300"));
}

#[test]
fn work_far_past_a_limit_is_stated_truly() {
    // 2,000 ends and numbers of 46,875 words: 2,000³ × 46,875² steps, and a few more.
    let ladders = |count| (1..=count).map(|index| (10 * index, 10 * index + 3));
    let error = with_jumps(1_000_000, ladders(2000))
        .build()
        .unwrap()
        .exact_mean()
        .unwrap_err();
    assert!(
        error.to_string().ends_with("has about 1.8 × 10^19"),
        "{error}"
    );
    let error = with_jumps(1_000_000, ladders(3000))
        .build()
        .unwrap()
        .exact_mean()
        .unwrap_err();
    assert!(
        error.to_string().ends_with("has about 5.9 × 10^19"),
        "{error}"
    );
    // 99,999⁴ steps, and a few more.
    let error = with_jumps(1_000_000, ladders(99_999))
        .build()
        .unwrap()
        .impact()
        .unwrap_err();
    assert!(
        error.to_string().ends_with("has about 1.0 × 10^20"),
        "{error}"
    );
}
