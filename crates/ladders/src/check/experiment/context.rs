//! What stands around a program's games. On a board that cannot be finished, numbers in any other
//! surroundings are no game: they are a prompt's, or debugging, or a way to say that there is none.

use std::collections::BTreeSet;

use super::output::{Output, squeezed, words};

#[derive(Clone, Debug)]
pub struct Context {
    /// The words that stood just before a game.
    leads: BTreeSet<String>,
    /// The words from the line of the number before it to the end. An empty list and -1 count as words.
    words: BTreeSet<String>,
    /// The fewest other numbers that stood before it, and after it.
    fewest_before: usize,
    fewest_after: usize,
}

impl Context {
    /// Of the games at these places.
    pub fn of_all(outputs: &[Output], places: &[Vec<usize>]) -> Option<Self> {
        let each = outputs.iter().zip(places);
        let each = each.filter_map(|(output, place)| Self::of(output, place));
        each.reduce(|all, one| Self {
            leads: &all.leads | &one.leads,
            words: &all.words | &one.words,
            fewest_before: all.fewest_before.min(one.fewest_before),
            fewest_after: all.fewest_after.min(one.fewest_after),
        })
    }

    pub fn allows(&self, output: &Output, place: &[usize]) -> bool {
        Self::of(output, place).is_some_and(|its| {
            its.leads.is_subset(&self.leads)
                && its.words.is_subset(&self.words)
                && its.fewest_before >= self.fewest_before
                && its.fewest_after >= self.fewest_after
        })
    }

    fn of(output: &Output, place: &[usize]) -> Option<Self> {
        let first = *place.first()?;
        let last = *place.last()?;
        let text = output.text_around(first);
        let signs = ["[]", "-1"]
            .into_iter()
            .filter(|sign| squeezed(text).contains(sign));
        Some(Self {
            leads: [output.numbers[first].word().into()].into(),
            words: words(text).chain(signs).map(String::from).collect(),
            fewest_before: first,
            fewest_after: output.numbers.len() - 1 - last,
        })
    }
}
