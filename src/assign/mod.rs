//! What a teacher hands out: a board and a worksheet for each pupil, starters, and the exercise as
//! an online judge's problem. Nothing here touches a file.

pub mod boards;
pub mod problem;
pub mod worksheet;

use ladders_languages::LANGUAGES;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

/// The path and the text of each file to hand out for the programming task.
pub fn starters() -> impl Iterator<Item = (String, String)> {
    let files = LANGUAGES
        .iter()
        .map(|language| language.starter)
        .chain([("task.html", include_str!("task.html"))]);
    files.map(|(name, text)| (format!("starters/{name}"), text.into()))
}

/// Each `stream` of a seed is a sequence of its own, and the same on every platform.
fn random(seed: u64, stream: u64) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(stream);
    random
}
