//! Finds the answer to the exercise in an output that was written for people.
//!
//! The answer is the last numbers. They begin at the start of a line or after a prompt, and are the
//! rolls, with or without the count before or after them. Failing that, it is one of the [`columns`].

mod columns;
mod numbers;

use std::collections::HashMap;
use std::fmt;

use columns::{Column, columns};
use ladders_text::words::{Joined, shortened};
use numbers::{Number, numbers, spans, words};

use super::mistakes::slips::{are_backwards, are_squares, finishes, is_a_slip, is_shortest, merit};
use crate::Board;

/// More than the longest game has, with its count.
const MAX_NUMBERS: usize = 500;

const IMPOSSIBLE: [&str; 4] = ["none", "null", "nil", "impossible"];
/// These may mean the same, as in `No way`, or stand after a game, as in `No game is shorter`.
const NEGATIONS: [&str; 6] = ["no", "not", "cannot", "t", "unreachable", "unsolvable"];
/// A line with one of these is about the search, and not the game.
const STATISTICS_WORDS: [&str; 4] = ["visited", "explored", "time", "seconds"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Nothing,
    Impossible,
    Rolls { count: Option<i64>, rolls: Vec<i64> },
}

impl Answer {
    /// Of the ways to read `output`, the one that scores best for its writer.
    pub fn read(output: &str, board: &Board) -> Self {
        let text = anstream::adapter::strip_str(output)
            .to_string()
            .to_lowercase()
            .replace('−', "-");
        let mut lines: Vec<&str> = text.lines().rev().take(MAX_NUMBERS).collect();
        lines.reverse();
        let relevant: Vec<&str> = lines
            .iter()
            .copied()
            .filter(|line| !is_commentary(line, board))
            .collect();
        let last_numbers = match Self::read_all(&relevant.join("\n"), board) {
            answer if finishes(board, answer.rolls()) => return answer,
            // Rolls that are backwards tell more than a right path beside them.
            answer if are_backwards(board, answer.rolls()) => return answer,
            Self::Impossible if board.min_rolls().is_none() => return Self::Impossible,
            _ => Self::read_all(&text, board),
        };
        Self::read_columns(&lines, board, &last_numbers).unwrap_or(last_numbers)
    }

    /// The column that does best for its writer, if that is better than the `other` reading.
    fn read_columns(lines: &[&str], board: &Board, other: &Self) -> Option<Self> {
        let is_several = |column: &Column| column.values.len() > 1;
        // A number by itself would too often be the count by chance.
        let is_credible = |column: &Column| is_several(column) || finishes(board, &column.values);
        // Where nothing else tells two readings apart, the longer accounts for more.
        let rank = |values: &[i64], looks_like_rolls: bool| {
            let merit = merit(board, values);
            (merit, looks_like_rolls || merit.2, values.len())
        };
        let rank_of = |column: &Column| rank(&column.values, column.looks_like_rolls());
        let best = columns(lines).filter(is_credible).max_by_key(rank_of)?;
        let is_rolls = other.rolls().iter().all(|roll| (1..=6).contains(roll));
        (rank_of(&best) > rank(other.rolls(), is_rolls)).then_some(())?;

        let others = (0..lines.len()).filter(|index| !best.lines.contains(index));
        let counts = others.flat_map(|index| numbers(lines[index]));
        let counts = counts.filter(|it| it.is_called_a_count() && it.is_a_count(board));
        let fits = |count: &i64| (*count).try_into() == Ok(best.values.len());
        Some(Self::Rolls {
            count: counts.map(|it| it.value).max_by_key(fits),
            rolls: best.values,
        })
    }

    /// What a function gave. A list is the rolls, all of it.
    pub fn returned(text: &str, board: &Board) -> Self {
        let rolls: Vec<i64> = numbers(text).iter().map(|roll| roll.value).collect();
        if text.starts_with(['(', '{']) || matches!(*rolls, [] | [-1]) {
            return Self::read(text, board);
        }
        Self::Rolls { count: None, rolls }
    }

