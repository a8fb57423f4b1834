//! One pupil's page, as SVG: the task, the board, and room for the answer.

use ladders_text::lettering::{text, width, wrap};

const MARGIN: f64 = 44.0;
const TEXT: f64 = 10.0;
const LEADING: f64 = 14.0;
/// The space between the lines that are written on.
const RULING: f64 = 23.0;
const LAYERS: u32 = 6;

const TASK: &str = "Start on square 1. You may choose every roll of the die, from 1 to 6. If you land on the foot of a \
    ladder or the head of a snake, you must go to its other end. What is the least number of rolls that \
    takes you to the last square exactly, and which rolls are they?\n\
    Going as far as you can each time will not do. Work outwards: list the squares where you can be after \
    one roll, then the new ones after two, and so on until you find the last. There is more room on the back.";

pub struct Worksheet<'a> {
    pub number: usize,
    /// With none, there is a line to write it on.
    pub name: Option<&'a str>,
    /// The board as SVG, and its size.
    pub picture: (&'a str, (f64, f64)),
    /// In points.
    pub paper: (f64, f64),
}

impl Worksheet<'_> {
    pub fn svg(&self) -> String {
        let right = self.paper.0 - MARGIN;
        let mut y = MARGIN + 16.0;
        let mut parts = vec![
            text(
                MARGIN,
                y,
                19.0,
                "start",
                "Snakes and Ladders: the fewest rolls",
            ),
            text(right, y, 11.0, "end", &format!("Sheet {}", self.number)),
        ];
        y += 28.0;
        parts.push(match self.name {
            Some(name) => text(
                MARGIN,
                y,
                f64::min(15.0, (right - MARGIN) / width(name)),
                "start",
                name,
            ),
            None => blank("Name", y, right),
        });
        y += 8.0;
        for line in wrap(TASK, (right - MARGIN) / TEXT / 0.93, 20) {
            y += LEADING;
            parts.push(text(MARGIN, y, TEXT, "start", &line));
        }

        let mut labels = vec!["After 1 roll".into()];
        labels.extend((2..=LAYERS).map(|rolls| format!("New after {rolls}")));
        labels.extend([
            "The least number of rolls".into(),
            "The rolls, in order".into(),
        ]);
        let top_of_answer = self.paper.1 - MARGIN - RULING * labels.len() as f64;
        parts.push(self.board(y, top_of_answer));
        let ys = (1..).map(|line| top_of_answer + RULING * f64::from(line));
        parts.extend(
            labels
                .iter()
                .zip(ys)
                .map(|(label, y)| blank(label, y, right)),
        );

        let (width, height) = self.paper;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" fill=\"#1f2430\">{}</svg>",
            parts.concat()
        )
    }

    /// As large as it fits between two heights.
    fn board(&self, top: f64, bottom: f64) -> String {
        let (svg, (width, height)) = self.picture;
        let room = bottom - top - 6.0;
        let top = top + 6.0;
        let scale = f64::min((self.paper.0 - 2.0 * MARGIN) / width, room / height);
        let x = (self.paper.0 - scale * width) / 2.0;
        let y = top + (room - scale * height) / 2.0;
        format!("<g transform=\"translate({x:.1},{y:.1}) scale({scale:.5})\">{svg}</g>")
    }
}

/// A label, and a line to write on.
fn blank(label: &str, y: f64, right: f64) -> String {
    let left = MARGIN + TEXT * width(label) + 6.0;
    let line = format!(
        r##"<path d="M{left:.1},{:.1}H{right:.1}" stroke="#888" stroke-width="0.6"/>"##,
        y + 2.0
    );
    text(MARGIN, y, TEXT, "start", label) + &line
}
