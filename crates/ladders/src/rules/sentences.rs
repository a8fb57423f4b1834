//! The rules in a child's words.

use std::fmt;

use ladders_text::words::either;

use super::Rules;
use super::overshoot::Overshoot;
use super::third_again::ThirdAgain;

impl Rules {
    /// A sentence for each rule, and whether that rule is the default.
    pub(crate) fn sentences(&self) -> Vec<(String, bool)> {
        let Self {
            start,
            dice,
            overshoot,
            chain,
            again,
            third_again,
            enter_on,
            miss,
        } = self;
        let usual = Self::default();
        let begin = if *start == 0 {
            "Start off the board.".into()
        } else {
            format!("Start on square {start}.")
        };
        let finish = match overshoot {
            Overshoot::Stay => "You need the exact number to finish. With too many, stay put.",
            Overshoot::Bounce => {
                "If you roll too many to finish, go to the last square and count back."
            }
            Overshoot::Win => "You do not need the exact number to finish.",
        };
        let third = match third_again {
            ThirdAgain::Play => None,
            ThirdAgain::Void => Some("The third time in a row, do not move, and your turn ends."),
            ThirdAgain::Restart => {
                Some("The third time in a row, go back to the start, and your turn ends.")
            }
        };
        let roll = format!("Roll {}, and move that many squares.", dice.in_words());
        let jumps = "Climb up a ladder from its foot. Slide down a snake from its head.";
        let mut sentences = vec![(begin, *start == usual.start), (roll, *dice == usual.dice)];
        if !enter_on.is_empty() {
            sentences.push((
                format!("You must roll {} to leave the start.", either(enter_on)),
                false,
            ));
        }
        sentences.push((jumps.into(), true));
        if *chain {
            sentences.push((
                "If that brings you to another ladder or snake, take it too.".into(),
                false,
            ));
        }
        if !again.is_empty() {
            sentences.push((format!("If you roll {}, roll again.", either(again)), false));
        }
        if let Some(third) = third {
            sentences.push((third.into(), false));
        }
        if !miss.is_empty() {
            sentences.push((
                format!("If you stop on square {}, miss a turn.", either(miss)),
                false,
            ));
        }
        sentences.push((finish.into(), *overshoot == usual.overshoot));
        sentences
    }
}

/// A line for each rule that is not the default.
///
/// ```
/// let board = ladders::Board::builder(100).start(0).again([6]).build()?;
/// assert_eq!(board.rules().to_string(), "Start off the board.\nIf you roll 6, roll again.");
/// # Ok::<(), ladders::BoardError>(())
/// ```
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let changed = self
            .sentences()
            .into_iter()
            .filter(|(_, is_default)| !is_default);
        f.write_str(
            &changed
                .map(|(sentence, _)| sentence)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }
}
