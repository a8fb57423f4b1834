//! Judges a program that has its board written in, by copies that have other boards.

use super::calibration::{Fit, Hypothesis, Samples};
use super::easy::Outputs;
use super::template::Template;
use super::{easy, solvers};
use crate::Board;
use crate::check::answer::Reader;
use crate::check::boards::Boards;
use crate::check::constraints::{self, Constraints, Ends};
use crate::check::examine::examine;
use crate::check::finding::Finding;
use crate::check::mistakes::untested::untested;
use crate::check::mistakes::{self, Solver};
use crate::check::program::Program;
use crate::check::refusal::{Kind, Refusal, Result};
use crate::check::run::Run;

/// What a program calls its first square and its last.
#[derive(Clone, Copy)]
struct Numbering {
    first: u32,
    last: u32,
    /// False if it was right on the easy boards under another numbering too.
    is_sure: bool,
    /// Whether it goes from 0 to a number that it states, which may be its number of squares.
    may_start_off_the_board: bool,
}

/// The finding under the first template that leads to one. If none does, the doubt that came
/// of the first that gave games, or else of the very first.
pub async fn judge<'a>(whole: &Program<'a>, templates: Vec<Template<'a>>) -> Result<Finding> {
    let mut early = None;
    let mut late = None;
    for template in templates {
        let numbering = match numbering(whole, &template).await {
            Ok(numbering) => numbering,
            Err(doubt) if doubt.kind == Kind::Doubt => {
                early.get_or_insert(doubt);
                continue;
            }
            Err(other) => return Err(other),
        };
        let Numbering { first, last, .. } = numbering;
        // By its runs alone, that is a smaller board.
        if first == 1
            && template.states(last + 1)
            && is_usual_size(last + 1)
            && !is_usual_size(last)
        {
            let cause = format!(
                "ends its game on square {last}, though its source has {}",
                last + 1
            );
            return Err(whole
                .doubt(cause)
                .with_help("finish exactly on the last square"));
        }
        // On a small board, some mistakes cannot show.
        let usual_last = easy::USUAL - 1 + first;
        let grown = (last < usual_last).then_some(usual_last);
        let mut last_doubt = None;
        for new_last in grown.into_iter().chain([last]) {
            let mut template = template.clone();
            template.first_square = first;
            template.resize = (new_last != last).then_some((last, new_last));
            match judge_by(whole, template, numbering, new_last + 1 - first).await {
                Err(doubt) if doubt.kind == Kind::Doubt => last_doubt = Some(doubt),
                // Any other mistake is one under either view of its first square.
                Ok(Finding { failure: None, .. }) if numbering.may_start_off_the_board => {
                    return Err(whole.doubt(format!(
                        "is right only if the player starts off the board, on 0, to reach {last}; the exercise starts on square 1"
                    )));
                }
                finding => return finding,
            }
        }
        late = late.or(last_doubt);
    }
    Err(late.or(early).expect("there is a template"))
}

fn is_usual_size(squares: u32) -> bool {
    squares.is_multiple_of(10) || squares.isqrt().pow(2) == squares
}

/// Tries jumps that fit on any board that the program may have, and sees on which it plays.
async fn numbering<'a>(whole: &Program<'a>, template: &Template<'a>) -> Result<Numbering> {
    let lasts = template.last_squares();
    let room = lasts.first().expect("a template has a size") - 1;
    let probes = easy::boards(&Constraints::of_copies(room, template.capacity()), room);
    let copies = whole.copies(template.clone()).await;
    let outputs = outputs(&copies, &probes).await?;
    let samples = Samples::new(outputs.iter().map(String::as_str), false);
    let solvers = solvers(whole);
    let mut ranked = Vec::new();
    for first in [1, 0] {
        for &last in &lasts {
            let renumbered = |probe: &Board| {
                let jumps = constraints::pairs(probe).into_iter();
                let jumps = jumps.map(|(from, to)| (from + 1 - first, to + 1 - first));
                let board = Board::builder(last + 1 - first).jumps(jumps).build();
                board.expect("the jumps fit on the smallest board")
            };
            let hypothesis = Hypothesis {
                boards: &probes.iter().map(renumbered).collect::<Vec<_>>(),
                first_square: first,
                solvers: &solvers,
            };
            if let Some((fit, adapter)) = samples.adapter(&hypothesis) {
                let is_unstated = !template.states(last + 1 - first);
                ranked.push(((fit, adapter.form()), is_unstated, first, last));
            }
        }
    }
    ranked.sort_by_key(|&(merit, is_unstated, ..)| (merit, is_unstated));
    let Some(&(merit, _, first, last)) = ranked.first() else {
        return Err(no_game(whole, &outputs));
    };
    let is_sure = merit.0 != Fit::Shortest || ranked.get(1).is_none_or(|&(next, ..)| next != merit);
    Ok(Numbering {
        first,
        last,
        is_sure,
        may_start_off_the_board: first == 0 && template.states(last),
    })
}

