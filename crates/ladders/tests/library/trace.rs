//! The search at work.

use std::collections::{BTreeMap, VecDeque};

use ladders::Board;

use crate::boards::Random;
use crate::model;

/// Each roll of a search that goes on past the finish: from, roll, to, distance, and whether new.
fn every_roll(board: &Board) -> Vec<(u32, u32, u32, u32, bool)> {
    let start = board.rules().start;
    let mut distances = BTreeMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    let mut rolls = Vec::new();
    while let Some(from) = queue.pop_front() {
        for roll in board
            .rules()
            .dice
            .rolls()
            .into_iter()
            .rev()
            .filter(|_| from != board.squares())
        {
            let to = model::step(board, from, roll);
            rolls.push((
                from,
                roll,
                to,
                distances[&from],
                !distances.contains_key(&to),
            ));
            if !distances.contains_key(&to) {
                distances.insert(to, distances[&from] + 1);
                queue.push_back(to);
            }
        }
    }
    rolls
}

#[test]
fn the_trace_has_every_roll_up_to_the_one_that_finishes() {
    let mut random = Random::new(14);
    for _ in 0..1000 {
        let board = random.any_board(80);
        let mut expected = every_roll(&board);
        if let Some(last) = expected.iter().position(|roll| roll.2 == board.squares()) {
            expected.truncate(last + 1);
        }
        let trace = board.trace().unwrap();
        let rolls = trace.rolls().map(|tried| {
            (
                tried.step.from,
                tried.step.roll,
                tried.step.to,
                tried.distance,
                tried.is_new,
            )
        });
        assert_eq!(rolls.collect::<Vec<_>>(), expected, "{board:?}");
    }
}

#[test]
fn every_square_has_its_distance_even_those_farther_than_the_finish() {
    let mut random = Random::new(15);
    for _ in 0..1000 {
        let board = random.any_board(80);
        let mut expected = vec![None; board.squares() as usize + 1];
        expected[board.rules().start as usize] = Some(0);
        for (_, _, to, distance, _) in every_roll(&board) {
            expected[to as usize].get_or_insert(distance + 1);
        }
        assert_eq!(board.distances().unwrap(), expected, "{board:?}");
    }
}
