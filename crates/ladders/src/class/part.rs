//! Which of a pupil's files an entry needs.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use super::folder::File;
use crate::check::Submission;
use crate::check::imports::{folders_of, imports, java_classes, joined};
use crate::check::languages::Judged;
use ladders_languages::language::{Language, has_ending};
use ladders_languages::manifest::{crate_name, module_path};
use ladders_languages::tokens::Tokens;

/// A file that may be part of a program.
pub struct Part<'a> {
    pub file: &'a File,
    /// It by itself.
    pub alone: Submission,
    pub text: String,
    /// `None` for a header, data or a manifest.
    pub language: Option<Language>,
    /// Its functions, and in Java its classes.
    defined: BTreeSet<String>,
}

impl<'a> Part<'a> {
    pub fn can_be(file: &File) -> bool {
        Language::of(&file.name).is_some()
            || Language::is_header(&file.name)
            || ["go.mod", "Cargo.toml"].contains(&file.base_name())
            || has_ending(&file.name, "json")
    }

    pub fn new(file: &'a File, alone: Submission) -> Self {
        let (text, language) = (alone.text(), Language::of(&file.name));
        let syntax_of = language.unwrap_or(Language::Cpp);
        let tokens = Tokens::of(&text, &syntax_of.syntax());
        let mut defined: BTreeSet<String> = syntax_of
            .functions_in(&tokens)
            .into_iter()
            .map(Into::into)
            .collect();
        if language == Some(Language::Java) {
            defined.retain(|name| name == "main");
            defined.extend(java_classes(&text));
        }
        Self {
            file,
            alone,
            text,
            language,
            defined,
        }
    }

    pub fn has_main(&self) -> bool {
        self.defined.contains("main")
    }

    fn folder(&self) -> &'a str {
        folders_of(&self.file.name).next().unwrap_or("")
    }
}

pub struct Links<'a> {
    parts: &'a [Part<'a>],
    by_name: HashMap<&'a str, usize>,
    /// The parts that define each name.
    definers: HashMap<&'a str, Vec<usize>>,
}

/// The parts of one program so far, and all that they define.
#[derive(Default)]
struct Members<'a> {
    list: Vec<usize>,
    set: HashSet<usize>,
    defined: HashSet<&'a str>,
    /// The folders whose Go package has joined.
    packages: HashSet<String>,
}

