//! The parts of the Kattis problem package (version `legacy`) that depend on the seed.

use ladders::Board;
use ladders::format::Format;

use crate::check::boards::{self, Boards};
use crate::check::judges;
use crate::shared::random::Random;

/// How many random boards follow the aimed ones.
const RANDOM: u64 = 15;

/// Each file's path and text.
pub fn files(seed: u64) -> Vec<(String, String)> {
    let judge = judges::first(Format::Exercise);
    let mut files = vec![("problem/problem.yaml".into(), settings(seed))];
    for (group, boards) in [("sample", samples()), ("secret", secret(seed))] {
        for (number, board) in (1..).zip(boards) {
            let name = format!("problem/data/{group}/{number:03}");
            files.push((format!("{name}.ans"), format!("{}\n", judge.answer(&board))));
            files.push((format!("{name}.in"), judge.input(&[board])));
        }
    }
    files
}

/// The statement speaks of these two.
fn samples() -> Vec<Board> {
    let walled = Board::builder(20).jumps((8..14).map(|head| (head, head - 6)));
    vec![Board::example(), walled.build().expect("the jumps are on the board")]
}

/// The boards that `check` aims at the known mistakes, which are the same for every class, and
/// then the class's own.
fn secret(seed: u64) -> Vec<Board> {
    let allowed = &judges::first(Format::Exercise).constraints;
    let random = (0..RANDOM).map(|stream| boards::random(allowed, seed, stream));
    let mut secret = samples();
    for board in Boards::new(allowed, 1).aimed.into_iter().chain(random) {
        if secret
            .iter()
            .all(|other| (other.squares(), other.jumps()) != (board.squares(), board.jumps()))
        {
            secret.push(board);
        }
    }
    secret.split_off(samples().len())
}

fn settings(seed: u64) -> String {
    let mut random = Random::new(seed, 0);
    let hex = format!("{:016x}{:016x}", random.any(), random.any());
    let uuid =
        format!("{}-{}-4{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..]);
    format!("name: Snakes and Ladders\nuuid: {uuid}\nvalidation: custom\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::mistakes::slips::SLIPS;
    use crate::check::mistakes::{self, Solver};

    #[test]
    fn the_secret_data_catch_every_known_mistake_that_can_show() {
        let others = Boards::new(&judges::first(Format::Exercise).constraints, 99).pool;
        for seed in 1..=3 {
            let boards = secret(seed);
            let catches = |solver: &Solver| boards.iter().any(|board| solver.is_wrong_on(board));
            // No jump ends on another, and there is no grid to number.
            let cannot_show = ["follows-chains", "row-numbering"];
            for mistake in mistakes::all().iter().filter(|it| !cannot_show.contains(&it.name)) {
                // A few forms of some are in fact right, unless jumps touch.
                let can_show =
                    |solver: &&Solver| others.iter().any(|board| solver.is_wrong_on(board));
                assert!(mistake.solvers.iter().any(catches), "{}", mistake.name);
                assert!(mistake.solvers.iter().filter(can_show).all(catches), "{}", mistake.name);
            }
            // An output with a slip passes only if it is a right one too.
            let games: Vec<_> =
                boards.iter().filter_map(|board| Some((board, board.solve().ok()?))).collect();
            for slip in &SLIPS {
                let shows = |(board, game): &(&Board, ladders::Game)| {
                    !(slip.fits)(
                        board,
                        &game.rolls().iter().map(|&roll| roll.into()).collect::<Vec<_>>(),
                    )
                };
                assert!(games.iter().any(shows), "{}", slip.name);
            }
        }
    }
}
