//! The one place where a description becomes a valid board.

use std::sync::Arc;

use super::builder::{BoardBuilder, Kind};
use super::{Board, Jump, Parts};

pub(crate) const MAX_SQUARES: u32 = 100_000_000;
/// The most squares × distinct rolls that the textbook search is asked to serve.
const MAX_TEXTBOOK_MOVES: u64 = 1_000_000_000;
/// How many errors are reported at once, and how many warnings.
pub(crate) const MAX_FLAWS: usize = 20;

/// The part of a description that a flaw is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Squares,
    Columns,
    Start,
    Dice,
    /// The jump at this index, in the order given.
    Jump(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub(crate) place: Place,
    /// An error if true, else a warning.
    pub(crate) fatal: bool,
    pub(crate) cause: String,
    pub(crate) mend: String,
}

#[derive(Default)]
struct Flaws {
    errors: Vec<Flaw>,
    warnings: Vec<Flaw>,
}

impl Flaws {
    fn error(&mut self, place: Place, cause: String, mend: impl Into<String>) {
        if self.errors.len() < MAX_FLAWS {
            self.errors.push(Flaw { place, fatal: true, cause, mend: mend.into() });
        }
    }

    fn warn(&mut self, place: Place, cause: String, mend: &str) {
        if self.warnings.len() < MAX_FLAWS {
            self.warnings.push(Flaw { place, fatal: false, cause, mend: mend.into() });
        }
    }
}

/// Gives the board, unless a flaw is fatal, and the flaws.
pub(crate) fn validate(draft: BoardBuilder) -> (Option<Board>, Vec<Flaw>) {
    let mut flaws = Flaws::default();
    check_size(&draft, &mut flaws);

    // A key holds the jump's square above its index, so equal squares keep their given order.
    let mut keys = Vec::with_capacity(draft.jumps.len());
    for (index, &(jump, kind)) in draft.jumps.iter().enumerate() {
        match fault_of(jump, kind, &draft) {
            Some((cause, mend)) => flaws.error(Place::Jump(index), cause, mend),
            None => keys.push(u64::from(jump.from) << 32 | index as u64),
        }
    }
    keys.sort_unstable();
    let jumps = one_jump_a_square(&keys, &draft, &mut flaws);

    let mut ends: Vec<u32> = jumps.iter().map(|jump| jump.to).collect();
    if draft.rules.chain {
        follow_chains(&jumps, &mut ends, |squares| {
            let first = keys.partition_point(|key| key >> 32 < u64::from(squares[0]));
            let mend = "remove one of them, or play one jump a roll (--no-chain)";
            flaws.error(Place::Jump(keys[first] as u32 as usize), describe_loop(squares), mend);
        });
    }

    let BoardBuilder { squares, rules, name, columns, .. } = draft;
    let name = name.filter(|name| !name.is_empty());
    let board = flaws
        .errors
        .is_empty()
        .then(|| Board(Arc::new(Parts { squares, rules, jumps, ends, name, columns })));
    flaws.errors.append(&mut flaws.warnings);
    (board, flaws.errors)
}

fn check_size(draft: &BoardBuilder, flaws: &mut Flaws) {
    let (squares, start, dice) = (draft.squares, draft.rules.start, &draft.rules.dice);
    if squares == 0 {
        flaws.error(Place::Squares, "the board has no squares".into(), "give it at least 1");
    } else if squares > MAX_SQUARES {
        flaws.error(
            Place::Squares,
            "the board is past the limit of 100,000,000 squares".into(),
            "use a smaller board",
        );
    } else if start > squares {
        flaws.error(
            Place::Start,
            format!("the start, {start}, is past the last square"),
            format!("start on a square from 0 to {squares}"),
        );
    } else if dice.one_to().is_none()
        && u64::from(squares) * dice.rolls().len() as u64 > MAX_TEXTBOOK_MOVES
    {
        let cause = "with these dice, squares × distinct rolls is past the limit of 1,000,000,000";
        flaws.error(
            Place::Dice,
            cause.into(),
            "use a smaller board, or one die numbered from 1 up",
        );
    }
    if draft.columns == Some(0) {
        flaws.error(
            Place::Columns,
            "the board has no columns".into(),
            "give at least 1, or leave it out",
        );
    }
}

