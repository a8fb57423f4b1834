//! Which row of the sheet each pupil's work belongs to.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::marks::Class;
use super::platform::{Platform, Pupil, canvas};
use super::sheet::{Member, Sheet};

pub struct Matches {
    /// For each member of the sheet, the index of the pupil whose work is hers.
    pub work: Vec<Option<usize>>,
    pub complaints: Vec<String>,
}

/// A member, in the forms that are compared.
struct Keys {
    /// The name with each of its words first in turn, beginning as it is written.
    orders: Vec<String>,
    /// The same, with what is not ASCII left out, as some versions of Canvas do.
    ascii_orders: Vec<String>,
    /// What stands before the id's number, which is also the name of anonymous work.
    id_word: String,
    id_number: String,
    group: String,
}

/// Letters and digits in lower case, without accents. The voicing marks of kana are no accents.
fn key(name: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || matches!(c, '\u{3099}' | '\u{309a}');
    name.nfd()
        .filter(is_kept)
        .flat_map(char::to_lowercase)
        .collect()
}

fn orders(name: &str) -> Vec<String> {
    let words: Vec<String> = name
        .split([' ', ','])
        .map(key)
        .filter(|it| !it.is_empty())
        .collect();
    (0..words.len().max(1))
        .map(|first| words[first..].concat() + &words[..first].concat())
        .collect()
}

impl Keys {
    fn of(
        Member {
            name, id, group, ..
        }: &Member,
    ) -> Self {
        let word = id.trim_end_matches(|c: char| c.is_ascii_digit());
        let ascii: String = name.chars().filter(char::is_ascii).collect();
        let (orders, ascii_orders) = (orders(name), orders(&ascii));
        Self {
            orders,
            ascii_orders,
            id_word: key(word),
            id_number: id[word.len()..].into(),
            group: key(group),
        }
    }

    /// Whether work that has her id may be hers. An older Moodle puts the group's name first.
    fn allows(&self, name: &str) -> bool {
        self.orders.iter().any(|order| name.ends_with(order))
            || self.ascii_orders.iter().any(|order| order == name)
            || !name.is_empty() && name.ends_with(&self.id_word) && !self.id_word.is_empty()
            || self.orders[0] == self.id_word.clone() + &self.id_number
    }
}

impl Sheet {
    /// A sentence for each pupil who handed in nothing, and for each piece of work that cannot be
    /// matched with one row. Work is matched by its group, its id, or else its name.
    #[must_use]
    pub fn mismatches(&self, class: &Class) -> Vec<String> {
        self.matches(class).complaints
    }

    pub(super) fn matches(&self, class: &Class) -> Matches {
        let keys: Vec<Keys> = self.members.iter().map(Keys::of).collect();
        let rows = |fits: &dyn Fn(&Keys) -> bool| -> Vec<usize> {
            (0..keys.len()).filter(|&it| fits(&keys[it])).collect()
        };
        let (mut work, mut in_doubt) = (vec![None; keys.len()], HashSet::new());
        let (mut complaints, mut by_name) = (Vec::new(), Vec::new());
        for (index, pupil) in class.pupils.iter().map(|it| &it.pupil).enumerate() {
            let name = key(&pupil.name);
            let mut group = rows(&|it| {
                pupil.platform == Platform::Moodle && !name.is_empty() && it.group == name
            });
            // `1.11` and `11.1` have one key.
            let is_exact = |&row: &usize| self.members[row].group == pupil.name;
            if group.iter().any(is_exact) {
                group.retain(is_exact);
            }
            let with_id = rows(&|it| Some(&it.id_number) == pupil.id.as_ref());
            let other = with_id.iter().find(|&&row| !keys[row].allows(&name));
            if let Some(&other) = other.filter(|_| group.is_empty()) {
                in_doubt.extend([vec![other], rows(&|it| it.orders.contains(&name))].concat());
                let (label, other) = (pupil.label(), &self.members[other].name);
                complaints.push(format!(
                    "the work of {label} gets no grade: in {} that id is {other}",
                    self.name
                ));
                continue;
            } else if group.is_empty() && with_id.is_empty() {
                by_name.push((index, pupil, name));
            }
            for row in if group.is_empty() { with_id } else { group } {
                work[row] = Some(index);
            }
        }

        let free_rows = |name: &String| {
            let ways: [&dyn Fn(&Keys) -> bool; 3] = [
                &|it| it.orders[0] == *name,
                &|it| it.orders.contains(name),
                &|it| it.id_word.clone() + &it.id_number == *name,
            ];
            let free = |fits| {
                rows(fits)
                    .into_iter()
                    .filter(|&row| work[row].is_none())
                    .collect::<Vec<_>>()
            };
            ways.into_iter()
                .filter(|_| !name.is_empty())
                .map(free)
                .find(|it| !it.is_empty())
                .unwrap_or_default()
        };
        let claims: Vec<(usize, &Pupil, Vec<usize>)> = by_name
            .iter()
            .map(|(index, pupil, name)| (*index, *pupil, free_rows(name)))
            .collect();
        for (index, pupil, rows) in &claims {
            let rivals = claims
                .iter()
                .filter(|(.., others)| others.iter().any(|it| rows.contains(it)));
            let why = match **rows {
                [row] if rivals.count() == 1 => {
                    work[row] = Some(*index);
                    if pupil.id.is_none() || !self.members[row].row.is_a_participant() {
                        continue;
                    }
                    "is matched by its name alone, for she has another id in"
                }
                [] if canvas(&pupil.name).is_some() => {
                    "is named as by Canvas, but other files are not; until you take those out, it matches no one in"
                }
                [] => "matches no one in",
                [_] => "has the name of other work, and so gets no grade in",
                _ => "has the name of several pupils, and so gets no grade in",
            };
            in_doubt.extend(rows);
            complaints.push(format!("the work of {} {why} {}", pupil.label(), self.name));
        }
        let absent = (0..keys.len()).filter(|&row| work[row].is_none() && !in_doubt.contains(&row));
        complaints
            .extend(absent.map(|row| format!("{} handed in nothing", self.members[row].name)));
        Matches { work, complaints }
    }
}
