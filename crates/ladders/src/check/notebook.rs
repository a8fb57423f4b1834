//! A Jupyter notebook as a script, and from the script's lines back to its cells.

use std::fmt::Write;

use ladders_languages::has_ending;
use ladders_text::encoding::{decode, with_unix_lines};
use serde::Deserialize;

/// It ends a script's first line.
const BANNER: &str = "# The code cells of a notebook.\n";
/// It begins the line before each cell, which has the cell's number among all of the notebook's.
const CELL: &str = "# %% cell ";
/// A notebook may have this anywhere, and a script only at its start.
const FUTURE: &str = "from __future__ import annotations";
/// The magics that run Python, and only watch it.
const WATCHERS: [&str; 4] = ["time", "timeit", "capture", "prun"];
/// How other lines begin that work only in a notebook.
const NOT_PYTHON: [&str; 4] = [
    "pip install ",
    "conda install ",
    "from google.colab import ",
    "drive.mount(",
];

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Source,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Source {
    Whole(String),
    Lines(Vec<String>),
}

pub fn is_notebook(name: &str) -> bool {
    has_ending(name, "ipynb")
}

pub fn is_script(text: &str) -> bool {
    text.split_inclusive('\n')
        .next()
        .is_some_and(|line| line.ends_with(BANNER))
}

/// Its code cells, or else a predicate that says why it has none to run.
pub fn script(bytes: &[u8]) -> Result<String, String> {
    let notebook: Notebook = serde_json::from_str(&decode(bytes).text)
        .map_err(|error| format!("is not a whole notebook ({error})"))?;
    let kernel = notebook.metadata["kernelspec"]["language"].as_str();
    if let Some(other) = kernel
        && !other.to_lowercase().starts_with("python")
    {
        return Err(format!("is a notebook in {other}"));
    }
    let mut body = String::new();
    let mut future = "";
    for (number, cell) in (1..)
        .zip(notebook.cells)
        .filter(|(_, cell)| cell.cell_type == "code")
    {
        let text = with_unix_lines(&match cell.source {
            Source::Whole(text) => text,
            Source::Lines(lines) => lines.concat(),
        });
        let magic = text
            .trim_start()
            .strip_prefix("%%")
            .and_then(|rest| rest.lines().next());
        let is_python = |line: &str| match line.split_whitespace().next().unwrap_or("") {
            "writefile" => line.trim_end().rsplit('.').next() == Some("py"),
            name => WATCHERS.contains(&name),
        };
        if !magic.is_none_or(is_python) {
            continue;
        }
        let _ = writeln!(body, "{CELL}{number}");
        for line in text.lines() {
            if line.trim_end() == FUTURE {
                future = FUTURE;
            } else {
                body += &as_python(line);
            }
            body.push('\n');
        }
    }
    Ok(format!("{future}{BANNER}{body}"))
}

/// A line that goes on with an expression may begin with `% 2` or `!= 0`.
fn as_python(line: &str) -> String {
    let code = line.trim_start();
    let is_magic = code.starts_with('%')
        && code
            .trim_start_matches('%')
            .starts_with(char::is_alphabetic)
        || code.starts_with('!') && !code.starts_with("!=")
        || code.ends_with('?')
            && code
                .chars()
                .all(|c| c.is_alphanumeric() || "_.?".contains(c))
        || NOT_PYTHON.iter().any(|start| code.starts_with(start));
    let statement = code.strip_prefix("%time ").map_or("pass", str::trim_start);
    if is_magic {
        [&line[..line.len() - code.len()], statement].concat()
    } else {
        line.into()
    }
}

/// Such as `cell 3, line 2`, for a line of the script.
pub fn place(script: &str, line: usize) -> Option<String> {
    let cell = |(index, text): (usize, &str)| Some((index, text.strip_prefix(CELL)?.to_owned()));
    let (start, cell) = script
        .lines()
        .enumerate()
        .take(line)
        .filter_map(cell)
        .last()?;
    Some(format!("cell {cell}, line {}", line - start - 1))
}

/// What Python wrote of the script called `name`, with cells for its line numbers. An exception also
/// gets its place, since a row of marks shows that line alone.
pub fn by_cell(errors: &str, name: &str, script: &str) -> String {
    // A report shows only the first lines and the last.
    const NEAR_AN_END: usize = 50;
    let frame = format!("{name}\", ");
    let count = errors.lines().count();
    let mut told = String::new();
    let mut last = None;
    for (index, line) in errors.lines().enumerate() {
        let is_shown = index < NEAR_AN_END || index + NEAR_AN_END > count;
        let mut leads = [&*frame, " at ", " on "].into_iter();
        let with_cell = |lead| {
            let (before, rest) = line.split_once(&format!("{lead}line "))?;
            let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            let place = place(script, rest[..rest.len() - after.len()].parse().ok()?)?;
            Some((
                format!("{before}{lead}{place}{after}"),
                (lead == frame).then_some(place),
            ))
        };
        if is_shown && let Some((line, place_of_frame)) = leads.find_map(with_cell) {
            told += &line;
            last = place_of_frame;
        } else {
            told += line;
        }
        let is_exception = line.starts_with(char::is_alphabetic);
        if is_exception && let Some(place) = last.take() {
            let _ = write!(told, " ({place})");
        }
        told.push('\n');
    }
    told
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn script_of(cells: &[&str]) -> String {
        let code = cells
            .iter()
            .map(|cell| json!({"cell_type": "code", "source": [cell]}));
        let words = json!({"cell_type": "markdown", "source": "# Mine"});
        let cells: Vec<_> = [words].into_iter().chain(code).collect();
        script(json!({"cells": cells}).to_string().as_bytes()).unwrap()
    }

    #[test]
    fn what_is_not_python_is_left_out() {
        let script = script_of(&[
            "%matplotlib inline\nif a:\n    ! ls",
            "%%bash\nls -l",
            "%%time\nb = (1\n  % 2\n  != 3)\n%time c = 4",
            FUTURE,
        ]);
        let more = script_of(&[
            "pip install a\ndeque?",
            "%%writefile a.py\nb = 1",
            "%%writefile a\n1 2",
        ]);
        assert!(
            more.ends_with("2\npass\npass\n# %% cell 3\npass\nb = 1\n"),
            "{more}"
        );
        let code: Vec<_> = script
            .lines()
            .skip(1)
            .filter(|line| !line.starts_with(CELL))
            .collect();
        assert_eq!(
            code,
            [
                "pass", "if a:", "    pass", "pass", "b = (1", "  % 2", "  != 3)", "c = 4", ""
            ]
        );
        assert!(script.starts_with(FUTURE) && is_script(&script));
    }

    #[test]
    fn an_error_is_told_by_its_cell() {
        let errors = "  File \"a.ipynb\", line 6, in f\n  File \"b.py\", line 6\nKeyError: 3\n";
        assert_eq!(
            by_cell(
                errors,
                "a.ipynb",
                &script_of(&["x = 1", "def f():\n  b.g()"])
            ),
            "  File \"a.ipynb\", cell 3, line 2, in f\n  File \"b.py\", line 6\nKeyError: 3 (cell 3, line 2)\n"
        );
    }
}