impl<'a> Links<'a> {
    pub fn new(parts: &'a [Part<'a>]) -> Self {
        let (mut by_name, mut definers) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for (index, part) in parts.iter().enumerate() {
            by_name.insert(&*part.file.name, index);
            part.defined
                .iter()
                .for_each(|name| definers.entry(&**name).or_default().push(index));
        }
        Self {
            parts,
            by_name,
            definers,
        }
    }

    /// The entry, and then every part that it needs.
    pub fn program(&self, entry: usize, language: Language) -> Vec<usize> {
        let mut members = Members::default();
        self.add(&mut members, entry);
        // What is imported comes first, since it may define a name that is in use.
        let (mut imported, mut resolved) = (0, 0);
        while resolved < members.list.len() {
            if let Some(&next) = members.list.get(imported) {
                let Part { file, text, .. } = &self.parts[next];
                for candidates in imports(&file.name, text, language) {
                    if let Some(&found) =
                        candidates.iter().find_map(|name| self.by_name.get(&**name))
                    {
                        self.add(&mut members, found);
                    }
                }
                imported += 1;
                continue;
            }
            let part = &self.parts[members.list[resolved]];
            match language {
                Language::Java | Language::C | Language::Cpp => {
                    self.add_definers(&mut members, part, language);
                }
                Language::Go => self.add_packages(&mut members, part),
                Language::Rust if resolved == 0 => self.add_library(&mut members, part),
                Language::Rust | Language::Python | Language::JavaScript => {}
            }
            resolved += 1;
        }
        members.list
    }

    fn add(&self, members: &mut Members<'a>, index: usize) {
        if members.set.insert(index) {
            members.list.push(index);
            members
                .defined
                .extend(self.parts[index].defined.iter().map(String::as_str));
        }
    }

    /// For each name that is used and not yet defined, the nearest source that defines it. A header
    /// also brings the source of its own name.
    fn add_definers(&self, members: &mut Members<'a>, user: &'a Part<'a>, language: Language) {
        let can_join = |index: &usize| {
            let part = &self.parts[*index];
            part.language == Some(language) && (language == Language::Java || !part.has_main())
        };
        let distance = |index: &usize| {
            let steps = self.parts[*index]
                .file
                .name
                .split('/')
                .zip(user.file.name.split('/'));
            Reverse(steps.take_while(|(a, b)| a == b).count())
        };
        if Language::is_header(&user.file.name) {
            let stem = |index: usize| self.parts[index].file.base_name().split('.').next();
            let twins = (0..self.parts.len())
                .filter(|&it| stem(it) == user.file.base_name().split('.').next());
            if let Some(twin) = twins.filter(can_join).min_by_key(distance) {
                self.add(members, twin);
            }
        }
        let names: BTreeSet<&str> = Tokens::of(&user.text, &language.syntax()).iter().collect();
        for name in names.into_iter().filter(|&name| name != "main") {
            let definers = self
                .definers
                .get(name)
                .filter(|_| !members.defined.contains(name));
            if let Some(nearest) = definers
                .into_iter()
                .flatten()
                .copied()
                .filter(can_join)
                .min_by_key(distance)
            {
                self.add(members, nearest);
            }
        }
    }

    /// The file's own package, and those of its module that it imports. A file that defines a
    /// function again is another program.
    fn add_packages(&self, members: &mut Members<'a>, user: &'a Part<'a>) {
        let mut folders = vec![user.folder().to_owned()];
        if let Some(manifest) = self.above(user, "go.mod")
            && let Some(module) = module_path(&self.parts[manifest].text)
        {
            let paths = Tokens::of(&user.text, &Language::Go.syntax())
                .iter()
                .collect::<Vec<_>>();
            let own = paths.iter().filter_map(|it| {
                it.strip_prefix('"')?
                    .strip_prefix(module)?
                    .strip_suffix('"')
            });
            let own = own.filter(|path| path.is_empty() || path.starts_with('/'));
            folders.extend(own.filter_map(|path| joined(self.parts[manifest].folder(), path)));
            if folders.iter().any(|folder| folder != user.folder()) {
                self.add(members, manifest);
            }
        }
        for folder in folders {
            if !members.packages.insert(folder.clone()) {
                continue;
            }
            let mut defined: HashSet<&String> = user
                .defined
                .iter()
                .filter(|_| folder == user.folder())
                .collect();
            for (index, part) in self.parts.iter().enumerate() {
                if part.language == Some(Language::Go)
                    && part.folder() == folder
                    && !part.file.name.ends_with("_test.go")
                    && part
                        .defined
                        .iter()
                        .all(|name| name == "init" || !defined.contains(name))
                {
                    defined.extend(&part.defined);
                    self.add(members, index);
                }
            }
        }
    }

    /// The package's `lib.rs`, if the entry uses it by the name in its manifest.
    fn add_library(&self, members: &mut Members<'a>, entry: &Part<'_>) {
        if let Some((manifest, root)) = self
            .above(entry, "Cargo.toml")
            .zip(self.above(entry, "lib.rs"))
            && let Some(name) = crate_name(&self.parts[manifest].text)
            && Tokens::of(&entry.text, &Language::Rust.syntax()).has(&[&name, ":", ":"])
        {
            self.add(members, manifest);
            self.add(members, root);
        }
    }

    /// The nearest file of this name, beside a part or in a folder around it.
    fn above(&self, part: &Part<'_>, name: &str) -> Option<usize> {
        folders_of(&part.file.name)
            .find_map(|folder| self.by_name.get(&*joined(folder, name)?).copied())
    }
}
