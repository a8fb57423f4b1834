//! The search finds the one game that the rules name.

use std::collections::BTreeMap;

use ladders::{Board, Overshoot, textbook};

use crate::boards::{OVERSHOOTS, Random, classic, every_layout, with_jumps};
use crate::model;

fn agrees_with_relaxation(board: &Board) {
    let expected = model::shortest_games(board, 1).pop();
    assert_eq!(
        board.min_rolls(),
        expected.as_ref().map(|rolls| rolls.len() as u32),
        "{board:?}"
    );
    assert_eq!(board.why_unfinishable(), board.solve().err());
    match board.solve() {
        Ok(game) => {
            assert_eq!(Some(game.rolls()), expected.as_deref(), "{board:?}");
            let mut square = board.rules().start;
            for step in game.moves() {
                assert_ne!(square, board.squares(), "finished early: {board:?}");
                assert_eq!(
                    (step.from, step.to),
                    (square, model::step(board, square, step.roll))
                );
                square = step.to;
            }
            assert_eq!(square, board.squares());
        }
        Err(why) => {
            assert_eq!(
                (expected, why.farthest()),
                (None, model::farthest(board)),
                "{board:?}"
            );
        }
    }
}

#[test]
fn every_tiny_board_agrees_with_relaxation() {
    for layout in every_layout(7) {
        for dice in ["d2", "d3", "2d2", "1,4"] {
            for overshoot in OVERSHOOTS {
                let board = layout
                    .clone()
                    .dice(dice.parse().unwrap())
                    .overshoot(overshoot);
                agrees_with_relaxation(&board.build().unwrap());
            }
        }
    }
}

#[test]
fn random_boards_agree_with_relaxation_under_every_rule() {
    let mut random = Random::new(1);
    for _ in 0..5000 {
        agrees_with_relaxation(&random.any_board(300));
    }
}

#[test]
fn sizes_and_dice_on_both_sides_of_a_word_agree_with_relaxation() {
    let mut random = Random::new(7);
    for squares in [62, 63, 64, 65, 126, 127, 128, 129, 191, 192, 257, 700] {
        for d in [1, 2, 5, 6, 31, 62, 63, 64, 65, 126, 127, 128, 129, 300] {
            for _ in 0..if d < 60 { 60 } else { 8 } {
                agrees_with_relaxation(&random.board(squares, &format!("d{d}")));
            }
        }
    }
}

#[test]
fn totals_with_gaps_and_on_both_sides_of_a_word_agree_with_relaxation() {
    let mut random = Random::new(10);
    for squares in [9, 63, 64, 100, 115, 116, 117, 122, 123, 127, 128, 257, 700] {
        for dice in [
            "2d6",
            "3d6",
            "5d1",
            "2,4",
            "1,6",
            "3,4,9",
            "1,63",
            "63,64",
            "7,64,65",
            "2,128,130",
            "30d3",
            "2d40",
            "70d2",
        ] {
            for _ in 0..12 {
                agrees_with_relaxation(&random.board(squares, dice));
            }
        }
    }
}

#[test]
fn totals_that_lie_far_apart_give_the_textbooks_rolls() {
    let mut random = Random::new(11);
    for dice in ["1,33", "1,100", "2,40,300", "1,1000", "50,90"] {
        for squares in [130, 700, 3000] {
            for _ in 0..30 {
                let board = random.board(squares, dice);
                let textbook = textbook::shortest_rolls(&board);
                let rolls = board.solve().ok().map(|game| game.rolls().to_vec());
                assert_eq!(rolls, textbook, "{board:?}");
                assert_eq!(board.min_rolls(), textbook.map(|rolls| rolls.len() as u32));
            }
        }
    }
}

#[test]
fn the_tuned_and_textbook_searches_give_the_same_rolls() {
    let mut random = Random::new(8);
    let tiny = every_layout(6).map(|layout| layout.dice("d3".parse().unwrap()).build().unwrap());
    for board in tiny.chain((0..4000).map(|_| random.any_board(5000))) {
        let textbook = textbook::shortest_rolls(&board);
        assert_eq!(
            board.solve().ok().map(|game| game.rolls().to_vec()),
            textbook,
            "{board:?}"
        );
        assert_eq!(
            board.min_rolls(),
            textbook.map(|rolls| rolls.len() as u32),
            "{board:?}"
        );
    }
}

