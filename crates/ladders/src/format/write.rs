//! Writes boards in each format, or says what the format would lose.

use ladders_text::words::{Joined, guarded, is_unprintable};
use ladders_text::{json, sheet};
use serde_json::Value;
use thiserror::Error;

use super::decode::MAX_INPUT;
use super::exact::keys::KEYS;
use super::judge::{boj, gfg, hackerrank, interviewbit, leetcode};
use super::name::Format;
use crate::board::{Board, Jump};
use crate::rules::Rules;

/// The format cannot hold the boards. Its text says what would be lost. See [`write()`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{format} {loss}")]
pub struct WriteError {
    format: Format,
    loss: Loss,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
enum Loss {
    #[error("can be read but not written")]
    OnlyRead,
    #[error("needs at least one board")]
    NoBoard,
    #[error("holds one board, so {0} would be lost")]
    Boards(usize),
    #[error("holds boards of 30 squares or boards of n × n, but not both")]
    TwoProblems,
    #[error("would be past the input limit of 64 MiB, and could not be read again")]
    TooLong,
    #[error("has no way to write the control characters in the name or a label")]
    Name,
    #[error("holds only {sizes} under the default rules, so this would be lost: {}", lost.join(", "))]
    Game { sizes: String, lost: Vec<String> },
}

/// Writes `boards` so that [`read`](super::read) gives them back. The judges' formats leave out
/// the name, the columns and the labels, which do not change the game. Takes time in proportion to the text.
///
/// ```
/// use ladders::format::{Format, write};
///
/// let boards = [ladders::Board::builder(100).ladder(2, 14).snake(18, 4).build()?];
/// assert_eq!(write(&boards, Format::Boj)?, "1 1\n2 14\n18 4\n");
/// assert!(write(&[ladders::Board::classic()], Format::Boj).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the format cannot hold a board's size or rules, or that many boards: `toml` and `csv` hold
/// one. Also if the text would be over 64 MiB, and for a format that is only read.
pub fn write(boards: &[Board], format: Format) -> Result<String, WriteError> {
    let mut writer = Writer::new(format);
    boards.iter().try_for_each(|board| writer.push(board))?;
    writer.finish()
}

/// Does what [`write()`] does, for boards that come one at a time. It keeps only their text.
///
/// ```
/// use ladders::format::{Format, Writer};
///
/// let mut writer = Writer::new(Format::Gfg);
/// writer.push(&ladders::Board::example())?;
/// assert_eq!(writer.finish()?, "n = 5, lad[] = [2, 14], sn[] = [18, 4]\n");
/// # Ok::<(), ladders::format::WriteError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Writer {
    format: Format,
    text: String,
    count: usize,
    /// How many of the boards are cases that a first line counts.
    cases: usize,
}

impl Writer {
    /// A writer with no board yet.
    #[must_use]
    pub fn new(format: Format) -> Self {
        Self {
            format,
            text: String::new(),
            count: 0,
            cases: 0,
        }
    }

    /// Adds a board.
    ///
    /// # Errors
    /// If the format cannot hold it, or the text would be over 64 MiB.
    pub fn push(&mut self, board: &Board) -> Result<(), WriteError> {
        let refuse = |loss| {
            Err(WriteError {
                format: self.format,
                loss,
            })
        };
        if let Some(loss) = loss(board, self.format) {
            return refuse(loss);
        }
        let is_old_gfg = self.format == Format::Gfg && board.squares() == gfg::SQUARES;
        let text = match self.format {
            Format::Text | Format::Counted => return refuse(Loss::OnlyRead),
            Format::Toml | Format::Csv if self.count > 0 => String::new(),
            Format::Toml => toml(board),
            Format::Csv => csv(board),
            Format::Json => json::line(board),
            Format::Boj => boj(board),
            Format::Exercise => format!("{} {}", board.squares(), boj(board)),
            Format::Hackerrank => hackerrank(board),
            Format::Gfg if is_old_gfg => old_gfg(board),
            Format::Gfg => current_gfg(board),
            Format::Interviewbit => interviewbit(board),
            Format::Leetcode => leetcode(board),
        };
        // There is room for a first line too.
        if self.text.len() + text.len() + 10 > MAX_INPUT {
            return refuse(Loss::TooLong);
        }
        self.text += &text;
        self.count += 1;
        if is_old_gfg || self.format == Format::Hackerrank {
            self.cases += 1;
        }
        Ok(())
    }

