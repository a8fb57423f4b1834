//! The board in text. Colour adds nothing that the marks do not say.

use std::fmt::Write;

use clap::builder::styling::{AnsiColor, Style};
use ladders::draw::Picture;
use ladders::{Board, Game, Rules};
use ladders_text::words::printable;

use crate::cli::outcome::{Failure, Outcome};

const LADDER: Style = AnsiColor::Cyan.on_default();
const SNAKE: Style = AnsiColor::Red.on_default();
const STEP: Style = AnsiColor::Yellow.on_default().bold();

#[derive(Default)]
struct Cell {
    number: String,
    steps: String,
    jump: String,
    jump_style: Style,
}

/// The grid and its key, with colour codes.
pub fn draw(board: &Board, game: Option<&Game>, terminal_width: Option<usize>) -> Outcome<String> {
    let rows = cells(board, game)?;
    let columns = rows[0].len();
    let widths = rows.iter().flatten().flat_map(|cell| {
        [
            cell.number.len() + cell.steps.len(),
            cell.jump.chars().count(),
        ]
    });
    let width = widths.max().unwrap_or(0).max(4);
    let needed = (width + 1) * columns + 1;
    if let Some(terminal_width) = terminal_width
        && terminal_width < needed
    {
        return Err(Failure::new(
            format!(
                "the board is too wide for the terminal: it needs {needed} columns, and there are {terminal_width}"
            ),
            format!(
                "use --columns {}, or make a picture with -o board.png",
                (terminal_width.saturating_sub(1) / (width + 1)).max(1)
            ),
        ));
    }

    let rule = |left: &str, middle: &str, right: &str| {
        format!(
            "{left}{}{right}\n",
            vec!["─".repeat(width); columns].join(middle)
        )
    };
    let draw_row = |row: &Vec<Cell>| {
        let mut upper = String::new();
        let mut lower = String::new();
        for Cell {
            number,
            steps,
            jump,
            jump_style,
        } in row
        {
            let _ = write!(
                upper,
                "│{number}{STEP}{steps:>0$}{STEP:#}",
                width - number.len()
            );
            let _ = write!(lower, "│{jump_style}{jump:width$}{jump_style:#}");
        }
        format!("{upper}│\n{lower}│\n")
    };
    let body = rows
        .iter()
        .map(draw_row)
        .collect::<Vec<_>>()
        .join(&rule("├", "┼", "┤"));
    let start = match board.rules().start {
        0 => "start off the board".into(),
        square => format!("start on {square}"),
    };
    let steps = if game.is_some() {
        format!("\n{STEP}*2{STEP:#} roll 2 lands here   {STEP}+2{STEP:#} its jump ends here")
    } else {
        String::new()
    };
    // The key has the start already.
    let mut rules = board.rules().clone();
    rules.start = Rules::default().start;
    let labels = board
        .labels()
        .map(|(square, words)| format!("{square}: {}", printable(words)));
    let rules: String = rules
        .to_string()
        .lines()
        .map(String::from)
        .chain(labels)
        .flat_map(|line| ["\n".into(), line])
        .collect();
    Ok(format!(
        "{}{body}{}{LADDER}↑{LADDER:#} ladder to   {SNAKE}↓{SNAKE:#} snake to   {start}{steps}{rules}\n",
        rule("┌", "┬", "┐"),
        rule("└", "┴", "┘")
    ))
}

fn cells(board: &Board, game: Option<&Game>) -> Outcome<Vec<Vec<Cell>>> {
    let rows = Picture::new(board)?.rows();
    let mut cells: Vec<Cell> = (0..=board.squares())
        .map(|square| Cell {
            number: square.to_string(),
            ..Cell::default()
        })
        .collect();
    for &square in &board.rules().miss {
        cells[square as usize].jump = "miss".into();
    }
    for jump in board.jumps() {
        let (arrow, style) = if jump.is_ladder() {
            ('↑', LADDER)
        } else {
            ('↓', SNAKE)
        };
        let cell = &mut cells[jump.from as usize];
        cell.jump = format!("{arrow}{}", jump.to);
        cell.jump_style = style;
    }
    for (count, step) in (1..).zip(game.into_iter().flat_map(Game::moves)) {
        let _ = write!(cells[step.landed as usize].steps, " *{count}");
        if step.to != step.landed {
            let _ = write!(cells[step.to as usize].steps, " +{count}");
        }
    }
    let mut take = |square: &Option<u32>| {
        square
            .map(|square| std::mem::take(&mut cells[square as usize]))
            .unwrap_or_default()
    };
    Ok(rows
        .iter()
        .map(|row| row.iter().map(&mut take).collect())
        .collect())
}
