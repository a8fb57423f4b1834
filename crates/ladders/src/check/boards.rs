//! The boards that a program is tried on: first those aimed at known mistakes, then random ones.

use std::collections::HashSet;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::constraints::{self, Constraints, Ends, Pair};
use super::mistakes::{self, Solver};
use super::shrink;
use crate::Board;
use crate::random::Random;

/// Boards that are searched, without running the program, for ones that tell solvers apart.
const POOL: u64 = 2500;
/// How many searches are made for long games.
const CLIMBS: u64 = 3;

pub struct Boards {
    pub allowed: Constraints,
    seed: u64,
    pub pool: Vec<Board>,
    /// The slow searches for aimed boards, and what each found. Any thread may claim the next.
    searches: Vec<(Target, OnceLock<Vec<Board>>)>,
    claimed: AtomicUsize,
    aimed: OnceLock<Vec<Board>>,
}

#[derive(Clone, Copy)]
enum Target {
    LongGames(u64),
    Counterexamples(Solver),
}

impl Boards {
    pub fn new(allowed: Constraints, seed: u64) -> Self {
        let pool = (0..POOL).map(|index| random(&allowed, seed, u64::MAX - index));
        let pool = pool.filter(has_no_loop).collect();
        let solvers = mistakes::all().into_iter().flat_map(|(_, solvers)| solvers);
        let targets = (0..CLIMBS)
            .map(Target::LongGames)
            .chain(solvers.map(Target::Counterexamples));
        Self {
            allowed,
            seed,
            pool,
            searches: targets.map(|target| (target, OnceLock::new())).collect(),
            claimed: AtomicUsize::new(0),
            aimed: OnceLock::new(),
        }
    }

    pub fn only(allowed: Constraints, board: Board) -> Self {
        let claimed = AtomicUsize::new(0);
        let aimed = vec![board].into();
        Self {
            allowed,
            seed: 0,
            pool: Vec::new(),
            searches: Vec::new(),
            claimed,
            aimed,
        }
    }

    /// The boards that are tried first, fewest jumps first. Threads that ask at once share the work.
    pub fn aimed(&self) -> &[Board] {
        while self.aimed.get().is_none()
            && let Some(search) = self
                .searches
                .get(self.claimed.fetch_add(1, Ordering::Relaxed))
        {
            self.found_by(search);
        }
        self.aimed.get_or_init(|| {
            let found = self
                .searches
                .iter()
                .flat_map(|search| self.found_by(search));
            let mut aimed: Vec<Board> = found.cloned().collect();
            let is_impossible = |board: &Board| board.min_rolls().is_none();
            let impossible = self
                .pool
                .iter()
                .filter(|board| is_impossible(board))
                .take(4);
            aimed
                .extend(impossible.map(|board| shrink::board(&self.allowed, board, is_impossible)));
            aimed.extend(at_the_limits(&self.allowed, self.seed));
            aimed.sort_by_cached_key(|board| {
                (
                    board.jumps().len(),
                    board.squares(),
                    constraints::pairs(board),
                )
            });
            aimed.dedup();
            aimed
        })
    }

    /// Keeps `count` of the aimed boards, or as many as it takes to catch every solver that they
    /// do, and gives that number. Where it can be, a solver is caught by a wrong count too, since
    /// a hang may be no evidence.
    pub fn narrow(&mut self, count: usize, first: Board) -> usize {
        let solvers = mistakes::all().into_iter().flat_map(|(_, solvers)| solvers);
        let solvers: Vec<Solver> = solvers.collect();
        let catches = |board: &Board| -> HashSet<(usize, bool)> {
            let wrong = solvers
                .iter()
                .enumerate()
                .filter(|(_, solver)| solver.is_wrong_on(board));
            wrong
                .map(|(index, solver)| (index, solver.answer(board).is_some()))
                .collect()
        };
        let mut left: Vec<_> = self
            .aimed()
            .iter()
            .map(|board| (board.clone(), catches(board)))
            .collect();
        let mut aimed = vec![first];
        while let Some(best) = (0..left.len())
            .rev()
            .max_by_key(|&index| left[index].1.len())
            && !left[best].1.is_empty()
        {
            let (board, caught) = left.remove(best);
            for (_, others) in &mut left {
                others.retain(|catch| !caught.contains(catch));
            }
            aimed.push(board);
        }
        let count = count.max(aimed.len());
        aimed.extend(left.into_iter().map(|(board, _)| board));
        aimed.truncate(count);
        aimed[1..].sort_by_key(|board| (board.jumps().len(), board.min_rolls()));
        self.aimed = aimed.into();
        count
    }

