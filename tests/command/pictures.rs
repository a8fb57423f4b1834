//! `draw` and `solve --explain`.

use std::process::Command;

use serde_json::json;

use crate::solve::WALL;
use crate::{Desk, Ran, run};

#[test]
fn the_picture_in_the_readme_is_current() {
    let desk = Desk::new();
    desk.run("draw example -o example.svg").exits(0);
    let kept = include_str!("../../docs/example.svg").replace('\r', "");
    assert!(
        desk.read("example.svg") == kept,
        "run: cargo run -- draw example -o docs/example.svg"
    );
}

#[test]
fn rows_turn_at_each_end_and_the_last_may_be_short() {
    let grid = run("draw --squares 8 --no-route").stdout;
    let numbers: Vec<&str> = grid
        .lines()
        .filter(|line| line.starts_with('│') && line.contains(char::is_numeric))
        .collect();
    assert_eq!(
        numbers,
        ["│7   │8   │    │", "│6   │5   │4   │", "│1   │2   │3   │"]
    );
}

#[test]
fn a_board_too_wide_for_the_terminal_says_so() {
    let draw = |room| {
        Ran::from(
            Desk::new()
                .command("draw classic")
                .env("COLUMNS", room)
                .output()
                .unwrap(),
        )
    };
    draw("80").exits(0);
    draw("40").refuses("too wide");
}

#[test]
fn no_route_leaves_the_game_out() {
    let desk = Desk::new();
    desk.run("draw example --no-route -o board.svg").exits(0);
    let svg = desk.read("board.svg");
    assert!(
        svg.contains("class=\"snake\"")
            && !svg.contains("1 6 5")
            && !svg.contains("class=\"steps\"")
    );
}

#[test]
fn a_name_is_text_in_the_svg() {
    let desk = Desk::new();
    desk.pipe(
        &json!({"name": "</script><b>&\"x\u{1b}", "squares": 49}).to_string(),
        "draw -o board.svg",
    )
    .exits(0);
    let svg = desk.read("board.svg");
    let document = resvg::usvg::roxmltree::Document::parse(&svg).unwrap();
    assert!(
        document
            .descendants()
            .any(|node| node.has_tag_name("text") && node.text() == Some("</script><b>&\"x␛"))
    );
}

#[test]
fn a_png_has_its_numbers_and_the_same_bytes_each_time() {
    let desk = Desk::new();
    let [first, second] = ["a.png", "b.png"].map(|name| {
        desk.run(&format!("draw --squares 4 --no-route -o {name}"))
            .exits(0);
        std::fs::read(desk.path(name)).unwrap()
    });
    assert!(first == second);
    // With no jumps and no route, only text is dark.
    let picture = resvg::tiny_skia::Pixmap::decode_png(&first).unwrap();
    assert!(
        picture
            .pixels()
            .iter()
            .filter(|pixel| pixel.red() < 60)
            .count()
            > 1000
    );
}

#[test]
fn a_refused_picture_leaves_the_file_as_it_was() {
    let desk = Desk::new();
    desk.write("old.svg", "mine")
        .write("old.gif", "mine")
        .write("two", "0 0\n0 0");
    desk.run("draw --squares 10001 -o old.svg")
        .refuses("10,000");
    desk.run("draw two -o old.svg").refuses("several boards");
    desk.run("draw example -o old.gif")
        .refuses(".svg, .png, .html");
    desk.run("draw example -o nowhere/new.svg")
        .refuses("does not exist");
    assert_eq!([desk.read("old.svg"), desk.read("old.gif")], ["mine"; 2]);
}

#[test]
fn explain_gives_the_layers_and_what_they_prove() {
    let layers = &run("solve example --explain --json").json()["layers"];
    assert_eq!(layers[1], json!([3, 4, 5, 6, 7, 14]));
    run(&format!("solve {WALL} --explain"))
        .exits(1)
        .prints("after 2 rolls: 8-10\n  after 3 rolls: none\nNo game exists");
    run("solve --squares 10001 --explain").refuses("10,000");
}

#[test]
fn labels_are_text_in_every_picture() {
    let desk = Desk::new();
    desk.write("b.toml", "squares = 9\nlabels = { 5 = \"<b>&x\" }");
    desk.run("draw b.toml").prints("5: <b>&x");
    for file in ["b.svg", "b.html"] {
        desk.run(&format!("draw b.toml -o {file}")).exits(0);
        assert!(
            desk.read(file).contains(">&lt;b&gt;&amp;x</text>"),
            "{file}"
        );
    }
}

