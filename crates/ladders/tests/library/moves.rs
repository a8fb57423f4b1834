//! Playing a roll at a time.

use ladders::{Board, Overshoot};

use crate::boards::Random;
use crate::model;

#[test]
fn a_move_is_made_for_each_roll_that_the_dice_give_and_no_other() {
    let mut random = Random::new(12);
    for _ in 0..500 {
        let board = random.any_board(60);
        let rolls = board.rules().dice.rolls();
        let mut position = board.start();
        for _ in 0..20 {
            let played: Vec<_> = (0..30)
                .chain([u32::MAX])
                .rev()
                .filter_map(|roll| board.play(position, roll))
                .collect();
            assert_eq!(played, board.moves(position).collect::<Vec<_>>());
            if position == board.finish() {
                assert_eq!(played, []);
                break;
            }
            let expected = rolls
                .iter()
                .rev()
                .map(|&roll| (roll, model::step(&board, position.square(), roll)));
            assert!(
                played
                    .iter()
                    .map(|step| (step.roll, step.after().square()))
                    .eq(expected),
                "{board:?}"
            );
            position = random.pick(&played).after();
        }
    }
}

#[test]
fn a_move_says_what_came_of_its_roll() {
    let told = |overshoot, roll| {
        let board = Board::builder(10)
            .start(8)
            .snake(9, 2)
            .overshoot(overshoot)
            .build()
            .unwrap();
        board.play(board.start(), roll).unwrap().to_string()
    };
    assert_eq!(
        told(Overshoot::Stay, 3),
        "roll 3: 8 → 8 (too far, so no move)"
    );
    assert_eq!(
        told(Overshoot::Bounce, 3),
        "roll 3: 8 → 9 (bounced back), snake to 2"
    );
    assert_eq!(told(Overshoot::Bounce, 4), "roll 4: 8 → 8 (bounced back)");
    assert_eq!(told(Overshoot::Win, 3), "roll 3: 8 → 10");
}

#[test]
fn the_jump_on_a_square_is_one_link_of_a_chain() {
    let board = Board::builder(20)
        .chain(true)
        .jumps([(3, 9), (9, 15)])
        .build()
        .unwrap();
    assert_eq!(
        [0, 3, 9, 15, u32::MAX].map(|square| board.jump_at(square).map(|jump| jump.to)),
        [None, Some(9), Some(15), None, None]
    );
}

#[test]
fn a_board_comes_back_whole_from_its_builder() {
    let mut random = Random::new(13);
    for _ in 0..200 {
        let board = random
            .any_board(200)
            .to_builder()
            .name("Pond")
            .columns(7)
            .build()
            .unwrap();
        assert_eq!(board.to_builder().build().unwrap(), board);
    }
}
