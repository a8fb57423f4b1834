//! The search, told an event at a time. Every sentence of the page's story is here.

use std::collections::{HashMap, HashSet};

use ladders_text::words::{Joined, counted, either};
use serde_json::{Value, json};

use crate::rules::Twist;
use crate::{Board, Game, Move, Position, Trace, Tried};

/// Of one square's rolls that reach nothing new, so many are told one by one.
const MAX_SEEN: usize = 12;
/// And so many jumps of one chain.
const MAX_LINKS: usize = 4;

/// The `Story` of `search.js`. It walks back along `game`, and ends with `verdict`.
pub(in crate::draw) fn tell(board: &Board, game: Option<&Game>, verdict: &str) -> Value {
    let trace = board
        .trace()
        .expect("a board that can be drawn can be traced");
    let mut story = Story {
        board,
        queue: vec![(board.start(), 0)],
        squares: HashSet::from([board.rules().start]),
        taken: 0,
        events: Vec::new(),
        layers: HashMap::new(),
    };
    story.search(&trace);
    if let Some(game) = game {
        story.walk_back(game, &trace);
    }
    let reached = story.queue.iter().map(|&(here, distance)| {
        json!({"square": here.square(), "name": story.called(here), "distance": distance})
    });
    let rules: Vec<_> = board
        .rules()
        .sentences()
        .into_iter()
        .map(|(rule, _)| rule)
        .collect();
    json!({
        "reached": reached.collect::<Value>(), "events": story.events, "layers": story.layers,
        "rolls": game.map_or(&[][..], Game::rolls), "verdict": verdict, "rules": rules.join(" "),
    })
}

struct Story<'a> {
    board: &'a Board,
    /// All that has joined the queue, with its distance.
    queue: Vec<(Position, u32)>,
    /// The squares of those positions.
    squares: HashSet<u32>,
    /// How much of the queue has left it.
    taken: usize,
    /// Which line of the search ran, what it did, and to which squares.
    events: Vec<(&'static str, String, Vec<u32>)>,
    /// What each layer did as a whole, by the index of its last event.
    layers: HashMap<usize, String>,
}