    fn found_by<'a>(&self, (target, found): &'a (Target, OnceLock<Vec<Board>>)) -> &'a [Board] {
        found.get_or_init(|| match *target {
            Target::LongGames(climb) => self.long_games(climb),
            Target::Counterexamples(solver) => self.counterexamples(solver),
        })
    }

    /// Some sixty boards of every sort, to learn how a program answers.
    pub fn sample(&self) -> impl Iterator<Item = &Board> {
        let aimed = self.aimed();
        aimed
            .iter()
            .step_by(aimed.len() / 30 + 1)
            .chain(self.pool.iter().take(30))
    }

    pub fn get(&self, index: usize) -> Board {
        let aimed = self.aimed().get(index).cloned();
        aimed.unwrap_or_else(|| random(&self.allowed, self.seed, index as u64))
    }

    /// Small boards on which `solver` is wrong. A wrong number shows sooner than a hang would.
    fn counterexamples(&self, solver: Solver) -> Vec<Board> {
        if matches!(solver, Solver::Capped(_)) {
            // A cap is met by the long games.
            return Vec::new();
        }
        let is_wrong = |answer: Option<u32>, board: &Board| answer != board.min_rolls();
        // Most solvers never fail in one of the two ways, so one pass over the pool looks for both.
        let mut wrong_numbers = 2;
        let mut no_answers = 1;
        let mut found = Vec::new();
        for board in &self.pool {
            let answer = solver.answer(board);
            let wanted = if answer.is_some() {
                &mut wrong_numbers
            } else {
                &mut no_answers
            };
            if *wanted > 0 && is_wrong(answer, board) {
                *wanted -= 1;
                found.push(shrink::board(&self.allowed, board, |smaller| {
                    let again = solver.answer(smaller);
                    again.is_some() == answer.is_some() && is_wrong(again, smaller)
                }));
            }
            if wrong_numbers + no_answers == 0 {
                break;
            }
        }
        found
    }

    /// Ever longer games on the largest board, found by keeping each change that is no shorter.
    fn long_games(&self, climb: u64) -> Vec<Board> {
        let squares = self.allowed.sizes().pop().unwrap_or(0);
        let mut records = Vec::new();
        let mut random = Random::new(self.seed, u64::MAX - POOL - climb);
        let mut jumps = vec![(squares - 3, squares - 2), (4, 3)];
        let mut longest = 0;
        for _ in 0..1500 {
            let mut changed = jumps.clone();
            if random.one_in(2) {
                changed.swap_remove(random.between(0, jumps.len() as u32 - 1) as usize);
            }
            let first = random.between(2, squares - 2);
            let width = random.between(1, 5);
            for from in first..squares.min(first + width) {
                self.allowed
                    .add(squares, &mut changed, (from, random.between(2, first)));
            }
            if !(1..=30).contains(&changed.len()) {
                continue;
            }
            let Some(board) = self.allowed.board(squares, &changed) else {
                continue;
            };
            let Some(rolls) = board.min_rolls() else {
                continue;
            };
            if rolls > longest {
                records.push(shrink::board(&self.allowed, &board, |board| {
                    board.min_rolls() >= Some(rolls)
                }));
            }
            if rolls >= longest {
                jumps = changed;
                longest = rolls;
            }
        }
        records
    }
}

