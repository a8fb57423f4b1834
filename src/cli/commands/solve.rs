//! `ladders solve`

use std::io::Write;
use std::path::PathBuf;

use ladders::{Board, Count, Game, Trace, Unfinishable};
use ladders_text::words::{Joined, counted};
use serde::Serialize;

use crate::cli::args::{BOARD_HELP, BoardFlags};
use crate::cli::batch::{self, Label};
use crate::cli::messages;
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Out;
use crate::cli::progress::during;

#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Args {
    #[arg(value_name = "BOARD", help = BOARD_HELP)]
    boards: Vec<PathBuf>,
    /// Print the least number of rolls alone, or -1
    #[arg(long, conflicts_with_all = ["count", "all", "explain"])]
    brief: bool,
    /// Also count the shortest games
    #[arg(long)]
    count: bool,
    /// List every shortest game, one a line
    #[arg(long)]
    all: bool,
    /// With --all, stop after this many games
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<usize>,
    /// Show the search layer by layer, and why no game is shorter
    #[arg(long, conflicts_with = "all")]
    explain: bool,
    /// Print JSON, one object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: BoardFlags,
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    batch::answer_each(&args.boards, &args.flags, |board, label| {
        if args.brief {
            brief(args, board, label, out)
        } else {
            answer(args, board, label, out)
        }
    })
}

fn brief(args: &Args, board: &Board, label: &Label<'_>, out: &mut Out) -> Outcome {
    let least = during("searching", || board.min_rolls());
    let why = if least.is_some() {
        None
    } else {
        during("searching", || board.why_unfinishable())
    };
    if args.json {
        let reason = why.as_ref().map(ToString::to_string);
        label.write_json(
            out,
            &Json {
                min_rolls: least,
                reason,
                ..Json::default()
            },
        )?;
    } else {
        writeln!(out, "{}", least.map_or(-1, i64::from))?;
        if let Some(why) = why {
            messages::note(&format!("the board cannot be finished: {why}"));
        }
    }
    Ok(least.is_some().into())
}

fn answer(args: &Args, board: &Board, label: &Label<'_>, out: &mut Out) -> Outcome {
    // What can be refused comes first, so that no half answer is printed.
    let trace = args.explain.then(|| board.trace()).transpose()?;
    let count = args
        .count
        .then(|| {
            during("counting the shortest games", || {
                board.count_shortest_games()
            })
        })
        .transpose()?;
    let all = args
        .all
        .then(|| during("finding the shortest games", || board.shortest_games()))
        .transpose()?;
    let all = all.map(|games| games.take(args.limit.unwrap_or(usize::MAX)));
    let solved = during("searching", || board.solve());

    if !args.json {
        label.write_heading(out)?;
    }
    match (&solved, all) {
        (Ok(_), Some(games)) => {
            for game in games {
                if args.json {
                    label.write_json(out, &Json::new(Ok(&game), count.as_ref(), None))?;
                } else {
                    writeln!(out, "{}", Joined(game.rolls(), " "))?;
                }
            }
        }
        _ if args.json => {
            label.write_json(
                out,
                &Json::new(solved.as_ref(), count.as_ref(), trace.as_ref()),
            )?;
        }
        (Ok(game), None) => {
            write!(out, "{game}\n{game:#}")?;
        }
        (Err(why), _) => writeln!(out, "cannot be finished: {why}")?,
    }
    if let Some(count) = count
        && !args.json
    {
        writeln!(out, "{}", counted(count, "shortest game"))?;
    }
    if let Some(trace) = trace
        && !args.json
    {
        writeln!(out, "\n{trace}")?;
    }
    Ok(Answer::from(solved.is_ok()))
}

#[derive(Default, Serialize)]
struct Json<'a> {
    min_rolls: Option<u32>,
    #[serde(flatten)]
    game: Option<GameOrNulls<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest_games: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layers: Option<Vec<Vec<u32>>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum GameOrNulls<'a> {
    Game(&'a Game),
    Nulls { rolls: (), moves: () },
}

impl<'a> Json<'a> {
    fn new(
        solved: Result<&'a Game, &Unfinishable>,
        count: Option<&Count>,
        trace: Option<&Trace>,
    ) -> Self {
        Self {
            min_rolls: solved.ok().map(|game| game.rolls().len() as u32),
            game: Some(solved.map_or(
                GameOrNulls::Nulls {
                    rolls: (),
                    moves: (),
                },
                GameOrNulls::Game,
            )),
            reason: solved.err().map(ToString::to_string),
            shortest_games: count.map(ToString::to_string),
            layers: trace.map(Trace::layers),
        }
    }
}
