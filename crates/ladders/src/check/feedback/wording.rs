//! The pieces of a failure in words, which every writer of feedback shares.

use ladders_text::words::{Joined, counted, shortened};

use crate::check::answer::Answer;
use crate::check::finding::{Failure, Finding};
use crate::check::form::Unit;
use crate::check::mistakes::Mistake;
use crate::check::printed::Printed;
use crate::check::run::Ending;
use crate::check::task::Task;
use crate::check::trial::Verdict;
use crate::format::Format;
use crate::{Board, Game, Jump, ReplayError};

/// The most characters shown of a program's output, or of one line of its errors.
const SHOWN: usize = 200;

impl Finding {
    /// What a pass means.
    pub fn pass(&self) -> String {
        let more = self
            .task
            .hint("boards", |option| format!("; {option} tries more"));
        let whose = ", each written into a copy of it";
        format!(
            "right on the {} tried{}. That is evidence, not proof{}.",
            counted(self.boards_tried, "board"),
            if self.is_written_in { whose } else { "" },
            if self.boards_tried > 1 { &more } else { "" }
        )
    }

    /// What a pass leaves open, if anything.
    pub fn left_open(&self) -> Option<String> {
        let boards = if self.boards_tried > 1 {
            "These boards"
        } else {
            "This board"
        };
        let names = self.untested.join(", ");
        (!names.is_empty()).then(|| {
            format!(
                "{boards} cannot show these known mistakes, so read the program for them: {names}"
            )
        })
    }
}

impl Failure {
    /// The verdict, with the exit status or the time limit.
    pub fn headline(&self, task: &Task) -> String {
        let verdict = if self.is_only_a_slip {
            "its search is right, but it does not give the rolls of its game"
        } else {
            self.verdict.describe().1
        };
        match &self.trial.run.ending {
            Ending::Failure(status) | Ending::Signal(status) => format!("{verdict} ({status})"),
            Ending::Timeout => format!("{verdict} ({} s)", task.timeout.as_secs_f64()),
            Ending::Success | Ending::Flood | Ending::Memory => verdict.into(),
        }
    }

    /// Where it fails, in words that lead to the lines that show it.
    pub fn place(&self) -> (String, Vec<&str>) {
        let Some(rewritten) = &self.rewritten else {
            return ("on this input:".into(), self.input.lines().collect());
        };
        let place = &rewritten.place;
        (
            format!("on a copy with another board. To see it, paste this in place of {place}:"),
            rewritten.lines.iter().map(String::as_str).collect(),
        )
    }

    pub fn expected_on_a_line(&self) -> String {
        let answers = self
            .expected
            .iter()
            .map(|answer| answer.replace('\n', ", such as the rolls "));
        let has_rolls = self.expected.iter().any(|answer| answer.contains('\n'));
        answers
            .collect::<Vec<_>>()
            .join(if has_rolls { "; " } else { " " })
    }

    /// The lines that were taken for the program's answer, or else the start of its output.
    pub fn got(&self) -> String {
        let got = match &self.trial.answers[..] {
            [Answer::Game { lines, .. }] if !lines.is_empty() && self.trial.run.succeeded() => {
                lines
            }
            _ => self.trial.run.output.trim(),
        };
        shortened(got, SHOWN)
    }

    pub fn got_on_a_line(&self) -> String {
        let got = self.got().split_whitespace().collect::<Vec<_>>().join(" ");
        if got.is_empty() {
            "nothing".into()
        } else {
            got
        }
    }

    /// What was made of the output, where it may have words.
    pub fn read_as(&self) -> Option<String> {
        let noun = match self.trial.form.unit {
            Unit::Rolls | Unit::RollsPastTheEnd => "rolls",
            Unit::Distances => "distances",
            Unit::Squares | Unit::SquaresButTheLast => "squares",
            Unit::Count => "count",
        };
        let in_words = |answer: &Answer| {
            let Answer::Game { count, numbers, .. } = answer else {
                return "no game".into();
            };
            let count = count.map(|count| format!("the count {count}, and "));
            let numbers = shortened(&Joined(numbers, " ").to_string(), SHOWN);
            format!("{}the {noun} {numbers}", count.unwrap_or_default())
        };
        let answers: Vec<String> = self.trial.answers.iter().map(in_words).collect();
        (self.is_free_form && self.trial.run.succeeded()).then(|| answers.join("; "))
    }