    /// Gives the text.
    ///
    /// # Errors
    /// If there is no board, or the format cannot hold these together.
    pub fn finish(self) -> Result<String, WriteError> {
        let Self {
            format,
            text,
            count,
            cases,
        } = self;
        let loss = if count == 0 {
            Loss::NoBoard
        } else if count > 1 && matches!(format, Format::Toml | Format::Csv) {
            Loss::Boards(count - 1)
        } else if cases == 0 {
            return Ok(text);
        } else if cases == count {
            return Ok(format!("{cases}\n{text}"));
        } else {
            Loss::TwoProblems
        };
        Err(WriteError { format, loss })
    }
}

fn loss(board: &Board, format: Format) -> Option<Loss> {
    let squares = board.squares();
    let is_grid = squares.isqrt().pow(2) == squares;
    let exactly = |size: u32| (squares == size, format!("{size} squares"));
    let mut words = board
        .name()
        .into_iter()
        .chain(board.labels().map(|(_, words)| words));
    let (fits, sizes) = match format {
        Format::Boj => exactly(boj::SQUARES),
        Format::Hackerrank => exactly(hackerrank::SQUARES),
        Format::Interviewbit => exactly(interviewbit::SQUARES),
        Format::Exercise => (true, "boards".into()),
        Format::Gfg => (
            squares == gfg::SQUARES || is_grid,
            format!("{} or n × n squares", gfg::SQUARES),
        ),
        Format::Leetcode if squares as usize * "-1,".len() > MAX_INPUT => {
            return Some(Loss::TooLong);
        }
        Format::Leetcode => (is_grid, "n × n squares".into()),
        Format::Csv if words.any(|text| text.contains(is_unprintable)) => return Some(Loss::Name),
        Format::Toml | Format::Json | Format::Text | Format::Csv | Format::Counted => return None,
    };
    if fits && *board.rules() == Rules::default() {
        return None;
    }
    let is_lost = |key| !matches!(key, "name" | "columns") && (key != "squares" || !fits);
    let lost = fields(board).filter(|&(key, _)| is_lost(key));
    let lost = lost
        .map(|(key, value)| format!("{key} = {}", bare(&value)))
        .collect();
    Some(Loss::Game { sizes, lost })
}

/// The keys that do not have their default, but for the version, the jumps and the labels.
fn fields(board: &Board) -> impl Iterator<Item = (&'static str, Value)> {
    let mut all = serde_json::to_value(board.settings()).expect("a record is JSON");
    KEYS.iter()
        .filter_map(move |&(_, name, ..)| Some((name, all.get_mut(name)?.take())))
}

/// As a cell holds it. A spreadsheet could take `1,6` for one number.
fn bare(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(numbers) => Joined(numbers, " ").to_string(),
        other => other.to_string(),
    }
}

/// As TOML writes it. A string of JSON is one of TOML too.
fn quoted(value: &Value) -> String {
    match value {
        Value::Array(numbers) => format!("[{}]", Joined(numbers, ", ")),
        other => json::line(other).trim_end().into(),
    }
}

fn joined(jumps: &[Jump], separator: &str, write: impl Fn(u32, u32) -> String) -> String {
    jumps
        .iter()
        .map(|jump| write(jump.from, jump.to))
        .collect::<Vec<_>>()
        .join(separator)
}

fn lines(jumps: &[Jump]) -> String {
    joined(jumps, "", |from, to| format!("{from} {to}\n"))
}

