//! The game written a second time, slowly and plainly, to test the library against.

use ladders::{Board, Overshoot};

/// Where a roll leaves the player.
pub fn step(board: &Board, from: u32, roll: u32) -> u32 {
    let last = i64::from(board.squares());
    let mut square = i64::from(from + roll);
    if square > last {
        square = match board.rules().overshoot {
            Overshoot::Stay => return from,
            Overshoot::Bounce => (2 * last - square).max(1),
            _ => last,
        };
    }
    let mut square = u32::try_from(square).unwrap();
    while let Ok(index) = board
        .jumps()
        .binary_search_by_key(&square, |jump| jump.from)
    {
        square = board.jumps()[index].to;
        if !board.rules().chain {
            break;
        }
    }
    square
}

/// The least number of rolls left from each square, by relaxation until nothing changes.
pub fn rolls_left(board: &Board) -> Vec<Option<u32>> {
    let rolls = board.rules().dice.rolls();
    let mut left = vec![None; board.squares() as usize + 1];
    left[board.squares() as usize] = Some(0);
    loop {
        let before = left.clone();
        for square in (0..board.squares()).rev() {
            let nexts = rolls
                .iter()
                .filter_map(|&roll| left[step(board, square, roll) as usize]);
            left[square as usize] = nexts.min().map(|least| least + 1);
        }
        if left == before {
            return left;
        }
    }
}

/// The first `limit` shortest games, largest roll first.
pub fn shortest_games(board: &Board, limit: usize) -> Vec<Vec<u32>> {
    let left = rolls_left(board);
    let mut games = Vec::new();
    let mut stack = vec![(board.rules().start, Vec::new())];
    while let Some((square, rolls)) = stack.pop().filter(|_| games.len() < limit) {
        match left[square as usize] {
            None => {}
            Some(0) => games.push(rolls),
            Some(more) => {
                for roll in board.rules().dice.rolls() {
                    let next = step(board, square, roll);
                    if left[next as usize] == Some(more - 1) {
                        stack.push((next, [&rolls[..], &[roll]].concat()));
                    }
                }
            }
        }
    }
    games
}

/// The highest square that the player can stand on.
pub fn farthest(board: &Board) -> u32 {
    let mut reached = std::collections::BTreeSet::new();
    let mut stack = vec![board.rules().start];
    while let Some(square) = stack.pop() {
        if reached.insert(square) {
            stack.extend(
                board
                    .rules()
                    .dice
                    .rolls()
                    .iter()
                    .map(|&roll| step(board, square, roll)),
            );
        }
    }
    *reached.last().unwrap()
}
