//! The boards that are written in place of a program's own.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::Board;
use crate::check::boards::pattern;
use crate::check::constraints::{self, Constraints, Pair};
use crate::check::judges::Judge;
use crate::check::mistakes::diagnose::EVIDENCE;
use crate::check::mistakes::{self, Solver};
use crate::random::Random;

/// The boards that are searched for aimed ones have so many squares in all.
const POOL_SQUARES: usize = 30_000;

/// Up to `count` boards that can be finished, with as many squares, ladders and snakes as `own`.
/// Those aimed at the known mistakes come first.
pub fn like(own: &Board, judge: &Judge, seed: u64, count: usize) -> Vec<Board> {
    let (size, mut known) = (
        POOL_SQUARES / own.squares() as usize,
        HashSet::from([constraints::pairs(own)]),
    );
    let mut boards = (0..(size + 4 * count) as u64)
        .filter_map(|stream| random(own, &judge.constraints, &mut Random::new(seed, stream)))
        .filter(|board| known.insert(constraints::pairs(board)));
    let pool: Vec<Board> = boards.by_ref().take(size).collect();
    // A program is more often right on the others, and a verdict needs that too.
    let aimed = aimed(&pool, judge, count - count / 3);
    let others = (0..pool.len()).filter(|index| !aimed.contains(index));
    let chosen = aimed
        .iter()
        .copied()
        .chain(others)
        .map(|index| pool[index].clone());
    chosen.chain(boards).take(count).collect()
}

/// The indices of the longest game and the shortest, and then of a greedy cover of the wrong solvers.
fn aimed(pool: &[Board], judge: &Judge, most: usize) -> Vec<usize> {
    let least: Vec<Option<u32>> = pool.iter().map(Board::min_rolls).collect();
    let mut chosen = Vec::from_iter((0..pool.len()).max_by_key(|&index| least[index]));
    chosen.extend((0..pool.len()).min_by_key(|&index| least[index]));
    chosen.dedup();

    // A cap is met by the longest game.
    let solvers = mistakes::for_judge(judge)
        .into_iter()
        .flat_map(|(_, solvers)| solvers);
    let solvers: Vec<Solver> = solvers
        .filter(|it| !matches!(it, Solver::Capped(_)))
        .collect();
    let wrong_on = |(board, &least): (&Board, _)| -> Vec<usize> {
        (0..solvers.len())
            .filter(|&solver| solvers[solver].answer(board) != least)
            .collect()
    };
    let catches: Vec<Vec<usize>> = pool.iter().zip(&least).map(wrong_on).collect();
    let mut wanted = vec![EVIDENCE; solvers.len()];
    while chosen.len() < most {
        // To catch a solver once counts for more than to catch others again.
        let gain = |index: usize| -> (usize, usize) {
            let each = catches[index].iter().map(|&solver| wanted[solver]);
            (
                each.clone().filter(|&left| left == EVIDENCE).count(),
                each.sum(),
            )
        };
        let open = (0..pool.len()).filter(|index| !chosen.contains(index) && gain(*index).1 > 0);
        let Some(best) = open.min_by_key(|&index| Reverse(gain(index))) else {
            break;
        };
        catches[best]
            .iter()
            .for_each(|&solver| wanted[solver] = wanted[solver].saturating_sub(1));
        chosen.push(best);
    }
    chosen
}

fn random(own: &Board, allowed: &Constraints, random: &mut Random) -> Option<Board> {
    let (last, count) = (own.squares(), own.jumps().len());
    let ladders = own.jumps().iter().filter(|jump| jump.is_ladder()).count();
    let first = pattern(random, last, false);
    let span = random.pick(&[8, last / 3, last]);
    let more = (0..20 * count + 20).map(|_| {
        let from = random.between(2, last - 1);
        (
            from,
            random.between(from.saturating_sub(span).max(1), last.min(from + span)),
        )
    });
    let mut jumps: Vec<Pair> = Vec::new();
    for (from, to) in first.into_iter().chain(more) {
        let alike = jumps.iter().filter(|(a, b)| (b > a) == (to > from)).count();
        if alike < if to > from { ladders } else { count - ladders } {
            allowed.add(last, &mut jumps, (from, to));
        }
        if jumps.len() == count {
            return allowed
                .board(last, &jumps)
                .filter(|board| board.min_rolls().is_some());
        }
    }
    None
}
