//! Finds a board in a program's source, and writes another in its place.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;
use std::ops::RangeInclusive;

use ladders_languages::{Language, Tokens};
use ladders_text::encoding::decode;
use ladders_text::words::Joined;

use crate::check::finding::Rewritten;
use crate::check::submission::Submission;
use crate::check::{constraints, notebook};
use crate::format::{Format, Input, ReadError, Setting};
use crate::{Board, Jump};

/// The sizes for which copies can be made, and soon enough.
const SQUARES: RangeInclusive<u32> = 10..=1000;
/// How many numbers apart a jump's ends may stand, as they do in two lists.
const MAX_APART: isize = 100;
/// What joins the two numbers of a pair.
const LINKS: [&str; 5] = [":", ",", "]=", "=>", "->"];

pub struct Source<'a> {
    submission: &'a Submission,
    /// Of the file that has the board.
    name: &'a str,
    text: &'a str,
    pub language: &'static Language,
    tokens: Tokens<'a>,
    /// The whole numbers of its code, each with the index of its token.
    numbers: Vec<(usize, u32)>,
}

/// A board as a source may have it.
pub struct Written {
    pub board: Board,
    notation: Notation,
    /// For each of its ladders and then its snakes, wherever its ends stand among the numbers.
    places: Vec<Vec<[usize; 2]>>,
}

impl Written {
    /// A jump's numbers may also meet by chance, as 1 and 7 do in `range(1, 7)`. In a board, they
    /// stand next to another jump's.
    fn places_to_rewrite(&self, jump: usize) -> Vec<[usize; 2]> {
        let others = self
            .places
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != jump);
        let taken: BTreeSet<usize> = others
            .flat_map(|(_, it)| it.as_flattened())
            .copied()
            .collect();
        let has_neighbour =
            |at: &usize| taken.range(at.saturating_sub(1)..=at + 1).next().is_some();
        let mut places = self.places[jump].clone();
        if places.iter().flatten().any(has_neighbour) {
            places.retain(|ends| ends.iter().any(has_neighbour));
        }
        places
    }
}

#[derive(Clone, Copy, Default)]
struct Notation {
    is_from_0: bool,
    has_distances: bool,
}

impl Notation {
    /// A distance keeps the sign that it has, since a snake is only replaced by a snake.
    fn numbers(self, Jump { from, to }: Jump) -> [u32; 2] {
        let shift = u32::from(self.is_from_0);
        [
            from - shift,
            if self.has_distances {
                from.abs_diff(to)
            } else {
                to - shift
            },
        ]
    }
}

/// The digits of a token such as `14`, `14L`, `14usize` or `"14"`.
fn digits(token: &str) -> &str {
    token
        .trim_matches(['"', '\''])
        .split(['L', 'l', 'u', 'i', '_'])
        .next()
        .unwrap_or("")
}

impl<'a> Source<'a> {
    pub fn new(
        submission: &'a Submission,
        name: &'a str,
        text: &'a str,
        language: &'static Language,
    ) -> Self {
        let tokens = language.tokens(text);
        let number = |(index, token)| Some((index, digits(token).parse().ok()?));
        let numbers = tokens.iter().enumerate().filter_map(number).collect();
        Self {
            submission,
            name,
            text,
            language,
            tokens,
            numbers,
        }
    }

    /// The boards that it may have, the likeliest first; or if there is none, what the reader says.
    pub fn readings(&self) -> Result<Vec<Written>, String> {
        let (mut found, mut errors) = (Vec::new(), Vec::new());
        for first in [1, 0] {
            let settings = [Setting::Format(Format::Text), Setting::NumberedFrom(first)];
            errors.extend(self.read(&settings, &mut found).err());
        }
        let example = Board::example();
        if self
            .numbers
            .iter()
            .any(|&(_, number)| number == example.squares())
            && let Some(written) = self.locate(&example, Notation::default(), 1)
        {
            // A board may have the example's jumps and more.
            let extends = |other: &Written| {
                other.board.squares() == example.squares()
                    && example
                        .jumps()
                        .iter()
                        .all(|jump| other.board.jumps().contains(jump))
            };
            found.insert(usize::from(found.first().is_some_and(extends)), written);
        }
        match errors.first().filter(|_| found.is_empty()) {
            Some(error) => {
                let first = &error.errors()[0];
                let place = first.position().map(|(line, _)| format!("line {line}: "));
                let (place, cause) = (place.unwrap_or_default(), first.cause());
                Err(format!("no board was found in its source ({place}{cause})"))
            }
            None => Ok(found),
        }
    }

    /// Adds what the reader makes of it. Where that asks a question, each answer is a reading: the
    /// program's own output will tell them apart.
    fn read(&self, settings: &[Setting], found: &mut Vec<Written>) -> Result<(), ReadError> {
        let error = match Input::new(self.text.as_bytes())
            .boards(settings)
            .next()
            .transpose()
        {
            Ok(case) => {
                let notation = Notation {
                    is_from_0: settings.contains(&Setting::NumberedFrom(0)),
                    has_distances: settings.contains(&Setting::Offsets),
                };
                found.extend(case.and_then(|case| self.locate(&case.board, notation, MAX_APART)));
                return Ok(());
            }
            Err(error) => error,
        };
        let mut later = None;
        for answer in error.errors()[0].suggestions() {
            if matches!(answer, Setting::Squares(_) | Setting::Offsets)
                && settings
                    .iter()
                    .all(|given| discriminant(given) != discriminant(answer))
            {
                let settings = [settings, std::slice::from_ref(answer)].concat();
                later = self.read(&settings, found).err().or(later);
            }
        }
        // A question that we answered is not what stopped the reading.
        Err(later.unwrap_or(error))
    }