    fn read_all(text: &str, board: &Board) -> Self {
        let mut numbers = numbers(text);
        let rest = numbers.last().map_or(text, |last| last.after);
        let allows_negation = numbers.is_empty() || board.min_rolls().is_none();
        if rest.replace(' ', "").contains("[]")
            || words(rest).any(|word| {
                IMPOSSIBLE.contains(&word) || allows_negation && NEGATIONS.contains(&word)
            })
            || numbers.last().is_some_and(|last| last.value == -1)
        {
            return Self::Impossible;
        }
        numbers.drain(..numbers.len().saturating_sub(MAX_NUMBERS));
        // `max_by_key` keeps the last maximum, so ties go to the shortest reading.
        let starts = (0..numbers.len()).filter(|&start| numbers[start].may_start_answer());
        let readings = starts.flat_map(|start| readings(&numbers, start, board));
        let best = readings.max_by_key(|(answer, is_plain)| (answer.score(board), *is_plain));
        best.map_or(Self::Nothing, |(answer, _)| answer)
    }

    /// How many rolls it says that the board takes.
    pub fn count(&self) -> Option<i64> {
        match self {
            Self::Nothing => None,
            Self::Impossible => Some(-1),
            Self::Rolls { count, rolls } => count.or(rolls.len().try_into().ok()),
        }
    }

    pub fn rolls(&self) -> &[i64] {
        if let Self::Rolls { rolls, .. } = self {
            rolls
        } else {
            &[]
        }
    }

    /// Whether it is right, and whether it is at least a game or a known slip.
    fn score(&self, board: &Board) -> (bool, bool) {
        let rolls = self.rolls();
        let is_right = self.count() == rolls.len().try_into().ok() && is_shortest(board, rolls);
        (is_right, finishes(board, rolls) || is_a_slip(board, rolls))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Rolls { count, rolls } = self else {
            return f.write_str(if *self == Self::Nothing {
                "no number"
            } else {
                "impossible"
            });
        };
        count
            .iter()
            .try_for_each(|count| write!(f, "the count {count}, and "))?;
        write!(
            f,
            "the rolls {}",
            shortened(&Joined(rolls, " ").to_string(), 200)
        )
    }
}

/// Whether the rolls of some shortest game stand in the output in order, with anything between them.
pub fn holds_a_shortest_game(output: &str, board: &Board) -> bool {
    let spans = spans(output);
    let rolls = spans[spans.len().saturating_sub(MAX_NUMBERS)..].iter();
    // The fewest of the rolls so far that lead to each place.
    let mut fewest = HashMap::from([(board.start(), 0)]);
    for roll in rolls.filter_map(|span| output[span.clone()].parse().ok()) {
        for (position, count) in fewest.clone() {
            if let Some(step) = board.play(position, roll) {
                let least = fewest.entry(step.after()).or_insert(count + 1);
                *least = (count + 1).min(*least);
            }
        }
    }
    fewest.get(&board.finish()).copied() == board.min_rolls()
}

/// Whether a line tells of the search's work, or lists the squares on the way.
fn is_commentary(line: &str, board: &Board) -> bool {
    let numbers: Vec<i64> = numbers(line).iter().map(|number| number.value).collect();
    words(line).any(|word| STATISTICS_WORDS.contains(&word))
        || numbers.last() == Some(&board.squares().into())
            && numbers.len() > 1
            && are_squares(board, &numbers)
}

