//! What `assign` gives a teacher.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ladders::Board;

use crate::Desk;

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    let mut paths = vec![folder.to_owned()];
    while let Some(path) = paths.pop() {
        match fs::read_dir(&path) {
            Ok(inside) => paths.extend(inside.map(|entry| entry.unwrap().path())),
            Err(_) => drop(files.insert(
                path.strip_prefix(folder).unwrap().into(),
                fs::read(path).unwrap(),
            )),
        }
    }
    files
}

fn key(desk: &Desk, folder: &str) -> Vec<csv::StringRecord> {
    csv::Reader::from_path(desk.path(folder).join("key.csv"))
        .unwrap()
        .records()
        .flatten()
        .collect()
}

fn farthest_moves_finish_in(board: &Board, rolls: usize) -> bool {
    let step = |from| {
        (1..=6)
            .filter_map(|roll| board.play(from, roll))
            .max_by_key(|step| step.to)
    };
    (0..rolls)
        .try_fold(board.start(), |from, _| Some(step(from)?.after()))
        .is_none_or(|end| end == board.finish())
}

#[test]
fn every_pupil_has_another_board_that_is_as_hard_and_the_key_fits_it() {
    let desk = Desk::new();
    desk.run("assign work --pupils 30 --seed 7")
        .exits(0)
        .prints("30 boards");
    let key = key(&desk, "work");
    let mut layouts = HashSet::new();
    for row in &key {
        let path = format!("work/{}", &row[2]);
        let rolls = row[4].replace(' ', ",");
        let board = ladders::format::read(desk.read(&path), None)
            .unwrap()
            .boards
            .remove(0);
        assert!(board.squares() == 36 && layouts.insert(board.jumps().to_vec()));
        assert_eq!(
            (&row[3], &row[5]),
            (
                &key[0][3],
                &*board.shortest_games().unwrap().count().to_string()
            )
        );
        assert!(
            !farthest_moves_finish_in(&board, row[3].parse().unwrap()),
            "{path}"
        );
        let is_sixes =
            |game: ladders::Game| game.rolls().iter().rev().skip(1).all(|&roll| roll == 6);
        assert!(!board.shortest_games().unwrap().any(is_sixes), "{path}");
        desk.run(&format!("replay {path} --rolls {rolls}"))
            .prints(&format!("in {} rolls, and no game is shorter", &row[3]));
    }
    assert_eq!(layouts.len(), 30);

    let again = desk
        .command("assign again --pupils 30 --seed 7")
        .env("RAYON_NUM_THREADS", "1")
        .output();
    assert!(
        again.unwrap().status.success() && files(&desk.path("work")) == files(&desk.path("again"))
    );
    desk.run("assign more --pupils 31 --seed 7").exits(0);
    assert_eq!(key, self::key(&desk, "more")[..30]);
}

#[test]
fn names_stay_text_and_lead_to_no_other_folder() {
    let desk = Desk::new();
    desk.write(
        "class.csv",
        "\u{feff}Name\r\n\"Doe, <Jo> & Co\"\r\n\r\n=1+1\r\n../../Zoë\r\n=1+1",
    );
    desk.run("assign work --names class.csv")
        .exits(0)
        .says("--seed");
    let cells: Vec<_> = key(&desk, "work")
        .iter()
        .map(|row| format!("{} {}", &row[1], &row[2]))
        .collect();
    let expected = [
        "Doe, <Jo> & Co boards/1-doe-jo-co.toml",
        "'=1+1 boards/2-1-1.toml",
        "'../../Zoë boards/3-zoë.toml",
        "'=1+1 boards/4-1-1.toml",
    ];
    assert_eq!(cells, expected);
    for (list, cause) in [
        (&b"Al\nZo\x01"[..], "line 2: this is not plain text"),
        (b"Name\n", "no name"),
        (b"Al,al@example.org", "row of a table"),
        (b"Student Name\nAl\t7B", "line 2: `Al 7B` looks like a row"),
    ] {
        desk.write("bad.txt", list)
            .run("assign other --names bad.txt")
            .refuses(cause);
    }
    assert!(!desk.path("other").exists());
}

#[test]
fn a_platforms_sheet_gives_its_names() {
    let desk = Desk::new();
    desk.write(
        "class.csv",
        "Class 7b\nLast name;First name;Email\n\"van\nDoe\";Al;al@example.org\n",
    );
    desk.run("assign work --names class.csv")
        .exits(0)
        .prints("1 board");
    assert_eq!(&key(&desk, "work")[0][1], "Al van Doe");
}

