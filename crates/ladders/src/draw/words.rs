//! What is written on the squares: numbers, notes and labels.

use std::collections::BTreeMap;

use super::scene::{CELL, Detail, Scene};
use super::svg::{self, BLUE, INK, put};
use crate::geometry::Point;

/// What stands along the bottom of a square.
struct Note {
    class: &'static str,
    colour: &'static str,
    text: String,
}

/// Past so many squares the numbers are drawn, not set: text takes a renderer 8 KiB a number.
const MAX_AS_TEXT: u32 = 2500;

/// Each digit as strokes in a box of 12 by 20, from its top left.
const DIGITS: [&str; 10] = [
    "m3,0h6l3,3v14l-3,3h-6l-3,-3v-14z",
    "m2,4l5,-4v20",
    "m0,3l3,-3h6l3,3v4l-12,13h12",
    "m0,0h12l-7,8h4l3,3v6l-3,3h-9",
    "m9,20v-20l-9,14h12",
    "m12,0h-11l-1,8h9l3,3v6l-3,3h-9",
    "m10,0h-4l-6,7v10l3,3h6l3,-3v-5l-3,-3h-9",
    "m0,0h12l-8,20",
    "m3,9l-2,-3v-4l2,-2h6l2,2v4l-2,3h-6l-3,3v5l3,3h6l3,-3v-5l-3,-3",
    "m2,20h4l6,-7v-10l-3,-3h-6l-3,3v5l3,3h9",
];

pub(super) fn draw(svg: &mut String, scene: &Scene<'_>) {
    let last = scene.board.squares();
    let notes = notes(scene);
    // The pale edge keeps a word clear of the jump behind it.
    let edge = if scene.detail == Detail::Full {
        r##" stroke="#fffcf4" stroke-width="5" paint-order="stroke""##
    } else {
        ""
    };
    put!(
        svg,
        r#"<g class="labels" font-size="{}"{edge}>"#,
        if last < 1000 { 25 } else { 20 }
    );
    if last > MAX_AS_TEXT {
        drawn_numbers(svg, scene);
    } else {
        for square in 1..=last {
            let Point(x, y) = scene.corner(square) + Point(6.0, 26.0);
            put!(svg, r#"<text x="{x}" y="{y}">{square}</text>"#);
        }
    }
    for (
        &square,
        Note {
            class,
            colour,
            text,
        },
    ) in &notes
    {
        if scene.is_dense() && *class != "end" {
            continue;
        }
        let Point(x, y) = scene.corner(square)
            + if square == 0 {
                Point(8.0, 27.0)
            } else {
                Point(5.0, 94.0)
            };
        let size = f64::min(16.0, (CELL - 8.0) / svg::width(text));
        // A snake that leaves to the left would run under its own note.
        let is_crossed = scene.board.jump_at(square).is_some_and(|jump| {
            !jump.is_ladder() && scene.corner(jump.to).0 < scene.corner(square).0
        });
        let x = if is_crossed {
            (x + CELL - 8.0 - size * svg::width(text)).round()
        } else {
            x
        };
        put!(
            svg,
            r#"<text class="{class}" x="{x}" y="{y}" font-size="{size:.1}" fill="{colour}">{text}</text>"#
        );
    }
    for label in labels(scene, &notes) {
        label.draw(svg, scene.corner(label.square) + Point(CELL / 2.0, 35.0));
    }
    put!(svg, "</g>");
}

/// The squares whose labels are set smaller than `size`.
pub(super) fn smaller_than(scene: &Scene<'_>, size: f64) -> Vec<u32> {
    labels(scene, &notes(scene))
        .filter(|label| label.size < size)
        .map(|label| label.square)
        .collect()
}

fn drawn_numbers(svg: &mut String, scene: &Scene<'_>) {
    put!(
        svg,
        r#"<g class="digits" fill="none" stroke="{INK}" stroke-width="3.5">"#
    );
    for square in 1..=scene.board.squares() {
        let mut path = String::new();
        for (place, digit) in (0..).zip(square.to_string().bytes()) {
            let Point(x, y) = scene.corner(square) + Point(6.0 + 19.0 * f64::from(place), 8.0);
            path.extend([&format!("M{x},{y}"), DIGITS[usize::from(digit - b'0')]]);
        }
        put!(svg, r#"<path d="{path}"/>"#);
    }
    put!(svg, "</g>");
}

fn notes(scene: &Scene<'_>) -> BTreeMap<u32, Note> {
    let board = scene.board;
    let mut notes = BTreeMap::<u32, Note>::new();
    let mut add = |square, class, colour, text: &str| {
        notes
            .entry(square)
            .and_modify(|note| note.text.extend([", ", text]))
            .or_insert(Note {
                class,
                colour,
                text: text.into(),
            });
    };
    for jump in board.jumps() {
        let (class, colour, arrow) = if jump.is_ladder() {
            ("up", BLUE, '↑')
        } else {
            ("down", "#a84300", '↓')
        };
        let end = if jump.to == 0 {
            "start".into()
        } else {
            jump.to.to_string()
        };
        add(jump.from, class, colour, &format!("{arrow}{end}"));
    }
    add(board.rules().start, "end", INK, "start");
    for &square in &board.rules().miss {
        add(square, "end", INK, "miss a turn");
    }
    add(board.squares(), "end", INK, "finish");
    notes
}

/// A square's words, at the size that fits the room for them.
struct Label<'a> {
    square: u32,
    words: &'a str,
    room: Point,
    size: f64,
}

/// Each label is in the largest size at which it fits, with its words whole if they can be.
fn labels<'a>(scene: &Scene<'a>, notes: &BTreeMap<u32, Note>) -> impl Iterator<Item = Label<'a>> {
    scene.labels.iter().map(|(&square, &words)| {
        let room = Point(
            CELL - 8.0,
            if notes.contains_key(&square) {
                45.0
            } else {
                61.0
            },
        );
        let widest = words.split_whitespace().map(svg::width).fold(0.0, f64::max);
        let at = |size| Label {
            square,
            words,
            room,
            size,
        };
        let fits = |label: &Label<'_>| {
            label.height() <= room.1 && (widest * label.size <= room.0 || label.size <= 9.0)
        };
        (1..=34)
            .rev()
            .map(|halves| at(f64::from(halves) / 2.0))
            .find(fits)
            .unwrap_or(at(0.2))
    })
}

impl Label<'_> {
    const LEADING: f64 = 1.15;

    fn lines(&self) -> impl Iterator<Item = &str> {
        svg::lines(self.words, self.room.0 / self.size)
    }

    fn height(&self) -> f64 {
        self.lines().count() as f64 * Self::LEADING * self.size
    }

    fn draw(&self, svg: &mut String, top: Point) {
        put!(
            svg,
            r#"<g class="words" stroke-width="{:.1}">"#,
            self.size / 4.0
        );
        let mut at = top + Point(0.0, (self.room.1 - self.height()) / 2.0 + 0.9 * self.size);
        for line in self.lines() {
            svg::text(svg, at, self.size, "middle", line);
            at.1 += Self::LEADING * self.size;
        }
        put!(svg, "</g>");
    }
}
