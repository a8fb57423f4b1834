//! The tuned search against its rivals, with the board's building and without, as ratios from one run.

use std::hint::black_box;

use ladders::Board;

use crate::boards::{KINDS, Kind, LONG, Layout, SHORT, kind, layouts};
use crate::rivals::Array;
use crate::timing::{best, show, wants_large};

const WITH_TWO_DICE: [Kind; 4] = [
    kind("1 in 1,000, short, 2d6", 1000, SHORT, "2d6"),
    kind("1 in 1,000, long, 2d6", 1000, LONG, "2d6"),
    kind("1 in 5, short, 2d6", 5, SHORT, "2d6"),
    kind("1 in 5, long, 2d6", 5, LONG, "2d6"),
];

fn build_in_a_loop(layout: &Layout) -> Board {
    let mut board = Board::builder(layout.squares).dice(layout.dice.clone());
    for &(from, to) in &layout.jumps {
        board = board.jump(from, to);
    }
    board.build().unwrap()
}

/// The least total of a layout's dice, and the largest.
fn totals(layout: &Layout) -> (u32, u32) {
    let rolls = layout.dice.rolls();
    (rolls[0], rolls[rolls.len() - 1])
}

/// Work that solves every input.
fn each<I, A>(inputs: &[I], solve: impl Fn(&I) -> A) -> impl Fn() {
    move || {
        for input in inputs {
            black_box(solve(black_box(input)));
        }
    }
}

/// A row of one table.
struct Row {
    text: String,
    /// How many times as long as our count the bare search takes.
    lead: f64,
}

/// A row of the table with building, and one of the table without.
fn race(name: &str, layouts: &[Layout], build: impl Fn(&Layout) -> Board) -> [Row; 2] {
    let boards: Vec<Board> = layouts.iter().map(&build).collect();
    let totals = totals(&layouts[0]);
    let array = |layout: &Layout| Array::new(layout, totals);
    let arrays: Vec<Array> = layouts.iter().map(array).collect();
    for (board, array) in boards.iter().zip(&arrays) {
        let rolls = array.textbook_rolls().unwrap();
        assert_eq!(board.solve().unwrap().rolls(), rolls);
        assert_eq!(
            [board.min_rolls(), array.bare_count()],
            [Some(rolls.len() as u32); 2]
        );
    }
    assert_eq!(arrays[0].pathfinding_count(), boards[0].min_rolls());

    let a_board = |seconds: f64| show(seconds / layouts.len() as f64);
    let row = |ours: [f64; 2], theirs: &[f64]| {
        let cells = ours.map(|time| {
            let ratios = theirs.iter().map(|their| their / time);
            let ratios = ratios.map(|ratio| format!(" {ratio:.*} |", usize::from(ratio < 100.0)));
            format!(" {} |{}", a_board(time), ratios.collect::<String>())
        });
        Row {
            text: format!("| {name} |{}", cells.concat()),
            lead: theirs[0] / ours[0],
        }
    };
    let [count, rolls, rivals @ ..] = best(
        0.35,
        [
            &each(layouts, |layout| build(layout).min_rolls()),
            &each(layouts, |layout| build(layout).solve()),
            &each(layouts, |layout| array(layout).bare_count()),
            &each(layouts, |layout| array(layout).textbook_rolls()),
            &each(layouts, |layout| array(layout).pathfinding_count()),
        ],
    );
    let with_building = row([count, rolls], &rivals);
    let [count, rolls, rivals @ ..] = best(
        0.25,
        [
            &each(&boards, Board::min_rolls),
            &each(&boards, Board::solve),
            &each(&arrays, Array::bare_count),
            &each(&arrays, Array::textbook_rolls),
        ],
    );
    [with_building, row([count, rolls], &rivals)]
}

fn race_with_gaps() {
    println!("| 10⁶, empty, with gaps in the die | Rolls | textbook |\n|---|--:|--:|");
    let fifty = (0..50)
        .map(|face| (20 * face + 1).to_string())
        .collect::<Vec<_>>()
        .join(",");
    for (name, dice) in [
        ("3,3", "3,3"),
        ("1,6", "1,6"),
        ("1,21,41,…,981", &fifty),
        ("1,1000", "1,1000"),
    ] {
        let layouts = layouts(1, 1_000_000, 0, 0, dice);
        let faces = layouts[0].dice.rolls();
        let totals = totals(&layouts[0]);
        let ours = |layout: &Layout| layout.build().solve().unwrap();
        let theirs = |layout: &Layout| {
            Array::new(layout, totals)
                .textbook_rolls_with(&faces)
                .unwrap()
        };
        assert_eq!(ours(&layouts[0]).rolls(), theirs(&layouts[0]));
        let [ours, theirs] = best(0.25, [&each(&layouts, ours), &each(&layouts, theirs)]);
        println!("| `{name}` | {} | {:.1} |", show(ours), theirs / ours);
    }
}

pub fn run() {
    let small = layouts(5000, 100, 20, 100, "d6");
    let mut rows = vec![
        race("100 squares, 20 jumps", &small, Layout::build),
        race("the same, a jump at a time", &small, build_in_a_loop),
    ];
    for kind in KINDS.iter().chain(&WITH_TWO_DICE) {
        rows.push(race(
            &format!("10⁶, {}", kind.name),
            &kind.layouts(4, 1_000_000),
            Layout::build,
        ));
    }
    let large = if wants_large() { &KINDS[..] } else { &[] };
    for kind in large {
        rows.push(race(
            &format!("10⁷, {}", kind.name),
            &kind.layouts(2, 10_000_000),
            Layout::build,
        ));
    }
    let tables = [
        ("Built and solved", &["bare", "textbook", "pathfinding"][..]),
        ("Solved alone", &["bare", "textbook"]),
    ];
    for (table, (title, rivals)) in tables.into_iter().enumerate() {
        let names = rivals.join(" | ");
        let rule = "--:|".repeat(2 + 2 * rivals.len());
        println!("| {title} | Count | {names} | Rolls | {names} |\n|---|{rule}");
        for row in &rows {
            println!("{}", row[table].text);
        }
        let leads = rows
            .iter()
            .map(|row| &row[table])
            .filter(|row| row.text.contains("2d6"));
        let mean = leads
            .map(|row| row.lead)
            .product::<f64>()
            .powf(1.0 / WITH_TWO_DICE.len() as f64);
        println!("\nWith 2d6, the count's geometric mean against the bare search is {mean:.1}.\n");
    }
    race_with_gaps();
}
