//! A pupil's file that may be part of a program.

use ladders_languages::Unit;

use super::folder::File;
use crate::check::Submission;

pub struct Part<'a> {
    pub file: &'a File,
    /// It by itself.
    pub alone: Submission,
    pub unit: Unit,
}

impl<'a> Part<'a> {
    pub fn new(file: &'a File, alone: Submission) -> Self {
        let unit = Unit::new(&file.name, alone.text());
        Self { file, alone, unit }
    }
}
