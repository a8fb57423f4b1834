//! The keys of format 2.

use ladders::format::{Format, read, write};
use ladders::{Board, ThirdAgain};

use super::{saved_every_way, warnings};
use crate::boards::Random;

fn board(text: impl AsRef<[u8]>) -> Board {
    read(text, None)
        .unwrap_or_else(|error| panic!("{error}"))
        .boards
        .remove(0)
}

#[test]
fn a_board_comes_back_whole_and_says_2_only_if_it_must() {
    let mut random = Random::new(2);
    for _ in 0..500 {
        let written = random.family_board(60);
        let rules = written.rules();
        let is_new = [&rules.again, &rules.enter_on, &rules.miss]
            .iter()
            .any(|list| !list.is_empty())
            || rules.dice.to_string().contains(':');
        for (format, version) in [
            (Format::Toml, "format = 2"),
            (Format::Json, "\"format\":2"),
            (Format::Csv, "format,2"),
        ] {
            let text = write(std::slice::from_ref(&written), format).unwrap();
            assert_eq!(
                (board(&text), text.contains(version)),
                (written.clone(), is_new),
                "{text}"
            );
        }
        let json = serde_json::to_string(&written).unwrap();
        assert_eq!(serde_json::from_str::<Board>(&json).unwrap(), written);
    }
}

#[test]
fn the_rules_are_read_as_people_write_them() {
    let rules = Board::builder(30)
        .again([6])
        .third_again(ThirdAgain::Void)
        .enter_on([1, 6])
        .miss([14, 24]);
    let expected = rules.ladder(3, 22).build().unwrap();
    for text in [
        "squares = 30\nagain = [6]\nthird_again = \"void\"\nenter_on = [6, 1]\nmiss = [14, 24]\nladders = [[3, 22]]",
        r#"{"squares": 30, "again": [6], "thirdAgain": "void", "enterOn": ["1", "6"], "miss": [14, 24], "ladders": [[3, 22]]}"#,
        "30 squares\nLadders: 3-22\nAgain: 6\nThird again: void\nEnter on: 1 or 6\nMiss: 14, 24",
        "format = 2\nsquares = 30\nagain = 6\nthird_again = 'void'\nenter_on = [1, 6]\nmiss = [\n14, # mud\n24, # pond\n]\nladders = [[3, 22]]",
        "squares: 30\nagain:\n  - 6\nthird_again: void\nenter_on:\n- 1\n- 6\nmiss:\n- 14\n- 24\nladders: 3-22",
        "type,from,to\nsquares,30\nagain,6\nthird_again,void\nenter_on,1,or,6\nmiss,14,Mud\nmiss,24,Pond\nladder,3,22",
        "type,from,to\nsquares,30\nagain,6\nthird_again,void\nenter_on,\"1,6\"\nmiss,14,24\nladder,3,22",
    ] {
        for bytes in saved_every_way(text) {
            assert_eq!(board(bytes), expected, "{text}");
        }
    }
    let weighted = board("squares = 9\ndice = { 1 = 3, 2 = 0.5 }");
    assert_eq!(weighted.rules().dice.to_string(), "1:3,2:0.5");
}

