//! One HTML file that steps through the search. Every step is worked out in [`story`]; the
//! scripts only show them. The playground, in `web/`, is built from the same parts.

mod story;

use super::frame;
use super::svg::escape;
use crate::{Board, Game};

/// Each after those that it imports, so that together they are one module.
const SCRIPTS: [&str; 4] = [
    include_str!("elements.js"),
    include_str!("board.js"),
    include_str!("search.js"),
    include_str!("page.js"),
];

/// `game` is what the page walks back along, and `verdict` what it says at the end.
pub(super) fn draw(board: &Board, game: Option<&Game>, verdict: &str) -> String {
    let lines = SCRIPTS.iter().flat_map(|script| script.split_inclusive('\n'));
    format!(
        include_str!("page.html"),
        title = escape(frame::title(board)),
        style = concat!(include_str!("page.css"), include_str!("search.css")),
        board = frame::bare(board, game),
        search = include_str!("search.html"),
        story = story::tell(board, game, verdict).to_string().replace('<', "\\u003c"),
        script = lines.filter(|line| !line.starts_with("import ")).collect::<String>(),
    )
}
