//! Reading a class's sheet, and writing its grades.

use super::{BACKWARDS, RIGHT, SEVENS, marked};
use crate::class::{Class, Gradebook, Sheet};

fn sheet(bytes: impl AsRef<[u8]>) -> Sheet {
    Sheet::read("class.csv", bytes.as_ref()).unwrap()
}

/// Zoë Lee, who is 7 and passes, and Ben Doe, who is 8 and gets 0.8.
fn moodle() -> Class {
    marked(&[
        ("Zoe\u{308} Lee_7_assignsubmission_file/a.py", RIGHT),
        ("Ben Doe_8_assignsubmission_file/b.py", BACKWARDS),
    ])
    .0
}

fn filled(class: &Class, text: &str, column: Option<&str>) -> String {
    String::from_utf8(
        Gradebook::new(Some(sheet(text)), column, None)
            .unwrap()
            .fill(class)
            .0,
    )
    .unwrap()
}

#[test]
fn the_names_are_found_in_a_list_and_in_each_kind_of_sheet() {
    for (text, names) in [
        ("Name;\r\nDoe, Jo;\r\n\"Ada\nLee\";\r\n", "Doe, Jo|Ada Lee"),
        ("Class 7b\n\nStudent name\n,Ada\n", "Ada"),
        (
            "Name:,Homework 3\nSurname,First name,Role\nLee,Ada,Student\n,,\n",
            "Ada Lee",
        ),
        ("sep=;\nName;Vorname\nLee;Ada", "Ada Lee"),
        ("Student\tName\n123\tAda", "Ada"),
        (
            "Student,ID,Section\n,,\n  Mögliche Punkte,,\n\"Lee, Ada\",7,A\n\"Student, Test\",9,A",
            "Lee, Ada",
        ),
        (
            "LastName,FirstName,ID,Section\n  Points Possible,,,\nLee,Ada,7,A",
            "Ada Lee",
        ),
        ("식별자,성명,상태\n참가자 7,김민준,없음", "김민준"),
        (
            "Identifier,Status,Grade\nParticipant 7,Submitted,",
            "Participant 7",
        ),
        (
            "Identifier,Email address,Grade\nParticipant 7,a@example.org,",
            "Participant 7",
        ),
        ("Name,ID,Section\nAda,,A\nBen,8,A\nTotal,,", "Ada|Ben"),
    ] {
        assert_eq!(sheet(text).names().collect::<Vec<_>>().join("|"), names);
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_line() {
    for (text, cause) in [
        ("Ada,7\nBen,8", "line 1: `Ada,7` looks like a row"),
        (
            "Wer,Mail\rAda,ada@example.org",
            "line 2: `Ada,ada@example.org` looks like a row",
        ),
        (
            "Learner,Mark\nAda,",
            "line 1: `Learner,Mark` looks like a row",
        ),
        ("Ada\n\"Ben\nCy", "line 2: a quote is opened"),
        (
            "Name,Grade\r\nLee, Ada,5",
            "line 2: this row has more cells",
        ),
        (
            "Name\nAda\nName\nBen",
            "line 3: the heading `Name` has names above it",
        ),
        ("Name,Grade\n", "no name"),
        ("PK\x03\x04", "is a workbook"),
    ] {
        let why = Sheet::read("class.csv", text.as_bytes())
            .unwrap_err()
            .cause();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn a_sheet_differs_only_in_its_grades_however_it_was_saved() {
    let class = moodle();
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
        |text| encoding_rs::WINDOWS_1252.encode(text).0.into(),
    ];
    let moodle = "Week 3||\n\nIdentifier|Full name|Grade|Maximum Grade|Comments\n\
                  Participant 7|Zoë Lee|<4>|4.00|\"=A1|\n\"\"b\"\"\"\nParticipant 8|\"Ben Doe\"|\"<3.2>\"|4.00|007";
    let canvas = "Student|ID|Section|Snakes (44)\n    Points Possible|||4.00\n\"Doe, Ben\"|8|A|\"<3.2>\"\n\"Lee, Zoë\"|7|A<|4>\n";
    for (form, column) in [(moodle, None), (canvas, Some("snakes"))] {
        for (separator, point) in [(",", "."), (";", ","), ("\t", ","), (";", ".")] {
            for (encode, line_end) in encodings.into_iter().zip(["\r", "\r\n", "\r\n", "\n"]) {
                let form = form
                    .replace('.', point)
                    .replace('|', separator)
                    .replace('\n', line_end);
                let before: String = form.split(['<', '>']).step_by(2).collect();
                let book = Gradebook::new(Some(sheet(encode(&before))), column, None).unwrap();
                assert_eq!(
                    book.fill(&class).0,
                    encode(&form.replace(['<', '>'], "")),
                    "{form}"
                );
            }
        }
    }
}

#[test]
fn a_grade_finds_its_column_and_keeps_what_is_there() {
    let class = moodle();
    assert_eq!(
        filled(&class, "Grade,Name\r\n,Ben Doe\r\nB+,Lee Zoe\r\n", None),
        "Grade,Name\r\n80,Ben Doe\r\nB+,Lee Zoe\r\n"
    );
    let polish = "Identyfikator,Imię i nazwisko,Ocena,Maksimum\nUczestnik 8,Ben Doe,";
    assert_eq!(
        filled(&class, &format!("{polish},\"5,50\""), Some("Ocena")),
        format!("{polish}\"4,4\",\"5,50\"")
    );
    assert_eq!(
        filled(&class, &format!("{polish},10"), Some("Ocena")),
        format!("{polish}8,10")
    );
    assert_eq!(
        filled(&class, "Cy\nBen Doe", None),
        "pupil,id,grade\n\"Cy\",\"\",\"\"\n\"Ben Doe\",8,80\n\"Zoe\u{308} Lee\",7,100\n"
    );

    let book = |text, column| Gradebook::new(Some(sheet(text)), column, None);
    let (_, summary, kept) = book("Name,Grade\nBen Doe,0", None).unwrap().fill(&class);
    assert_eq!(
        [&summary, &kept[0]],
        [
            "0 grades given, out of 100",
            "Ben Doe keeps the grade 0; the score would give 80"
        ]
    );
    assert!(
        book(polish, None)
            .unwrap_err()
            .cause()
            .ends_with("`Imię i nazwisko`, `Ocena`, `Maksimum`")
    );
    let (_, summary, _) = book("Name,Grade,Maximum Grade\nCy,,\nBen Doe,,20", None)
        .unwrap()
        .fill(&class);
    assert_eq!(summary, "1 grade given, out of 20");
    assert!(
        book("Name,Grade\nBen Doe,80.00", None)
            .unwrap()
            .fill(&class)
            .2
            .is_empty()
    );
    assert!(book("Ada\nBen", Some("Mark")).is_err());
    assert!(book("Name,Grade,Scale\nAda,,\"Fail\nPass\"", None).is_err());
    assert!(
        book(
            "Student,ID,Sum\nPoints Possible,,(read only)\nAda,1,",
            Some("Sum")
        )
        .is_err()
    );
}

#[test]
fn full_marks_are_the_sheets_own_or_must_be_given() {
    let out_of = |text: &str, given| {
        let book = Gradebook::new(Some(sheet(text)), None, given);
        book.ok().map(|book| {
            book.fill(&moodle())
                .1
                .rsplit("out of ")
                .next()
                .unwrap()
                .to_owned()
        })
    };
    for (text, unsaid, given) in [
        ("Name,Grade,Out of\nA,,20", Some("20"), true),
        ("Name,Grade (out of 10)\nA,", Some("10"), true),
        ("Name,Grade / 15\nA,", Some("15"), true),
        ("Name,Grade (10/12)\nA,", Some("100"), true),
        ("Name,Grade (10)\nA,", None, true),
        ("Identifier,Full name,Grade\nParticipant 7,A,", None, true),
        (
            "Identificatie,Naam,Grade,Schaal\nDeelnemer 7,A,,Zwak Goed",
            None,
            false,
        ),
    ] {
        assert_eq!(out_of(text, None).as_deref(), unsaid, "{text}");
        assert_eq!(out_of(text, Some(5.0)).is_some(), given, "{text}");
    }
}

#[test]
fn the_better_of_two_programs_counts_and_no_verdict_is_no_grade() {
    let (class, rows) = marked(&[("ada/1.py", SEVENS), ("ada/2.py", RIGHT), ("ben.pdf", "")]);
    assert_eq!(
        rows.iter().map(|row| &*row[8]).collect::<Vec<_>>(),
        ["0", "1", ""]
    );
    assert_eq!(
        filled(&class, "Name,Grade\nAda,\nBen,", None),
        "Name,Grade\nAda,100\nBen,"
    );
}

#[test]
fn programs_in_two_folders_that_differ_are_to_be_read() {
    let (class, _) = marked(&[
        ("ada/lab/a.py", BACKWARDS),
        ("ada/example/a.py", RIGHT),
        ("ben/old/a.py", RIGHT),
        ("ben/new/a.py", RIGHT),
        ("cy.py", BACKWARDS),
    ]);
    assert_eq!(
        filled(&class, "Name,Grade\nAda,\nBen,", None),
        "Name,Grade\nAda,\nBen,100"
    );
    assert_eq!(
        class.groups(),
        "1 passed, 1 rolls-backwards, 1 to read: ada"
    );
}
