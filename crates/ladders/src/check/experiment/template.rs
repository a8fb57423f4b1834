//! Writes other boards into a program's source.

use std::collections::BTreeSet;
use std::ops::Range;

use ladders_languages::Language;
use ladders_text::encoding::decode;

use super::sites::{Code, Literal, Site};
use crate::check::finding::Rewritten;
use crate::check::notebook;
use crate::check::submission::Submission;
use crate::{Board, Jump};

/// The most ladders in a copy, and the most snakes. Java's `Map.of` takes ten pairs.
const MAX_OF_A_KIND: usize = 5;
/// The sizes for which copies can be made, and soon enough.
const SMALLEST: u32 = 10;
const LARGEST: u32 = 1000;

/// Only the smallest are tried, since a board has a jump near its end.
const MAX_SIZES: usize = 24;

/// A file that may have the board.
pub struct SourceFile<'a> {
    pub submission: &'a Submission,
    pub language: &'static Language,
    pub name: &'a str,
    pub text: &'a str,
    pub code: Code<'a>,
}

/// A guess at how a board is written in a file.
#[derive(Clone)]
pub struct Template<'a> {
    file: &'a SourceFile<'a>,
    sites: Vec<Site>,
    /// Whether a site's second number is how far its jump goes.
    has_distances: bool,
    /// Whether sites are repeated or dropped to suit a board. If not, only numbers are changed.
    pub repeats: bool,
    /// What the program calls square 1.
    pub first_square: u32,
    /// The number of its last square, and the one that copies have.
    pub resize: Option<(u32, u32)>,
    /// Whether the jumps are written last first.
    pub is_reversed: bool,
}

/// The text of the two numbers for each ladder, and for each snake.
type Numbers = [Vec<[String; 2]>; 2];
/// Some bytes of the source, and what is put there.
type Edit = (Range<usize>, String);

impl<'a> Template<'a> {
    /// The likeliest first.
    pub fn all(file: &'a SourceFile<'a>) -> Vec<Self> {
        let mut all = Vec::new();
        for mut sites in file.code.guesses() {
            let is_far_back = |site: &Site| site.ends[1].is_negative && site.ends[1].value > 1;
            let has_distances = sites.iter().any(is_far_back);
            sites.retain(|site| has_distances || !site.ends[1].is_negative);
            let template = Self {
                file,
                repeats: false,
                sites,
                has_distances,
                first_square: 1,
                resize: None,
                is_reversed: false,
            };
            if template.sites.iter().all(|site| !site.items.is_empty()) {
                all.push(Self {
                    repeats: true,
                    ..template.clone()
                });
            }
            all.push(template);
        }
        all.retain(|template| template.capacity()[0] > 0 && !template.last_squares().is_empty());
        all
    }

    /// The most ladders that a copy can have, and the most snakes.
    pub fn capacity(&self) -> [usize; 2] {
        [0, 1].map(|kind| {
            let own = self
                .sites
                .iter()
                .filter(|site| self.kind(site) == kind)
                .count();
            if self.repeats && own > 0 {
                MAX_OF_A_KIND
            } else {
                own.min(MAX_OF_A_KIND)
            }
        })
    }

    /// 0 for a ladder, and 1 for a snake.
    fn kind(
        &self,
        Site {
            ends: [from, to], ..
        }: &Site,
    ) -> usize {
        usize::from(to.is_negative || !self.has_distances && to.value < from.value)
    }

    /// The numbers of the source that are no jump's.
    fn other_literals(&self) -> impl Iterator<Item = &Literal> {
        let ends = self.sites.iter().flat_map(|site| &site.ends);
        let taken: BTreeSet<usize> = ends.map(|end| end.token).collect();
        let literals = self.file.code.literals.iter();
        literals.filter(move |literal| !taken.contains(&literal.token))
    }

    pub fn states(&self, number: u32) -> bool {
        self.other_literals().any(|literal| literal.value == number)
    }

