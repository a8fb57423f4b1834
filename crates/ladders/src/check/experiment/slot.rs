//! A slot is a place in a program's output, known by the text around it. The same slot can be
//! looked up in the output for any board.

use std::collections::BTreeSet;
use std::ops::Range;

use super::output::{Number, Output};

/// Slots are sought by so many marks, from the end of an output.
const MAX_MARKS: usize = 200;
/// Of the runs that are alike, so many from the end are slots, and so is the first.
const LAST_RUNS: usize = 8;

/// A move is told in a few numbers.
const MAX_PLACE: usize = 6;

/// What stands before a number. The kind that says most comes last.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The end of its gap.
    Gap(String),
    /// So many numbers, on its line.
    Place(usize),
    Label(String),
    LineStart(String),
}

/// What carries a run on to the next number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Link {
    Nothing,
    /// Any text on the same line. Of a list of pairs or triples, every second or third is taken.
    Line {
        step: usize,
    },
    Gap(String),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// What follows the last `[`, or else the last line with a number.
    LastList,
    /// Every number that has the mark, or only those that are not alone on their lines.
    Column { mark: Mark, needs_company: bool },
    Run {
        mark: Mark,
        link: Link,
        /// How many such runs come after it. `None` is the first.
        from_end: Option<usize>,
    },
}

impl Mark {
    fn is_on(&self, number: &Number) -> bool {
        match self {
            Self::Gap(end) => number.gap.ends_with(end),
            Self::Place(place) => number.place == *place,
            Self::Label(label) => number.label == *label,
            Self::LineStart(start) => number.line_start.as_ref() == Some(start),
        }
    }

    fn all_on(number: &Number) -> impl Iterator<Item = Self> {
        let last_sign = number.gap.chars().last().map(String::from);
        let ends = [String::new()].into_iter().chain(last_sign);
        ends.map(Self::Gap)
            .chain((number.place < MAX_PLACE).then_some(Self::Place(number.place)))
            .chain([Self::Label(number.label.clone())])
            .chain(number.line_start.clone().map(Self::LineStart))
    }
}

impl Slot {
    /// Those that an output has. None begins inside a list, since that would mend a wrong one.
    pub fn all_in(output: &Output) -> BTreeSet<Self> {
        let numbers = &output.numbers;
        let mut marks = BTreeSet::new();
        let mut runs = BTreeSet::new();
        let mut slots = BTreeSet::new();
        for (index, number) in numbers.iter().enumerate().rev() {
            let next = numbers.get(index + 1);
            let neighbours = numbers[..index].last().into_iter().chain(next);
            let mut gaps = neighbours.map(|neighbour| &neighbour.gap);
            let may_begin = number.begins_line() || gaps.all(|gap| *gap != number.gap);
            let mut links = vec![Link::Nothing];
            if may_begin {
                links.extend([1, 2, 3].map(|step| Link::Line { step }));
                links.extend(next.map(|next| Link::Gap(next.gap.clone())));
            }
            for mark in Mark::all_on(number) {
                runs.extend(links.iter().map(|link| (mark.clone(), link.clone())));
                if may_begin || matches!(mark, Mark::LineStart(_) | Mark::Place(_)) {
                    slots.extend([false, true].map(|needs_company| Self::Column {
                        mark: mark.clone(),
                        needs_company,
                    }));
                }
                marks.insert(mark);
            }
            if marks.len() > MAX_MARKS {
                break;
            }
        }
        for (mark, link) in runs {
            let count = runs_in(output, &mark, &link).len().min(LAST_RUNS);
            let places = (0..count).map(Some).chain([None]);
            slots.extend(places.map(|from_end| Self::Run {
                mark: mark.clone(),
                link: link.clone(),
                from_end,
            }));
        }
        slots
    }

    /// The indices of its numbers. There are none if the output does not have it.
    pub fn find_in(&self, output: &Output) -> Vec<usize> {
        let numbers = &output.numbers;
        match self {
            Self::LastList => {
                let first = match output.text.rfind('[') {
                    Some(bracket) => numbers.partition_point(|number| number.span.start < bracket),
                    None => numbers.iter().rposition(Number::begins_line).unwrap_or(0),
                };
                (first..numbers.len()).collect()
            }
            Self::Column {
                mark,
                needs_company,
            } => {
                let has_company = |index: usize| {
                    numbers[index..]
                        .iter()
                        .take(2)
                        .any(|number| !number.begins_line())
                };
                let marked = (0..numbers.len()).filter(|&index| mark.is_on(&numbers[index]));
                marked
                    .filter(|&index| !needs_company || has_company(index))
                    .collect()
            }
            Self::Run {
                mark,
                link,
                from_end,
            } => {
                let mut runs = runs_in(output, mark, link).into_iter();
                let run = match *from_end {
                    Some(later) => runs.nth_back(later),
                    None => runs.next(),
                };
                let step = if let Link::Line { step } = *link {
                    step
                } else {
                    1
                };
                run.unwrap_or_default().step_by(step).collect()
            }
        }
    }
}

fn runs_in(output: &Output, mark: &Mark, link: &Link) -> Vec<Range<usize>> {
    let mut runs = Vec::<Range<usize>>::new();
    for (index, number) in output.numbers.iter().enumerate() {
        let is_linked = match link {
            Link::Nothing => false,
            Link::Line { .. } => !number.begins_line(),
            Link::Gap(gap) => number.gap == *gap,
        };
        match runs.last_mut() {
            Some(run) if is_linked && run.end == index => run.end += 1,
            _ if mark.is_on(number) => runs.push(index..index + 1),
            _ => {}
        }
    }
    runs
}
