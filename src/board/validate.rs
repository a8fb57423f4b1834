//! The one place where a description becomes a valid board.

use std::sync::Arc;

use super::builder::{BoardBuilder, Kind};
use super::index::{JumpIndex, SmallIndex};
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

    // A jump from past the limit is an error in any case, and must not size the index.
    let mut index = JumpIndex::new(draft.jumps.iter().map(|(jump, _)| jump.from.min(MAX_SQUARES)));
    let jumps = place_jumps(&draft, &mut index, &mut flaws);
    if draft.rules.chain {
        follow_chains(&jumps, &mut index, |squares| {
            if flaws.errors.len() < MAX_FLAWS {
                let first = draft.jumps.iter().position(|(jump, _)| jump.from == squares[0]);
                let mend = "remove one of them, or play one jump a roll (--no-chain)";
                flaws.error(Place::Jump(first.unwrap_or(0)), describe_loop(squares), mend);
            }
        });
    }

    let BoardBuilder { squares, rules, name, columns, .. } = draft;
    let name = name.filter(|name| !name.is_empty());
    let board = flaws.errors.is_empty().then(|| {
        let small_index = SmallIndex::new(squares, &jumps, &index.ends);
        Board(Arc::new(Parts { squares, rules, jumps, index, small_index, name, columns }))
    });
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

/// Puts the jumps in the order of `index`, and gives it their ends. A faulty jump leaves a gap,
/// which is a jump from 0.
fn place_jumps(draft: &BoardBuilder, index: &mut JumpIndex, flaws: &mut Flaws) -> Vec<Jump> {
    let mut jumps = vec![Jump { from: 0, to: 0 }; index.ends.len()];
    for (given, &(jump, kind)) in draft.jumps.iter().enumerate() {
        let place = Place::Jump(given);
        if let Some(fault) = Fault::of(jump, kind, draft) {
            let (cause, mend) = fault.explain(jump, kind, draft.squares);
            flaws.error(place, cause, mend);
        } else if let Some(position) = index.position(jump.from) {
            if jumps[position].from != 0 {
                report_second(jumps[position], jump, place, flaws);
                continue;
            }
            (jumps[position], index.ends[position]) = (jump, jump.to);
            if jump.from == draft.rules.start {
                let cause = format!(
                    "the jump {jump} is on the start square, so it is not taken at the start"
                );
                flaws.warn(place, cause, "if the player begins off the board, use --start 0");
            }
        }
    }
    jumps
}

#[cold]
fn report_second(first: Jump, second: Jump, place: Place, flaws: &mut Flaws) {
    if first == second {
        flaws.warn(place, format!("the jump {first} is given twice"), "remove one");
    } else {
        flaws.error(
            place,
            format!("two jumps start on square {}: {first} and {second}", first.from),
            "keep one of them",
        );
    }
}

/// What can be wrong with a jump on its own.
#[derive(Clone, Copy)]
enum Fault {
    PastTheEnd,
    FromZero,
    ToZero,
    Nowhere,
    WrongWay,
    FromTheLast,
}

impl Fault {
    #[inline]
    fn of(jump: Jump, kind: Kind, draft: &BoardBuilder) -> Option<Self> {
        Some(match (jump.from, jump.to) {
            (from, to) if from.max(to) > draft.squares => Self::PastTheEnd,
            (0, _) => Self::FromZero,
            (_, 0) if draft.rules.start != 0 => Self::ToZero,
            (from, to) if from == to => Self::Nowhere,
            _ if !kind.fits(jump) => Self::WrongWay,
            (from, _) if from == draft.squares => Self::FromTheLast,
            _ => return None,
        })
    }

    /// The cause and the mend.
    #[cold]
    fn explain(self, jump: Jump, kind: Kind, last: u32) -> (String, String) {
        let (Jump { from, to }, noun) = (jump, kind.noun());
        let (way, other) = if jump.is_ladder() { ("up", "ladder") } else { ("down", "snake") };
        let (cause, mend) = match self {
            Self::PastTheEnd => (
                format!("is off the board: the last square is {last}"),
                format!(
                    "use squares from 1 to {last}, or make the board larger (--squares {})",
                    from.max(to)
                ),
            ),
            Self::FromZero => {
                ("starts on 0, which is off the board".into(), "number the squares from 1".into())
            }
            Self::ToZero => (
                "ends on 0, which is off the board".into(),
                "number the squares from 1, or begin off the board (--start 0)".into(),
            ),
            Self::Nowhere => ("goes nowhere".into(), "correct one end, or remove it".into()),
            Self::WrongWay => (
                format!("goes {way}"),
                format!(
                    "a pair is from, then to: write {to}:{from} for the {noun} {to}→{from}, or list it as a {other}"
                ),
            ),
            Self::FromTheLast => (
                "starts on the last square, where the game ends".into(),
                "remove it, or make the board larger (--squares)".into(),
            ),
        };
        (format!("the {noun} {jump} {cause}"), mend)
    }
}

/// Moves each end in `index` to the end of its chain, and hands the squares of each loop to `on_loop`.
fn follow_chains(jumps: &[Jump], index: &mut JumpIndex, mut on_loop: impl FnMut(&[u32])) {
    let mut seen = vec![false; jumps.len()];
    let mut chain = Vec::new();
    for first in (0..jumps.len()).filter(|&link| jumps[link].from != 0) {
        let (mut next, mut end) = (Some(first), 0);
        while let Some(link) = next {
            end = index.ends[link];
            if std::mem::replace(&mut seen[link], true) {
                if let Some(entry) = chain.iter().position(|&earlier| earlier == link) {
                    on_loop(
                        &chain[entry..]
                            .iter()
                            .map(|&link: &usize| jumps[link].from)
                            .collect::<Vec<_>>(),
                    );
                }
                break;
            }
            chain.push(link);
            next = index.position(end).filter(|&link| jumps[link].from != 0);
        }
        for link in chain.drain(..) {
            index.ends[link] = end;
        }
    }
}

fn describe_loop(squares: &[u32]) -> String {
    const SHOWN: usize = 20;
    let shown: Vec<String> = squares.iter().take(SHOWN).map(u32::to_string).collect();
    let gap = if squares.len() > SHOWN { "→…" } else { "" };
    format!("under chain, these jumps form a loop: {}{gap}→{}", shown.join("→"), squares[0])
}
