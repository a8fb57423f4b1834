//! The exercise: make a board, search it breadth first, and give the rolls.

use ladders::{Board, BoardError, textbook};

fn main() -> Result<(), BoardError> {
    let board = Board::builder(25).ladder(2, 14).snake(18, 4).build()?;
    match textbook::shortest_rolls(&board) {
        Some(rolls) => println!("{} rolls: {rolls:?}", rolls.len()),
        None => println!("this board cannot be finished"),
    }
    Ok(())
}
