//! `check`, on programs written as learners write them. Each is a file of `learners/solve`, which
//! searches, joined to a file of `learners/judges`, which reads the board.
//!
//! `LADDERS_SEEDS=10` tries that many seeds.

mod csharp;
#[cfg(target_os = "linux")]
mod download;
mod exercise;
mod languages;
#[cfg(target_os = "linux")]
mod mark;
mod mistakes;
mod reports;
mod several_files;
#[cfg(target_os = "linux")]
mod toolchains;
mod typescript;
#[cfg(target_os = "linux")]
mod unruly;
mod watching;

use ladders_languages::{LANGUAGES, Language};

use crate::Desk;

const JUDGES: [&str; 4] = ["boj", "hackerrank", "leetcode", "gfg"];

/// Those that `cargo test` cannot count on.
fn other_languages() -> impl Iterator<Item = &'static Language> {
    LANGUAGES
        .iter()
        .copied()
        .filter(|language| language.name != "Rust")
}

fn part(name: &str) -> String {
    std::fs::read_to_string(format!(
        "{}/tests/learners/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

/// A desk with `mine.EXTENSION` on it.
fn learner(solve: &str, frame: &str, extension: &str) -> Desk {
    let desk = Desk::new();
    let halves = [
        format!("solve/{solve}.{extension}"),
        format!("judges/{frame}.{extension}"),
    ];
    desk.write(
        &format!("mine.{extension}"),
        halves.map(|half| part(&half)).join("\n"),
    );
    desk
}

/// The same for a right program, with `from` changed to `to`.
fn changed(frame: &str, extension: &str, from: &str, to: &str) -> Desk {
    let desk = learner("right", frame, extension);
    let name = format!("mine.{extension}");
    assert!(desk.read(&name).contains(from), "no {from} in {name}");
    desk.write(&name, desk.read(&name).replace(from, to));
    desk
}

fn starter(name: &str) -> String {
    Language::of(name).unwrap().starter.1.into()
}

/// The starter with a right search in place of its comment and the line after that.
fn filled_in(name: &str) -> String {
    let starter = starter(name);
    let mut lines: Vec<&str> = starter.lines().collect();
    let place = lines
        .iter()
        .position(|line| line.contains("Your search goes here"))
        .unwrap();
    let search = part(&format!("fill/{name}.txt"));
    lines.splice(place..place + 2, search.lines());
    lines.join("\n")
}

fn seeds() -> std::ops::RangeInclusive<u32> {
    1..=std::env::var("LADDERS_SEEDS").map_or(1, |count| count.parse().unwrap())
}
