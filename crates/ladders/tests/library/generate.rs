//! Boards to order: tidy ones, large ones and crowded ones.

use std::collections::HashSet;

use ladders::Board;
use ladders::generate::{GenerateError, Order};

fn order(squares: u32) -> Order {
    Order::new(&Board::builder(squares).build().unwrap())
}

/// The definition of tidy, on a square board, with each line as many points.
fn assert_tidy(board: &Board) {
    let side = board.squares().isqrt();
    let centre = |square: u32| {
        let row = (square - 1) / side;
        let along = (square - 1) % side;
        (
            f64::from(if row.is_multiple_of(2) {
                along
            } else {
                side - 1 - along
            }),
            f64::from(row),
        )
    };
    let mut drawn = Vec::<(f64, f64)>::new();
    let mut long_kinds = HashSet::new();
    for jump in board.jumps() {
        let (x, y) = centre(jump.from);
        let (to_x, to_y) = centre(jump.to);
        assert!(
            (to_x - x).abs() <= 2.0 * (to_y - y).abs(),
            "{jump} is flat: {board:?}"
        );
        long_kinds
            .extend(((to_y - y).abs() >= f64::from(2 * side / 5)).then_some(jump.is_ladder()));
        let shares = (0..=40).map(|step| f64::from(step) / 40.0);
        let points: Vec<_> = shares
            .map(|share| (x + share * (to_x - x), y + share * (to_y - y)))
            .collect();
        let is_clear = |a: &(f64, f64)| {
            drawn
                .iter()
                .all(|b| (a.0 - b.0).powi(2) + (a.1 - b.1).powi(2) > 0.49)
        };
        assert!(
            points.iter().all(is_clear),
            "{jump} is near another: {board:?}"
        );
        drawn.extend(points);
    }
    assert_eq!(long_kinds.len(), 2, "{board:?}");
}

#[test]
fn a_tidy_board_meets_its_targets() {
    for seed in 0..100 {
        let board = order(100)
            .tidy(true)
            .min_rolls(7)
            .mean(30.0..=35.0)
            .generate(seed)
            .unwrap();
        assert_tidy(&board);
        assert_eq!((board.min_rolls(), board.jumps().len()), (Some(7), 19));
        assert!((30.0..=35.0).contains(&board.mean_rolls().unwrap().unwrap()));
    }
}

#[test]
fn tidy_boards_come_in_every_usual_size() {
    for squares in [25, 36, 64, 400] {
        (0..100).for_each(|seed| assert_tidy(&order(squares).tidy(true).generate(seed).unwrap()));
    }
}

#[test]
fn a_board_with_no_room_to_be_tidy_is_refused() {
    assert_eq!(
        order(100).tidy(true).ladders(24).snakes(24).generate(1),
        Err(GenerateError::NotTidy)
    );
}

#[test]
fn a_large_board_can_have_a_short_game() {
    for (rolls, seed) in [3, 5, 10, 20]
        .into_iter()
        .flat_map(|rolls| (0..10).map(move |seed| (rolls, seed)))
    {
        assert_eq!(
            order(10_000)
                .min_rolls(rolls)
                .generate(seed)
                .unwrap()
                .min_rolls(),
            Some(rolls)
        );
    }
}

#[test]
fn the_jumps_of_a_crowded_board_have_many_lengths() {
    let board = order(100).ladders(24).snakes(25).generate(1).unwrap();
    let lengths: HashSet<u32> = board
        .jumps()
        .iter()
        .map(|jump| jump.from.abs_diff(jump.to))
        .collect();
    assert!(lengths.len() > 20, "{board:?}");
}
