//! Counting, listing and marking games.

use ladders::{Board, ReplayError};

use crate::boards::{Random, classic, with_jumps};
use crate::model;

fn count(board: &Board) -> String {
    board.count_shortest_games().unwrap().to_string()
}

#[test]
fn known_boards_have_their_known_counts() {
    assert_eq!(count(&Board::example()), "2");
    assert_eq!(count(&classic().build().unwrap()), "423");
    assert_eq!(count(&Board::builder(100).build().unwrap()), "969");
}

#[test]
fn a_count_is_exact_past_128_bits() {
    // Every stretch is left by a roll of 1 or of 2, each onto a ladder to the next stretch.
    let ladders =
        (0..130).flat_map(|stretch| [2, 3].map(|foot| (3 * stretch + foot, 3 * stretch + 4)));
    let board = with_jumps(391, ladders)
        .dice("d2".parse().unwrap())
        .build()
        .unwrap();
    assert_eq!(count(&board), "1361129467683753853853498429727072845824"); // 2^130
    assert_eq!(board.count_shortest_games().unwrap().to_u128(), None);
}

#[test]
fn the_list_and_the_count_agree_with_brute_force() {
    let mut random = Random::new(2);
    for _ in 0..2000 {
        let board = random.any_board(40);
        let expected = model::shortest_games(&board, 500);
        let games = board.shortest_games().unwrap().take(500);
        assert_eq!(
            games.map(|game| game.rolls().to_vec()).collect::<Vec<_>>(),
            expected,
            "{board:?}"
        );
        let count = board.count_shortest_games().unwrap().to_u128().unwrap();
        assert_eq!(count.min(500), expected.len() as u128, "{board:?}");
    }
}

#[test]
fn counting_past_the_limit_is_refused() {
    let error = Board::builder(1_000_001)
        .build()
        .unwrap()
        .count_shortest_games()
        .unwrap_err();
    assert!(error.to_string().contains("is 1,000,000"), "{error}");
}

#[test]
fn the_first_wasted_roll_is_the_first_that_gets_no_nearer() {
    let mut random = Random::new(3);
    for _ in 0..2000 {
        let board = random.any_board(60);
        let left = model::rolls_left(&board);
        let mut square = board.rules().start;
        let mut wasted = None;
        let good = model::shortest_games(&board, 1).pop().unwrap_or_default();
        let mut rolls = Vec::new();
        let followed = random.between(0, 10) as usize;
        while square != board.squares() && rolls.len() < 15 {
            let roll = good.get(rolls.len()).filter(|_| rolls.len() < followed);
            rolls.push(
                roll.copied()
                    .unwrap_or_else(|| random.pick(&board.rules().dice.rolls())),
            );
            let next = model::step(&board, square, rolls[rolls.len() - 1]);
            if left[next as usize].map(|left| left + 1) != left[square as usize] {
                wasted = wasted.or(Some(rolls.len()));
            }
            square = next;
        }
        let replay = board.replay(&rolls).unwrap();
        let finished = square == board.squares();
        assert_eq!(
            (replay.finished, replay.shortest, replay.first_wasted_roll),
            (finished, finished && wasted.is_none(), wasted),
            "{rolls:?} on {board:?}"
        );
    }
}

#[test]
fn rolls_that_are_no_game_are_refused() {
    assert!(matches!(
        Board::example().replay(&[1, 7]),
        Err(ReplayError::ImpossibleRoll { number: 2, .. })
    ));
    assert!(matches!(
        Board::example().replay(&[1, 6, 5, 1]),
        Err(ReplayError::AfterTheEnd { number: 4, .. })
    ));
}
