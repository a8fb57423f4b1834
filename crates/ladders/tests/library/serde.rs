//! Boards and games through `serde`.

use ladders::Board;
use serde_json::{from_value, json, to_value};

use crate::boards::Random;

#[test]
fn a_board_comes_back_whole() {
    let mut random = Random::new(16);
    for _ in 0..300 {
        let plain = random.any_board(200);
        for board in [
            plain.to_builder().name("Pond").columns(7).build().unwrap(),
            plain,
        ] {
            assert_eq!(
                from_value::<Board>(to_value(&board).unwrap()).unwrap(),
                board
            );
        }
    }
}

#[test]
fn what_is_not_a_valid_board_is_refused_with_its_cause() {
    for (value, cause) in [
        (
            json!({"squares": 9, "snakes": [[2, 5]]}),
            "the snake 2→5 goes up",
        ),
        (json!({"squares": 9, "dice": "d0"}), "nothing to roll"),
        (
            json!({"squares": 9, "laders": [[2, 5]]}),
            "unknown field `laders`",
        ),
        (
            json!({"format": 99, "new_rule": 1, "squares": 9}),
            "format 99",
        ),
        (json!({"ladders": []}), "missing field `squares`"),
    ] {
        let error = from_value::<Board>(value).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_game_has_its_rolls_and_its_moves() {
    let game = Board::builder(9)
        .ladder(3, 9)
        .build()
        .unwrap()
        .solve()
        .unwrap();
    let expected =
        json!({"rolls": [2], "moves": [{"from": 1, "roll": 2, "landed": 3, "to": 9, "turn": 1}]});
    assert_eq!(to_value(game).unwrap(), expected);
}
