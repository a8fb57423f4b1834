//! Layouts that a child can follow. [`Order::tidy`](super::Order::tidy) says what that means.

use super::layout::{Ends, Layout};
use super::obstacles::Obstacles;
use super::order::GenerateError;

/// How many times a jump may be held against another, in looking for a first layout.
const EFFORT: u64 = 400_000_000;

impl Layout<'_> {
    /// Lays the jumps out afresh until all fit. The longest go first, while there is room.
    pub(super) fn scatter_tidily(&mut self) -> Result<(), GenerateError> {
        let ladders = self.order.ladders as usize;
        let count = self.order.ladders as usize + self.order.snakes as usize;
        let mut work = 0;
        while work < EFFORT && count <= self.order.blank.squares() as usize / 2 {
            self.clear();
            // After many failures, shorter jumps are tried too.
            let longest = if work < EFFORT / 20 {
                self.usual_span()
            } else {
                self.random.between(1, self.usual_span())
            };
            let mut spans: Vec<(u32, usize)> = (0..count)
                .map(|index| (self.random.between(1, longest), index))
                .collect();
            for (span, index) in &mut spans {
                if *index == 0 || *index == ladders {
                    *span =
                        self.long_span() + u32::from(self.grid.rows > 6 && self.random.one_in(2));
                }
            }
            spans.sort_by_key(|&(span, index)| {
                (index != 0 && index != ladders, std::cmp::Reverse(span))
            });
            let mut others = Obstacles::new(self.grid, self.order.blank.squares().min(1000));
            for (placed, &(span, index)) in spans.iter().enumerate() {
                let shortest = if index == 0 || index == ladders {
                    span
                } else {
                    1
                };
                let found = (shortest..=span).rev().find_map(|span| {
                    work += 100 * (placed as u64 + 20);
                    self.roomiest(placed, &others, span, 100)
                });
                let Some(ends) = found else { break };
                if work >= EFFORT {
                    break;
                }
                self.set(placed, ends);
                others.add(ends);
            }
            if self.jumps.len() == count {
                let mut placed: Vec<_> = spans
                    .iter()
                    .map(|&(_, index)| index)
                    .zip(self.jumps.iter().copied())
                    .collect();
                placed.sort_unstable();
                self.jumps = placed.into_iter().map(|(_, ends)| ends).collect();
                return Ok(());
            }
        }
        Err(GenerateError::NotTidy)
    }

    /// Another tidy place for a jump, most often of the same length. Where there is none, it stays.
    pub(super) fn change_tidily(&mut self, index: usize) -> Ends {
        let old = self.jumps[index];
        let span = match self.random.between(0, 7) {
            0 => self.random.between(1, self.grid.rows - 1),
            1 => self.random.between(1, self.usual_span()),
            _ => self.span(old),
        };
        self.roomiest(index, &self.others(index), span, 30)
            .filter(|&ends| self.is_tidy_with(index, ends))
            .unwrap_or(old)
    }

    /// Whether a tidy layout stays so if this jump moves.
    pub(super) fn is_tidy_with(&self, index: usize, ends: Ends) -> bool {
        let is_long = |(other, &its): (usize, &Ends)| {
            self.is_ladder(other) == self.is_ladder(index)
                && self.span(if other == index { ends } else { its }) >= self.long_span()
        };
        self.stands_clear(&self.others(index), ends) && self.jumps.iter().enumerate().any(is_long)
    }

    /// Of the first few places that it finds in so many `tries`, the farthest from the other jumps.
    fn roomiest(
        &mut self,
        index: usize,
        others: &Obstacles,
        span: u32,
        tries: u32,
    ) -> Option<Ends> {
        let mut places = Vec::new();
        for _ in 0..tries {
            if let Some(ends) = self.anywhere(others, span)
                && self.stands_clear(others, ends)
                && self.has_room(index, ends)
            {
                places.push(ends);
            }
            if places.len() == 4 {
                break;
            }
        }
        // Past this, more room would only drive jumps to the edges.
        let most = f64::from(self.grid.columns) / 5.0;
        let with_room = places
            .into_iter()
            .map(|ends| (ends, others.room(ends, most)));
        with_room
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(ends, _)| ends)
    }

    /// Two squares that are `span` rows apart, and most often no more columns.
    fn anywhere(&mut self, others: &Obstacles, span: u32) -> Option<Ends> {
        let columns = self.grid.columns;
        let level = self
            .random
            .between(0, self.grid.rows.checked_sub(span + 1)?);
        let low = level * columns + self.random.between(1, columns);
        if others.rules_out(low) {
            // The two numbers below are drawn all the same, so that a seed keeps its board.
            self.random.any();
            self.random.any();
            return None;
        }
        let column = self.grid.place(low).1;
        let reach = if self.random.one_in(5) {
            2 * span
        } else {
            span
        };
        let column = self.random.between(
            column.saturating_sub(reach),
            (column + reach).min(columns - 1),
        );
        let along = if (level + span).is_multiple_of(2) {
            column
        } else {
            columns - 1 - column
        };
        let high = (level + span) * columns + along + 1;
        (!others.rules_out(high)).then_some((low, high))
    }

    fn stands_clear(&self, others: &Obstacles, ends: Ends) -> bool {
        let columns = self
            .grid
            .place(ends.0)
            .1
            .abs_diff(self.grid.place(ends.1).1);
        columns <= 2 * self.span(ends) && others.is_clear(ends)
    }

    /// Every jump but this one.
    fn others(&self, index: usize) -> Obstacles {
        let mut others = Obstacles::new(self.grid, 0);
        for (_, &ends) in self
            .jumps
            .iter()
            .enumerate()
            .filter(|&(other, _)| other != index)
        {
            others.add(ends);
        }
        others
    }

    fn span(&self, (low, high): Ends) -> u32 {
        self.grid.place(low).0 - self.grid.place(high).0
    }

    fn long_span(&self) -> u32 {
        (2 * self.grid.rows / 5).max(1)
    }

    /// The most rows that the other jumps span at first.
    fn usual_span(&self) -> u32 {
        (self.grid.rows * 3 / 10).max(2)
    }
}
