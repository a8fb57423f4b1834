//! Reading a class's sheet, and writing its grades.

use super::{RIGHT, SEVENS, marked};
use crate::class::{Class, Gradebook, Sheet};

fn sheet(bytes: impl AsRef<[u8]>) -> Sheet {
    Sheet::read("class.csv", bytes.as_ref()).unwrap()
}

/// Zoë Lee, who is 7 and passes, and Ben Doe, who is 8 and gets half marks.
fn moodle() -> Class {
    marked(&[
        ("Zoe\u{308} Lee_7_assignsubmission_file/a.py", RIGHT),
        ("Ben Doe_8_assignsubmission_file/b.py", SEVENS),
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
                  Participant 7|Zoë Lee|<5>|5.00|\"=A1|\n\"\"b\"\"\"\nParticipant 8|\"Ben Doe\"|\"<2.5>\"|5.00|007";
    let canvas = "Student|ID|Section|Snakes (44)\n    Points Possible|||5.00\n\"Doe, Ben\"|8|A|\"<2.5>\"\n\"Lee, Zoë\"|7|A<|5>\n";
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
        "Grade,Name\r\n50,Ben Doe\r\nB+,Lee Zoe\r\n"
    );
    let polish = "Identyfikator,Imię i nazwisko,Ocena,Maksimum\nUczestnik 8,Ben Doe,";
    assert_eq!(
        filled(&class, &format!("{polish},\"5,00\""), Some("Ocena")),
        format!("{polish}\"2,5\",\"5,00\"")
    );
    assert_eq!(
        filled(&class, &format!("{polish},10"), Some("Ocena")),
        format!("{polish}5,10")
    );
    assert_eq!(
        filled(&class, "Cy\nBen Doe", None),
        "pupil,id,grade\n\"Cy\",\"\",\"\"\n\"Ben Doe\",8,50\n\"Zoe\u{308} Lee\",7,100\n"
    );

    let book = |text, column| Gradebook::new(Some(sheet(text)), column, None);
    let (_, summary, kept) = book("Name,Grade\nBen Doe,0", None).unwrap().fill(&class);
    assert_eq!(
        [&summary, &kept[0]],
        [
            "0 grades given, out of 100",
            "Ben Doe keeps the grade 0; the score would give 50"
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
        book("Name,Grade\nBen Doe,50.00", None)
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
fn work_gets_a_grade_only_where_it_is_surely_one_pupils() {
    let told = |class: &Class, text: &str| {
        let grades = filled(class, text, None);
        let grades: Vec<_> = grades
            .lines()
            .skip(1)
            .map(|line| line.rsplit(',').next().unwrap())
            .collect();
        (grades.join("|"), sheet(text).mismatches(class).join("; "))
    };
    let (grades, said) = told(
        &moodle(),
        "ID,Name,Grade\n8,Cy Roe,\n1,Ben Doe,\n2,Zoë Lee,",
    );
    assert_eq!(grades, "||100");
    assert!(
        said.starts_with("the work of Ben Doe (8) gets no grade: in class.csv that id is Cy Roe"),
        "{said}"
    );
    let (grades, said) = told(&moodle(), "Name,Grade\nBen Doe,\nBen Doe,\nCy Roe,");
    assert!(
        grades == "||" && said.contains("several pupils") && said.contains("(7) matches no one"),
        "{said}"
    );
    assert!(
        said.ends_with("class.csv; Cy Roe handed in nothing"),
        "{said}"
    );

    let (_, said) = told(&moodle(), "Identifier,Name,Grade\nParticipant 3,Ben Doe,");
    assert!(
        said.contains("Ben Doe (8) is matched by its name alone"),
        "{said}"
    );
    let (_, said) = told(
        &marked(&[("lee_7_1_a.py", RIGHT), ("notes.txt", "")]).0,
        "Lee",
    );
    assert!(said.contains("named as by Canvas"), "{said}");

    for (name, text, grades) in [
        (
            "1.11_7_assignsubmission_file/a.py",
            "Name,Group,Grade\nAda,11.1,\nBen,1.11,",
            "|100",
        ),
        ("カトウ.py", "Name,Grade\nガトウ,", ""),
        (
            "Participant_7_assignsubmission_file/a.py",
            "Identifier,Status,Grade\nParticipant 7,Sent,",
            "100",
        ),
        (
            "Red-Ada Lee_7_assignsubmission_file/a.py",
            "Identifier,Full name,Grade\nParticipant 7,Ada Lee,",
            "100",
        ),
        (
            "Red_7_assignsubmission_file/a.py",
            "ID,Name,Group,Grade\n7,Ada,Blue,\n8,Ben,Red,\n9,Cy,Red,",
            "|100|100",
        ),
        (
            "mllerjo_7_1_a.py",
            "Student,ID,Grade\n\"Müller, Jo\",7,",
            "100",
        ),
        (
            "s123.py",
            "Student ID,Name,Grade\nS123,Ada,\nS124,Ben,",
            "100|",
        ),
    ] {
        assert_eq!(told(&marked(&[(name, RIGHT)]).0, text).0, grades, "{name}");
    }
}

#[test]
fn the_better_of_two_programs_counts_and_no_verdict_is_no_grade() {
    let (class, rows) = marked(&[("ada/1.py", SEVENS), ("ada/2.py", RIGHT), ("ben.pdf", "")]);
    assert_eq!(
        rows.iter().map(|row| &*row[8]).collect::<Vec<_>>(),
        ["0.5", "1", ""]
    );
    assert_eq!(
        filled(&class, "Name,Grade\nAda,\nBen,", None),
        "Name,Grade\nAda,100\nBen,"
    );
}