/// On the smallest board and the largest: the longest jumps and the shortest, at either end, with
/// the fewest others that are allowed and with the most.
fn at_the_limits(allowed: &Constraints, seed: u64) -> Vec<Board> {
    let sizes = allowed.sizes();
    let mut random = Random::new(seed, u64::MAX / 2);
    let mut boards = Vec::new();
    for last in [sizes[0], sizes[sizes.len() - 1]] {
        let (lowest, highest) = allowed.outermost_ends(last);
        for firsts in [
            &[][..],
            &[(2, highest), (highest - 1, 3)],
            &[(3, 4), (last - 1, lowest)],
            &[(highest - 1, highest), (lowest + 1, lowest)],
        ] {
            let mut jumps = Vec::new();
            for &jump in firsts {
                allowed.add(last, &mut jumps, jump);
            }
            boards.extend(allowed.board(last, &jumps));
            for _ in 0..4 * last {
                let from = random.between(2, last);
                let to = random.between(1, last);
                if allowed.may_have_another(&jumps, (from, to)) {
                    allowed.add(last, &mut jumps, (from, to));
                }
            }
            boards.extend(allowed.board(last, &jumps));
        }
    }
    boards
}

/// The board that this stream of the seed gives.
pub fn random(allowed: &Constraints, seed: u64, stream: u64) -> Board {
    let mut random = Random::new(seed, stream);
    let sizes = allowed.sizes();
    loop {
        let largest = if random.one_in(4) {
            sizes.len()
        } else {
            sizes.len().min(8)
        };
        let squares = random.pick(&sizes[..largest]);
        let mut jumps = Vec::new();
        for pair in pattern(&mut random, squares, allowed.ends == Ends::Anywhere) {
            allowed.add(squares, &mut jumps, pair);
        }
        if let Some(board) = allowed.board(squares, &jumps) {
            return board;
        }
    }
}

/// On a loop of jumps, a program that follows chains hangs or not by chance, which tells nothing
/// and is slow. So loops are left to the random boards.
fn has_no_loop(board: &Board) -> bool {
    board.to_builder().chain(true).build().is_ok()
}