/// The ways to read the numbers from `start` on, each with whether it has a plain and fitting count.
fn readings(numbers: &[Number<'_>], start: usize, board: &Board) -> Vec<(Answer, bool)> {
    let reading = |count: Option<&Number<'_>>, rolls: &[Number<'_>]| {
        let is_plain = count.is_some_and(|count| count.is_a_count(board));
        let fits = count.is_some_and(|count| count.value.try_into() == Ok(rolls.len()));
        let answer = Answer::Rolls {
            count: count.filter(|_| is_plain || fits).map(|count| count.value),
            rolls: rolls.iter().map(|roll| roll.value).collect(),
        };
        (
            is_plain || fits || count.is_none(),
            (answer, is_plain && fits),
        )
    };
    let (earlier, tail) = numbers.split_at(start);
    let (mut readings, mut is_counted) = (Vec::new(), false);
    if let ([first, rest @ ..], [others @ .., last], 2..) = (tail, tail, tail.len()) {
        readings.extend([reading(Some(last), others), reading(Some(first), rest)]);
        // A count that stands apart from a list of that length is no roll, even if it would win.
        let is_a_list =
            |list: &[Number<'_>]| list.len() > 1 && !list[1..].iter().any(Number::may_start_answer);
        let counts = |count: &Number<'_>, list: &[Number<'_>]| {
            count.is_a_count(board) && count.value.try_into() == Ok(list.len()) && is_a_list(list)
        };
        is_counted = counts(first, rest) && rest[0].may_start_answer()
            || counts(last, others) && last.may_start_answer();
    }
    // In `3 rolls for 25 squares: …` the count is not the nearest number.
    let nearest = earlier
        .iter()
        .rev()
        .take(2)
        .find(|it| it.value != i64::from(board.squares()));
    if !is_counted {
        readings.push(reading(nearest.filter(|it| it.is_a_count(board)), tail));
    }
    readings
        .into_iter()
        .filter_map(|(is_valid, reading)| is_valid.then_some(reading))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(output: &str) -> String {
        Answer::read(output, &Board::example()).to_string()
    }

    #[test]
    fn the_rolls_are_found_among_words_and_after_prompts() {
        for output in [
            "1 6 5",
            "[1, 6, 5]\n",
            "1\n6\n5\n",
            "Roll 1, then 6, and then 5. Goodbye!",
            "Rolls: 1-6-5",
            "1 --> 6 --> 5",
            "Shortest sequence: 1 -> 6 -> 5",
            "\u{1b}[32m1 6 5\u{1b}[0m",
            "[np.int64(1), np.int64(6), np.int64(5)]",
            "Squares (10-400): Ladder 1: Snake 1: Rolls: 1 6 5",
            "Size and counts? Jump 1: [1, 6, 5]",
            "Homework 7\nSquares: 25\nLadders: {2: 14}\nSnakes: 1\n1 6 5",
            "The shortest way on 25 squares with a d6:\n1 6 5",
            "Snakes: []\nTrying 20 -> 25\n[1, 6, 5]",
            "Roll 1: 1\nRoll 2: 6\nRoll 3: 5",
            "1. 1\n2. 6\n3. 5",
            "Roll 1: up!\nRoll 6: on\nRoll 5: home",
            "Roll a 1 and move to square 14\nRoll a 6 and move to 20\nRoll a 5 to reach 25",
            "The shortest way to square 25 is 1 6 5",
            "Enter ladder 1 Enter snake 1 1 6 5",
            "Dice: [1, 6, 5]\nPath: [1, 14, 20, 25]\nTook 0.002 s",
            "Squares visited: 17\nRolls: 1 6 5\nTime: 2 ms",
            "Squares in the path: 4\nRolls: [1, 6, 5]",
            "Number of cells on the shortest path: 4\nRolls: [1, 6, 5]",
            "Time to play! 1 6 5\nNo game is shorter.",
        ] {
            assert_eq!(read(output), "the rolls 1 6 5", "{output}");
        }
    }

    #[test]
    fn a_count_may_come_before_them_or_after_and_may_be_wrong() {
        for output in [
            "#\n1 6 5",
            "1 6 5\n#\n",
            "#\n1\n6\n5",
            "(#, [1, 6, 5])",
            "Board, please: #\n1 6 5",
            "Snake 1: Fewest rolls: #\nRoll 1 -> 6 -> 5",
            "It takes # throws to reach 25: [1, 6, 5]",
            "[1, 6, 5] (# rolls)",
            "Fewest rolls from 1 to 25: #\nRolls: 1 6 5",
            "Fewest rolls: #\nPath: 1 14 20 25\nDice: 1 6 5",
            "Fewest rolls over these squares: #\n1 6 5",
            "The answer is #\n1 6 5",
            "Anzahl: #\nWürfe: 1 6 5",
        ] {
            for count in ["3", "4"] {
                let output = output.replace('#', count);
                assert_eq!(
                    read(&output),
                    format!("the count {count}, and the rolls 1 6 5"),
                    "{output}"
                );
            }
        }
        assert_eq!(read("3 1 6 5"), "the count 3, and the rolls 1 6 5");
    }

    #[test]
    fn a_right_path_does_not_hide_rolls_that_are_backwards() {
        assert_eq!(
            read("Rolls: [5, 6, 1]\nPath: 1 -> 14 -> 20 -> 25"),
            "the rolls 5 6 1"
        );
    }

    #[test]
    fn a_game_of_one_move_is_not_taken_for_its_squares() {
        let board = Board::builder(25).jumps([(7, 25)]).build().unwrap();
        assert_eq!(
            Answer::read("You can win in 1 rolls!\nRoll a 6: 1 -> 25", &board).rolls(),
            [6]
        );
    }

    #[test]
    fn a_game_may_be_told_a_move_at_a_time() {
        let told = |moves: &[[u32; 3]], form: &str| {
            let line = |([roll, from, to], turn): (&[u32; 3], u32)| {
                let numbers = [('R', *roll), ('F', *from), ('T', *to), ('N', turn)];
                let ladder = if to - from > 6 {
                    " (ladder 2 to 14)"
                } else {
                    ""
                };
                let form = form.replace('L', ladder);
                numbers.iter().fold(form, |it, (mark, value)| {
                    it.replace(*mark, &value.to_string())
                })
            };
            moves.iter().zip(1..).map(line).collect::<String>()
        };
        let shortest = [[1, 1, 14], [6, 14, 20], [5, 20, 25]];
        let longer = [[6, 1, 7], [6, 7, 13], [6, 13, 19], [6, 19, 25]];
        for form in [
            "roll a R: F -> TL\n",
            "turn N: rolled R, moved from F to T\n",
            "F --R--> TL\n",
            "N  F  R  T\n",
            "from F to TL with a R\n",
            "step N\n  die: R\n  now on: T\n",
            "(R, T), ",
        ] {
            assert_eq!(read(&told(&shortest, form)), "the rolls 1 6 5", "{form}");
            assert_eq!(read(&told(&longer, form)), "the rolls 6 6 6 6", "{form}");
            let miscounted = format!("You can win in 4 rolls!\n{}", told(&shortest, form));
            assert_eq!(
                read(&miscounted),
                "the count 4, and the rolls 1 6 5",
                "{form}"
            );
        }
        let into_the_snake = [[1, 1, 14], [4, 14, 18], [6, 18, 24]];
        assert_eq!(
            read(&told(&into_the_snake, "turn N: R takes me from F to T\n")),
            "the rolls 1 4 6"
        );
        assert_eq!(
            read(&told(&shortest, "move N: go to square T\n")),
            "the rolls 14 20 25"
        );
    }

    #[test]
    fn a_list_is_not_cut_to_make_it_right() {
        assert_eq!(read("[2, 2, 1, 6, 5]"), "the rolls 2 2 1 6 5");
        assert_eq!(read("Rolls: 2 -> 1 -> 6 -> 5"), "the rolls 2 1 6 5");
        let returned = |text| Answer::returned(text, &Board::example()).to_string();
        assert_eq!(returned("[3, 1, 6, 5]"), "the rolls 3 1 6 5");
        assert_eq!(returned("[[2, 2], [1, 6, 5]]"), "the rolls 2 2 1 6 5");
        assert_eq!(
            returned("(3, [1, 6, 5])"),
            "the count 3, and the rolls 1 6 5"
        );
    }

    #[test]
    fn a_count_is_not_taken_for_a_roll_to_make_them_right() {
        let board = Board::builder(25)
            .jumps([(7, 2), (19, 23)])
            .build()
            .unwrap();
        for (output, answer) in [
            (
                "Fewest rolls: 4\nSequence: [6, 6, 6, 2]",
                "the count 4, and the rolls 6 6 6 2",
            ),
            ("4\n6 6 6 2", "the count 4, and the rolls 6 6 6 2"),
            ("5 6 6 3\nRolls: 4", "the count 4, and the rolls 5 6 6 3"),
            ("Rolls: 4\n6\n6\n6\n2", "the rolls 4 6 6 6 2"),
            ("Rolls: 4 6 6 6 2", "the rolls 4 6 6 6 2"),
        ] {
            assert_eq!(Answer::read(output, &board).to_string(), answer, "{output}");
        }
    }

    #[test]
    fn there_are_several_ways_to_say_impossible() {
        for output in [
            "-1",
            "No way: −1",
            "Snake 6: None",
            "[]",
            "0\n[ ]",
            "null",
            "Impossible!",
        ] {
            assert_eq!(read(output), "impossible", "{output}");
        }
        assert_eq!(read("undefined"), "no number");
        let wall = Board::builder(20)
            .jumps((11..=16).map(|head| (head, 3)))
            .build()
            .unwrap();
        for output in [
            "Snakes: 6\nNo solution",
            "Cannot reach square 20",
            "-1\nVisited: 10",
        ] {
            assert_eq!(Answer::read(output, &wall), Answer::Impossible, "{output}");
        }
    }
}