#[test]
fn what_a_new_key_does_goes_by_the_version() {
    let plain = Board::builder(30).build().unwrap();
    for (text, warning) in [
        (
            "format = 1\nsquares = 30\nagain = [6]",
            "write `format = 2`",
        ),
        ("squares = 30\nagain = true", "so it is ignored"),
        ("squares = 30\nmiss = [[3, 9]]", "so it is ignored"),
        ("squares = 30\nagain = 1", "so it is ignored"),
        ("squares = 30\nmiss = [0, 0]", "so it is ignored"),
        (
            "squares = 30\ndef play():\n    miss = 5",
            "so it is ignored",
        ),
        ("#define MISS 2\nint squares = 30;", "so it is ignored"),
    ] {
        assert_eq!(board(text), plain, "{text}");
        assert!(
            warnings(text).contains(warning),
            "{text}: {}",
            warnings(text)
        );
    }
    for (text, error) in [
        (
            "format = 2\nsquares = 30\nagain = true",
            "line 3, column 9: this is no value",
        ),
        (
            "format = 2\nsquares = 30\nmiss = [31]",
            "line 3, column 8: square 31",
        ),
        (
            "format = 1\nsquares = 30\ndice = \"1:2,2:1\"",
            "write `format = 2`",
        ),
        ("format = 99\nsquares = 30", "newer version"),
    ] {
        let found = read(text, None).unwrap_err().to_string();
        assert!(found.contains(error), "{text}: {found}");
    }
    assert!(
        serde_json::from_str::<Board>(r#"{"format": 1, "squares": 30, "again": [6]}"#).is_err()
    );
}

#[test]
fn a_judges_format_refuses_a_house_rule() {
    let board = [Board::builder(100).miss([14]).build().unwrap()];
    for format in [
        Format::Boj,
        Format::Hackerrank,
        Format::Leetcode,
        Format::Gfg,
        Format::Interviewbit,
        Format::Exercise,
    ] {
        assert!(
            write(&board, format)
                .unwrap_err()
                .to_string()
                .ends_with("miss = 14")
        );
    }
}

#[test]
fn a_format_2_file_with_every_key_still_opens() {
    let expected = Board::builder(36)
        .name("Class 2B")
        .columns(6)
        .start(0)
        .overshoot(ladders::Overshoot::Win)
        .dice("1:3,2:3,3:2.5,6:0.25".parse().unwrap())
        .again([1, 6])
        .third_again(ThirdAgain::Restart)
        .enter_on([1, 2])
        .miss([14, 29])
        .ladder(3, 16)
        .snake(25, 6)
        .label(12, "Spell a word")
        .label(20, "Count \"backwards\" from 20 – 거꾸로");
    let reading = read(include_str!("../../saved/format-2.toml"), None).unwrap();
    assert_eq!(
        (reading.boards, reading.warnings),
        (vec![expected.build().unwrap()], vec![])
    );
}

#[test]
fn a_label_comes_back_whatever_it_says() {
    let labels = [
        "snake",
        "ladder 3-16",
        "7",
        "3-16",
        "=1+1",
        "'quoted'",
        "a;b|c,d\"e",
        " - ",
        "# 36 squares",
        "squares",
        "[x] = {",
        "1;2;3|4|5",
        "type",
        "주사위",
    ];
    let all = (1..)
        .zip(labels)
        .fold(Board::builder(30), |board, (square, words)| {
            board.label(square, words)
        });
    for builder in labels
        .map(|words| Board::builder(30).label(9, words))
        .into_iter()
        .chain([all])
    {
        let written = builder.ladder(3, 22).build().unwrap();
        for format in [Format::Toml, Format::Json, Format::Csv] {
            let text = write(std::slice::from_ref(&written), format).unwrap();
            assert_eq!(
                (board(&text), warnings(&text)),
                (written.clone(), String::new()),
                "{text}"
            );
        }
    }
}

#[test]
fn labels_that_are_not_ours_are_an_error_only_in_format_2() {
    for labels in ["labels = [\"a\", \"b\"]", "labels = { 31 = \"a\" }"] {
        assert!(warnings(&format!("squares = 30\n{labels}")).contains("ignored"));
        assert!(
            read(format!("format = 2\nsquares = 30\n{labels}"), None)
                .unwrap_err()
                .to_string()
                .contains("line 3")
        );
    }
    assert!(
        warnings("format = 1\nsquares = 30\nlabels = { 3 = \"a\" }").contains("write `format = 2`")
    );
}

#[test]
fn a_labels_row_is_a_label_in_any_sheet() {
    let expected = Board::builder(20)
        .label(5, "'Tis ladder 3 to 16")
        .build()
        .unwrap();
    for (text, warning) in [
        ("squares,20\nlabel,5,'Tis ladder 3 to 16", ""),
        ("from,to,type\n20,,squares\n5,'Tis ladder 3 to 16,label", ""),
        (
            "type,from,to\nsquares,20\nlabel,5,'Tis ladder 3 to 16, they say\nlabel,6,",
            "not a part of the label",
        ),
    ] {
        assert_eq!(board(text), expected, "{text}");
        assert!(
            warnings(text).contains(warning) && warnings(text).is_empty() == warning.is_empty(),
            "{text}"
        );
    }
}
