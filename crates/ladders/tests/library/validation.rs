//! A board that exists is valid.

use ladders::{Board, Dice};

use crate::boards::with_jumps;

#[test]
fn each_fault_is_named_with_its_mend() {
    let board = || Board::builder(100);
    for (builder, expected) in [
        (board().ladder(5, 101), "make the board larger"),
        (board().ladder(0, 5), "starts on 0"),
        (board().snake(5, 0), "begin off the board"),
        (board().snake(4, 18), "18→4"),
        (board().ladder(18, 4), "4→18"),
        (board().jump(7, 7), "goes nowhere"),
        (board().snake(100, 4), "last square"),
        (
            board().ladder(5, 9).snake(5, 2),
            "two jumps start on square 5",
        ),
        (
            board()
                .chain(true)
                .jump(3, 5)
                .jump(5, 9)
                .jump(9, 7)
                .jump(7, 5),
            "5→9→7→5",
        ),
        (board().start(101), "from 0 to 100"),
        (board().columns(0), "no columns"),
        (Board::builder(0), "no squares"),
        (Board::builder(100_000_001), "100,000,000"),
        (
            Board::builder(100_000_000).dice("2d6".parse().unwrap()),
            "1,000,000,000",
        ),
    ] {
        let error = builder.build().unwrap_err().to_string();
        assert!(error.contains(expected) && !error.contains("--"), "{error}");
    }
}

#[test]
fn the_first_twenty_faults_are_reported_together() {
    let error = with_jumps(10, (11..99).map(|from| (from, 1)))
        .build()
        .unwrap_err();
    assert_eq!(error.to_string().lines().count(), 20);
}

#[test]
fn the_same_jump_twice_counts_once() {
    assert_eq!(
        with_jumps(9, [(2, 5), (2, 5)]).build(),
        with_jumps(9, [(2, 5)]).build()
    );
}

#[test]
fn dice_are_written_as_they_are_read() {
    for text in ["d6", "2d6", "d1000", "1,2,2,3,5", "4,4"] {
        assert_eq!(text.parse::<Dice>().unwrap().to_string(), text);
    }
    for (text, help) in [
        ("6", "d6"),
        ("d0", "d6"),
        ("0,1", "from 1"),
        ("d1001", "1,000"),
        ("99999999999d9", "1,000"),
        ("", "2d6"),
    ] {
        assert!(
            text.parse::<Dice>().unwrap_err().to_string().contains(help),
            "{text}"
        );
    }
}

#[test]
fn a_sound_jump_on_too_large_a_board_is_no_fault_of_its_own() {
    let error = Board::builder(u32::MAX)
        .ladder(8, u32::MAX)
        .build()
        .unwrap_err();
    assert_eq!(error.faults(), [ladders::Fault::TooManySquares]);
}
