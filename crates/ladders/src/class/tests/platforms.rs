//! From each platform's names to the right rows of its sheet, and back.

use super::{BACKWARDS, RIGHT, TASK, check, contents, zip};
use crate::class::{Class, Folder, Gradebook, Sheet};

/// The last cell of each row, what the teacher is told, and the names of the feedback. Each file
/// passes, but for `b.py`.
fn mark(paths: &[&str], text: &str) -> (String, String, Vec<String>) {
    let file = |path: &str| {
        if path.ends_with("b.py") {
            BACKWARDS
        } else {
            RIGHT
        }
    };
    let files: Vec<_> = paths.iter().map(|&path| (path, file(path))).collect();
    let sheet = Sheet::read("class.csv", text.as_bytes()).unwrap();
    let download = Folder::from_zip("all.zip", zip(&files)).unwrap();
    let mut class = Class::with_sheet(&TASK, vec![download], Some(&sheet)).unwrap();
    for (index, (_, program)) in class.programs().into_iter().enumerate() {
        class.record(index, check(program));
    }
    let said = sheet.mismatches(&class).join("; ");
    let is_in_heading = text.contains("Pts") || text.contains("Points");
    let out_of = (!is_in_heading).then_some(100.0);
    let (bytes, ..) = Gradebook::new(Some(sheet), None, out_of)
        .unwrap()
        .fill(&class);
    let filled = String::from_utf8(bytes).unwrap();
    let cells: Vec<_> = filled
        .lines()
        .skip(1)
        .map(|row| row.rsplit(',').next().unwrap())
        .collect();
    let names = class.feedback().into_iter().map(|(name, _)| name);
    (cells.join("|"), said, names.collect())
}

#[test]
fn moodles_work_is_matched_by_its_group_or_its_id() {
    let named = "Identifier,Full name,Group,Grade\n\
        Participant 7,Ada Lee,1.11,\nParticipant 8,Ben Doe,11.1,\nParticipant 9,Cy Roe,R & D,";
    let blind = "Identificatie,Status,Ploeg,Grade\nDeelnemer7,Ingestuurd,Rood,\nDeelnemer8,Ingestuurd,Blauw,";
    for (who, sheet, grades, said) in [
        ("Ada Lee_7", named, "100||", "Ben Doe handed in nothing"),
        ("Red-Ada Lee_7", named, "100||", ""),
        ("Ada Lee_8", named, "||", "that id is Ben Doe"),
        (
            "Ada Lee_3",
            named,
            "||",
            "has an id that is not one pupil's",
        ),
        ("11.1_7", named, "|100|", ""),
        ("R amp; D_7", named, "||100", ""),
        ("Deelnemer_8", blind, "|100", ""),
        ("Rood_8", blind, "|", "gets no grade"),
        (
            "Ben Doe_8",
            "ID,Name,Grade\n8,Cy Roe,\n1,Ben Doe,",
            "|100",
            "",
        ),
        (
            "Ben Doe_8",
            "Name,Grade\nBen Doe,\nBen Doe,",
            "|",
            "several pupils",
        ),
    ] {
        let marked = mark(&[&format!("{who}_assignsubmission_file/a.py")], sheet);
        assert!(
            marked.0 == grades && marked.1.contains(said),
            "{who}: {marked:?}"
        );
    }
}

#[test]
fn moodle_is_answered_in_the_form_that_came_and_its_drafts_are_named() {
    let (_, said, names) = mark(
        &[
            "A_7_assignsubmission_file_/a.py",
            "B_8_assignsubmission_file_a.py",
            "C_9_assignsubmission_file/a.py",
        ],
        "Identifier,Full name,Status,Grade can be changed,Grade\n\
         Participant 7,A,Draft (not submitted),Yes,\nParticipant 8,B,Submitted,No,\nParticipant 9,C,Submitted,Yes,",
    );
    let folders: Vec<_> = names
        .iter()
        .map(|name| name.split_once("submission_").unwrap().1)
        .collect();
    assert_eq!(
        folders,
        [
            "file_/feedback.html",
            "file_/feedback.html",
            "file/feedback.html"
        ]
    );
    assert!(
        said.starts_with("A has only a draft")
            && said.contains("; B has a grade that cannot be changed")
    );
}

