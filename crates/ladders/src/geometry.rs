//! Points and straight lines, for laying jumps out and for drawing them.

use std::ops::{Add, Mul, Sub};

/// A place or a displacement.
#[derive(Clone, Copy)]
pub(crate) struct Point(pub(crate) f64, pub(crate) f64);

impl Point {
    pub(crate) fn length(self) -> f64 {
        (self.0 * self.0 + self.1 * self.1).sqrt()
    }

    pub(crate) fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    /// Turned a quarter.
    pub(crate) fn across(self) -> Self {
        Self(-self.1, self.0)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// The straight line between two different points.
#[derive(Clone, Copy)]
pub(crate) struct Line(pub(crate) Point, pub(crate) Point);

impl Line {
    /// The point that is this share of the way along.
    pub(crate) fn at(self, share: f64) -> Point {
        self.0 + (self.1 - self.0) * share
    }

    #[inline]
    pub(crate) fn distance_to(self, point: Point) -> f64 {
        let way = self.1 - self.0;
        (point - self.at(((point - self.0).dot(way) / way.dot(way)).clamp(0.0, 1.0))).length()
    }

    /// Whether the two cross, or come within `gap` of each other.
    #[inline]
    pub(crate) fn is_within(self, gap: f64, other: Self) -> bool {
        let separates = |a: Self, b: Self| {
            let side = |point: Point| (a.1 - a.0).across().dot(point - a.0);
            side(b.0) * side(b.1) < 0.0
        };
        let is_near_an_end = |a: Self, b: Self| a.distance_to(b.0).min(a.distance_to(b.1)) <= gap;
        self.bounds().is_within(gap, other.bounds())
            && (separates(self, other) && separates(other, self)
                || is_near_an_end(self, other)
                || is_near_an_end(other, self))
    }

    pub(crate) fn bounds(self) -> Bounds {
        let Self(a, b) = self;
        Bounds(
            Point(a.0.min(b.0), a.1.min(b.1)),
            Point(a.0.max(b.0), a.1.max(b.1)),
        )
    }
}

/// A bounding box, as its least and its greatest corner.
#[derive(Clone, Copy)]
pub(crate) struct Bounds(pub(crate) Point, pub(crate) Point);

impl Bounds {
    /// Whether the two come within `gap` of each other on both axes.
    #[inline]
    #[expect(
        clippy::needless_bitwise_bool,
        reason = "these branches cannot be predicted"
    )]
    pub(crate) fn is_within(self, gap: f64, other: Self) -> bool {
        let reaches = |a: Self, b: Self| (a.1.0 + gap >= b.0.0) & (a.1.1 + gap >= b.0.1);
        reaches(self, other) & reaches(other, self)
    }
}
