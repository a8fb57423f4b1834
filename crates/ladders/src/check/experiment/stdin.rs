//! Finds the layout in which a whole program reads its board.

use super::calibration::Fit;
use super::easy::Outputs;
use super::layout::Layout;
use super::{adapter_for, easy, solvers};
use crate::check::answer::Reader;
use crate::check::boards::Boards;
use crate::check::constraints::{Constraints, Size};
use crate::check::program::{Program, WayIn};
use crate::check::refusal::Result;
use crate::check::run::{Ending, Run};
use crate::check::trial::Trial;

/// After so many runs that never ended, no other layout is tried.
const MAX_ENDLESS: usize = 2;

/// Gives a program one of the layouts, and its reader, if one holds on easy boards of this size.
/// Adds a run of each other layout to `failures`.
pub async fn calibrate(
    whole: &mut Program<'_>,
    layouts: &[Layout],
    size: u32,
    failures: &mut Vec<Run>,
) -> Result<bool> {
    let allowed = &whole.judge.constraints;
    let boards = easy::with_snakes(allowed, size);
    let of_another_size = &[easy::short_game(allowed, size / 2 + 6)];
    let mut holding = Vec::new();
    let mut endless = 0;
    for &layout in layouts
        .iter()
        .filter(|layout| layout.has_size || size == easy::USUAL)
    {
        whole.way_in = WayIn::Stdin(layout);
        let mut outputs = match easy::outputs(whole, &boards).await? {
            Outputs::OfEach(outputs) => outputs,
            Outputs::Stopped(run) => {
                endless += usize::from(run.ending == Ending::Timeout);
                failures.push(run);
                if endless == MAX_ENDLESS {
                    break;
                }
                continue;
            }
        };
        let (_, Some((fit, adapter))) = adapter_for(&outputs, &boards, &solvers(whole), false)
        else {
            failures.push(Run::new(
                Ending::Success,
                outputs.pop().unwrap_or_default(),
                "",
            ));
            continue;
        };
        whole.reader = Reader::Adapter(adapter.clone().into());
        // A program that asks for no size may take ours for a count, and be right by chance.
        let other = whole.quick_trial(of_another_size, whole.task.timeout);
        let misses_the_size = layout.has_size && other.await?.verdict.is_some();
        holding.push(((fit, misses_the_size), layout, adapter));
        if fit == Fit::Shortest && !misses_the_size {
            break;
        }
    }
    let Some((_, layout, adapter)) = holding.into_iter().min_by_key(|&(rank, ..)| rank) else {
        return Ok(false);
    };
    whole.way_in = WayIn::Stdin(layout);
    whole.reader = Reader::Adapter(adapter.into());
    if !layout.has_size && whole.task.only.is_none() {
        let one_size = Constraints {
            size: Size::Squares(size),
            ..allowed.clone()
        };
        whole.own_boards = Some((Boards::new(one_size, whole.task.seed), whole.task.count()));
    }
    Ok(true)
}

/// Whether a whole program that gave no game here gives none on an easy board of that size either,
/// as when it asks for another.
pub async fn refuses_the_size(whole: &Program<'_>, failed: &Trial) -> Result<bool> {
    let asks_for_it = whole.judge.wants_rolls && matches!(whole.way_in, WayIn::Stdin(_));
    let gives_no_game = |trial: &Trial| trial.answers[0].numbers().is_empty();
    if !asks_for_it || whole.task.only.is_some() || !gives_no_game(failed) {
        return Ok(false);
    }
    let board = [easy::short_game(
        &whole.judge.constraints,
        failed.cases[0].squares(),
    )];
    Ok(gives_no_game(
        &whole.trial(&board, whole.task.timeout).await?,
    ))
}