    /// What the program may call its last square: a number that it has, or the area of a grid, or
    /// a neighbour of those.
    pub fn last_squares(&self) -> Vec<u32> {
        let ends = self.sites.iter().flat_map(|site| &site.ends);
        let highest = ends.map(|end| end.value).max().unwrap_or(0);
        let stated: Vec<u32> = self
            .other_literals()
            .map(|literal| literal.value.min(LARGEST + 2))
            .collect();
        let squared = stated.iter().map(|side| side * side);
        let multiplied = stated.windows(2).map(|sides| sides[0] * sides[1]);
        let sizes = stated.iter().copied().chain(squared).chain(multiplied);
        let sizes = sizes.flat_map(|size| size.saturating_sub(1)..=size + 1);
        sizes
            .filter(|size| (highest.max(SMALLEST)..=LARGEST).contains(size))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .take(MAX_SIZES)
            .collect()
    }

    /// Two numbers of one line that could be a jump of the program's that copies still have.
    pub fn pair_left_in(&self, last: u32) -> Option<[u32; 2]> {
        let others: Vec<&Literal> = self.other_literals().collect();
        others.windows(2).find_map(|pair| {
            let between = &self.file.text[pair[0].span.end..pair[1].span.start];
            let [from, to] = [pair[0].value, pair[1].value];
            // Small numbers are the die's, as in `range(1, 7)`.
            let fits = from > 1 && to > 0 && from != to && (8..last - 1).contains(&from.max(to));
            (fits && !between.contains('\n')).then_some([from, to])
        })
    }

    pub fn with_board(&self, board: &Board) -> Submission {
        self.submission(&self.rewritten(&self.numbers(board)))
    }

    /// A copy for all boards, which reads their numbers as it runs, if the language has a way.
    pub fn for_any_board(&self) -> Option<Submission> {
        let with_reading = self.file.language.reads_numbers?;
        let mut calls = (0..).map(|index| format!("laddersNumber({index})"));
        let mut pair = |_| [(); 2].map(|()| calls.next().unwrap_or_default());
        let numbers = self
            .capacity()
            .map(|most| (0..most).map(&mut pair).collect());
        Some(self.submission(&with_reading(&self.rewritten(&numbers))))
    }

    /// The line that such a copy reads. It has a jump several times if the board has too few.
    pub fn line_for(&self, board: &Board) -> String {
        let kinds = self.numbers(board).into_iter().zip(self.capacity());
        let pairs = kinds.flat_map(|(pairs, most)| pairs.into_iter().cycle().take(most));
        pairs.flatten().collect::<Vec<_>>().join(" ")
    }

    /// The lines in which the copy for a board differs.
    pub fn changes(&self, board: &Board) -> Rewritten {
        let SourceFile { text, name, .. } = *self.file;
        let copy = self.rewritten(&self.numbers(board));
        let mut stretches = Vec::<Range<usize>>::new();
        let mut lines = Vec::new();
        for (number, (new, old)) in (1..).zip(copy.lines().zip(text.lines())) {
            match stretches.last_mut() {
                _ if new == old => continue,
                Some(stretch) if stretch.end == number => stretch.end += 1,
                _ => stretches.push(number..number + 1),
            }
            lines.extend((!new.is_empty()).then(|| new.to_owned()));
        }
        let line =
            |number| notebook::place(text, number).unwrap_or_else(|| format!("line {number}"));
        let places = stretches.iter().map(|stretch| match stretch.len() {
            1 => line(stretch.start),
            _ => format!("{} to {}", line(stretch.start), line(stretch.end - 1)),
        });
        let mut place = places.collect::<Vec<_>>().join("; ");
        if self.file.submission.files().count() > 1 {
            place = format!("{place} of {name}");
        }
        Rewritten {
            place,
            lines,
            is_from_0: self.first_square == 0,
        }
    }

    fn numbers(&self, board: &Board) -> Numbers {
        // A distance keeps the sign that its site has.
        let numbers = |Jump { from, to }| {
            let [from, to] = [from, to].map(|square| square - 1 + self.first_square);
            let second = if self.has_distances {
                from.abs_diff(to)
            } else {
                to
            };
            [from, second].map(|number| number.to_string())
        };
        board.jumps_by_kind().map(|mut jumps| {
            if self.is_reversed {
                jumps.reverse();
            }
            jumps.into_iter().map(numbers).collect()
        })
    }

