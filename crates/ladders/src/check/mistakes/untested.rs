//! The known mistakes that a program may have, and yet pass on a few boards.

use super::{Solver, for_judge};
use crate::Board;
use crate::check::boards;
use crate::check::constraints::Ends;
use crate::check::form::Form;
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
        if matches!(solvers[0], Solver::Chains) && judge.constraints.ends != Ends::Anywhere {
            return false;
        }
        let passing: Vec<_> = solvers
            .iter()
            .filter(|&&solver| !fails(solver, tried))
            .collect();
        passing.len() == solvers.len() || passing.iter().any(|&&solver| fails(solver, &reference))
    });
    let hides = |form: Form, board: &Board| {
        let rolls = board.solve().map(|game| {
            game.rolls()
                .iter()
                .map(|&roll| roll.into())
                .collect::<Vec<_>>()
        });
        rolls.is_ok_and(|rolls| form.is_shortest(board, &rolls))
    };
    // An answer that is right hides a slip only by chance, and then most often its direction.
    let backwards = Form {
        is_backwards: true,
        ..Form::ROLLS
    };
    let is_hidden = judge.wants_rolls && tried.iter().all(|board| hides(backwards, board));
    let slip = backwards.slip().filter(|_| is_hidden);
    let all = mistakes.map(|(mistake, _)| mistake).chain(slip);
    all.map(|mistake| mistake.name).collect()
}