    /// Finds the board's jumps among the numbers. Those of one kind have their ends equally far apart.
    fn locate(&self, read: &Board, notation: Notation, max_apart: isize) -> Option<Written> {
        // Whatever rules the reader saw, the exercise has its own.
        let board = Board::builder(read.squares())
            .jumps(constraints::pairs(read))
            .build()
            .ok()?;
        (SQUARES.contains(&board.squares()) && !board.jumps().is_empty()).then_some(())?;
        let places_of = |jump: Jump, apart: isize| {
            let [from, to] = notation.numbers(jump);
            let starts = (0..self.numbers.len()).filter(|&at| self.numbers[at].1 == from);
            let places = starts.filter_map(|at| Some([at, at.checked_add_signed(apart)?]));
            let places =
                places.filter(|&[_, end]| self.numbers.get(end).is_some_and(|it| it.1 == to));
            Some(places.collect::<Vec<_>>()).filter(|places| !places.is_empty())
        };
        let mut places = Vec::new();
        for jumps in board.jumps_by_kind() {
            let all = |apart| {
                jumps
                    .iter()
                    .map(|&jump| places_of(jump, apart))
                    .collect::<Option<Vec<_>>>()
            };
            places.extend(
                (1..=max_apart)
                    .flat_map(|apart| [apart, -apart])
                    .find_map(all)?,
            );
        }
        Some(Written {
            board,
            notation,
            places,
        })
    }

    pub fn has_board(&self) -> bool {
        self.readings().is_ok_and(|it| !it.is_empty())
    }

    /// Whether anything in it looks like a jump.
    pub fn has_pairs(&self) -> bool {
        self.pair_besides(&[], *SQUARES.end()).is_some() || self.has_board()
    }

    /// Why a copy may not have the board that we think, if there is a reason.
    pub fn uncertainty(&self, written: &Written) -> Option<String> {
        let repeated = written.places.iter().find(|places| places.len() > 1);
        if let Some(places) = repeated {
            let [from, to] = places[0].map(|at| self.numbers[at].1);
            return Some(format!(
                "{from} and {to} stand together in several places of its source"
            ));
        }
        let [from, to] = self.pair_besides(&written.places.concat(), written.board.squares())?;
        Some(format!(
            "its source has the pair {from} and {to}, which was not read as a jump"
        ))
    }

    fn pair_besides(&self, places: &[[usize; 2]], squares: u32) -> Option<[u32; 2]> {
        let link = |at: usize| -> String {
            let between = self.numbers[at].0 + 1..self.numbers[at + 1].0;
            between
                .take(20)
                .map(|index| self.tokens.get(index))
                .collect()
        };
        let own_links: Vec<String> = places.iter().map(|&[a, b]| link(a.min(b))).collect();
        (0..self.numbers.len().saturating_sub(1)).find_map(|at| {
            let [from, to] = [at, at + 1].map(|at| self.numbers[at].1);
            // Small numbers are the die's, as in `range(1, 7)`.
            let fits = from > 1 && to > 0 && from != to && (8..=squares).contains(&from.max(to));
            let is_read = || {
                places
                    .as_flattened()
                    .iter()
                    .any(|place| [at, at + 1].contains(place))
            };
            let is_linked = || LINKS.contains(&&*link(at)) || own_links.contains(&link(at));
            (fits && is_linked() && !is_read()).then_some([from, to])
        })
    }

    /// The submission with `board` in place of its own, which has as many ladders and snakes.
    pub fn with_board(&self, written: &Written, board: &Board) -> Submission {
        let (_, bytes) = (self.submission.files().find(|&(name, _)| name == self.name))
            .expect("the source is one of its files");
        // A compiler may be reading the bytes as they are.
        let text = self.rewritten(written, board);
        self.submission
            .clone()
            .with_file(self.name, decode(bytes).encoding.encode(&text).0)
    }

    /// The lines that differ in that.
    pub fn changes(&self, written: &Written, board: &Board) -> Rewritten {
        let text = self.rewritten(written, board);
        let lines = (1..).zip(text.lines().zip(self.text.lines()));
        let changed = lines.filter(|(_, (new, old))| new != old);
        let (numbers, lines): (Vec<usize>, _) = changed
            .map(|(number, (new, _))| (number, String::from(new)))
            .unzip();
        let mut place = if notebook::is_notebook(self.name) {
            let places = numbers
                .iter()
                .filter_map(|&line| notebook::place(self.text, line));
            places.collect::<Vec<_>>().join("; ")
        } else {
            format!(
                "line{} {}",
                if numbers.len() == 1 { "" } else { "s" },
                Joined(&numbers, ", ")
            )
        };
        if self.submission.files().count() > 1 {
            place = format!("{place} of {}", self.name);
        }
        Rewritten { place, lines }
    }

    fn rewritten(&self, written: &Written, board: &Board) -> String {
        let mut edits = BTreeMap::new();
        for (index, jump) in board.jumps_by_kind().concat().into_iter().enumerate() {
            let places = written.places_to_rewrite(index).into_iter();
            for (at, number) in
                places.flat_map(|ends| ends.into_iter().zip(written.notation.numbers(jump)))
            {
                let (index, token) = (self.numbers[at].0, self.tokens.get(self.numbers[at].0));
                edits.insert(index, token.replacen(digits(token), &number.to_string(), 1));
            }
        }
        self.tokens.replacing(
            edits
                .iter()
                .map(|(&index, new)| (index..index + 1, &**new))
                .collect(),
        )
    }
}
