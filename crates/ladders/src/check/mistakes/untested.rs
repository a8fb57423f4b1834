//! The known mistakes that a program may have, and yet pass on a few boards.

use super::slips::SLIPS;
use super::{Solver, for_judge};
use crate::Board;
use crate::check::boards;
use crate::check::judges::Judge;

/// A solver that is right on so many of the judge's random boards is taken to be right on all.
const REFERENCE: u64 = 300;

/// The names of the mistakes of which some form is right on all of `tried`.
pub fn untested(judge: &Judge, tried: &[Board]) -> Vec<&'static str> {
    let random = |stream| boards::random(&judge.constraints, 0, stream);
    let reference: Vec<Board> = (0..REFERENCE).map(random).collect();
    let fails =
        |solver: Solver, boards: &[Board]| boards.iter().any(|board| solver.is_wrong_on(board));
    let mistakes = for_judge(judge).into_iter().filter(|(_, solvers)| {
        let passing: Vec<_> = solvers
            .iter()
            .filter(|&&solver| !fails(solver, tried))
            .collect();
        passing.len() == solvers.len() || passing.iter().any(|&&solver| fails(solver, &reference))
    });

    let rolls = |board: &Board| -> Option<Vec<i64>> {
        Some(
            board
                .solve()
                .ok()?
                .rolls()
                .iter()
                .map(|&roll| roll.into())
                .collect(),
        )
    };
    let slips = SLIPS.iter().filter(|slip| {
        judge.wants_rolls
            && tried
                .iter()
                .all(|board| rolls(board).is_none_or(|rolls| (slip.fits)(board, &rolls)))
    });
    mistakes
        .map(|(mistake, _)| mistake.name)
        .chain(slips.map(|slip| slip.mistake.name))
        .collect()
}
