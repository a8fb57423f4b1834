//! The little that every SVG here needs.

use std::fmt;

use ladders_text::lettering;
pub(super) use ladders_text::lettering::{escape, lines, width, wrap};

use crate::geometry::Point;

// From Okabe and Ito's palette, whose colours stay distinct for colour-blind readers.
pub(super) const BLUE: &str = "#0072b2";
pub(super) const VERMILION: &str = "#d55e00";
pub(super) const YELLOW: &str = "#f0e442";
pub(super) const INK: &str = "#1f2430";

/// Adds a line to a string, which cannot fail.
macro_rules! put {
    ($text:expr, $($format:tt)*) => {{
        use std::fmt::Write;
        let _ = writeln!($text, $($format)*);
    }};
}
pub(crate) use put;

/// A whole picture on white paper.
pub(super) fn document(size: Point, title: &str, body: &str) -> String {
    let [width, height] = [size.0, size.1].map(|side| (side * 100.0).round() / 100.0);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         role=\"img\" font-family=\"DejaVu Sans, Verdana, sans-serif\" font-weight=\"bold\" fill=\"{INK}\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>{}</title>\n\
         <rect class=\"paper\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{body}</svg>\n",
        escape(title)
    )
}

/// Adds one line of [text](lettering::text).
pub(super) fn text(svg: &mut String, Point(x, y): Point, size: f64, anchor: &str, text: &str) {
    put!(svg, "{}", lettering::text(x, y, size, anchor, text));
}

/// The whole number nearest to `ideal`, from 1 to `most`.
pub(super) fn nearest(ideal: f64, most: u32) -> u32 {
    (1..most)
        .find(|&count| f64::from(count) + 0.5 > ideal)
        .unwrap_or(most)
}

impl Point {
    pub(super) fn unit(self) -> Self {
        self * self.length().recip()
    }
}

/// As path data, to one decimal.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Whole numbers are written far faster than `{:.1}` is, and a picture has thousands.
        let [(x_sign, x), (y_sign, y)] = [self.0, self.1].map(|along| {
            let tenths = (along * 10.0).round() as i64;
            (if tenths < 0 { "-" } else { "" }, tenths.abs())
        });
        write!(
            f,
            "{x_sign}{}.{},{y_sign}{}.{}",
            x / 10,
            x % 10,
            y / 10,
            y % 10
        )
    }
}
