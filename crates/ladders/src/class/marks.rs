//! A class's pupils, their programs, and what came of each.

use std::collections::{HashMap, HashSet};

use super::folder::{File, Folder};
use super::hand_in;
use super::platform::{self, HandIn, Platform, Pupil};
use super::programs::Program;
use crate::check::feedback::row::Row;
use crate::check::{Feedback, Refusal, Submission, Task};

/// A class's pupils, their programs, and what came of each. The [module](super) has an example.
#[derive(Debug)]
pub struct Class {
    pub(super) pupils: Vec<Work>,
    entries: Vec<Entry>,
    is_scored: bool,
}

/// All that is one pupil's.
#[derive(Debug)]
pub(super) struct Work {
    pub pupil: Pupil,
    /// As they were handed in.
    pub files: Vec<File>,
    entries: Vec<usize>,
}

#[derive(Debug)]
struct Entry {
    pupil: usize,
    program: Program,
    feedback: Option<Feedback>,
}

impl Class {
    /// Finds the pupils of each folder, by Moodle's names, by Canvas's, or as a file or a folder each.
    /// Every pupil who handed in anything has at least one program, though it may be a refusal.
    ///
    /// # Errors
    /// If a folder is empty, or the programs together pass [`Folder::MAX_BYTES`].
    pub fn new(task: &Task, folders: Vec<Folder>) -> Result<Self, Refusal> {
        let mut class = Self {
            pupils: Vec::new(),
            entries: Vec::new(),
            is_scored: task.is_scored,
        };
        let (mut places, mut sources, mut bytes) = (HashMap::new(), HashSet::new(), 0);
        for (number, folder) in folders.into_iter().enumerate() {
            let mut hand_ins = platform::hand_ins(&folder, number);
            if hand_ins.is_empty() {
                let help = "name the pupils' files, or the folder or the zip that holds them";
                return Err(Refusal::about(folder.name, "is empty", help));
            }
            hand_ins.retain(|hand_in| sources.insert(hand_in.source.clone()));
            for HandIn {
                pupil,
                source,
                files,
            } in hand_ins
            {
                let place = *places.entry(pupil.clone()).or_insert(class.pupils.len());
                if place == class.pupils.len() {
                    class.pupils.push(Work {
                        pupil,
                        files: Vec::new(),
                        entries: Vec::new(),
                    });
                }
                for program in hand_in::open(task, &source, &files) {
                    bytes += program.submission.as_ref().map_or(0, Submission::size) as u64;
                    class.pupils[place].entries.push(class.entries.len());
                    class.entries.push(Entry {
                        pupil: place,
                        program,
                        feedback: None,
                    });
                }
                class.pupils[place].files.extend(files);
                if bytes > Folder::MAX_BYTES {
                    return Err(Refusal::about(
                        folder.name,
                        "has over 1 GiB of source",
                        "mark it in parts",
                    ));
                }
            }
        }
        Ok(class)
    }

    /// For each row, a short name for people, and what to check or why there is nothing to.
    #[must_use]
    pub fn programs(&self) -> Vec<(String, Result<Submission, Refusal>)> {
        let each = |Entry { pupil, program, .. }: &Entry| {
            let pupil = &self.pupils[*pupil].pupil;
            let label = match (pupil.platform, &*program.name) {
                (Platform::None(_), _) => program.source.clone(),
                (_, "") => pupil.label(),
                (_, name) => {
                    format!(
                        "{}: {}",
                        pupil.label(),
                        name.rsplit('/').next().unwrap_or(name)
                    )
                }
            };
            (label, program.submission.clone())
        };
        self.entries.iter().map(each).collect()
    }

    /// Keeps what came of one of the [`programs`](Self::programs), and gives its row.
    ///
    /// # Panics
    /// If there is no program at that index.
    pub fn record(&mut self, index: usize, feedback: Feedback) -> Row<'_> {
        let Entry {
            pupil,
            program,
            feedback: slot,
        } = &mut self.entries[index];
        let Pupil { name, id, .. } = &self.pupils[*pupil].pupil;
        let (feedback, source) = (slot.insert(feedback), &program.source);
        Row {
            feedback,
            source,
            pupil: name,
            pupil_id: id.as_deref(),
            is_scored: self.is_scored,
        }
    }

    /// What has been recorded of a pupil's programs, the best first.
    pub(super) fn results(&self, work: &Work) -> Vec<(&Program, &Feedback)> {
        let entries = work.entries.iter().map(|&index| &self.entries[index]);
        let mut all: Vec<_> = entries
            .filter_map(|it| Some((&it.program, it.feedback.as_ref()?)))
            .collect();
        let score = |feedback: &Feedback| feedback.score().unwrap_or(-1.0);
        all.sort_by(|a, b| score(b.1).total_cmp(&score(a.1)));
        all
    }

    pub(super) fn score(&self, work: &Work) -> Option<f64> {
        self.results(work).first()?.1.score()
    }
}
