//! The ways in which two names may be one person's.

use deunicode::deunicode_char;
use unicode_normalization::UnicodeNormalization;

/// How alike two names are, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    SameWords,
    /// One has accents or strokes, and the other has none at all.
    SameButForAccents,
    RunTogether,
    RunTogetherButForAccents,
}

#[derive(Clone, Debug, Default)]
pub struct Name {
    /// In lower case.
    words: Vec<String>,
    /// The same without accents and strokes.
    bare: Vec<String>,
}

impl Name {
    pub fn new(name: &str) -> Self {
        let lower: String = name.to_lowercase().nfc().collect();
        let parts_words =
            |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "’·・–".contains(c);
        let words = lower.split(parts_words).filter(|word| !word.is_empty());
        Self {
            bare: words.clone().map(without_accents).collect(),
            words: words.map(String::from).collect(),
        }
    }

    pub fn likeness(&self, other: &Self) -> Option<Likeness> {
        let one_is_bare = self.words == self.bare || other.words == other.bare;
        let has_order = |ours: &[String], theirs: &[String], joiner| {
            orders(ours, joiner).any(|order| order == theirs.join(joiner))
                || orders(theirs, joiner).any(|order| order == ours.join(joiner))
        };
        let ways = [
            (Likeness::SameWords, " ", false),
            (Likeness::SameButForAccents, " ", true),
            (Likeness::RunTogether, "", false),
            (Likeness::RunTogetherButForAccents, "", true),
        ];
        let fitting = ways.into_iter().find(|&(_, joiner, is_bare)| {
            if is_bare {
                one_is_bare && has_order(&self.bare, &other.bare, joiner)
            } else {
                has_order(&self.words, &other.words, joiner)
            }
        });
        fitting.map(|(likeness, ..)| likeness)
    }

    /// Whether it is `other`, or that with something before it, such as a group's name.
    pub fn ends_with(&self, other: &Self) -> bool {
        let whole = self.bare.concat();
        orders(&other.bare, "").any(|order| whole.ends_with(&order))
    }
}

/// The words with each of them first in turn, as a family name may stand at either end.
fn orders(words: &[String], joiner: &str) -> impl Iterator<Item = String> {
    (0..words.len()).map(move |first| [&words[first..], &words[..first]].concat().join(joiner))
}

/// Other scripts are not put in Latin letters, since many of their names sound alike.
fn without_accents(word: &str) -> String {
    let is_latin = |c: char| matches!(c, '\u{80}'..='\u{2ff}');
    let is_an_accent = |c: &char| matches!(c, '\u{300}'..='\u{36f}');
    let bare = |c: char| match deunicode_char(c) {
        Some(letters) if is_latin(c) => letters.into(),
        _ => String::from(c),
    };
    word.nfd()
        .filter(|c| !is_an_accent(c))
        .nfc()
        .map(bare)
        .collect()
}
