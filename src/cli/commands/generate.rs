//! `ladders generate`

use std::ops::RangeInclusive;

use ladders::Board;
use ladders::format::Setting;
use ladders::generate::{GenerateError, Order};
use ladders_text::words::{counted, figure};

use crate::cli::args::{RuleFlags, TableFlags, new_seed, square};
use crate::cli::input::{Advice, Source};
use crate::cli::messages;
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::Out;
use crate::cli::progress::during;
use crate::cli::target::TargetFlags;

const FEWER: &str = "lower --ladder-count or --snake-count, raise --squares, or change --columns";

#[derive(clap::Args)]
#[command(mut_arg("players", |flag| flag.requires("minutes")))]
#[command(mut_arg("pace", |flag| flag.requires("minutes")))]
#[command(after_help = "Try: ladders generate --tidy | ladders draw -o board.pdf")]
pub struct Args {
    /// Keep the jumps apart and upright, for a board to play on
    #[arg(long)]
    tidy: bool,
    /// The number of squares
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = square)]
    squares: u32,
    /// The number of squares in a row [default: the nearest to a square]
    #[arg(long, value_name = "N", value_parser = square)]
    columns: Option<u32>,
    /// [default: 9 for each 100 squares, up to 90]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100_000))]
    ladder_count: Option<u32>,
    /// [default: 10 for each 100 squares, up to 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100_000))]
    snake_count: Option<u32>,
    /// The least number of rolls must be exactly this
    #[arg(long, value_name = "N")]
    min_rolls: Option<u32>,
    /// The mean number of rolls must be in this range, ends included
    #[arg(long, value_name = "LOW..HIGH", value_parser = range)]
    mean: Option<RangeInclusive<f64>>,
    /// The whole table's game must take so many minutes on average
    #[arg(long, value_name = "LOW..HIGH", value_parser = range)]
    minutes: Option<RangeInclusive<f64>>,
    #[command(flatten)]
    table: TableFlags,
    /// The same seed gives the same board [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    target: TargetFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

fn range(text: &str) -> Result<RangeInclusive<f64>, &'static str> {
    if let Some((low, high)) = text.split_once("..")
        && let Ok(low) = low.trim().parse::<f64>()
        && let Ok(high) = high.trim_start_matches('=').trim().parse::<f64>()
        && (0.0..=high).contains(&low)
        && high.is_finite()
    {
        return Ok(low..=high);
    }
    Err("write the lower end, two points and the higher end, such as 30..35")
}

impl Args {
    fn order(&self, blank: &Board) -> Order {
        let mut order = Order::new(blank).tidy(self.tidy);
        if let Some(count) = self.ladder_count {
            order = order.ladders(count);
        }
        if let Some(count) = self.snake_count {
            order = order.snakes(count);
        }
        if let Some(rolls) = self.min_rolls {
            order = order.min_rolls(rolls);
        }
        if let Some(rolls) = &self.mean {
            order = order.mean(rolls.clone());
        }
        if let Some(minutes) = &self.minutes {
            let TableFlags { players, pace } = self.table;
            order = order.minutes(minutes.clone(), players.into(), pace.as_secs_f64());
        }
        order
    }
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let mut settings = args.rules.settings();
    settings.push(Setting::Squares(args.squares));
    settings.extend(args.columns.map(Setting::Columns));
    let mut blank = None;
    Source::Flags.read(&settings, Advice::DEFAULT, |case| {
        blank = Some(case.board);
        Ok(())
    })?;
    let blank = blank.ok_or(Failure::Reported)?;
    let mut target = args.target.open()?;
    // A format that cannot hold the size or the rules is refused before the work.
    target.check(&blank)?;

    let order = args.order(&blank);
    let seed = args.seed.unwrap_or_else(|| new_seed("this board"));
    match during("looking for a board that meets the targets", || {
        order.generate(seed)
    }) {
        Ok(board) => return target.push(&board).and_then(|()| target.finish(out)),
        Err(GenerateError::Missed { nearest, .. }) => report_nearest(&nearest, args),
        Err(error @ GenerateError::Stuck) => {
            messages::plain(&format!("{error}; try fewer snakes, or other rules"));
        }
        Err(error @ GenerateError::NotTidy) => messages::plain(&format!("{error}; {FEWER}")),
        Err(GenerateError::Limit(error)) => return Err(error.into()),
        Err(error) => {
            return Err(Failure::new(error.to_string(), FEWER));
        }
    }
    Ok(Answer::No)
}

fn report_nearest(board: &Board, args: &Args) {
    let least = counted(board.min_rolls().unwrap_or(0), "roll");
    let mean = board
        .mean_rolls()
        .ok()
        .flatten()
        .map_or(String::new(), |mean| {
            format!(", and a mean of {}", figure(mean))
        });
    let table = args
        .minutes
        .as_ref()
        .and_then(|_| board.odds().ok()?.table(args.table.players.into()));
    let minutes = table.map_or(String::new(), |table| {
        format!(
            "; it takes {:.1} minutes",
            table.minutes(args.table.pace.as_secs_f64())
        )
    });
    messages::plain(&format!(
        "no board was found that meets the targets. The nearest has a shortest game of {least}{mean}{minutes}:"
    ));
    if let Ok(json) =
        ladders::format::write(std::slice::from_ref(board), ladders::format::Format::Json)
    {
        messages::plain(json.trim_end());
    }
    messages::plain("Widen the targets, change the numbers of jumps, or try another seed.");
}