fn toml(board: &Board) -> String {
    let list = |jumps: Vec<Jump>| {
        let row = |row| joined(row, ", ", |from, to| format!("[{from}, {to}]"));
        let rows: Vec<String> = jumps.chunks(6).map(row).collect();
        if rows.len() > 1 {
            format!("[\n  {},\n]", rows.join(",\n  "))
        } else {
            format!("[{}]", rows.concat())
        }
    };
    let [ladders, snakes] = board.jumps_by_kind();
    let labels = board
        .labels()
        .map(|(square, words)| (square.to_string(), Value::from(words)));
    let line = |key: &str, value| format!("{key} = {}\n", quoted(&value));
    let fields: String = fields(board).map(|(key, value)| line(key, value)).collect();
    let labels: String = labels.map(|(square, words)| line(&square, words)).collect();
    let heading = if labels.is_empty() {
        ""
    } else {
        "\n[labels]\n"
    };
    let version = board.version();
    let ladders = list(ladders);
    let snakes = list(snakes);
    format!("format = {version}\n{fields}ladders = {ladders}\nsnakes = {snakes}\n{heading}{labels}")
}

fn csv(board: &Board) -> String {
    // The writer quotes a cell that has its comment mark, so that
    // is set to any other separator in the name, where a reader that guesses would split it.
    let name = board.name().unwrap_or("");
    let separator = name.bytes().find(|byte| b";|".contains(byte));
    let mut sheet = csv::WriterBuilder::new()
        .comment(separator)
        .from_writer(Vec::new());
    let mut row = |cells: [&str; 3]| sheet.write_record(cells).expect("memory can be written");
    row(["type", "from", "to"]);
    if board.version() > 1 {
        row(["format", &board.version().to_string(), ""]);
    }
    for (key, value) in fields(board) {
        row([key, &guarded(&bare(&value)), ""]);
    }
    let [ladders, snakes] = board.jumps_by_kind();
    for jump in ladders.into_iter().chain(snakes) {
        row([jump.noun(), &jump.from.to_string(), &jump.to.to_string()]);
    }
    let mut bytes = sheet.into_inner().expect("memory can be written");
    // A label may hold any separator, so it is always in quotes.
    let label = |(square, words): (u32, &str)| ["label".into(), square.to_string(), words.into()];
    bytes.extend(sheet::write(board.labels().map(label)));
    String::from_utf8(bytes).expect("the cells are UTF-8")
}

fn boj(board: &Board) -> String {
    let [ladders, snakes] = board.jumps_by_kind();
    format!(
        "{} {}\n{}{}",
        ladders.len(),
        snakes.len(),
        lines(&ladders),
        lines(&snakes)
    )
}

fn hackerrank(board: &Board) -> String {
    let [ladders, snakes] = board.jumps_by_kind();
    format!(
        "{}\n{}{}\n{}",
        ladders.len(),
        lines(&ladders),
        snakes.len(),
        lines(&snakes)
    )
}

fn interviewbit(board: &Board) -> String {
    let list = |jumps: Vec<Jump>| joined(&jumps, "", |from, to| format!(" [{from}, {to}]"));
    let [ladders, snakes] = board.jumps_by_kind();
    format!("A = [{} ]\nB = [{} ]\n", list(ladders), list(snakes))
}

fn current_gfg(board: &Board) -> String {
    let list = |jumps: Vec<Jump>| joined(&jumps, ", ", |from, to| format!("{from}, {to}"));
    let [ladders, snakes] = board.jumps_by_kind();
    let side = board.squares().isqrt();
    format!(
        "n = {side}, lad[] = [{}], sn[] = [{}]\n",
        list(ladders),
        list(snakes)
    )
}

fn old_gfg(board: &Board) -> String {
    let pairs = joined(board.jumps(), " ", |from, to| format!("{from} {to}"));
    format!("{}\n{pairs}\n", board.jumps().len())
}

fn leetcode(board: &Board) -> String {
    let side = board.squares().isqrt();
    let cell = |row, column| {
        let square = leetcode::square_at(side, row, column);
        let to = board.after_jump(square);
        if to == square {
            "-1".into()
        } else {
            to.to_string()
        }
    };
    let row = |row| {
        (0..side)
            .map(|column| cell(row, column))
            .collect::<Vec<_>>()
            .join(",")
    };
    format!(
        "[[{}]]\n",
        (0..side).map(row).collect::<Vec<_>>().join("],[")
    )
}
