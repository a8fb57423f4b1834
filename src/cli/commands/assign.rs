//! `ladders assign`

use std::io::Write;
use std::path::{Path, PathBuf};

use ladders::Board;
use ladders::draw::Picture;
use ladders::format::{self, Format};
use ladders_text::sheet;
use ladders_text::words::{Joined, counted, printable};
use rayon::prelude::*;

use crate::assign::worksheet::Worksheet;
use crate::assign::{boards, problem, starters};
use crate::cli::args::new_seed;
use crate::cli::new_folder::NewFolder;
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::Out;
use crate::cli::picture::Paper;
use crate::cli::progress::during;
use crate::cli::render::{self, Renderer};
use crate::cli::{messages, programs};

const MAX_PUPILS: u32 = 1000;

#[derive(clap::Args)]
#[command(after_help = "Try: ladders assign homework --pupils 30")]
#[command(group = clap::ArgGroup::new("class").required(true))]
pub struct Args {
    /// A new or empty folder to write in
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// How many there are; each sheet has a line for the name
    #[arg(long, group = "class", value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_PUPILS.into()))]
    pupils: Option<u32>,
    /// Or a file with a name on each line, or a sheet from Moodle or Canvas
    #[arg(long, group = "class", value_name = "FILE")]
    names: Option<PathBuf>,
    /// The size of each board, from 25 to 400
    #[arg(long, value_name = "N", default_value_t = 36, value_parser = clap::value_parser!(u32).range(25..=400))]
    squares: u32,
    /// The same seed gives the same files [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The size of the worksheets
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: Paper,
}

struct Pupil {
    number: usize,
    name: Option<String>,
    board: Board,
    /// The board's, in the folder.
    path: String,
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let folder = NewFolder::open(&args.folder)?;
    let names: Vec<Option<String>> = match &args.names {
        Some(path) => read_names(path)?.into_iter().map(Some).collect(),
        None => vec![None; args.pupils.unwrap_or(0) as usize],
    };
    let count = names.len();
    let seed = args.seed.unwrap_or_else(|| new_seed("these files"));
    let blank = Board::builder(args.squares)
        .build()
        .expect("the size is allowed");
    let boards = during("looking for boards", || {
        boards::for_a_class(&blank, count, seed)
    });
    if boards.len() < count {
        messages::plain(&format!(
            "too few boards: {count} are needed, and {} of {} squares could be found that are tidy, equally long, and too hard for taking the farthest move. Nothing was written; raise --squares.",
            boards.len(),
            args.squares
        ));
        return Ok(Answer::No);
    }
    let pupil = |(number, (name, board)): (usize, (Option<String>, Board))| {
        let digits = count.to_string().len();
        let words = for_a_file(name.as_deref().unwrap_or(""));
        Pupil {
            number,
            name,
            board,
            path: format!("boards/{number:0digits$}{words}.toml"),
        }
    };
    let pupils: Vec<Pupil> = (1..)
        .zip(names.into_iter().zip(boards))
        .map(pupil)
        .collect();

    let renderer = Renderer::default();
    let pdf = during("drawing the worksheets", || {
        worksheets(&renderer, &pupils, args.paper)
    })?;
    renderer.warn_of_missing("write the name in by hand");
    let mut files = vec![
        ("worksheets.pdf".into(), pdf),
        ("key.csv".into(), key(&pupils)),
    ];
    let texts = pupils
        .iter()
        .map(|pupil| (pupil.path.clone(), board_file(pupil)));
    files.extend(
        texts
            .chain(starters())
            .map(|(path, text)| (path, text.into_bytes())),
    );
    files.extend(problem::files(seed));
    folder.write(&files)?;

    writeln!(
        out,
        "{}: {}, each of {} squares and {}\nHand out worksheets.pdf or starters. Keep the rest, which gives answers away.",
        printable(&args.folder.display().to_string()),
        counted(count, "board"),
        args.squares,
        counted(pupils[0].board.min_rolls().unwrap_or(0), "roll"),
    )?;
    Ok(Answer::Yes)
}

fn read_names(path: &Path) -> Outcome<Vec<String>> {
    let names: Vec<String> = programs::sheet(path)?.names().map(Into::into).collect();
    if names.len() > MAX_PUPILS as usize {
        let cause = format!(
            "{} is past the limit of {MAX_PUPILS} pupils",
            path.display()
        );
        return Err(Failure::new(cause, "split the list"));
    }
    Ok(names)
}

/// The words of a name, for the name of a file.
fn for_a_file(name: &str) -> String {
    let name = name.chars().take(40).collect::<String>().to_lowercase();
    let words = name
        .split(|c: char| c.is_whitespace() || c.is_ascii_punctuation())
        .filter(|word| !word.is_empty());
    words.flat_map(|word| ["-", word]).collect()
}

fn worksheets(renderer: &Renderer, pupils: &[Pupil], paper: Paper) -> Outcome<Vec<u8>> {
    // Boards of one size make pictures of one size.
    let size = renderer.size(&Picture::new(&pupils[0].board)?.svg())?;
    let page = |Pupil {
                    number,
                    name,
                    board,
                    ..
                }: &Pupil| {
        let picture = (&*Picture::new(board)?.svg(), size);
        renderer.page(
            &Worksheet {
                number: *number,
                name: name.as_deref(),
                picture,
                paper: paper.size(),
            }
            .svg(),
        )
    };
    render::pdf(pupils.par_iter().map(page).collect::<Outcome<_>>()?)
}

fn key(pupils: &[Pupil]) -> Vec<u8> {
    let row = |Pupil {
                   number,
                   name,
                   board,
                   path,
               }: &Pupil| {
        let game = board
            .solve()
            .expect("a board that is made to order can be finished");
        let games = board.count_shortest_games().expect("the board is small");
        let count = game.rolls().len().to_string();
        let rolls = Joined(game.rolls(), " ").to_string();
        [
            number.to_string(),
            name.clone().unwrap_or_default(),
            path.clone(),
            count,
            rolls,
            games.to_string(),
        ]
    };
    let headings = [
        "sheet",
        "name",
        "board",
        "min_rolls",
        "rolls",
        "shortest_games",
    ];
    sheet::headed(headings, pupils.iter().map(row))
}

fn board_file(
    Pupil {
        number,
        name,
        board,
        ..
    }: &Pupil,
) -> String {
    let named = board
        .to_builder()
        .name(name.clone().unwrap_or(format!("Sheet {number}")))
        .build();
    format::write(&[named.expect("any name is allowed")], Format::Toml)
        .expect("the native file holds any board")
}
