//! Which of a learner's files an entry needs.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use crate::cpp::CPP;
use crate::file_names::{has_ending, is_header};
use crate::paths::{base_name, folders_of, joined};
use crate::{LANGUAGES, Language};

/// A file that may be part of a program.
pub struct Unit {
    /// With `/` between its folders.
    pub name: String,
    /// What it holds.
    pub text: String,
    /// `None` for a header, data or a manifest.
    pub language: Option<&'static Language>,
    /// See [`Language::exports`].
    pub(crate) exports: BTreeSet<String>,
}

impl Unit {
    /// Whether a file of this name can be one.
    pub fn can_be(name: &str) -> bool {
        Language::of(name).is_some()
            || is_header(name)
            || has_ending(name, "json")
            || LANGUAGES
                .iter()
                .any(|language| language.manifest == Some(base_name(name)))
    }

    /// The file of this name and text.
    pub fn new(name: &str, text: String) -> Self {
        let language = Language::of(name);
        // A header has no language of its own.
        let read_as = language.unwrap_or(&CPP);
        let exports = (read_as.exports)(read_as, &read_as.tokens(&text));
        let exports = exports.into_iter().map(String::from).collect();
        Self {
            name: name.into(),
            text,
            language,
            exports,
        }
    }

    /// Whether it defines a function called `main`.
    pub fn has_main(&self) -> bool {
        self.exports.contains("main")
    }
}

/// Some units, which it knows by their indices.
pub struct Links<'a> {
    units: Vec<&'a Unit>,
    by_name: HashMap<&'a str, usize>,
    by_export: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Links<'a> {
    /// Indexes the units.
    pub fn new(units: impl IntoIterator<Item = &'a Unit>) -> Self {
        let units = Vec::from_iter(units);
        let mut by_name = HashMap::new();
        let mut by_export: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, unit) in units.iter().enumerate() {
            by_name.insert(unit.name.as_str(), index);
            for name in &unit.exports {
                by_export.entry(name).or_default().push(index);
            }
        }
        Self {
            units,
            by_name,
            by_export,
        }
    }

    /// The entry, and then every unit that it needs.
    pub fn program(&self, entry: usize, language: &'static Language) -> Vec<usize> {
        let mut linker = Linker {
            links: self,
            language,
            members: Vec::new(),
            member_set: HashSet::new(),
            exports: HashSet::new(),
            linked_folders: HashSet::new(),
        };
        linker.add(entry);
        // Imports come first, since they may define a name that is in use.
        let mut imported = 0;
        let mut resolved = 0;
        while resolved < linker.members.len() {
            if let Some(&member) = linker.members.get(imported) {
                linker.add_imports(member);
                imported += 1;
            } else {
                let member = linker.members[resolved];
                (language.link)(&mut linker, member);
                resolved += 1;
            }
        }
        linker.members
    }
}

/// One program, while its units are gathered.
pub(crate) struct Linker<'a> {
    links: &'a Links<'a>,
    pub language: &'static Language,
    /// The entry first.
    pub members: Vec<usize>,
    member_set: HashSet<usize>,
    /// Those of all the members.
    exports: HashSet<&'a str>,
    /// For a language that links a whole folder at a time.
    pub linked_folders: HashSet<String>,
}

impl<'a> Linker<'a> {
    /// All of them, whether they are members or not.
    pub fn units(&self) -> &'a [&'a Unit] {
        &self.links.units
    }

    pub fn add(&mut self, index: usize) {
        if self.member_set.insert(index) {
            self.members.push(index);
            self.exports
                .extend(self.units()[index].exports.iter().map(String::as_str));
        }
    }

    fn add_imports(&mut self, member: usize) {
        let Unit { name, text, .. } = self.units()[member];
        let by_name = &self.links.by_name;
        for candidates in (self.language.imports)(name, text) {
            if let Some(&found) = candidates
                .iter()
                .find_map(|name| by_name.get(name.as_str()))
            {
                self.add(found);
            }
        }
    }

    /// For each name that `user` has and no member exports, adds the nearest source that exports
    /// it and `can_join`.
    pub fn add_exporters(&mut self, user: &Unit, can_join: fn(&Unit) -> bool) {
        let names: BTreeSet<&str> = self.language.tokens(&user.text).iter().collect();
        for name in names {
            if name != "main"
                && !self.exports.contains(name)
                && let Some(exporters) = self.links.by_export.get(name)
            {
                self.add_nearest(user, exporters.iter().copied(), can_join);
            }
        }
    }

    /// Of the `candidates` that are in the program's language and `can_join`, adds the one whose
    /// path has the most in common with `user`'s.
    pub fn add_nearest(
        &mut self,
        user: &Unit,
        candidates: impl Iterator<Item = usize>,
        can_join: fn(&Unit) -> bool,
    ) {
        let units = self.units();
        let shared_steps = |index: usize| {
            let steps = units[index].name.split('/').zip(user.name.split('/'));
            steps.take_while(|(theirs, ours)| theirs == ours).count()
        };
        let nearest = candidates
            .filter(|&index| units[index].language == Some(self.language) && can_join(units[index]))
            .min_by_key(|&index| Reverse(shared_steps(index)));
        if let Some(nearest) = nearest {
            self.add(nearest);
        }
    }

    /// The nearest file of this name, beside a unit or in a folder around it.
    pub fn above(&self, unit: &Unit, name: &str) -> Option<usize> {
        folders_of(&unit.name)
            .find_map(|folder| self.links.by_name.get(&*joined(folder, name)?).copied())
    }
}