    /// The board that was answered wrongly and the rolls given for it, if they were meant as rolls.
    pub fn own_game(&self) -> Option<(&Board, Vec<u32>)> {
        let (board, answer) = self.trial.wrong_answer()?;
        let rolls = answer
            .numbers()
            .iter()
            .map(|&roll| roll.try_into().unwrap_or(0));
        (self.trial.form.unit <= Unit::RollsPastTheEnd).then(|| (board, rolls.collect()))
    }

    /// The first and the last lines of a crash's report, since Java says why on its first and Python
    /// on its last. The frames of our drivers are left out.
    pub fn crash_lines(&self) -> Vec<String> {
        let is_ours = |line: &str| {
            ["driver.", "laddersDriver", "reflect.", "reflect/", "node:"]
                .iter()
                .any(|marker| line.contains(marker))
        };
        let is_frame = |line: &str| line.starts_with(char::is_whitespace) || line.contains("0x");
        let errors = if self.verdict == Verdict::Crash {
            &self.trial.run.errors
        } else {
            ""
        };
        let mut lines: Vec<&str> = errors
            .lines()
            .filter(|line| !(line.is_empty() || is_frame(line) && is_ours(line)))
            .collect();
        if lines.len() > 10 {
            lines.drain(5..lines.len() - 5);
        }
        lines.iter().map(|line| shortened(line, SHOWN)).collect()
    }

    /// What it printed, unless that is just the answer, which is shown already.
    pub fn printed(&self) -> Option<&Printed> {
        let printed = &self.trial.run.printed;
        match &printed.lines[..] {
            [] => None,
            [line] if line.trim() == self.got() => None,
            _ => Some(printed),
        }
    }

    /// The boards to show in full. Many would bury the verdict.
    pub fn boards_to_show(&self) -> &[Board] {
        if self.trial.cases.len() <= 3 {
            &self.trial.cases
        } else {
            &[]
        }
    }

    /// How its author can see it fail: each a sentence, and the line that it leads to.
    pub fn ways_to_try(&self, task: &Task) -> Vec<(&'static str, String)> {
        let mut ways = Vec::new();
        if let Some(call) = &self.call {
            ways.push((
                "To try that board yourself, print what this gives:",
                call.clone(),
            ));
        }
        // A board that is written in has its lines to paste, and `--on` takes only one board.
        if self.rewritten.is_none()
            && self.input == task.usual().input(&self.trial.cases)
            && self.trial.cases.len() == 1
            && let Some(on) = (task.option_name)("on")
        {
            ways.push((
                "If you have `ladders`, save the input above as board.txt, and try your program on it with:",
                format!("ladders check {} YOUR-PROGRAM {on} board.txt", task.format),
            ));
        }
        ways
    }

