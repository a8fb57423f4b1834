//! A ladder and a snake, between any two points.

use ladders_text::words::Joined;

use super::snakes::{Skin, Snake};
use super::svg::{BLUE, INK, nearest, put};
use crate::geometry::{Line, Point};

/// The markup of the jumps. Their ends are drawn last, so that no body hides one.
#[derive(Default)]
pub(super) struct Layers {
    pub bodies: String,
    pub ends: String,
}

pub(super) fn ladder(Layers { bodies: svg, ends }: &mut Layers, Line(foot, top): Line) {
    let along = (top - foot).unit();
    let length = (top - foot).length();
    let side = along.across() * 12.0;
    let overhang = along * 9.0;
    let mut path = String::new();
    for rail in [side, side * -1.0] {
        put!(
            path,
            "M{}L{}",
            foot + rail - overhang,
            top + rail + overhang
        );
    }
    let gaps = nearest(length / 24.0, 200);
    for rung in 0..=gaps {
        let middle = foot + (top - foot) * (f64::from(rung) / f64::from(gaps));
        put!(path, "M{}l{}", middle - side, side * 2.0);
    }
    // The pale edge shows which is on top where two cross.
    let path = path.replace('\n', "");
    put!(
        svg,
        r##"<g class="ladder" fill="none"><path d="{path}" stroke="#fff" stroke-width="8"/>"##
    );
    put!(
        svg,
        r#"<path d="{path}" stroke="{BLUE}" stroke-width="5"/></g>"#
    );
    for Point(x, y) in [foot, top] {
        put!(
            ends,
            r##"<circle cx="{x}" cy="{y}" r="8" fill="{BLUE}" stroke="#fff" stroke-width="2.5"/>"##
        );
    }
}

pub(super) fn snake(Layers { bodies: svg, ends }: &mut Layers, snake: &Snake) {
    let Skin {
        colour,
        pattern: (marks, pattern),
    } = snake.skin();
    let spine = &snake.spine;
    let head = spine[0];
    let tail = spine[spine.len() - 1];
    let last = spine.len() - 1;
    let length = (tail - head).length();
    let mut left = Vec::new();
    let mut right = Vec::new();
    let mut back = Vec::new();
    for (index, &point) in spine.iter().enumerate() {
        // Thick for most of its length, then down to a point.
        let to_tail = (last - index) as f64 / last as f64 * length;
        let girth = 1.5 + 8.5 * (to_tail / length.min(260.0) * 2.0).min(1.0);
        let side = (spine[last.min(index + 1)] - spine[index.saturating_sub(1)])
            .unit()
            .across()
            * girth;
        left.push(point + side);
        right.push(point - side);
        if girth > 7.0 {
            back.push(point);
        }
    }
    left.extend(right.into_iter().rev());
    put!(
        svg,
        r#"<g class="snake" fill="{colour}" stroke="{INK}" stroke-width="1.5"><path d="M{}Z"/>"#,
        Joined(&left, " ")
    );
    put!(
        svg,
        r#"<path d="M{}" fill="none" stroke="{marks}" {pattern}/></g>"#,
        Joined(&back, " ")
    );

    put!(
        ends,
        r#"<g fill="{colour}" stroke="{INK}" stroke-width="1.5">"#
    );
    put!(ends, r#"<circle cx="{}" cy="{}" r="5"/>"#, tail.0, tail.1);
    // The head is drawn facing right, then turned to face away from the body.
    let facing = (head - spine[2]).unit();
    put!(
        ends,
        r#"<g transform="matrix({0:.3} {1:.3} {2:.3} {0:.3} {head})">"#,
        facing.0,
        facing.1,
        -facing.1
    );
    put!(
        ends,
        r#"<path d="M17,0h8l5,-4m-5,4l5,4" fill="none" stroke-width="2"/><ellipse rx="19" ry="14"/>"#
    );
    for y in [-6, 6] {
        put!(
            ends,
            r##"<circle cx="5" cy="{y}" r="4.5" fill="#fff"/><circle cx="6" cy="{y}" r="1.5" fill="{INK}"/>"##
        );
    }
    put!(ends, "</g></g>");
}