#[test]
fn a_list_of_words_fills_the_free_squares_in_order() {
    let desk = Desk::new();
    let labels = |list: &[u8]| {
        desk.write("w.txt", list)
            .run("convert --squares 6 --labels w.txt --label 3:own --name Zoo --to json")
    };
    let utf_16: Vec<u8> = "\u{feff}cat\r\ndéjà vu\r\nhen"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for list in [
        "cat\n\n  déjà vu \nhen\n".as_bytes(),
        b"cat\rd\xe9j\xe0 vu\r\rhen",
        &utf_16,
    ] {
        let board = labels(list).exits(0).json();
        assert_eq!(
            board["labels"],
            serde_json::json!({"2": "cat", "3": "own", "4": "déjà vu", "5": "hen"})
        );
        assert_eq!(board["name"], "Zoo");
    }
    labels(b"a\nb\nc\nd").refuses("the list has 4 lines, and the board has 3 free squares");
    labels(&[b'x'; 201]).refuses("square 2 is past the limit of 200");
    labels(b" \n").refuses("w.txt: it is empty");
    for document in [&b"PK\x03\x04\0\0"[..], br"{\rtf1 cat}"] {
        labels(document).refuses("w.txt: it is not plain text");
    }
    desk.write("w.csv", "cat,\n\"hop, twice\",\n");
    desk.run("draw example --labels w.csv")
        .refuses("a spreadsheet's quotes or empty cells");
    desk.run("draw example --labels none.txt")
        .refuses("cannot read none.txt");
}

#[test]
fn words_that_print_too_small_are_warned_of() {
    let desk = Desk::new();
    desk.write(
        "w.txt",
        "cat\nSay the alphabet backwards, and then hop twice\nhippopotamus",
    );
    let draw = |rest: &str| {
        desk.run(&format!("draw classic --labels w.txt {rest}"))
            .exits(0)
    };
    draw("-o a4.pdf")
        .says("square 3 and 1 other print smaller than 7 points")
        .says("--paper a3");
    assert_eq!(
        draw("-o a3.pdf --paper a3").stderr + &draw("-o b.svg").stderr,
        ""
    );
}

#[test]
fn a_character_that_no_font_has_is_named() {
    Desk::new()
        .run("draw example --label 3:\u{10fffd} -o b.png")
        .exits(0)
        .says("no font here has `\u{10fffd}`");
}

#[test]
#[ignore = "needs a font of coloured emoji"]
fn a_font_of_bitmaps_does_not_stop_a_picture() {
    let desk = Desk::new();
    for file in ["b.pdf", "b.png"] {
        desk.run(&format!("draw example --label 5:🐸 -o {file}"))
            .exits(0)
            .says("no font here has `🐸`");
        assert!(desk.path(file).is_file());
    }
}

#[test]
#[ignore = "needs Poppler and a Korean font"]
fn a_pdf_is_one_page_of_real_text_and_keeps_the_game_to_itself() {
    let desk = Desk::new();
    let tool = |name: &str, rest: &[&str]| {
        Ran::from(
            Command::new(name)
                .arg(desk.path("b.pdf"))
                .args(rest)
                .output()
                .unwrap(),
        )
    };
    for (flags, size, has_game) in [
        ("--paper a4", "(A4)", false),
        ("--paper a3", "(A3)", false),
        ("--paper letter --route", "(letter)", true),
    ] {
        let drawn = desk
            .run(&format!(
                "draw example --again 6 --label 7:Hop --label 9:주사위 -o b.pdf {flags}"
            ))
            .exits(0);
        assert_eq!(drawn.stderr, "");
        tool("pdfinfo", &[])
            .prints("Pages:           1\n")
            .prints(size);
        let text = tool("pdftotext", &["-"])
            .prints("Hop")
            .prints("주사위")
            .prints("If you roll 6, roll again.");
        assert_eq!(text.stdout.contains("3 rolls"), has_game);
    }
}

#[test]
fn the_shortest_game_is_one_line_from_start_to_finish() {
    let desk = Desk::new();
    desk.run("draw --squares 9 --dice d1 --ladder 2:8 -o b.svg")
        .exits(0);
    assert!(
        desk.read("b.svg")
            .contains(r#"class="way" d="M52.0,256.0 152.0,256.0 152.0,56.0 252.0,56.0""#)
    );
}