    /// What must be known to read the rest.
    pub fn caveats(&self) -> impl Iterator<Item = &'static str> {
        let is_from_0 = self.rewritten.as_ref().is_some_and(|copy| copy.is_from_0);
        let numbering = "Your program numbers its squares from 0. This report numbers them from 1.";
        let shrinking = "A smaller input may fail too: there was no time to try them all.";
        [
            is_from_0.then_some(numbering),
            (!self.is_smallest).then_some(shrinking),
        ]
        .into_iter()
        .flatten()
    }

    /// What can be said of its search and of its form, beyond the verdict.
    pub fn advice(&self, task: &Task) -> Option<String> {
        let Some(Mistake { advice, .. }) = self.slip else {
            return self.advice_on_the_search(task);
        };
        if self.is_only_a_slip {
            return Some(format!("Its answers match a known mistake: {advice}"));
        }
        let search = self.advice_on_the_search(task);
        let search = search.unwrap_or("Its search is wrong.".into());
        Some(format!("{search} Besides, {advice}"))
    }

    /// The mistake, or else what is known and its usual causes.
    fn advice_on_the_search(&self, task: &Task) -> Option<String> {
        if let Some(mistake) = &self.mistake {
            let is_a_list = mistake.name == "no-minus-one" && task.format == Format::Exercise;
            let how = if is_a_list {
                " In place of -1, a function returns None, null or an empty list."
            } else {
                ""
            };
            return Some(format!(
                "Its answers match a known mistake: {}{how}",
                mistake.advice
            ));
        }
        let several = self.trial.cases.len() > 1;
        let answer = match &self.trial.answers[..] {
            [only] if self.is_free_form => Some(only),
            _ => None,
        };
        let known = match (self.verdict, self.trial.cannot_be_finished()) {
            (Verdict::Timeout, _) if several => {
                "It is too slow on these boards together. Usually a square is marked as seen when it is taken \
                 from the queue and not when it is put there."
            }
            (Verdict::Timeout, true) => {
                "It never ends on a board that cannot be finished, or not in the time allowed. Usually a square can \
                 be queued again and again, as when a square is tested as seen before its jump, and the one after \
                 it is marked; or the loop waits for the last square, and not for the queue to run empty."
            }
            (Verdict::Timeout, false) => {
                "It is too slow on this board, or never ends. Usually no square is marked as seen; or one is marked \
                 when it is taken from the queue and not when it is put there; or the end of a jump is never marked; or the square \
                 before a jump is tested, and the one after it is marked. The same squares are then queued again \
                 and again."
            }
            (Verdict::Crash, _) if self.trial.is_right_but_for_its_status() => {
                "Its answers are right, but a judge takes any exit status but 0 for a crash. In C, write `int main` \
                 and return 0."
            }
            (Verdict::Crash, _) if self.trial.is_right_but_reads_on() => {
                "Its answer is right, but then it reads past the end of its input. Do not wait for Enter at the end."
            }
            (Verdict::Crash | Verdict::OutputLimit, _) if self.interface.is_some() => {
                let lead =
                    "It fails on the very first board, so it may expect that in another form.";
                return self
                    .interface
                    .as_ref()
                    .map(|interface| format!("{lead} {interface}"));
            }
            (Verdict::WrongAnswer | Verdict::NotANumber, false)
                if answer.is_some_and(|answer| answer.numbers().is_empty()) =>
            {
                "It gives no rolls, though this board can be finished. A function must return its rolls, not \
                 print them."
            }
            (Verdict::WrongAnswer | Verdict::NotANumber, true) if answer.is_some() => {
                "Where there is no way, a function returns None, null or an empty list, and a whole program prints -1."
            }
            _ if several && self.is_smallest => {
                "It takes more than one case to show this: look for what is left over from one case to the next."
            }
            _ => return None,
        };
        let may_be_slow =
            self.verdict == Verdict::Timeout && (several || !self.trial.cannot_be_finished());
        let more_time = task.hint("timeout", |option| format!(" {option} allows more time."));
        Some(format!(
            "{known}{}",
            if may_be_slow { &more_time } else { "" }
        ))
    }
}

/// The line of a compiler's report or of a crash that most likely says why.
pub fn key_line(errors: &str) -> Option<String> {
    let lines = || {
        errors
            .lines()
            .map(str::trim_end)
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
    };
    // An indented line is a frame, or a piece of the source.
    let says_why = |line: &&str| {
        !line.starts_with(char::is_whitespace)
            && ["error", "exception", "panic"]
                .iter()
                .any(|word| line.to_lowercase().contains(word))
    };
    lines()
        .find(says_why)
        .or_else(|| lines().next())
        .map(|line| shortened(line, SHOWN))
}

/// A board's size, ladders and snakes, each with its name.
pub fn board_facts(board: &Board) -> [(&'static str, String); 3] {
    let [ladders, snakes] = board.jumps_by_kind();
    let list = |jumps: Vec<Jump>, way| {
        let jumps: Vec<String> = jumps
            .iter()
            .map(|Jump { from, to }| format!("{from} {way} to {to}"))
            .collect();
        if jumps.is_empty() {
            "none".into()
        } else {
            jumps.join(", ")
        }
    };
    [
        ("squares", board.squares().to_string()),
        ("ladders", list(ladders, "up")),
        ("snakes", list(snakes, "down")),
    ]
}

/// A program's rolls, played as far as the first that cannot be in a shortest game, and what is wrong there.
pub fn played_to_the_fault(board: &Board, rolls: &[u32]) -> Option<(Game, String)> {
    let (legal, why) = match board.replay(rolls) {
        Err(
            error @ (ReplayError::ImpossibleRoll { number, .. }
            | ReplayError::AfterTheEnd { number, .. }),
        ) => (&rolls[..number - 1], error.to_string()),
        Ok(replay) if replay.shortest => {
            (rolls, "the rolls are right, but the count is not".into())
        }
        Ok(_) => (rolls, "the rolls end before the last square".into()),
    };
    let replay = board.replay(legal).ok()?;
    let Some((wasted, least)) = replay.first_wasted_roll.zip(replay.min_rolls) else {
        return Some((replay.game, why));
    };
    let why = format!(
        "after roll {wasted}, the game cannot be finished in {}",
        counted(least, "roll")
    );
    Some((board.replay(&legal[..wasted]).ok()?.game, why))
}
