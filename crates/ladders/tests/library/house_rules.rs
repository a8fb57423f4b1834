//! Rolling again, the third six, entering and missing a turn, against a game written a second time.

use std::collections::HashMap;

use ladders::{Board, BoardBuilder, Dice, Fault, Odds, Overshoot, ThirdAgain, textbook};

use crate::boards::{Random, classic};
use crate::model;
use crate::odds::{assert_rounds_to, exact};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Player {
    square: u32,
    /// The rolls of this turn so far, up to 2. It is 0 once the turn has ended.
    rolled: u32,
}

/// The player after a roll, and whether they must miss a turn.
fn play(board: &Board, Player { square, rolled }: Player, roll: u32) -> (Player, bool) {
    let rules = board.rules();
    let again = rules.again.contains(&roll);
    match rules.third_again {
        ThirdAgain::Void if again && rolled == 2 => return (Player { square, rolled: 0 }, false),
        ThirdAgain::Restart if again && rolled == 2 => {
            return (
                Player {
                    square: rules.start,
                    rolled: 0,
                },
                false,
            );
        }
        _ => {}
    }
    let is_kept_out =
        square == rules.start && !rules.enter_on.is_empty() && !rules.enter_on.contains(&roll);
    let is_spent =
        is_kept_out || rules.overshoot == Overshoot::Stay && square + roll > board.squares();
    let square = if is_spent {
        square
    } else {
        model::step(board, square, roll)
    };
    let misses = !is_spent && rules.miss.contains(&square);
    (
        Player {
            square,
            rolled: if again && !misses {
                2.min(rolled + 1)
            } else {
                0
            },
        },
        misses,
    )
}

/// The least rolls left for each player who can finish, by relaxation until nothing changes.
fn rolls_left(board: &Board) -> HashMap<Player, u32> {
    let on = |square| (0..3).map(move |rolled| Player { square, rolled });
    let mut left: HashMap<Player, u32> = on(board.squares()).map(|player| (player, 0)).collect();
    loop {
        let before = left.clone();
        for player in (0..board.squares()).rev().flat_map(on) {
            let rolls = board.rules().dice.rolls().into_iter();
            let least = rolls
                .filter_map(|roll| left.get(&play(board, player, roll).0).copied())
                .min();
            left.extend(least.map(|least| (player, least + 1)));
        }
        if left == before {
            return left;
        }
    }
}

/// The first `limit` shortest games, largest roll first.
fn shortest_games(board: &Board, limit: usize) -> Vec<Vec<u32>> {
    let left = rolls_left(board);
    let mut games = Vec::new();
    let mut stack = vec![(
        Player {
            square: board.rules().start,
            rolled: 0,
        },
        Vec::new(),
    )];
    while let Some((player, rolls)) = stack.pop().filter(|_| games.len() < limit) {
        let Some(&more) = left.get(&player) else {
            continue;
        };
        for roll in board.rules().dice.rolls().into_iter().filter(|_| more > 0) {
            let (next, _) = play(board, player, roll);
            if left.get(&next) == Some(&(more - 1)) {
                stack.push((next, [&rolls[..], &[roll]].concat()));
            }
        }
        games.extend((more == 0).then_some(rolls));
    }
    games
}

#[test]
fn the_search_agrees_with_relaxation_under_every_mix_of_rules() {
    let mut random = Random::new(13);
    for _ in 0..3000 {
        let board = random.family_board(50);
        let games = shortest_games(&board, 30);
        let first = games.first().cloned();
        assert_eq!(
            board.solve().ok().map(|game| game.rolls().to_vec()),
            first,
            "{board:?}"
        );
        assert_eq!(textbook::shortest_rolls(&board), first);
        let least = first.as_ref().map(|rolls| rolls.len() as u32);
        assert_eq!(
            (
                board.min_rolls(),
                board.distances().unwrap()[board.squares() as usize]
            ),
            (least, least)
        );
        let listed: Vec<_> = board
            .shortest_games()
            .unwrap()
            .take(30)
            .map(|game| game.rolls().to_vec())
            .collect();
        assert_eq!(listed, games, "{board:?}");
        let count = board.count_shortest_games().unwrap().to_u128().unwrap();
        assert_eq!(count.min(30), games.len() as u128);
        if let Some(rolls) = first {
            assert!(board.replay(&rolls).unwrap().shortest);
            assert_eq!(board.trace().unwrap().layers().len(), rolls.len() + 1);
        }
    }
}