    /// A compiler may be reading the bytes as they are, so the file keeps its encoding.
    fn submission(&self, text: &str) -> Submission {
        let SourceFile {
            submission, name, ..
        } = *self.file;
        let (_, bytes) =
            (submission.files().find(|&(other, _)| other == name)).expect("it is one of its files");
        submission
            .clone()
            .with_file(name, decode(bytes).encoding.encode(text).0)
    }

    fn rewritten(&self, numbers: &Numbers) -> String {
        let mut edits = if self.repeats {
            self.repeating(numbers)
        } else {
            self.in_place(numbers)
        };
        if let Some((own, new)) = self.resize {
            // A larger number may be the length of an array with room to spare.
            let is_a_size = |literal: &&Literal| (own - 1..=new + 6).contains(&literal.value);
            let sizes = self.other_literals().filter(is_a_size);
            edits.extend(
                sizes.map(|size| (size.span.clone(), (size.value + new - own).to_string())),
            );
        }
        edited(self.file.text, 0..self.file.text.len(), edits)
    }

    /// Where the board has too few jumps for the sites, it has some twice.
    fn in_place(&self, numbers: &Numbers) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (kind, pairs) in numbers.iter().enumerate() {
            let sites = self.sites.iter().filter(|site| self.kind(site) == kind);
            for (index, (site, pair)) in sites.zip(pairs.iter().cycle()).enumerate() {
                let mut pair = pair.clone();
                // A `switch` may not have a case twice, but may have one that is off the board.
                if index >= pairs.len()
                    && self.file.code.text_before(&site.ends[0]).ends_with("case")
                {
                    pair[0] = (2 * LARGEST as usize + edits.len()).to_string();
                }
                edits.extend(site.ends.iter().map(|end| end.span.clone()).zip(pair));
            }
        }
        edits
    }

    /// Each group of neighbouring sites gets every jump of the kinds that it has.
    fn repeating(&self, numbers: &Numbers) -> Vec<Edit> {
        let tokens = &self.file.code.tokens;
        let bytes = |first: &Range<usize>, last: &Range<usize>| {
            tokens.span(first.start).start..tokens.span(last.end - 1).end
        };
        let are_neighbours = |one: &Site, next: &Site| {
            let mut between = one.items[0].end..next.items[0].start;
            between.all(|index| [",", ";"].contains(&tokens.get(index)))
        };
        let mut edits = Vec::new();
        for group in self.sites.chunk_by(are_neighbours) {
            for (list, first) in group[0].items.iter().enumerate() {
                let mut items = Vec::new();
                for (kind, pairs) in numbers.iter().enumerate() {
                    let Some(model) = group.iter().find(|site| self.kind(site) == kind) else {
                        continue;
                    };
                    let item = &model.items[list];
                    items.extend(pairs.iter().map(|pair| {
                        let ends = model.ends.iter().map(|end| end.span.clone());
                        edited(
                            self.file.text,
                            bytes(item, item),
                            ends.zip(pair.clone()).collect(),
                        )
                    }));
                }
                let is_in_a_list = [",", ")", "]", "}"].contains(&tokens.get(first.end));
                let joined = items.join(if is_in_a_list { ", " } else { "; " });
                let last = &group[group.len() - 1].items[list];
                edits.push((bytes(first, last), joined.replace('\n', " ")));
            }
        }
        edits
    }
}

/// Some bytes of a text, with the edits that lie in them. Every later line keeps its number.
fn edited(text: &str, bytes: Range<usize>, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(span, _)| span.start);
    edits.push((bytes.end..bytes.end, String::new()));
    let mut result = String::new();
    let mut copied = bytes.start;
    let mut lost_lines = 0;
    for (span, new) in edits {
        if span.start < copied || span.end > bytes.end {
            continue;
        }
        let kept = &text[copied..span.start];
        result += &kept.replacen('\n', &"\n".repeat(lost_lines + 1), 1);
        if kept.contains('\n') {
            lost_lines = 0;
        }
        result += &new;
        lost_lines += text[span.clone()].matches('\n').count();
        copied = span.end;
    }
    result
}
