//! The function that a judge calls, and the protocol in which a driver gets its arguments.
//!
//! The protocol is whole numbers on standard input, a line for each call. A list is its length and
//! then its items, a table is a list of lists, and a map is a table of keys and values. The driver
//! writes each result on a line of the file that `OUTPUT_PATH` names, so what the function prints
//! does no harm.

use ladders::Board;

use crate::shared::words::Joined;

pub struct Function {
    pub name: &'static str,
    pub parameters: &'static [Parameter],
    /// What stands for each list or table in C, whose arrays do not know their length.
    pub in_c: &'static [ArrayPart],
    /// Whether the judge passes the arguments last first in JavaScript.
    pub reversed_in_javascript: bool,
}

pub struct Parameter(pub &'static str, pub Value);

/// An argument's type, and how it is made from a board.
#[derive(Clone, Copy)]
pub enum Value {
    Number(fn(&Board) -> i64),
    List(fn(&Board) -> Vec<i64>),
    Table(fn(&Board) -> Vec<Vec<i64>>),
    Map(fn(&Board) -> Vec<Vec<i64>>),
}

#[derive(Clone, Copy)]
pub enum ArrayPart {
    Items,
    Length,
    /// The length of a table's rows.
    Width,
    /// The same, as an array with an item for each row.
    Widths,
}

impl Function {
    /// Its name, and the same in snake case.
    pub fn names(&self) -> [String; 2] {
        let lower =
            |c: char| if c.is_uppercase() { format!("_{}", c.to_lowercase()) } else { c.into() };
        [self.name.into(), self.name.chars().map(lower).collect()]
    }

    /// Whether it is the exercise's, which takes maps and gives a list. The others give a number.
    pub fn gives_rolls(&self) -> bool {
        self.parameters.iter().any(|Parameter(_, value)| matches!(value, Value::Map(_)))
    }

    /// Writes each parameter, given its name and the one of `types` that it has.
    pub fn list(&self, types: [&str; 4], write: impl Fn(&str, &str) -> String) -> String {
        let each = |Parameter(name, value): &Parameter| write(name, types[value.code()]);
        self.parameters.iter().map(each).collect::<Vec<_>>().join(", ")
    }

    /// The input of a driver that is to call it on these boards.
    pub fn calls(&self, boards: &[Board]) -> String {
        let line = |board| {
            let numbers =
                self.parameters.iter().flat_map(|Parameter(_, value)| value.numbers(board));
            format!("{}\n", Joined(&numbers.collect::<Vec<_>>(), " "))
        };
        boards.iter().map(line).collect()
    }
}

impl Value {
    /// Its type in the protocol: how many lists deep its numbers lie, or 3 for a map.
    pub fn code(self) -> usize {
        match self {
            Self::Number(_) => 0,
            Self::List(_) => 1,
            Self::Table(_) => 2,
            Self::Map(_) => 3,
        }
    }

    fn numbers(self, board: &Board) -> Vec<i64> {
        let length = |count: usize| std::iter::once(i64::from(count as u32));
        let list = |items: Vec<i64>| length(items.len()).chain(items);
        match self {
            Self::Number(make) => vec![make(board)],
            Self::List(make) => list(make(board)).collect(),
            Self::Table(make) | Self::Map(make) => {
                let rows = make(board);
                length(rows.len()).chain(rows.into_iter().flat_map(list)).collect()
            }
        }
    }
}