#[test]
fn canvass_work_is_matched_by_its_id_alone() {
    let sheet = "Student,ID,Grade\n\"Müller, Jo\",1,\n\"Kim, Min\",12,\n\"Oak, Io\",13,";
    for (paths, grades) in [
        (&["mllerjo_1_900_a.py"][..], "100||"),
        (&["kimmin_11_900_a.py"], "||"),
        (&["kimmin_13_900_a.py"], "||"),
        (&["kimmin_12_900_a.py", "oakio_13_900_a.py"], "|100|100"),
        (&["team_1_13_900_a.py"], "||100"),
        (&["mllerjo_1_13_2_a.py"], "100||"),
    ] {
        assert_eq!(mark(paths, sheet).0, grades, "{paths:?}");
    }
}

#[test]
fn a_file_that_canvas_renamed_can_be_imported() {
    let main = "from walk import shortest_rolls\nfrom steps import *";
    let class = super::class(&[
        ("a_1_11_main.py", main),
        ("a_1_12_walk-1-1.py", RIGHT),
        (
            "a_1_13_steps-0f8fad5b-d9cb-469f-a165-70867728950e.py",
            "x = 1",
        ),
    ]);
    assert_eq!(contents(&class), ["main.py walk.py steps.py"]);
}

#[test]
fn blackboards_work_is_matched_by_its_username() {
    let paths = [
        "Grade_i_oak_attempt_2026-10-05-09-15-00.txt",
        "Grade_i_oak_attempt_2026-10-05-09-15-00_b.py",
        "Grade_oak_attempt_2026-10-05-09-15-00_a.py",
        "Grade_oak_attempt_2026-10-06-09-15-00_b.py",
    ];
    let sheet = "Last Name,First Name,Username,Grade [Total Pts: up to 10 Score] |44\n\
                 Oak,Io,i_oak,Needs Grading\nOak,Jo,oak,Needs Grading";
    let (grades, _, names) = mark(&paths, sheet);
    assert_eq!(grades, "8|Needs Grading");
    assert_eq!(names, ["i_oak.html", "oak.html"]);
    let unlisted = mark(&["Grade_j_oak_attempt_2026-10-05-09-15-00_a.py"], sheet);
    assert_eq!(unlisted.0, "Needs Grading|Needs Grading");
}

#[test]
fn brightspaces_work_is_matched_by_its_name() {
    let paths = [
        "41-88 - Uma Elm - Oct 5, 2026 915 AM - b.py",
        "42-88 - Io Oak - Oct 5, 2026 915 AM/a.py",
        "index.html",
    ];
    let sheet = "OrgDefinedId,Last Name,First Name,Grade Points Grade <Numeric MaxPoints:20 Weight:5>\n#41,Oak,Io,\n#42,Elm,Uma,";
    let (grades, said, names) = mark(&paths, sheet);
    assert_eq!([grades, said], ["20|16", ""]);
    assert_eq!(
        names[0],
        "41-88 - Uma Elm - Oct 5, 2026 915 AM - feedback.html"
    );
}

#[test]
fn a_file_may_be_called_by_its_pupils_id_and_an_only_folder_by_her_name() {
    let sheet = "Student ID,Name,Grade\nS123,Ada,\nS124,Ben,";
    assert_eq!(mark(&["s123.py"], sheet).0, "100|");
    assert_eq!(mark(&["late/Ben/ada.py"], sheet).0, "|100");
}

#[test]
fn a_zip_from_windows_has_its_names_in_the_local_code_page() {
    let names = ["김민준.py", "이서연.py", "박지후.py"];
    let stand_ins = ["AAAAAA.py", "BBBBBB.py", "CCCCCC.py"];
    let mut bytes = zip(&stand_ins.map(|name| (name, RIGHT)));
    for (name, stand_in) in names.into_iter().zip(stand_ins) {
        while let Some(at) = bytes
            .windows(9)
            .position(|window| window == stand_in.as_bytes())
        {
            bytes[at..at + 9].copy_from_slice(&encoding_rs::EUC_KR.encode(name).0);
        }
    }
    let files = Folder::from_zip("", bytes).unwrap().files();
    assert!(
        files.iter().all(|file| names.contains(&&*file.name)),
        "{files:?}"
    );
}
