//! Which rows of the sheet each pupil's work belongs to. In doubt it belongs to none.

use std::collections::HashSet;

use super::marks::Class;
use super::names::Name;
use super::platform::{PLATFORMS, Pupil};
use super::sheet::{Member, Sheet};

pub struct Matches {
    /// For each member of the sheet, the index of her work in this download.
    pub work: Vec<Option<usize>>,
    pub complaints: Vec<String>,
}

/// The rows that some work may belong to.
enum Rows {
    /// One pupil's, or a group's.
    Sure(Vec<usize>),
    /// With the reason, as a predicate that leads to the sheet's name.
    InDoubt(Vec<usize>, String),
}

impl Member {
    /// Whether work under this name may be hers, given that it has her id.
    pub(super) fn may_be(&self, name: &str) -> bool {
        let name = Name::new(name);
        // Some versions of Canvas leave out what is not ASCII.
        let ascii: String = self.name.chars().filter(char::is_ascii).collect();
        // Anonymous work is named by the word before its id's number.
        let anonymous = self.id.trim_end_matches(|c: char| c.is_ascii_digit());
        [&self.name, &ascii, anonymous, &self.id]
            .iter()
            .any(|other| name.ends_with(&Name::new(other)))
    }

    fn has_id(&self, id: &str) -> bool {
        let number = self.id.trim_start_matches(|c: char| !c.is_ascii_digit());
        self.id == id || self.row.is_a_participant() && number == id
    }
}

impl Sheet {
    /// A sentence for each pupil who handed in nothing, and for each piece of work that cannot be
    /// matched with one row. Work is matched by its group, its id, or else its name.
    #[must_use]
    pub fn mismatches(&self, class: &Class) -> Vec<String> {
        self.matches(class).complaints
    }

    pub(super) fn has(&self, name: &str) -> bool {
        !self.rows_named(name).is_empty()
    }

    pub(super) fn matches(&self, class: &Class) -> Matches {
        let pupils: Vec<&Pupil> = class.present().map(|work| &work.pupil).collect();
        let found: Vec<Rows> = pupils.iter().map(|pupil| self.rows_of(pupil)).collect();
        let mut claims = vec![0; self.members.len()];
        for rows in &found {
            if let Rows::Sure(rows) = rows {
                for &row in rows {
                    claims[row] += 1;
                }
            }
        }
        let mut work = vec![None; self.members.len()];
        let mut complaints = Vec::new();
        let mut in_doubt = HashSet::new();
        for (index, (pupil, rows)) in pupils.iter().zip(found).enumerate() {
            let (rows, why) = match rows {
                Rows::Sure(rows) if rows.iter().all(|&row| claims[row] == 1) => {
                    for row in rows {
                        work[row] = Some(index);
                    }
                    continue;
                }
                Rows::Sure(rows) => (
                    rows,
                    "has the name of other work, and so gets no grade in".into(),
                ),
                Rows::InDoubt(rows, why) => (rows, why),
            };
            in_doubt.extend(rows);
            complaints.push(format!("the work of {} {why} {}", pupil.label(), self.name));
        }
        for (row, member) in self.members.iter().enumerate() {
            let remark = match &self.table {
                _ if in_doubt.contains(&row) => None,
                _ if work[row].is_none() => {
                    (!class.has_earlier_work(&member.key)).then_some("handed in nothing")
                }
                Some(table) => table
                    .platform
                    .and_then(|platform| (platform.remark)(table, &member.row)),
                None => None,
            };
            complaints.extend(remark.map(|remark| format!("{} {remark}", member.name)));
        }
        Matches { work, complaints }
    }

    fn rows_of(&self, pupil: &Pupil) -> Rows {
        let platform = PLATFORMS
            .into_iter()
            .find(|platform| Some(platform.name) == pupil.platform.as_deref());
        let may_be_a_group = platform.is_some_and(|platform| platform.has_group_ids);
        if may_be_a_group && let Some(rows) = self.rows_of_group(pupil) {
            return rows;
        }
        let named = self.rows_named(&pupil.name);
        let has_her_ids = platform
            .zip(self.table.as_ref())
            .is_some_and(|(platform, table)| {
                table.platform.is_some_and(|its| its.name == platform.name)
                    && (platform.id_column)(&table.headings).is_some()
            });
        let Some(id) = pupil.id.as_ref().filter(|_| has_her_ids) else {
            let why = match named.len() {
                1 => return Rows::Sure(named),
                0 => "matches no one in",
                _ => "has the name of several pupils, and so gets no grade in",
            };
            return Rows::InDoubt(named, why.into());
        };
        let with_id = self.rows_where(|member| member.has_id(id));
        let [row] = with_id[..] else {
            let why = "has an id that is not one pupil's, and so gets no grade in";
            return Rows::InDoubt([with_id, named].concat(), why.into());
        };
        let member = &self.members[row];
        if member.may_be(&pupil.name) || named.is_empty() && !may_be_a_group {
            return Rows::Sure(with_id);
        }
        let why = format!("gets no grade, for that id is {} in", member.name);
        Rows::InDoubt([with_id, named].concat(), why)
    }

    /// `None` if no group has the name of this work.
    fn rows_of_group(&self, pupil: &Pupil) -> Option<Rows> {
        let name = Name::new(&pupil.name);
        let mut rows = self.rows_where(|member| member.group == pupil.name);
        if rows.is_empty() {
            // A file's name cannot have every sign.
            rows = self.rows_where(|member| Name::new(&member.group).likeness(&name).is_some());
        }
        let group = &self.members[*rows.first()?].group;
        if rows.iter().all(|&row| self.members[row].group == *group) {
            return Some(Rows::Sure(rows));
        }
        Some(Rows::InDoubt(
            rows,
            "has the name of several groups, and so gets no grade in".into(),
        ))
    }

    /// The rows that are most like a name. A file may also be called by its pupil's id.
    fn rows_named(&self, name: &str) -> Vec<usize> {
        let name = Name::new(name);
        let likeness = |member: &Member| {
            member
                .names
                .iter()
                .filter_map(|other| other.likeness(&name))
                .min()
        };
        let all: Vec<_> = self.members.iter().map(likeness).collect();
        let best = all.iter().flatten().min();
        (0..all.len())
            .filter(|&row| best.is_some() && all[row].as_ref() == best)
            .collect()
    }

    fn rows_where(&self, fits: impl Fn(&Member) -> bool) -> Vec<usize> {
        (0..self.members.len())
            .filter(|&row| fits(&self.members[row]))
            .collect()
    }
}