/// Jumps in one of the patterns that trouble solvers, and some more at random.
fn pattern(random: &mut Random, last: u32, may_touch: bool) -> Vec<Pair> {
    let mut jumps = Vec::new();
    match random.between(0, 7) {
        // Up a ladder, down a snake, and up a better ladder: the snake is on the shortest way.
        0 => {
            let top = random.between(last / 2, last * 3 / 4);
            let tail = random.between(last / 5, last / 2);
            jumps.push((random.between(2, 7), top));
            jumps.push((top + random.between(1, 6), tail));
            jumps.push((
                tail + random.between(1, 6),
                random.between(last * 9 / 10, last),
            ));
        }
        // A wall of snakes, whole or with a gap.
        1 => {
            let first = random.between(last / 3, last - 2);
            jumps.extend(
                (first..first + random.between(3, 6))
                    .map(|head| (head, random.between(2, first - 1))),
            );
        }
        // A short ladder that is best avoided, for it passes the foot of a long one.
        2 => {
            let foot = random.between(2, last / 2);
            jumps.push((foot, foot + random.between(8, 14)));
            jumps.push((
                foot + random.between(2, 7),
                random.between(last * 4 / 5, last),
            ));
        }
        // A jump where six after six would land.
        3 => jumps.extend(
            (0..random.between(1, 4))
                .map(|_| (1 + 6 * random.between(1, last / 6), random.between(2, last))),
        ),
        // A ladder that passes the foot of the best one and stops before a wall. On a short
        // board, nothing less makes a snake worth taking.
        4 => {
            let foot = random.between(last * 3 / 5, last * 3 / 4);
            let top = foot + random.between(1, 2);
            jumps.extend([
                (random.between(2, 7), top),
                (foot, last - random.between(0, 1)),
            ]);
            let heads = top + random.between(1, 3)..=top + 6;
            jumps.extend(
                heads
                    .zip(1..)
                    .map(|(head, back)| (head, foot.saturating_sub(back))),
            );
        }
        // A snake to the start, on the square from which a six reaches the best ladder.
        5 => jumps.extend([(7, 1), (13, random.between(last * 4 / 5, last))]),
        _ => {}
    }
    let most = random.pick(&[2, 4, 8, 30, last / 2]).min(last / 2);
    for _ in 0..random.between(0, most) {
        let from = match jumps.last() {
            Some(&(_, end)) if may_touch && random.one_in(3) => end,
            _ => random.between(2, last - 1),
        };
        let span = random.pick(&[8, last, last]);
        jumps.push((
            from,
            random.between(from.saturating_sub(span).max(1), last.min(from + span)),
        ));
    }
    jumps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::judges::{self, JUDGES, Judge};
    use crate::format::Format;

    /// The judges' constraints, written a second time.
    fn assert_allowed(judge: Format, board: &Board) {
        let jumps = board.jumps();
        let last = board.squares();
        let ends: HashSet<u32> = jumps.iter().flat_map(|jump| [jump.from, jump.to]).collect();
        let ladders = jumps.iter().filter(|jump| jump.is_ladder()).count();
        let apart = ends.len() == 2 * jumps.len();
        let finishable = board.solve().is_ok();
        let hundred = last == 100 && apart;
        let inside = !ends.contains(&1) && !ends.contains(&100);
        let both_kinds = (1..=15).contains(&ladders) && (1..=15).contains(&(jumps.len() - ladders));
        let allowed = match judge {
            Format::Boj => hundred && inside && both_kinds && finishable,
            Format::Hackerrank | Format::Interviewbit => hundred && both_kinds,
            Format::Gfg if last != 30 => {
                (2..=30).any(|side| side * side == last)
                    && apart
                    && (1..jumps.len()).contains(&ladders)
            }
            Format::Gfg => last == 30 && apart && (1..=10).contains(&jumps.len()) && finishable,
            Format::Exercise => (10..=400).contains(&last) && apart,
            _ => (2..=20).any(|side| side * side == last),
        };
        assert!(
            allowed && jumps.iter().all(|jump| jump.from != 1),
            "{judge}: {board:?}"
        );
    }

    #[test]
    fn the_first_boards_meet_each_limit() {
        let has = |format, holds: &dyn Fn(&Board) -> bool| {
            Boards::new(
                judges::problems(format).next().unwrap().constraints.clone(),
                1,
            )
            .aimed()
            .iter()
            .any(holds)
        };
        let has_jump =
            |format, jump| has(format, &|board| constraints::pairs(board).contains(&jump));
        assert!(has_jump(Format::Hackerrank, (2, 100)) && has_jump(Format::Hackerrank, (99, 1)));
        assert!(has_jump(Format::Boj, (2, 99)) && has_jump(Format::Boj, (99, 2)));
        assert!(has(Format::Boj, &|board| board.jumps().len() == 30));
        assert!(has(Format::Gfg, &|board| board.jumps().len() == 10));
        for size in [4, 400] {
            assert!(has(Format::Leetcode, &|board| board.squares() == size
                && board.jumps().is_empty()));
        }
    }

    #[test]
    fn boards_keep_to_their_judge_when_made_and_when_shrunk() {
        for &Judge {
            format: judge,
            ref constraints,
            ..
        } in JUDGES
        {
            let boards = Boards::new(constraints.clone(), 5);
            for board in (0..400).map(|index| boards.get(index)) {
                assert_allowed(judge, &board);
                for smaller in shrink::smaller_inputs(constraints, &[board]).concat() {
                    assert_allowed(judge, &smaller);
                }
            }
        }
    }
}
