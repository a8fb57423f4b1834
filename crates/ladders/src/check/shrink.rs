//! Smaller versions of a failing input, all within the judge's constraints.

use super::constraints::{self, Constraints, Pair};
use crate::Board;

/// Shrinks `board` for as long as it `fails`.
pub fn board(allowed: &Constraints, board: &Board, fails: impl Fn(&Board) -> bool) -> Board {
    let mut board = board.clone();
    while let Some(smaller) = smaller_boards(allowed, &board).find(&fails) {
        board = smaller;
    }
    board
}

/// Where the largest steps lead, unless there is none to take.
pub fn least_input(allowed: &Constraints, cases: &[Board]) -> Option<Vec<Board>> {
    let least = vec![board(allowed, &cases[0], |_| true)];
    (least != cases).then_some(least)
}

/// The inputs that are one step smaller, the largest steps first.
pub fn smaller_inputs(allowed: &Constraints, cases: &[Board]) -> Vec<Vec<Board>> {
    let mut inputs = Vec::new();
    if cases.len() > 1 {
        inputs.extend(cases.iter().map(|case| vec![case.clone()]));
        inputs
            .extend((0..cases.len()).map(|index| [&cases[..index], &cases[index + 1..]].concat()));
    }
    for (index, case) in cases.iter().enumerate() {
        inputs.extend(
            smaller_boards(allowed, case)
                .map(|board| [&cases[..index], &[board], &cases[index + 1..]].concat()),
        );
    }
    inputs.dedup();
    inputs
}

fn smaller_boards<'a>(
    allowed: &'a Constraints,
    board: &Board,
) -> impl Iterator<Item = Board> + use<'a> {
    let squares = board.squares();
    let jumps = constraints::pairs(board);
    let count = jumps.len();
    let without = |dropped: &dyn Fn(usize) -> bool| -> Vec<Pair> {
        (0..count)
            .filter(|&index| !dropped(index))
            .map(|index| jumps[index])
            .collect()
    };

    // Without half the jumps, a quarter, and so on down to one.
    let lengths = std::iter::successors(Some(count.div_ceil(2).max(1)), |&length| {
        (length > 1).then_some(length / 2)
    });
    let runs = lengths.flat_map(|length| {
        (0..count)
            .step_by(length)
            .map(move |first| first..first + length)
    });
    let mut layouts: Vec<_> = runs
        .map(|run| (squares, without(&|index| run.contains(&index))))
        .collect();
    // Two jumps may only be needed by each other.
    if count <= 10 {
        let pairs = (0..count).flat_map(|second| (0..second).map(move |first| [first, second]));
        layouts.extend(pairs.map(|pair| (squares, without(&|index| pair.contains(&index)))));
    }
    // A smaller grid, cut from either end.
    for smaller in allowed.sizes().into_iter().filter(|&size| size < squares) {
        for cut in [0, squares - smaller] {
            let moved = jumps
                .iter()
                .map(|&(from, to)| (from.saturating_sub(cut), to.saturating_sub(cut)));
            let kept = moved.filter(|&jump| allowed.has_room_for(smaller, jump));
            layouts.push((smaller, kept.collect()));
        }
    }
    layouts
        .into_iter()
        .filter_map(move |(squares, jumps)| allowed.board(squares, &jumps))
}
