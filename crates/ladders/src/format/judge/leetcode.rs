//! Problem 909: an n × n grid, numbered from the bottom left and turning at each row's end.

use ladders_text::words::counted;

use super::lists::{Arguments, tokens};
use crate::board::Jump;
use crate::board::fault::MAX_SQUARES;
use crate::board::jump::Kind;
use crate::format::diagnostic::Help;
use crate::format::draft::{Draft, Drafts};
use crate::format::lexer::{Sort, Token};
use crate::format::name::Format;
use crate::format::report::Report;
use crate::format::span::Span;

/// The square at `row` (from the top) and `column` (from the left), both from 0.
pub fn square_at(side: u32, row: u32, column: u32) -> u32 {
    let from_bottom = side - 1 - row;
    from_bottom * side
        + 1
        + if from_bottom.is_multiple_of(2) {
            column
        } else {
            side - 1 - column
        }
}

/// Whether the text is a grid rather than a list of pairs, which has no -1 and two columns.
pub fn fits(text: &str, report: &mut Report) -> bool {
    let named_board = || {
        let label = tokens(text).take_while(|token| token.sort != Sort::Open);
        let word = label.filter(|token| token.sort == Sort::Word).last();
        word.is_none_or(|word| ["board", "grid"].contains(&&*word.text.to_lowercase()))
    };
    let mut tokens = tokens(text).skip_while(|token| token.sort == Sort::Word);
    let sorts = [tokens.next(), tokens.next()].map(|token| Some(token?.sort));
    if sorts != [Some(Sort::Open); 2] {
        return false;
    }
    let head: Vec<Token<'_>> = tokens.take(8).collect();
    let numeric = |token: &&Token<'_>| {
        matches!(
            token.sort,
            Sort::Number | Sort::Dash | Sort::Open | Sort::Close
        )
    };
    if head
        .iter()
        .take_while(numeric)
        .any(|token| token.sort == Sort::Dash)
    {
        return true;
    }
    let width = head
        .iter()
        .take_while(|token| token.sort == Sort::Number)
        .count();
    let is_square = |token: &Token<'_>| {
        token.sort != Sort::Number || matches!(token.text, "1" | "2" | "3" | "4")
    };
    let two_by_two = head.len() == 8 && head[7].sort == Sort::Close && head.iter().all(is_square);
    if width == 2 && two_by_two && named_board() {
        let help = Help::read_as("if it is two jumps, read it as text", [Format::Text]);
        report.note(None, "this was read as a 2 × 2 leetcode grid", help);
        return true;
    }
    width > 2 && named_board()
}

pub fn drafts(text: &str) -> Drafts<'_> {
    let mut arguments = Arguments::new(text, "[[-1,-1],[-1,3]]");
    Box::new(move |report| {
        while arguments.takes(Sort::Word) {}
        if arguments.is_at_end() {
            return None;
        }
        let open = arguments
            .expect("`[`", |token| token.sort == Sort::Open, report)?
            .span;
        // The row, column, value and place of each cell that is not -1.
        let mut rows = 0;
        let mut columns = 0;
        let mut cells = Vec::new();
        while !arguments.takes(Sort::Close) {
            let row = arguments
                .expect("a row or `]`", |token| token.sort == Sort::Open, report)?
                .span;
            let mut column = 0;
            while !arguments.takes(Sort::Close) {
                if let Cell::Jump(to, span) = cell(&mut arguments, report)? {
                    cells.push((rows, column, to, span));
                }
                column += 1;
            }
            if rows > 0 && column != columns {
                let cause = format!(
                    "this row has {}, but the first has {columns}",
                    counted(column, "cell")
                );
                return report.refuse(row, &cause, "make every row the same length");
            }
            rows += 1;
            columns = column;
        }
        if rows != columns {
            let cause = format!(
                "the grid has {} of {}",
                counted(rows, "row"),
                counted(columns, "cell")
            );
            return report.refuse(open, &cause, "give it as many rows as columns");
        }
        let mut draft = Draft::new(None);
        draft.set_squares(rows * rows, open);
        for (row, column, to, span) in cells {
            let from = square_at(rows, row, column);
            if from != to {
                draft.add_jump(Jump { from, to }, Kind::Either, span);
            }
        }
        Some(draft)
    })
}

enum Cell {
    /// It is -1.
    Plain,
    /// The square that it names, and its place.
    Jump(u32, Span),
}

fn cell(arguments: &mut Arguments<'_>, report: &mut Report) -> Option<Cell> {
    let is_negative = arguments.takes(Sort::Dash);
    if is_negative && arguments.takes_if(|token| token.text == "1") {
        return Some(Cell::Plain);
    }
    let mut value = 0;
    let fits = |token: Token<'_>| {
        let Ok(number) = token.text.trim_matches(['"', '\'']).parse::<i64>() else {
            return false;
        };
        value = if is_negative { -number } else { number };
        (-1..=MAX_SQUARES.into()).contains(&value)
    };
    let token = arguments.expect(
        if is_negative {
            "the 1 of -1"
        } else {
            "a square or -1"
        },
        fits,
        report,
    )?;
    Some(u32::try_from(value).map_or(Cell::Plain, |to| Cell::Jump(to, token.span)))
}
