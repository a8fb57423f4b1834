//! `mark`, from a platform's download to its sheet and its feedback.

use std::io::{BufRead, BufReader, Write};
use std::process::Command;

use serde_json::Value;

use super::{filled_in, starter};
use crate::{Desk, Ran};

const SHEET: &str = "Identifier,Full name,Grade,Maximum Grade\n\
    Participant 7,Ada,,10.00\nParticipant 8,Ben,,10.00\nParticipant 9,Cy,,10.00\n";

fn download(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    let mut zip = zip::ZipWriter::new(std::fs::File::create(desk.path("all.zip")).unwrap());
    for (name, text) in files {
        let name = name.replacen('/', "_assignsubmission_file/", 1);
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    desk.write("class.csv", SHEET);
    desk
}

#[test]
fn a_download_becomes_grades_and_feedback_even_if_no_one_reads_the_rows() {
    let desk = download(&[
        ("Ada_7/solution.rs", &filled_in("solution.rs")),
        ("Ben_8/answer.pdf", ""),
    ]);
    let args = "mark exercise all.zip --unconfined --boards 20 --names class.csv --grades class.csv --feedback back.zip";
    let ran = desk
        .run(&format!("{args} --json"))
        .exits(1)
        .says("Cy handed in nothing")
        .says("1 grade given");
    ran.prints(r#""pupil":"Ada","pupil_id":"7","passed":true"#)
        .prints(r#""score":1.0}"#)
        .prints(r#""score":null}"#);
    let graded = SHEET.replace("Ada,", "Ada,10");
    assert_eq!(desk.read("class.csv"), graded);
    let zip = zip::ZipArchive::new(std::fs::File::open(desk.path("back.zip")).unwrap()).unwrap();
    assert_eq!(zip.file_names().count(), 2);

    desk.write("mine.csv", "changed by hand")
        .run(&args.replace("--grades class", "--grades mine"));
    assert_eq!(
        [desk.read("mine.csv"), desk.read("mine.old-1.csv")],
        [&graded, "changed by hand"]
    );

    let (_, closed) = std::io::pipe().unwrap();
    desk.write("class.csv", SHEET)
        .command(args)
        .stdout(closed)
        .output()
        .unwrap();
    assert_eq!(desk.read("class.csv"), graded);
}

#[test]
fn nothing_of_the_teachers_is_replaced_and_she_is_told_before_any_marking() {
    let desk = download(&[("Ada_7/answer.pdf", "")]);
    for (flags, cause) in [
        ("--grades class.csv", "give it to --names too"),
        ("--names class.csv -o ./class.csv", "would be lost"),
        ("--names class.csv --grades all.zip", "end the name in .csv"),
        (
            "--names class.csv --grades new.csv --column Mark",
            "its headings are `Identifier`, `Full name`",
        ),
        ("--feedback all.zip", "not feedback of ours"),
        ("--feedback .", "already holds something"),
    ] {
        desk.run(&format!("mark exercise all.zip --unconfined {flags}"))
            .refuses(cause);
    }
    desk.write("cut.zip", "PK")
        .run("mark exercise cut.zip")
        .refuses("cut.zip is not a zip");
    assert_eq!(desk.read("class.csv"), SHEET);
}

#[test]
#[ignore = "needs Python and Landlock"]
fn ctrl_c_keeps_the_rows_that_are_done_and_leaves_the_sheet_whole() {
    let desk = download(&[
        ("Ada_7/a.py", &filled_in("solution.py")),
        (
            "Ben_8/b.py",
            "def shortest_rolls(a, b, c):\n  while True: pass",
        ),
    ]);
    let args = "mark exercise all.zip --json --timeout 600 --names class.csv --grades class.csv";
    let mut mark = desk.command(args).spawn().unwrap();
    let first = BufReader::new(mark.stdout.as_mut().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    assert!(first.contains(r#""pupil":"Ada""#));
    Command::new("kill")
        .args(["-INT", &mark.id().to_string()])
        .status()
        .unwrap();
    Ran::from(mark.wait_with_output().unwrap()).exits(130);
    assert_eq!(desk.read("class.csv"), SHEET);
    let record: Value = serde_json::from_str(&desk.read("class.marks.json")).unwrap();
    let is_marked = |work: usize| record["works"][work]["programs"][0]["summary"].is_object();
    assert!(is_marked(0) && !is_marked(1));
}

#[test]
fn marking_again_keeps_the_seed_and_loses_no_file() {
    let desk = download(&[("Ada_7/solution.rs", &filled_in("solution.rs"))]);
    let mark = "mark exercise all.zip --unconfined --boards 20 --names class.csv --grades class.csv --feedback back -o rows.csv";
    let page = "back/Ada_7_assignsubmission_file/feedback";
    let first = desk
        .write("rows.csv", "the year's grades")
        .run(mark)
        .exits(0)
        .prints("\n1 passed\n");
    assert_eq!(desk.read("rows.old-1.csv"), "the year's grades");
    desk.write("class.csv", SHEET.replace("Ada,", "Ada,7.5"));
    desk.write(&format!("{page}.html"), "Well done");
    // With no compiler to be found, only the record can give a verdict.
    let again = Ran::from(desk.command(mark).env("PATH", "").output().unwrap()).exits(0);
    let seed = |ran: &Ran| {
        ran.stdout
            .split([';', '\n'])
            .find(|part| part.contains("seed"))
            .map(String::from)
    };
    assert_eq!(seed(&again), seed(&first));
    assert!(desk.read(&format!("{page}.html")).contains("7.5 out of 10"));
    assert_eq!(desk.read(&format!("{page}.old-1.html")), "Well done");
    assert!(!desk.path("rows.old-2.csv").exists() && !desk.path("class.old-1.csv").exists());

    let record = desk.read("class.marks.json");
    desk.write("class.marks.json", &record[..200])
        .run(mark)
        .refuses("is not a whole record");
    assert_eq!(desk.read("class.marks.json"), record[..200]);
    desk.write("class.marks.json", &record)
        .run("mark boj all.zip --unconfined --record class.marks.json");
    assert_eq!(desk.read("class.marks.old-1.json"), record);
}

#[test]
#[ignore = "needs Python and Landlock"]
fn feedback_has_no_path_of_the_teachers_and_its_advice_works() {
    let crashes = "import heapq, json, os\ndef shortest_rolls(a, b, c):\n  json.loads(os.getcwd() + __file__)";
    let prints = "import os\ninput()\nprint(os.getcwd(), os.__file__, '<b>')";
    let files = [
        ("Ada_7/a.py", crashes),
        ("Ben_8/b.py", prints),
        ("Cy_9/c.py", "import absent\ninput()"),
        ("Di_1/d.py", &starter("solution.py")),
    ];
    let desk = download(&files);
    let mut mark = desk.command("mark exercise --feedback back");
    Ran::from(mark.arg(desk.path("all.zip")).output().unwrap()).exits(1);
    let page = |who| desk.read(&format!("back/{who}_assignsubmission_file/feedback.html"));
    for page in ["Ada_7", "Ben_8", "Cy_9"].map(page) {
        assert!(page.contains("…/") && !page.contains("<b>"), "{page}");
        assert!(
            !page.contains(std::env::temp_dir().to_str().unwrap()) && !page.contains("/usr/"),
            "{page}"
        );
    }
    assert!(
        page("Di_1").contains("shortest_rolls(10, {}, {})")
            && page("Di_1").contains("--on board.txt")
    );
    assert!(page("Di_1").contains("<code>ladders</code>"));
    desk.write("d.py", files[3].1)
        .write("board.txt", "10 0 0\n");
    desk.run("check exercise d.py --on board.txt")
        .exits(1)
        .prints("10 0 0");
}