impl Story<'_> {
    fn search(&mut self, trace: &Trace) {
        let start = self.board.rules().start;
        let last = self.board.squares();
        let memory = self.board.rules().has_memory().then(|| {
            format!(
                " The third of three {} in a row has its own rule, \
                 so a square is searched once for each count of them: none, one and two.",
                self.agains()
            )
        });
        let opening = format!(
            "The queue begins with the start, {start}, at distance 0. \
             From each square, the large rolls go first.{}",
            memory.unwrap_or_default()
        );
        self.events.push(("start", opening, vec![start]));
        let mut rolls = trace.rolls().peekable();
        while rolls.peek().is_some() {
            let layer = self.taken..self.queue.len();
            for index in layer.clone() {
                let here = self.queue[index].0;
                if rolls.peek().is_some() {
                    self.take(std::iter::from_fn(|| {
                        rolls.next_if(|tried| tried.from == here)
                    }));
                }
            }
            self.sum_up(layer.start, layer.end);
        }
        let (line, why, squares) = if self.queue.iter().any(|&(here, _)| here.square() == last) {
            ("stop", format!("{last} is the last square"), vec![last])
        } else {
            ("empty", "The queue is empty".into(), vec![])
        };
        self.events.push((
            line,
            format!("{why}, so the search stops. {}", trace.proof()),
            squares,
        ));
    }

    /// Takes the front of the queue, from which these rolls were tried.
    fn take(&mut self, rolls: impl Iterator<Item = Tried>) {
        let (here, distance) = self.queue[self.taken];
        self.taken += 1;
        let says = format!(
            "Take {} from the queue (distance {distance}).",
            self.called(here)
        );
        self.events.push(("take", says, vec![here.square()]));
        let mut seen = 0;
        for Tried { step, is_new, .. } in rolls {
            if is_new {
                self.queue.push((step.after(), distance + 1));
                let new = if self.squares.insert(step.to) {
                    "new".into()
                } else {
                    format!(
                        "seen before, but not after as many {} in a row",
                        self.agains()
                    )
                };
                self.roll("new", step, |told| {
                    format!("{told}, {new}, so it joins the queue")
                });
            } else {
                seen += 1;
                if seen <= MAX_SEEN {
                    self.roll("seen", step, |told| format!("{told}, already seen"));
                }
            }
        }
        if seen > MAX_SEEN {
            let says = format!("{}: already seen", counted(seen - MAX_SEEN, "other roll"));
            self.events.push(("seen", says, vec![]));
        }
    }

    /// Tells of the layer that was `queue[first..end]`. The search may have stopped within it.
    fn sum_up(&mut self, first: usize, end: usize) {
        let list = |part: &[(Position, u32)]| {
            Joined(
                &part
                    .iter()
                    .map(|&(here, _)| self.called(here))
                    .collect::<Vec<_>>(),
                ", ",
            )
            .to_string()
        };
        let distance = self.queue[first].1;
        let taken = list(&self.queue[first..self.taken]);
        let took = match &self.queue[self.taken..end] {
            [] => format!("Take all that is at distance {distance}: {taken}."),
            left => format!(
                "Take only part of what is at distance {distance}: {taken}. \
                 That leaves {} in the queue.",
                list(left)
            ),
        };
        let found = match &self.queue[end..] {
            [] => "Nothing new is reached.".into(),
            new => format!("New at distance {}: {}.", distance + 1, list(new)),
        };
        self.layers
            .insert(self.events.len() - 1, format!("{took} {found}"));
    }

    fn walk_back(&mut self, game: &Game, trace: &Trace) {
        let moves: Vec<Move> = game.moves().collect();
        for (index, &step) in moves.iter().enumerate().rev() {
            let parent = index
                .checked_sub(1)
                .map_or(self.board.start(), |at| moves[at].after());
            let child = self.called(step.after());
            let parent = self.called(parent);
            self.roll("walk", step, |told| {
                format!("Walk back: the parent of {child} is {parent}, from which {told}.")
            });
        }
        if !moves.is_empty() {
            let last = self.board.squares();
            let proof = trace.proof();
            let says = format!("The search stopped on finding {last}. {proof}");
            self.events
                .push(("done", says, vec![self.board.rules().start]));
        }
    }

    /// Adds an event about a move, whose sentence is made around what the roll did.
    fn roll(&mut self, line: &'static str, step: Move, sentence: impl FnOnce(String) -> String) {
        let Move {
            from,
            roll,
            landed,
            to,
            twist,
            ..
        } = step;
        let mut parts = vec![match twist {
            Twist::None if from + roll > landed => format!("{roll} goes past {landed}, which wins"),
            Twist::None => format!("{roll} lands on {landed}"),
            Twist::Bounce => {
                format!(
                    "{roll} bounces off {} and lands on {landed}",
                    self.board.squares()
                )
            }
            Twist::TooFar => format!("{roll} is too far and stays on {landed}"),
            Twist::NotIn => format!("{roll} may not leave the start and stays on {landed}"),
            Twist::Void => format!("{roll} is the third in a row and stays on {landed}"),
            Twist::Restart => format!("{roll} is the third in a row and goes back to {landed}"),
        }];
        let mut squares = vec![landed];
        for jump in self.board.jumps_taken(step).take(MAX_LINKS) {
            parts.push(format!("a {} to {}", jump.noun(), jump.to));
            squares.push(jump.to);
        }
        if squares.last() != Some(&to) {
            parts.push(format!("and on to {to}"));
            squares.push(to);
        }
        parts.extend(self.run_of(step.after()));
        self.events
            .push((line, sentence(parts.join(", ")), squares));
    }

    fn called(&self, position: Position) -> String {
        let square = position.square();
        self.run_of(position)
            .map_or(square.to_string(), |run| format!("{square} ({run})"))
    }

    /// The rolls in a row that a position remembers.
    fn run_of(&self, position: Position) -> Option<String> {
        match position.in_a_row() {
            0 => None,
            1 => Some(format!("after one {}", either(&self.board.rules().again))),
            _ => Some(format!("after two {}", self.agains())),
        }
    }

    /// The totals that roll again, in the plural.
    fn agains(&self) -> String {
        match &self.board.rules().again[..] {
            [total] => format!("{total}s"),
            totals => format!("rolls of {}", either(totals)),
        }
    }
}
