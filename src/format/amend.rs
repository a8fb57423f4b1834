//! Changes that the command's flags make to a draft before it is validated.

use std::fmt::Display;

use super::draft::Draft;
use super::report::{Report, Span};
use crate::board::Jump;
use crate::board::builder::Kind;
use crate::rules::{Dice, Overshoot};

/// The flags that describe or amend a board, each under the flag's own name.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs, reason = "the fields are documented as flags")]
pub struct Amendments {
    pub squares: Option<u32>,
    pub ladders: Vec<(u32, u32)>,
    pub snakes: Vec<(u32, u32)>,
    pub remove: Vec<u32>,
    pub columns: Option<u32>,
    pub start: Option<u32>,
    pub dice: Option<Dice>,
    pub overshoot: Option<Overshoot>,
    pub chain: Option<bool>,
}

impl Amendments {
    /// Amends `draft`, and writes the flags out in `line` for its spans to point into.
    pub(super) fn apply(&self, draft: &mut Draft, line: &mut String, report: &mut Report) {
        line.clear();
        let mut flag = |name: &str, value: &dyn Display| {
            let start = line.len();
            line.extend(["--", name, " ", &value.to_string(), " "]);
            Span::of_flag(start..line.len() - 1)
        };
        if let Some(squares) = self.squares {
            draft.set_squares(squares, flag("squares", &squares));
        }
        for &square in &self.remove {
            let span = flag("remove", &square);
            if !draft.board.jumps.iter().any(|(jump, _)| jump.from == square) {
                report.error(
                    span,
                    format!("no jump starts on square {square}"),
                    "give the foot of a ladder or the head of a snake",
                );
            }
        }
        let ladders = self.ladders.iter().map(|&pair| (pair, Kind::Ladder));
        let jumps = ladders.chain(self.snakes.iter().map(|&pair| (pair, Kind::Snake)));
        let mut freed: Vec<u32> =
            jumps.clone().map(|((from, _), _)| from).chain(self.remove.iter().copied()).collect();
        if !freed.is_empty() {
            freed.sort_unstable();
            draft.remove_jumps(|square| freed.binary_search(&square).is_ok());
        }
        for ((from, to), kind) in jumps {
            draft.add_jump(
                Jump { from, to },
                kind,
                flag(kind.noun(), &format_args!("{from}:{to}")),
            );
        }
        if let Some(columns) = self.columns {
            (draft.board.columns, draft.spans.columns) =
                (Some(columns), Some(flag("columns", &columns)));
        }
        let rules = &mut draft.board.rules;
        if let Some(start) = self.start {
            (rules.start, draft.spans.start) = (start, Some(flag("start", &start)));
        }
        if let Some(dice) = &self.dice {
            (rules.dice, draft.spans.dice) = (dice.clone(), Some(flag("dice", dice)));
        }
        rules.overshoot = self.overshoot.unwrap_or(rules.overshoot);
        rules.chain = self.chain.unwrap_or(rules.chain);
    }
}