#[test]
fn the_zip_is_the_problem_with_what_domjudge_needs_besides() {
    let desk = Desk::new();
    desk.run("assign . --pupils 1").exits(0);
    let mut zip = zip::ZipArchive::new(fs::File::open(desk.path("problem.zip")).unwrap()).unwrap();
    zip.extract(desk.path("unpacked")).unwrap();
    let mut unpacked = files(&desk.path("unpacked"));
    let [limit, statement] =
        [".timelimit", "problem.html"].map(|name| unpacked.remove(Path::new(name)).unwrap());
    assert!(limit == b"2\n" && unpacked == files(&desk.path("problem")));
    assert!(
        String::from_utf8(statement)
            .unwrap()
            .contains(desk.read("problem/data/sample/001.in").trim())
    );
    assert!(
        desk.read("starters/task.html")
            .contains("Your search goes here")
    );
}

#[test]
fn a_list_in_an_old_encoding_is_read_and_the_encoding_is_named() {
    for (list, encoding, name) in [
        (
            &b"Fran\xe7ois M\xfcller\r\n"[..],
            "Windows-1252",
            "François Müller",
        ),
        (b"\xb1\xe8\xb9\xce\xc1\xd8\r\n", "EUC-KR", "김민준"),
    ] {
        let desk = Desk::new();
        desk.write("class.txt", list)
            .run("assign work --names class.txt")
            .exits(0)
            .says(encoding);
        assert_eq!(&key(&desk, "work")[0][1], name);
    }
}

#[test]
fn a_folder_that_holds_something_is_left_alone() {
    let desk = Desk::new();
    desk.write(".notes", "mine")
        .run("assign . --pupils 1")
        .refuses("already holds something");
    desk.run("assign .notes --pupils 1")
        .refuses("will not write in .notes");
    assert_eq!(
        files(&desk.path("")).into_values().collect::<Vec<_>>(),
        [b"mine"]
    );
    Desk::new().run("assign . --pupils 1").exits(0);
}

#[test]
#[ignore = "needs Poppler"]
fn each_pupil_has_a_page_with_real_text() {
    let desk = Desk::new();
    desk.write("class.txt", "Ada <b>\nBen")
        .run("assign work --names class.txt --paper letter")
        .exits(0);
    let read = |tool, rest: &[&str]| {
        let output = Command::new(tool)
            .arg(desk.path("work/worksheets.pdf"))
            .args(rest)
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert!(read("pdfinfo", &[]).contains("612 x 792"));
    let text = read("pdftotext", &["-"]);
    let pages: Vec<&str> = text.split_terminator('\u{c}').collect();
    assert!(
        pages.len() == 2 && pages[0].contains("Ada <b>") && pages[1].contains("Ben"),
        "{text}"
    );
    assert!(
        pages
            .iter()
            .all(|page| page.contains("36") && page.contains("The rolls, in order"))
    );
}

#[test]
#[ignore = "needs g++"]
fn the_output_validator_accepts_any_shortest_sequence_and_nothing_else() {
    let desk = Desk::new();
    desk.run("assign . --pupils 1").exits(0);
    let source = desk.path("problem/output_validators/rolls/rolls.cpp");
    assert!(
        Command::new("g++")
            .arg(source)
            .arg("-o")
            .arg(desk.path("rolls"))
            .status()
            .unwrap()
            .success()
    );
    for (sample, accepted, rejected) in [
        (
            1,
            &["3\n1 6 5\n", "3 1 5 6"][..],
            &[
                "",
                "-1",
                "3",
                "1 6 5",
                "3 5 6 1",
                "3 1 7 4",
                "4 1 6 4 1",
                "3 1 6 5 1",
                "3 1 6 6",
            ][..],
        ),
        (2, &["-1\n"], &["0", "-1 1", "4 6 6 6 1"]),
    ] {
        let outputs = accepted
            .iter()
            .map(|output| (output, 42))
            .chain(rejected.iter().map(|output| (output, 43)));
        for (output, status) in outputs {
            let mut validator = Command::new(desk.write("output", output).path("rolls"));
            validator.args(
                ["in", "ans"]
                    .map(|kind| desk.path(&format!("problem/data/sample/00{sample}.{kind}"))),
            );
            validator
                .arg(desk.path(""))
                .stdin(Stdio::from(fs::File::open(desk.path("output")).unwrap()));
            assert_eq!(validator.status().unwrap().code(), Some(status), "{output}");
        }
    }
}
