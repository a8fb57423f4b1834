//! The ways in which a program for the exercise may ask for its board on stdin.

use ladders_text::words::Joined;

use crate::{Board, Jump};

/// What answers any pauses for Enter.
pub fn enters() -> String {
    "\n".repeat(200)
}

/// Where the numbers of jumps stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Counts {
    /// Both on the first line, as in the judge's input.
    InFront,
    LaddersFirst,
    SnakesFirst,
    /// One for both kinds.
    Total,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// If not, the board has 100 squares.
    pub has_size: bool,
    counts: Counts,
    /// What parts the numbers that the judge has on one line.
    separator: &'static str,
    pauses_before: bool,
    pauses_after: bool,
}

impl Layout {
    /// It has no blank lines, which a program may read as a jump.
    pub const JUDGES: Self = Self {
        has_size: true,
        counts: Counts::InFront,
        separator: " ",
        pauses_before: false,
        pauses_after: false,
    };
    pub const JUDGES_AND_PAUSES: Self = Self {
        pauses_after: true,
        ..Self::JUDGES
    };

    /// The likeliest first.
    pub fn all() -> Vec<Self> {
        use Counts::{InFront, LaddersFirst, SnakesFirst, Total};
        let mut all = vec![Self::JUDGES];
        for (has_size, pauses_before) in [(true, false), (false, false), (true, true)] {
            for counts in [InFront, LaddersFirst, SnakesFirst, Total] {
                all.extend([" ", "\n"].map(|separator| Self {
                    has_size,
                    counts,
                    separator,
                    pauses_before,
                    pauses_after: true,
                }));
            }
        }
        all
    }

    /// What a person would type for a board.
    pub fn typed(self, board: &Board) -> String {
        let [ladders, snakes] = board.jumps_by_kind();
        let pair = |jump: &Jump| vec![jump.from as usize, jump.to as usize];
        let mut lines = vec![Vec::from_iter(
            self.has_size.then_some(board.squares() as usize),
        )];
        let lists = match self.counts {
            Counts::InFront => {
                lines[0].extend([ladders.len(), snakes.len()]);
                lines.extend(ladders.iter().chain(&snakes).map(pair));
                Vec::new()
            }
            Counts::LaddersFirst => vec![ladders, snakes],
            Counts::SnakesFirst => vec![snakes, ladders],
            Counts::Total => vec![[ladders, snakes].concat()],
        };
        for jumps in lists {
            lines.push(vec![jumps.len()]);
            lines.extend(jumps.iter().map(pair));
        }
        lines.retain(|numbers| !numbers.is_empty());
        let line = |numbers: &Vec<usize>| Joined(numbers, self.separator).to_string() + "\n";
        lines.iter().map(line).collect()
    }

    pub fn with_pauses(self, mut input: String) -> String {
        if self.pauses_before {
            input.insert(0, '\n');
        }
        if self.pauses_after {
            input += &enters();
        }
        input
    }
}
