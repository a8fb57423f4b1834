//! Which programs a pupil's files make.

use std::collections::HashSet;

use ladders_languages::{Language, Links, Unit};
use ladders_text::words::shortened;

use super::folder::File;
use super::part::Part;
use crate::check::signs::{file_with_function, is_an_attempt, reads_stdin};
use crate::check::{Refusal, Submission, Task};

/// What the pupil is told that her files are, as a whole.
pub const HER_WORK: &str = "your work";

/// What one row is about.
#[derive(Clone, Debug)]
pub struct Program {
    /// Where the user finds it.
    pub source: String,
    /// What the pupil calls it; nothing, if it is all her files.
    pub name: String,
    pub submission: Result<Submission, Refusal>,
}

impl Program {
    pub fn of(file: &File, submission: Result<Submission, Refusal>) -> Self {
        Self {
            source: file.source.clone(),
            name: file.name.clone(),
            submission,
        }
    }
}

/// Only the programs of a pupil's first kind get rows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Attempt,
    /// Such as a whole program that is called `test.py`.
    AttemptNamedAsATest,
    /// It has no function, input or board that we can see.
    Other,
    Starter,
    /// A test, a build file or an empty file.
    Aside,
}

struct Candidate {
    /// The entry first.
    members: Vec<usize>,
    language: &'static Language,
}

/// The programs, and a row for each source that cannot be read.
pub fn find(task: &Task, files: &[File]) -> Result<Vec<Program>, Refusal> {
    let mut parts = Vec::new();
    let mut programs = Vec::new();
    for file in files.iter().filter(|file| Unit::can_be(&file.name)) {
        let alone = file.read().map(|bytes| Submission::new(&file.name, bytes));
        match alone.and_then(|alone| alone.require_small().map(|()| alone)) {
            Ok(alone) => parts.push(Part::new(file, alone)),
            Err(why) if Language::of(&file.name).is_some() => {
                programs.push(Program::of(file, Err(why)));
            }
            Err(_) => {}
        }
    }
    let candidates = candidates(task, &parts);
    let mut found: Vec<_> = candidates
        .iter()
        .map(|candidate| describe(task, &parts, candidate, candidates.len() > 1))
        .collect();
    let best = found.iter().map(|&(kind, ..)| kind).min();
    // Two scripts may each import the one function.
    let mut titles = HashSet::new();
    found.retain(|&(kind, title, _)| Some(kind) == best && titles.insert(title));
    if best == Some(Kind::Starter) && files.len() > 1 {
        let others = files
            .iter()
            .map(File::base_name)
            .filter(|name| Language::of(name).is_none());
        let others = shortened(&others.collect::<Vec<_>>().join(", "), 100);
        let beside = if others.is_empty() {
            others
        } else {
            format!(", beside {others}")
        };
        let cause = format!("has no source but what was handed out, unchanged{beside}");
        return Err(Refusal::about(
            HER_WORK,
            cause,
            "fill in a starter, and hand in that",
        ));
    }
    programs.extend(
        found
            .into_iter()
            .map(|(_, title, submission)| Program::of(parts[title].file, Ok(submission))),
    );
    Ok(programs)
}

/// A program for each source that no other needs. A test needs what it tests, but does not own it.
fn candidates(task: &Task, parts: &[Part<'_>]) -> Vec<Candidate> {
    let links = Links::new(parts.iter().map(|part| &part.unit));
    let sources = parts
        .iter()
        .enumerate()
        .filter_map(|(index, part)| Some((index, part.unit.language?)));
    let mut entries: Vec<_> = sources.collect();
    entries.sort_by_key(|&(index, _)| (is_aside(&parts[index]), !parts[index].unit.has_main()));
    let mut all = Vec::<Candidate>::new();
    let mut taken = HashSet::<usize>::new();
    for (entry, language) in entries {
        if taken.contains(&entry) {
            continue;
        }
        let members = links.program(entry, language);
        if !is_aside(&parts[entry]) {
            let set: HashSet<&usize> = members.iter().collect();
            all.retain(|earlier| !earlier.members.iter().all(|member| set.contains(member)));
        }
        taken.extend(&members);
        all.push(Candidate { members, language });
    }
    // An entry that only compares several searches is none of them.
    let split = |Candidate { members, language }| {
        let has_it =
            |&member: &usize| file_with_function(task, &parts[member].alone, language).is_some();
        let definers: Vec<usize> = members.iter().copied().filter(has_it).collect();
        if definers.len() < 2 || definers[0] == members[0] {
            return vec![Candidate { members, language }];
        }
        let own = |entry| Candidate {
            members: links.program(entry, language),
            language,
        };
        definers.into_iter().map(own).collect()
    };
    all.into_iter().flat_map(split).collect()
}

/// Its kind, the part that its row is named for, and its files.
fn describe(
    task: &Task,
    parts: &[Part<'_>],
    candidate: &Candidate,
    has_rivals: bool,
) -> (Kind, usize, Submission) {
    let Candidate {
        ref members,
        language,
    } = *candidate;
    let entry = &parts[members[0]];
    let files = members
        .iter()
        .flat_map(|&member| parts[member].alone.files());
    let submission = files
        .skip(1)
        .fold(entry.alone.clone(), |all, (name, bytes)| {
            all.with_file(name, bytes)
        });
    let holder = file_with_function(task, &submission, language)
        .filter(|_| !reads_stdin(&entry.alone, language));
    let title = members
        .iter()
        .copied()
        .find(|&member| Some(&parts[member].file.name) == holder.as_ref());
    let title = title.unwrap_or(members[0]);
    let kind = if is_starter(&parts[title], language) {
        Kind::Starter
    } else {
        match (
            !has_rivals || is_an_attempt(task, &submission, language),
            is_aside(entry),
        ) {
            (true, false) => Kind::Attempt,
            (true, true) => Kind::AttemptNamedAsATest,
            (false, false) => Kind::Other,
            (false, true) => Kind::Aside,
        }
    };
    (kind, title, submission)
}

/// Whether its name is a test's or a build file's, or it is empty.
fn is_aside(part: &Part<'_>) -> bool {
    let base = part.file.base_name();
    let stem = base.split('.').next().unwrap_or("");
    let mut words = base.split(['_', '.', '-']).chain(part.file.name.split('/'));
    let build_files = (part.unit.language).map_or(&[][..], |language| language.build_files);
    let is_named = |name: &&str| base == *name || base.ends_with(&format!(".{name}"));
    build_files.iter().any(is_named)
        || base.contains(".config.")
        || words.any(|word| ["test", "tests", "__tests__", "spec"].contains(&&*word.to_lowercase()))
        || stem.starts_with("Test")
        || ["Test", "Tests"]
            .iter()
            .any(|ending| stem.ends_with(ending))
        || part.unit.text.trim().is_empty()
}

/// Whether it has a starter's words and numbers, however it is laid out.
fn is_starter(part: &Part<'_>, language: &'static Language) -> bool {
    let words = |text: &str| -> String {
        let tokens = language.tokens(text);
        tokens
            .iter()
            .filter(|token| token.starts_with(char::is_alphanumeric))
            .collect()
    };
    let (_, starter) = language.starter;
    words(starter) == words(&part.unit.text)
}