/// One game at a real table: its rounds, turns and rolls, and 1 if the first seat wins.
fn sit_down(board: &Board, players: usize, mut roll: impl FnMut() -> u32) -> [f64; 4] {
    let mut seats = vec![
        (
            Player {
                square: board.rules().start,
                rolled: 0
            },
            false
        );
        players
    ];
    let mut turns = 0;
    let mut rolls = 0;
    loop {
        let seat = turns % players;
        let (player, misses) = &mut seats[seat];
        turns += 1;
        let mut may_roll = !std::mem::take(misses);
        while may_roll {
            (*player, *misses) = play(board, *player, roll());
            rolls += 1;
            may_roll = player.rolled > 0;
            if player.square == board.squares() {
                return [
                    turns.div_ceil(players),
                    turns,
                    rolls,
                    usize::from(seat == 0),
                ]
                .map(|count| count as f64);
            }
        }
    }
}

#[test]
fn the_odds_agree_with_a_simulated_table_under_every_mix_of_rules() {
    const GAMES: u32 = 3000;
    let mut random = Random::new(14);
    let mut tried = 0;
    while tried < 150 {
        let board = random.family_board(25);
        let players = random.between(1, 4) as usize;
        if !board
            .mean_rolls()
            .unwrap()
            .is_some_and(|mean| (1.5..60.0).contains(&mean))
        {
            continue;
        }
        tried += 1;
        let (count, faces) = match board.rules().dice.to_string().as_str() {
            "2d3" => (2, vec![1, 2, 3]),
            "1:3,2:0.5,4:1" => (1, vec![1, 1, 1, 1, 1, 1, 2, 4, 4]),
            _ => (1, board.rules().dice.rolls()),
        };
        let games: Vec<_> = (0..GAMES)
            .map(|_| {
                sit_down(&board, players, || {
                    (0..count).map(|_| random.pick(&faces)).sum()
                })
            })
            .collect();
        let odds = board.odds().unwrap();
        let table = odds.table(players).unwrap();
        let first_seat = odds.win_chances(players).unwrap()[0];
        for (figure, expected) in [
            table.mean_rounds,
            table.mean_turns,
            table.mean_rolls,
            first_seat,
        ]
        .into_iter()
        .enumerate()
        {
            let mean = |power| {
                games
                    .iter()
                    .map(|game| game[figure].powi(power))
                    .sum::<f64>()
                    / f64::from(GAMES)
            };
            let error = ((mean(2) - mean(1).powi(2)).max(0.0) / f64::from(GAMES)).sqrt();
            assert!(
                (mean(1) - expected).abs() < 5.0 * error + 0.003,
                "figure {figure} of {players}: {board:?}"
            );
        }
        let within = games
            .iter()
            .filter(|game| game[1] <= table.p90_turns as f64)
            .count();
        assert!(within as f64 > 0.87 * f64::from(GAMES), "{board:?}");

        // Alone at the table, following the games and solving the chain must agree closely.
        let alone = odds.table(1).unwrap();
        let mean = odds.mean.unwrap();
        for (found, solved) in [
            (alone.mean_rolls, mean),
            (alone.mean_turns, odds.mean_turns.unwrap()),
            (exact(&board).unwrap(), mean),
        ] {
            assert!(
                (found - solved).abs() < 1e-7,
                "{found} and {solved}: {board:?}"
            );
        }
    }
}

fn odds(board: BoardBuilder) -> Odds {
    board.build().unwrap().odds().unwrap()
}

#[test]
fn a_plain_table_has_its_published_figures() {
    // Karl Broman's simulation (2013) gave 52, 65 and 76 turns, and 88, 103 and 117 for the 90th percentile.
    let odds = odds(classic());
    for (players, rolls, p90) in [
        (2, "52.154002", 87),
        (3, "64.164944", 102),
        (4, "75.534639", 116),
    ] {
        assert_rounds_to(odds.table(players).unwrap().mean_rolls, rolls);
        assert_eq!(odds.table(players).unwrap().p90_turns, p90);
    }
    let rolls = odds.distribution.unwrap();
    assert_rounds_to(rolls.within(30), "0.459366");
    assert_rounds_to(rolls.within(50), "0.758681");
}

