//! The exercise as a Kattis problem package (version `legacy`), and as the zip that DOMjudge imports.

use ladders::Board;
use ladders::check::Task;
use ladders::format::{self, Format};
use ladders_text::archive;
use rand_chacha::rand_core::Rng;

/// How many random boards follow the aimed ones.
const RANDOM: u64 = 15;

/// Enough for any search in any language, on 400 squares.
const SECONDS: &str = "2\n";

macro_rules! files {
    ($($path:literal),* $(,)?) => { [$(($path, include_str!(concat!("problem/", $path)))),*] };
}

/// The files that are the same for every class.
const FIXED: [(&str, &str); 5] = files![
    "problem_statement/problem.en.tex",
    "input_validators/board/board.cpp",
    "output_validators/rolls/rolls.cpp",
    "submissions/accepted/breadth_first.cpp",
    "submissions/wrong_answer/farthest_move.cpp",
];

/// Each file's path and bytes.
pub fn files(seed: u64) -> Vec<(String, Vec<u8>)> {
    let task = Task::new(Format::Exercise).expect("the exercise is a judge");
    let mut files = vec![("problem.yaml".into(), settings(seed))];
    files.extend(FIXED.map(|(path, text)| (path.into(), text.into())));
    for (group, boards) in [("sample", samples()), ("secret", secret(&task, seed))] {
        for (number, board) in (1..).zip(boards) {
            let name: String = format!("data/{group}/{number:03}");
            files.push((
                format!("{name}.ans"),
                format!("{}\n", task.expected(&board)),
            ));
            let input = format::write(&[board], Format::Exercise).expect("the judge set the board");
            files.push((format!("{name}.in"), input));
        }
    }
    // DOMjudge shows no LaTeX, and works out no time limit.
    let own = [
        ("problem.html", include_str!("problem/problem.html")),
        (".timelimit", SECONDS),
    ];
    let all = files
        .iter()
        .map(|(path, text): &(String, String)| (&**path, &**text))
        .chain(own);
    let zip = archive::zip(all.map(|(path, text)| (path, text.as_bytes())));
    let in_folder = files
        .into_iter()
        .map(|(path, text)| (format!("problem/{path}"), text.into_bytes()));
    in_folder.chain([("problem.zip".into(), zip)]).collect()
}

/// The statement speaks of these two.
fn samples() -> Vec<Board> {
    let walled = Board::builder(20).jumps((8..14).map(|head| (head, head - 6)));
    vec![
        Board::example(),
        walled.build().expect("the jumps are on the board"),
    ]
}

/// The boards that `check` aims at the known mistakes, which are the same for every class, and
/// then the class's own.
fn secret(task: &Task, seed: u64) -> Vec<Board> {
    let seeded = task.clone().seed(seed);
    let random = (0..RANDOM).map(|number| seeded.random_board(number));
    let mut secret = samples();
    for board in task.aimed_boards().iter().cloned().chain(random) {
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
    let mut random = super::random(seed, 0);
    let hex = format!("{:016x}{:016x}", random.next_u64(), random.next_u64());
    let uuid = format!(
        "{}-{}-4{}-8{}-{}",
        &hex[..8],
        &hex[8..12],
        &hex[13..16],
        &hex[17..20],
        &hex[20..]
    );
    format!("name: Snakes and Ladders\nuuid: {uuid}\nvalidation: custom\n")
}
