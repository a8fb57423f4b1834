//! The course and the skin of each snake, chosen so that it can be told from what is near it.

use std::f64::consts::PI;

use super::scene::{CELL, Scene};
use super::svg::{INK, VERMILION, nearest};
use crate::board::Jump;
use crate::geometry::{Line, Point};

pub(super) struct Skin {
    pub(super) colour: &'static str,
    /// The colour and the other attributes of a line along the spine.
    pub(super) pattern: (&'static str, &'static str),
}

const PALE: &str = "#fff8e6";

/// Each has a grey and a pattern of its own.
const SKINS: [Skin; 6] = [
    Skin {
        colour: VERMILION,
        pattern: (PALE, r#"stroke-width="7" stroke-dasharray="0.1 17""#),
    },
    Skin {
        colour: "#f5d33f",
        pattern: (
            INK,
            r#"stroke-width="14" stroke-dasharray="5 15" stroke-linecap="butt""#,
        ),
    },
    Skin {
        colour: "#15603a",
        pattern: (PALE, r#"stroke-width="3""#),
    },
    Skin {
        colour: "#e79ac4",
        pattern: (INK, r#"stroke-width="4" stroke-dasharray="11 13""#),
    },
    Skin {
        colour: "#40196b",
        pattern: (
            PALE,
            r#"stroke-width="14" stroke-dasharray="3 5 3 19" stroke-linecap="butt""#,
        ),
    },
    Skin {
        colour: "#4caf50",
        pattern: (INK, r#"stroke-width="4" stroke-dasharray="0.1 8""#),
    },
];

/// How far a snake may bow to one side, in the order of choice.
const BOWS: [f64; 7] = [0.0, 30.0, -30.0, 55.0, -55.0, 80.0, -80.0];
/// Bodies whose middles are nearer than this touch.
const TOUCH: f64 = 34.0;

pub(super) struct Snake {
    pub(super) jump: Jump,
    /// From the head to the tail.
    pub(super) spine: Vec<Point>,
    skin: usize,
    line: Line,
    /// How far the spine strays from the line.
    aside: f64,
}

impl Snake {
    pub(super) fn skin(&self) -> &'static Skin {
        &SKINS[self.skin]
    }

    /// How many points of `spine` are within `gap` of this snake.
    fn contact(&self, spine: &[Point], gap: f64) -> usize {
        let near = spine
            .iter()
            .filter(|&&point| self.line.distance_to(point) < self.aside + gap);
        near.filter(|&&point| self.spine.iter().any(|&own| (own - point).length() < gap))
            .count()
    }
}

pub(super) fn lay_out(scene: &Scene<'_>) -> Vec<Snake> {
    let mut snakes: Vec<Snake> = Vec::new();
    for (number, jump) in scene.jumps(false).enumerate() {
        let line = scene.line(jump);
        let is_near = |other: &Line| line.is_within(2.5 * CELL, *other);
        let surroundings = Surroundings {
            board: Point(scene.grid.columns.into(), scene.grid.rows.into()) * CELL,
            ladders: scene
                .jumps(true)
                .map(|ladder| scene.line(ladder))
                .filter(is_near)
                .collect(),
            snakes: snakes.iter().filter(|snake| is_near(&snake.line)).collect(),
        };
        let spine = surroundings.best_spine(line, number.is_multiple_of(2));
        let skins = (number..number + SKINS.len()).map(|skin| skin % SKINS.len());
        let skin = skins
            .min_by_key(|&skin| surroundings.clash(&spine, skin))
            .unwrap_or(0);
        let aside = spine
            .iter()
            .map(|&point| line.distance_to(point))
            .fold(0.0, f64::max);
        snakes.push(Snake {
            jump,
            spine,
            skin,
            line,
            aside,
        });
    }
    snakes
}

/// What is near a snake that is being laid out.
struct Surroundings<'a> {
    /// Its width and its height.
    board: Point,
    ladders: Vec<Line>,
    snakes: Vec<&'a Snake>,
}

impl Surroundings<'_> {
    fn best_spine(&self, line: Line, prefers_left: bool) -> Vec<Point> {
        let mut best = Vec::new();
        let mut least_cost = usize::MAX;
        for bow in BOWS {
            // A straight course is worth a little overlap.
            let penalty = usize::from(bow != 0.0);
            for is_left in [prefers_left, !prefers_left] {
                let course = spine(line, bow, is_left);
                let cost = self.overlap(&course) + penalty;
                if cost < least_cost {
                    least_cost = cost;
                    best = course;
                }
                if least_cost <= penalty {
                    return best;
                }
            }
        }
        best
    }

    /// How badly a spine runs off the board, or over other jumps.
    fn overlap(&self, spine: &[Point]) -> usize {
        let count =
            |holds: &dyn Fn(Point) -> bool| spine.iter().filter(|&&point| holds(point)).count();
        let Point(width, height) = self.board;
        let mut overlap = 50 * count(&|Point(x, y)| x.min(y).min(width - x).min(height - y) < 12.0);
        // A short crossing does little harm, but a long one or one over an end does much.
        for &ladder in &self.ladders {
            let Line(foot, top) = ladder;
            overlap += count(&|point| ladder.distance_to(point) < TOUCH).pow(2) / 4;
            overlap +=
                3 * count(&|point| (foot - point).length().min((top - point).length()) < TOUCH);
        }
        for snake in self.snakes.iter().take(12) {
            overlap += snake.contact(spine, TOUCH);
        }
        overlap
    }

    /// How easily a snake in this skin is taken for a neighbour. One that touches it counts for
    /// far more than one that is only close.
    fn clash(&self, spine: &[Point], skin: usize) -> usize {
        let weight = |snake: &&Snake| {
            let is_within = |gap| usize::from(snake.contact(spine, gap) > 0);
            1 + 30 * is_within(TOUCH + 10.0) + 1000 * is_within(TOUCH)
        };
        self.snakes
            .iter()
            .filter(|snake| snake.skin == skin)
            .map(weight)
            .sum()
    }
}

/// A wave along `line` that bows to one side. It begins to the left or to the right.
fn spine(line: Line, bow: f64, is_left: bool) -> Vec<Point> {
    let way = (line.1 - line.0).unit();
    let length = (line.1 - line.0).length();
    let bends = nearest(length / 105.0, 12).max(2);
    let sway = (length / 10.0).min(if bow == 0.0 { 18.0 } else { 11.0 })
        * if is_left { 1.0 } else { -1.0 };
    let bow = bow * (length / 250.0).min(1.0);
    let point = |share: f64| {
        let arch = if bow == 0.0 {
            0.0
        } else {
            (share * PI).sin().abs().powf(0.7)
        };
        let aside = sway * (share * PI * f64::from(bends)).sin() + bow * arch;
        line.at(share) + way.across() * aside
    };
    (0..=12 * bends)
        .map(|sample| point(f64::from(sample) / f64::from(12 * bends)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Board;

    #[test]
    fn snakes_that_touch_have_different_skins() {
        // Six of these meet in one corner.
        let tangle = [
            (99, 2),
            (98, 23),
            (97, 41),
            (96, 60),
            (95, 81),
            (83, 19),
            (78, 1),
            (62, 40),
        ];
        let board = Board::builder(100).jumps(tangle).build().unwrap();
        let snakes = lay_out(&Scene::of(&board));
        let pairs = snakes
            .iter()
            .enumerate()
            .flat_map(|(index, a)| snakes[..index].iter().map(move |b| (a, b)));
        let touching: Vec<_> = pairs
            .filter(|(a, b)| a.contact(&b.spine, TOUCH) > 0)
            .collect();
        assert!(touching.len() > 5 && touching.iter().all(|(a, b)| a.skin != b.skin));
    }

    #[test]
    fn every_skin_has_a_grey_of_its_own() {
        let mut greys = SKINS.map(|Skin { colour, .. }| {
            let [_, red, green, blue] = u32::from_str_radix(&colour[1..], 16)
                .unwrap()
                .to_be_bytes()
                .map(u32::from);
            (30 * red + 59 * green + 11 * blue) / 100
        });
        greys.sort_unstable();
        assert!(
            greys.windows(2).all(|pair| pair[1] - pair[0] >= 15),
            "{greys:?}"
        );
    }

    #[test]
    fn no_ladder_of_the_classic_board_is_buried() {
        let board = Board::classic();
        let scene = Scene::of(&board);
        let snakes = lay_out(&scene);
        for ladder in scene.jumps(true) {
            let rungs: Vec<Point> = (0..=20)
                .map(|rung| scene.line(ladder).at(f64::from(rung) / 20.0))
                .collect();
            // A crossing at a right angle covers 0.4 of a square.
            let covered =
                |snake: &Snake| snake.contact(&rungs, 20.0) as f64 * (rungs[1] - rungs[0]).length();
            assert!(
                snakes.iter().all(|snake| covered(snake) < 0.75 * CELL),
                "{ladder}"
            );
        }
    }
}