#[test]
fn open_ground_between_knots_of_jumps_agrees_with_relaxation() {
    let mut random = Random::new(9);
    for _ in 0..3000 {
        let squares = random.between(128, 400);
        let d = random.between(1, 7);
        let mut jumps = BTreeMap::new();
        for _ in 0..random.between(1, 4) {
            let knot = random.between(1, squares - 12);
            for _ in 0..random.between(1, 8) {
                jumps.insert(knot + random.between(0, 8), knot + random.between(0, 12));
            }
        }
        let others = ["2d6", "3d2", "4d3", "1,4", "1,5,6", "2,3,7", "3,5"];
        let other = others[random.between(0, 6) as usize].parse().unwrap();
        for dice in [ladders::Dice::new(1, d).unwrap(), other] {
            let board = with_jumps(squares, jumps.clone()).dice(dice);
            let overshoot = OVERSHOOTS[random.between(0, 2) as usize];
            agrees_with_relaxation(&board.overshoot(overshoot).build().unwrap());
        }
    }
}

#[test]
fn long_open_ground_under_dice_with_gaps_agrees_with_the_textbook_search() {
    let mut random = Random::new(10);
    for _ in 0..1500 {
        let most = [3, 6, 9, 30, 70][random.between(0, 4) as usize];
        let faces: Vec<u32> = (0..random.between(1, 4))
            .map(|_| random.between(1, most))
            .collect();
        let squares = random.between(130, 150 * most);
        let mut jumps = BTreeMap::new();
        for _ in 0..random.between(0, 6) {
            let from = random.between(2, squares - 1);
            let near = (from + random.between(0, 6 * most)).saturating_sub(3 * most);
            let to = [near.clamp(1, squares), random.between(1, squares)];
            jumps.insert(from, to[random.between(0, 1) as usize]);
        }
        let board = with_jumps(squares, jumps).dice(ladders::Dice::with_faces(faces).unwrap());
        let board = board
            .overshoot(OVERSHOOTS[random.between(0, 2) as usize])
            .build()
            .unwrap();
        let expected = textbook::shortest_rolls(&board);
        assert_eq!(
            board.solve().ok().map(|game| game.rolls().to_vec()),
            expected,
            "{board:?}"
        );
    }
}

#[test]
fn the_largest_board_is_counted() {
    assert_eq!(
        Board::builder(100_000_000).build().unwrap().min_rolls(),
        Some(16_666_667)
    );
    let with_two_dice = Board::builder(90_000_000).dice("2d6".parse().unwrap());
    assert_eq!(with_two_dice.build().unwrap().min_rolls(), Some(7_500_000));
}

#[test]
fn the_largest_roll_comes_first() {
    let empty = Board::builder(100).build().unwrap();
    assert_eq!(
        empty.solve().unwrap().rolls(),
        [&[6; 16][..], &[3]].concat()
    );
    assert_eq!(Board::example().solve().unwrap().rolls(), [1, 6, 5]);
    assert_eq!(
        classic().build().unwrap().solve().unwrap().rolls(),
        [4, 6, 6, 2, 6, 6, 4]
    );
}

#[test]
fn a_jump_on_the_start_square_waits_to_be_landed_on() {
    let board = classic().start(1).build().unwrap();
    assert_eq!(board.solve().unwrap().rolls(), [3, 6, 6, 2, 6, 6, 4]);
}

#[test]
fn a_bounce_onto_a_ladder_can_finish() {
    let board = with_jumps(10, [(8, 10)])
        .start(7)
        .overshoot(Overshoot::Bounce);
    assert_eq!(board.build().unwrap().solve().unwrap().rolls(), [5]);
}

#[test]
fn what_an_overshoot_does_is_not_among_the_jumps() {
    for (squares, chain) in [(10, false), (10, true), (500, false), (500, true)] {
        let board = with_jumps(squares, [(8, 3)])
            .overshoot(Overshoot::Bounce)
            .chain(chain);
        let board = board.build().unwrap();
        let found: Vec<_> = (0..squares + 9)
            .filter_map(|square| board.jump_at(square))
            .collect();
        assert_eq!((found.len(), &found[..]), (1, board.jumps()));
    }
}

#[test]
fn a_player_who_starts_on_the_last_square_needs_no_rolls() {
    assert_eq!(
        Board::builder(9).start(9).build().unwrap().min_rolls(),
        Some(0)
    );
}

#[test]
fn six_snakes_in_a_row_block_the_way() {
    let board = with_jumps(30, (11..=16).map(|head| (head, 2)))
        .build()
        .unwrap();
    assert_eq!(
        board.solve().unwrap_err().to_string(),
        "the farthest square that can be reached is 10 of 30, and every roll from there meets a \
         snake (11→2, 12→2, 13→2, 14→2, 15→2, 16→2)"
    );
}

#[test]
fn even_rolls_never_reach_an_odd_distance() {
    let board = Board::builder(10)
        .dice("2,4".parse().unwrap())
        .build()
        .unwrap();
    let why = board.solve().unwrap_err().to_string();
    assert!(
        why.ends_with("is 9 of 10, and every roll from there overshoots the last square"),
        "{why}"
    );
}