async fn judge_by<'a>(
    whole: &Program<'a>,
    template: Template<'a>,
    numbering: Numbering,
    squares: u32,
) -> Result<Finding> {
    let mut allowed = Constraints::of_copies(squares, template.capacity());
    if numbering.may_start_off_the_board {
        // No snake may then end on its first square.
        allowed.ends = Ends::ApartAndInside;
    }
    let boards = easy::with_snakes(&allowed, squares);
    let mut copies = whole.copies(template.clone()).await;
    let outputs = outputs(&copies, &boards).await?;
    let mut solvers = solvers(whole);
    // A limit on the rolls may suit the program's own size.
    solvers.retain(|solver| template.resize.is_none() || !matches!(solver, Solver::Capped(_)));
    let hypothesis = Hypothesis {
        boards: &boards,
        first_square: numbering.first,
        solvers: &solvers,
    };
    let samples = Samples::new(outputs.iter().map(String::as_str), false);
    let Some((_, adapter)) = samples.adapter(&hypothesis) else {
        return Err(no_game(whole, &outputs));
    };
    copies.reader = Reader::Adapter(adapter.into());
    if let Some(board) = easy::with_a_snake_in_the_way(&allowed, squares)
        && depends_on_order(&copies, board).await?
    {
        return Err(whole.doubt("does not heed all the jumps that are written into it"));
    }
    let mut hard = Boards::new(allowed, whole.task.seed);
    let usual = if copies.compiles_each_copy() { 12 } else { 60 };
    // A short game shows a slip of the form best.
    let short_game = easy::short_game(&hard.allowed, squares);
    let count = hard.narrow(whole.task.count.unwrap_or(usual), short_game);
    copies.own_boards = Some((hard, count));
    let mut finding = examine(&mut copies).await?;

    match &finding.failure {
        None => {
            let tried: Vec<Board> = (0..finding.boards_tried)
                .map(|index| copies.boards().0.get(index))
                .collect();
            finding.untested = untested(whole.judge, &tried);
            let mut basic = finding.untested.clone();
            basic.retain(|name| mistakes::BASIC.contains(name));
            if !basic.is_empty() {
                let [ladders, snakes] = template.capacity();
                let doubt = whole.doubt(
                    "is right on every copy, but these boards are too simple to judge it by",
                );
                return Err(doubt.with_details(format!(
                    "Its copies have {squares} squares, and no more than {ladders} up and {snakes} down.\n\
                     They cannot show these mistakes: {}.",
                    basic.join(", ")
                )));
            }
        }
        // Only a name shows that the program means the same board as we do.
        Some(failure) if failure.name().is_none() => {
            if let Some([from, to]) = template.pair_left_in(numbering.last) {
                return Err(whole.doubt(format!(
                    "is wrong on a copy, but {from} and {to} in its source may be a jump that we left in"
                )));
            }
            if !numbering.is_sure || template.capacity().contains(&0) {
                let cause =
                    "is wrong on a copy, but we cannot be sure of its last square and its snakes";
                return Err(whole.doubt(cause).with_output(&failure.trial.run.output));
            }
        }
        Some(_) => {}
    }
    Ok(finding)
}

/// Whether it plays otherwise with the jumps last first, as it would if it heeds only so many.
async fn depends_on_order(copies: &Program<'_>, board: Board) -> Result<bool> {
    let board = [board];
    let timeout = copies.task.timeout;
    let in_order = copies.rough_trial(&board, timeout).await?;
    let reversed = copies
        .with_jumps_reversed()
        .rough_trial(&board, timeout)
        .await?;
    Ok(in_order.number() != reversed.number())
}

async fn outputs(copies: &Program<'_>, boards: &[Board]) -> Result<Vec<String>> {
    match easy::outputs(copies, boards).await? {
        Outputs::OfEach(outputs) => Ok(outputs),
        Outputs::Stopped(run) => Err(stopped(copies, &run)),
    }
}

/// For a run of a copy that gave no answer of its own.
pub fn stopped(program: &Program<'_>, run: &Run) -> Refusal {
    if run.succeeded() && run.output.trim().is_empty() {
        program.doubt("prints nothing").with_help("print the rolls")
    } else if run.succeeded() {
        let cause = "prints the same whatever jumps are written into it";
        program.doubt(cause).with_output(&run.output)
    } else {
        program.stopped(run, "when other jumps are written into it")
    }
}

fn no_game(program: &Program<'_>, outputs: &[String]) -> Refusal {
    let cause = "prints nothing that is a game on each of the easy boards that are written into it";
    program
        .doubt(cause)
        .with_output(outputs.last().map_or("", String::as_str))
}
