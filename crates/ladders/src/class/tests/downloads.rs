//! Whose work each file of a download is, and what cannot be opened.

use super::{RIGHT, class, contents, marked, zip};
use crate::class::Folder;

/// For each row, its pupil, her id, and what her entry is called.
fn pupils(names: &[&str]) -> Vec<String> {
    let (class, rows) = marked(&names.iter().map(|name| (*name, RIGHT)).collect::<Vec<_>>());
    let first_word = |text: &str| text.split(' ').next().unwrap().to_owned();
    rows.iter()
        .zip(contents(&class))
        .map(|(row, files)| format!("{}|{}|{}", row[6], row[7], first_word(&files)))
        .collect()
}

#[test]
fn moodle_names_its_pupils_in_each_of_its_layouts() {
    assert_eq!(
        pupils(&[
            "Week 3/Ada Lee_7_assignsubmission_file/src/a_1.py",
            "Week 3/Ada Lee_7_assignsubmission_onlinetext/onlinetext.html",
            "Week 3/Ben_8_assignsubmission_file_/b.py",
            "Week 3/Cy_9_assignsubmission_file_my_c.py.txt",
            "Week 3/Default group_assignsubmission_file/d.py",
            "Week 3/Eve_10_assignsubmission_file/.DS_Store",
        ]),
        [
            "Ada Lee|7|src/a_1.py",
            "Ben|8|b.py",
            "Cy|9|my_c.py",
            "Default group||d.py",
            "Eve|10|your"
        ]
    );
    assert_eq!(
        pupils(&["Ada_7_assignsubmission_file/a.py"]),
        ["Ada|7|a.py"]
    );
}

#[test]
fn canvas_is_known_only_where_every_name_fits() {
    assert_eq!(
        pupils(&[
            "LATE_anon_x7Yz1_4_a.py",
            "doeben_LATE_8_2_my_1_b-2.py",
            "leeada_7_1_a.py",
            "roecy_9_text.html"
        ]),
        [
            "anon|x7Yz1|a.py",
            "doeben|8|my_1_b.py",
            "leeada|7|a.py",
            "roecy|9|your"
        ]
    );
    assert_eq!(
        pupils(&["lab_3_2025_ada.py", "lab_3_2025_ben.py"])[1],
        "lab_3_2025_ben||lab_3_2025_ben.py"
    );
    assert_eq!(
        pupils(&["ben/b.py", "leeada_7_1_a.py"]),
        ["ben||b.py", "leeada_7_1_a||leeada_7_1_a.py"]
    );
}

#[test]
fn what_holds_no_program_is_a_row_that_says_so() {
    let rows = contents(&class(&[
        ("a_1_assignsubmission_onlinetext/onlinetext.html", ""),
        ("b.pdf", ""),
        ("c/", ""),
    ]));
    assert!(
        rows[0].ends_with("only online text")
            && rows[1].ends_with("only b.pdf")
            && !rows[2].contains("only"),
        "{rows:?}"
    );
}

#[test]
fn a_bad_archive_is_its_own_pupils_row() {
    let nested = |depth| {
        (0..depth).fold(zip(&[("a.py", RIGHT)]), |inner, _| {
            zip(&[("in.zip", inner)])
        })
    };
    let many: Vec<String> = (0..2001).map(|number| format!("{number}.txt")).collect();
    let mut lies = zip(&[("a.py", RIGHT)]);
    let size = lies.windows(4).position(|it| it == b"PK\x01\x02").unwrap() + 24;
    lies[size] = 1;
    let mut link = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    link.add_symlink("a.py", "../b.py", zip::write::SimpleFileOptions::default())
        .unwrap();
    for (bytes, row) in [
        (nested(1), "a.zip/in.zip/a.py"),
        (
            zip(&[("hw\\a.py", RIGHT), ("__MACOSX/hw/._a.py", "")]),
            "a.zip/hw/a.py",
        ),
        (nested(2), "archives two deep"),
        (
            nested(0)[..40].into(),
            "a.zip is not a zip that can be read",
        ),
        (zip(&[("hw/../../b.py", RIGHT)]), "which leads out of it"),
        (link.finish().unwrap().into_inner(), "a.py is a link"),
        (lies, "its size is wrong"),
        (
            zip(&[("a.py", vec![b' '; (64 << 20) + 1])]),
            "the limit of 64 MiB",
        ),
        (
            zip(&[("a.py", vec![b' '; (4 << 20) + 1])]),
            "the limit of 4 MiB",
        ),
        (
            zip(&many.iter().map(|name| (&**name, "")).collect::<Vec<_>>()),
            "2,000 files",
        ),
        (
            zip(&[("Ada_7_assignsubmission_file/a.py", RIGHT)]),
            "a whole class's download",
        ),
    ] {
        let rows = contents(&class(&[("a.zip", bytes), ("b.py", RIGHT.into())]));
        assert!(
            rows.len() == 2 && rows[0].contains(row) && rows[1] == "b.py",
            "{rows:?}"
        );
    }
    assert!(Folder::from_zip("all.zip", zip(&[("../a.py", RIGHT)])).is_err());
}
