//! The parts of a board, before they are checked.

use std::collections::BTreeMap;

use super::jump::{Jump, Kind};
use crate::rules::Rules;

/// The initial capacity, which saves most boards a reallocation.
const USUAL_JUMPS: usize = 32;

#[derive(Clone, Debug, Default)]
pub(crate) struct Setup {
    pub(crate) squares: u32,
    pub(crate) rules: Rules,
    pub(crate) jumps: Vec<(Jump, Kind)>,
    pub(crate) name: Option<String>,
    pub(crate) columns: Option<u32>,
    pub(crate) labels: BTreeMap<u32, String>,
}

impl Setup {
    /// It is boxed, since a builder is moved by each of its methods. `Box::default` fills it in place.
    #[inline]
    pub(crate) fn new(squares: u32) -> Box<Self> {
        let mut setup = Box::<Self>::default();
        setup.squares = squares;
        setup.jumps = Vec::with_capacity(USUAL_JUMPS);
        setup
    }
}
