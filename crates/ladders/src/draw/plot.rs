//! How long games take, as bars in text or in an SVG.

use ladders_text::words::percent;

use super::frame::title;
use super::svg::{self, BLUE, INK, VERMILION, put};
use crate::geometry::Point;
use crate::{Board, Distribution, Odds};

/// A chart of how many rolls a board's games take.
///
/// ```
/// use ladders::{Board, draw::Plot};
///
/// let board = Board::classic();
/// let odds = board.odds()?;
/// let plot = Plot::new(&board, &odds).unwrap();
/// assert!(plot.svg().contains("mean 39.2"));
/// assert!(plot.text().contains("20-29   23.9% ████"));
/// # Ok::<(), ladders::LimitError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plot<'a> {
    title: &'a str,
    rules: String,
    mean: Option<f64>,
    coarse: Bars,
    fine: Bars,
}

impl<'a> Plot<'a> {
    /// Charts the `odds` of `board`. `None` if they have no distribution, or no game finishes.
    #[must_use]
    pub fn new(board: &'a Board, odds: &Odds) -> Option<Self> {
        let rolls = odds.distribution.as_ref()?;
        Some(Self {
            title: title(board),
            rules: board.rules().to_string().replace('\n', " "),
            mean: odds.mean,
            coarse: Bars::new(rolls, 20)?,
            fine: Bars::new(rolls, 200)?,
        })
    }

    /// The chart as lines of text, with about 20 bars at most.
    #[must_use]
    pub fn text(&self) -> String {
        histogram(&self.coarse)
    }

    /// The chart as an SVG file.
    #[must_use]
    pub fn svg(&self) -> String {
        picture(&self.fine, self.mean, self.title, &self.rules)
    }
}

/// Bars of equal width, from the first to the 99.9th percentile of the games that finish.
#[derive(Clone, Debug)]
struct Bars {
    first: usize,
    width: usize,
    chances: Vec<f64>,
    peak: f64,
}

impl Bars {
    fn new(rolls: &Distribution, most: usize) -> Option<Self> {
        let finished: f64 = rolls.chances().iter().sum();
        let first = rolls.quantile(finished * 1e-6)? as usize;
        let last = rolls.quantile(finished * 0.999)? as usize;
        let width = round_step((last - first + 1).div_ceil(most));
        let first = first - first % width;
        let bins = rolls.chances()[first..]
            .chunks(width)
            .take((last - first) / width + 1);
        let chances: Vec<f64> = bins.map(|bin| bin.iter().sum()).collect();
        Some(Self {
            first,
            width,
            peak: chances.iter().copied().fold(0.0, f64::max),
            chances,
        })
    }
}

/// The first of 1, 2, 5, 10, 20… that is at least `least`.
fn round_step(least: usize) -> usize {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    steps.find(|&step| step >= least).unwrap_or(least)
}

fn histogram(bars: &Bars) -> String {
    let mut text = format!("{:>11}  {:>6}\n", "rolls", "chance");
    for (low, chance) in (bars.first..).step_by(bars.width).zip(&bars.chances) {
        let label = if bars.width == 1 {
            low.to_string()
        } else {
            format!("{low}-{}", low + bars.width - 1)
        };
        let length = (1..=40)
            .take_while(|&block| f64::from(block) - 0.5 < 40.0 * chance / bars.peak)
            .count();
        put!(
            text,
            "{}",
            format!(
                "{label:>11}  {:5.1}% {}",
                100.0 * chance,
                "█".repeat(length)
            )
            .trim_end()
        );
    }
    text
}

fn picture(bars: &Bars, mean: Option<f64>, title: &str, rules: &str) -> String {
    const ORIGIN: Point = Point(100.0, 440.0);
    const SIZE: Point = Point(760.0, 340.0);
    let mut svg = String::new();
    let span = bars.width * bars.chances.len();
    let x = |rolls: f64| ORIGIN.0 + SIZE.0 * (rolls - bars.first as f64 + 0.5) / span as f64;
    let y = |chance: f64| ORIGIN.1 - SIZE.1 * chance / bars.peak;
    let label = |svg: &mut String, at: Point, anchor: &str, text: &str| {
        svg::text(svg, at, 15.0, anchor, text);
    };

    svg::text(
        &mut svg,
        Point(450.0, 38.0),
        24.0,
        "middle",
        &svg::wrap(title, 36.0, 1).concat(),
    );
    let mut levels = std::iter::successors(Some(1.0), |level| Some(level / 10.0))
        .flat_map(|level| [level, level / 2.0, level / 5.0]);
    let level = levels
        .find(|level| 2.5 * level <= bars.peak)
        .unwrap_or(bars.peak);
    for chance in (0..)
        .map(|line| f64::from(line) * level)
        .take_while(|&chance| chance <= bars.peak)
    {
        put!(
            svg,
            r##"<path d="M{}h{}" stroke="#d5d8de"/>"##,
            Point(ORIGIN.0, y(chance)),
            SIZE.0
        );
        label(
            &mut svg,
            Point(ORIGIN.0 - 8.0, y(chance) + 5.0),
            "end",
            &percent(chance),
        );
    }
    let thickness = SIZE.0 / bars.chances.len() as f64;
    for (index, &chance) in bars.chances.iter().enumerate() {
        let left = ORIGIN.0 + thickness * (index as f64 + 0.1);
        let top = y(chance);
        let width = thickness * 0.8;
        let height = ORIGIN.1 - top;
        put!(
            svg,
            r#"<rect class="bar" x="{left:.1}" y="{top:.1}" width="{width:.2}" height="{height:.1}" fill="{BLUE}"/>"#
        );
    }
    let step = round_step(span.div_ceil(8));
    for tick in (bars.first.next_multiple_of(step)..bars.first + span).step_by(step) {
        put!(
            svg,
            r#"<path d="M{}v6" stroke="{INK}"/>"#,
            Point(x(tick as f64), ORIGIN.1)
        );
        label(
            &mut svg,
            Point(x(tick as f64), ORIGIN.1 + 24.0),
            "middle",
            &tick.to_string(),
        );
    }
    if let Some(mean) = mean.filter(|&mean| x(mean) < ORIGIN.0 + SIZE.0) {
        put!(
            svg,
            r#"<path d="M{}V88" stroke="{VERMILION}" stroke-width="3"/>"#,
            Point(x(mean), ORIGIN.1)
        );
        label(
            &mut svg,
            Point(x(mean), 80.0),
            "middle",
            &format!("mean {mean:.1}"),
        );
    }
    let each = if bars.width == 1 {
        String::new()
    } else {
        format!(", {} to a bar", bars.width)
    };
    label(
        &mut svg,
        Point(480.0, 495.0),
        "middle",
        &format!("rolls to finish{each}"),
    );
    put!(svg, r#"<g transform="translate(22,270) rotate(-90)">"#);
    label(&mut svg, Point(0.0, 0.0), "middle", "chance");
    put!(svg, "</g>");
    let mut bottom = 515.0;
    for line in svg::wrap(rules, 58.0, 8) {
        label(&mut svg, Point(450.0, bottom + 10.0), "middle", &line);
        bottom += 22.0;
    }
    svg::document(Point(900.0, bottom), title, &svg)
}