/// The cause and the mend, if something is wrong with this jump on its own.
#[inline]
fn fault_of(jump: Jump, kind: Kind, draft: &BoardBuilder) -> Option<(String, String)> {
    let Jump { from, to } = jump;
    let (last, noun) = (draft.squares, kind.noun());
    let highest = from.max(to);
    Some(if highest > last {
        (
            format!("the {noun} {jump} is off the board: the last square is {last}"),
            format!("use squares from 1 to {last}, or make the board larger (--squares {highest})"),
        )
    } else if from == 0 {
        (
            format!("the {noun} {jump} starts on 0, which is off the board"),
            "number the squares from 1".into(),
        )
    } else if to == 0 && draft.rules.start != 0 {
        (
            format!("the {noun} {jump} ends on 0, which is off the board"),
            "number the squares from 1, or begin off the board (--start 0)".into(),
        )
    } else if from == to {
        (format!("the {noun} {jump} goes nowhere"), "correct one end, or remove it".into())
    } else if kind != Kind::Either && jump.is_ladder() != (kind == Kind::Ladder) {
        let (way, other) = if jump.is_ladder() { ("up", "ladder") } else { ("down", "snake") };
        (
            format!("the {noun} {jump} goes {way}"),
            format!(
                "a pair is from, then to: write {to}:{from} for the {noun} {to}→{from}, or list it as a {other}"
            ),
        )
    } else if from == last {
        (
            format!("the {noun} {jump} starts on the last square, where the game ends"),
            "remove it, or make the board larger (--squares)".into(),
        )
    } else {
        return None;
    })
}

fn one_jump_a_square(keys: &[u64], draft: &BoardBuilder, flaws: &mut Flaws) -> Vec<Jump> {
    let mut jumps: Vec<Jump> = Vec::with_capacity(keys.len());
    for &key in keys {
        let index = key as u32 as usize;
        let (jump, place) = (draft.jumps[index].0, Place::Jump(index));
        match jumps.last() {
            Some(&first) if first == jump => {
                flaws.warn(place, format!("the jump {jump} is given twice"), "remove one");
            }
            Some(first) if first.from == jump.from => {
                flaws.error(
                    place,
                    format!("two jumps start on square {}: {first} and {jump}", jump.from),
                    "keep one of them",
                );
            }
            _ => {
                if jump.from == draft.rules.start {
                    let cause = format!(
                        "the jump {jump} is on the start square, so it is not taken at the start"
                    );
                    flaws.warn(place, cause, "if the player begins off the board, use --start 0");
                }
                jumps.push(jump);
            }
        }
    }
    jumps
}

/// Moves each of `ends` to the end of its chain, and hands the squares of each loop to `on_loop`.
fn follow_chains(jumps: &[Jump], ends: &mut [u32], mut on_loop: impl FnMut(&[u32])) {
    let mut seen = vec![false; jumps.len()];
    let mut chain = Vec::new();
    for first in 0..jumps.len() {
        let (mut next, mut end) = (Some(first), 0);
        while let Some(index) = next {
            end = ends[index];
            if std::mem::replace(&mut seen[index], true) {
                if let Some(entry) = chain.iter().position(|&earlier| earlier == index) {
                    on_loop(
                        &chain[entry..]
                            .iter()
                            .map(|&link: &usize| jumps[link].from)
                            .collect::<Vec<_>>(),
                    );
                }
                break;
            }
            chain.push(index);
            next = jumps.binary_search_by_key(&end, |jump| jump.from).ok();
        }
        for index in chain.drain(..) {
            ends[index] = end;
        }
    }
}

fn describe_loop(squares: &[u32]) -> String {
    const SHOWN: usize = 20;
    let shown: Vec<String> = squares.iter().take(SHOWN).map(u32::to_string).collect();
    let gap = if squares.len() > SHOWN { "→…" } else { "" };
    format!("under chain, these jumps form a loop: {}{gap}→{}", shown.join("→"), squares[0])
}
