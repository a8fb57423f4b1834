//! Finds the layout in which a whole program reads its board.

use super::calibration::Fit;
use super::layout::Layout;
use super::{adapter_for, easy, solvers};
use crate::check::answer::Reader;
use crate::check::boards::Boards;
use crate::check::constraints::{Constraints, Size};
use crate::check::program::{Program, WayIn};
use crate::check::refusal::Result;
use crate::check::run::{Ending, Run};

/// After so many runs that never ended, no other layout is tried.
const MAX_ENDLESS: usize = 2;

/// Gives a program one of the layouts, and its reader. If none holds, gives the run in which it
/// got farthest, if it had any.
pub async fn calibrate(
    whole: &mut Program<'_>,
    layouts: &[Layout],
) -> Result<std::result::Result<(), Option<Run>>> {
    let mut failures = Vec::new();
    for size in easy::SIZES {
        if calibrate_on(whole, layouts, size, &mut failures).await? {
            return Ok(Ok(()));
        }
    }
    // Of runs that got equally far, `max_by_key` gives the last.
    let runs = failures.into_iter().rev();
    Ok(Err(
        runs.max_by_key(|run| (run.succeeded(), run.output.len()))
    ))
}

async fn calibrate_on(
    whole: &mut Program<'_>,
    layouts: &[Layout],
    size: u32,
    failures: &mut Vec<Run>,
) -> Result<bool> {
    let allowed = &whole.judge.constraints;
    let mut boards = easy::boards(allowed, size);
    // A layout that leaves the snakes unread must fit less well than the program's own.
    boards.extend(easy::with_a_snake_in_the_way(allowed, size));
    let of_another_size = &easy::boards(allowed, size / 2 + 6)[2..3];
    let mut holding = Vec::new();
    let mut endless = 0;
    for &layout in layouts
        .iter()
        .filter(|layout| layout.has_size || size == easy::USUAL)
    {
        whole.way_in = WayIn::Stdin(layout);
        let mut outputs = match easy::outputs(whole, &boards).await? {
            Ok(outputs) => outputs,
            Err(run) => {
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
            failures.push(Run::new(Ending::Success, outputs.swap_remove(2), ""));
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
