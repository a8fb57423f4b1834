//! The jumps that a tidy one must keep clear of.

use super::layout::Ends;
use crate::board::grid::Grid;
use crate::geometry::{Bounds, Line};

/// How far apart jumps must stay, in squares.
const GAP: f64 = 0.7;

pub(super) struct Obstacles {
    grid: Grid,
    lines: Vec<(Bounds, Line)>,
    /// Some of the squares that are too near a line. On a crowded board most tries end on one.
    ruled_out: Vec<bool>,
}

impl Obstacles {
    /// It keeps track of the squares below `tracked`, which is worth it only for many tries.
    pub(super) fn new(grid: Grid, tracked: u32) -> Self {
        Self {
            grid,
            lines: Vec::new(),
            ruled_out: vec![false; tracked as usize],
        }
    }

    pub(super) fn add(&mut self, ends: Ends) {
        let line = self.line(ends);
        let bounds = line.bounds();
        self.lines.push((bounds, line));
        for square in ends.0..(ends.1 + 1).min(self.ruled_out.len() as u32) {
            let centre = self.grid.centre(square);
            if bounds.is_within(GAP, Bounds(centre, centre)) {
                self.ruled_out[square as usize] |= line.distance_to(centre) <= GAP;
            }
        }
    }

    /// A quick test: if it holds, no jump that ends on `square` is clear.
    pub(super) fn rules_out(&self, square: u32) -> bool {
        self.ruled_out.get(square as usize) == Some(&true)
    }

    pub(super) fn is_clear(&self, ends: Ends) -> bool {
        let line = self.line(ends);
        !self
            .near(GAP, line.bounds())
            .any(|other| line.is_within(GAP, other))
    }

    /// How far the middle of a jump is from the nearest line, up to `most`.
    pub(super) fn room(&self, ends: Ends, most: f64) -> f64 {
        let middle = self.line(ends).at(0.5);
        let near = self.near(most, Bounds(middle, middle));
        near.map(|other| other.distance_to(middle))
            .fold(most, f64::min)
    }

    fn near(&self, gap: f64, to: Bounds) -> impl Iterator<Item = Line> {
        self.lines
            .iter()
            .filter(move |(its, _)| its.is_within(gap, to))
            .map(|&(_, line)| line)
    }

    fn line(&self, (low, high): Ends) -> Line {
        Line(self.grid.centre(low), self.grid.centre(high))
    }
}