#[test]
fn each_house_rule_has_its_figures() {
    let again = odds(classic().again([6]));
    let void = odds(classic().again([6]).third_again(ThirdAgain::Void));
    let all = odds(
        classic()
            .again([6])
            .third_again(ThirdAgain::Restart)
            .enter_on([1, 6])
            .miss([14, 44]),
    );
    for (figure, expected) in [
        (again.mean, "39.225122"),
        (again.mean_turns, "32.799362"),
        (again.win_chances(2).map(|seats| seats[0]), "0.509327"),
        (again.table(2).map(|table| table.mean_rolls), "51.814845"),
        (void.mean, "39.414218"),
        (void.mean_turns, "33.104046"),
        (odds(classic().enter_on([1, 6])).mean, "40.013795"),
        (odds(classic().miss([14, 44])).mean_turns, "40.895020"),
        (all.mean, "42.227189"),
        (all.mean_turns, "37.267769"),
        (all.win_chances(3).map(|seats| seats[0]), "0.343411"),
        (all.table(3).map(|table| table.mean_rounds), "20.200532"),
        (all.table(3).map(|table| table.mean_turns), "59.581552"),
        (all.table(3).map(|table| table.mean_rolls), "67.181875"),
    ] {
        assert_rounds_to(figure.unwrap(), expected);
    }
}

#[test]
fn a_shortest_game_keeps_to_the_house_rules() {
    let rolls = |board: BoardBuilder| board.build().unwrap().solve().unwrap().rolls().to_vec();
    assert_eq!(rolls(classic().enter_on([1, 6])), [1, 6, 6, 1, 6, 6, 1]);
    let void = Board::builder(100).again([6]).third_again(ThirdAgain::Void);
    assert_eq!(rolls(void), [[6, 6, 5].repeat(5), vec![6, 6, 2]].concat());
}

#[test]
fn a_table_has_no_length_where_a_game_can_last_for_ever() {
    let odds = odds(
        Board::builder(12)
            .dice("d2".parse().unwrap())
            .ladder(2, 10)
            .snake(5, 3)
            .snake(6, 3)
            .again([2]),
    );
    assert_eq!((odds.mean_turns, odds.table(2)), (None, None));
    assert_rounds_to(odds.win_chances(2).unwrap().iter().sum(), "0.750000");
}

#[test]
fn weights_are_as_good_as_repeated_faces() {
    let figures = |dice: Dice| {
        let board = classic().dice(dice).again([2]).build().unwrap();
        (board.odds().unwrap(), board.exact_mean().unwrap())
    };
    let repeated = figures("1,1,2".parse().unwrap());
    assert_eq!(
        figures(Dice::with_weights([(2, 1), (1, 2)]).unwrap()),
        repeated
    );
    for dice in [
        "1:2,2:1",
        "1:0.2, 2:.1",
        "1:0.666666666666666666,2:0.333333333333333333",
    ] {
        assert_eq!(figures(dice.parse().unwrap()), repeated);
    }
    for dice in [
        "1:0,2:1", "1:1,1:2", "1:1,2", "0:1", "1:-1", "1:1e3", "1:.", "1001:1",
    ] {
        assert!(dice.parse::<Dice>().is_err(), "{dice}");
    }
}

#[test]
fn a_rule_that_makes_no_sense_is_refused() {
    for (board, fault) in [
        (
            classic().third_again(ThirdAgain::Void),
            Fault::ThirdWithoutAgain,
        ),
        (classic().again([7]), Fault::ImpossibleTotal(7)),
        (classic().enter_on([0, 6]), Fault::ImpossibleTotal(0)),
        (classic().again(1..=6), Fault::EndlessTurn),
        (classic().again(1..=6).miss([1, 100]), Fault::EndlessTurn),
        (classic().miss([101]), Fault::MissOffTheBoard(101)),
        (
            Board::builder(40_000_000)
                .again([6])
                .third_again(ThirdAgain::Void),
            Fault::TooManyMoves,
        ),
    ] {
        assert_eq!(board.build().unwrap_err().faults(), [fault]);
    }
}

#[test]
fn a_rule_that_bars_the_way_is_named() {
    let board = Board::builder(5).enter_on([6]).build().unwrap();
    assert!(
        board
            .solve()
            .unwrap_err()
            .to_string()
            .ends_with("is not one that leaves the start or overshoots the last square")
    );
}
