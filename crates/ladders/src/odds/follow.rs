//! Plays every game at once, a roll or a turn at a time.

use std::mem::take;

use super::chain::Chain;
use crate::rules::Then;

/// It stops once the chance of a game still being open is below this.
pub(super) const NEGLIGIBLE: f64 = 1e-13;
/// The most moves that it will make, and the most rolls or turns.
const MAX_MOVES: f64 = 1e9;
const MAX_STEPS: f64 = 1e7;

/// What happens at each step, from step 0 on.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Followed {
    /// The chance of finishing in it.
    pub(super) finishes: Vec<f64>,
    /// The mean number of rolls made in it, where a game that is over makes none. Only for turns.
    pub(super) rolls: Vec<f64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum By {
    Roll,
    Turn,
}

/// Follows the games until less than `negligible` of them is open. `None` if that costs too much.
pub(super) fn follow(chain: &Chain<'_>, by: By, negligible: f64) -> Option<Followed> {
    let follow = if chain.board.rules().has_house_rules() {
        follow_with::<true>
    } else {
        follow_with::<false>
    };
    follow(chain, by, negligible)
}

fn follow_with<const HOUSE: bool>(chain: &Chain<'_>, by: By, negligible: f64) -> Option<Followed> {
    let numbering = chain.numbering.given::<HOUSE>();
    let board = chain.board;
    let states = chain.finish + 1;
    let rules = board.rules().clone();
    let last = board.squares();
    let ends = chain.ends.as_slice();
    let rolls: Vec<(u32, f64)> = chain
        .rolls
        .iter()
        .map(|&(roll, ways)| (roll, ways / chain.ways))
        .collect();
    let mut live: Vec<usize> = chain.live_states().collect();
    // A turn is followed up the board. For single rolls either way will do, and down is quicker.
    if by == By::Turn {
        live.reverse();
    }

    // The chance of being in each state and due to roll: in this step, the next, and the one after.
    let mut due = [(); 3].map(|()| vec![0.0; states]);
    due[0][chain.start] = 1.0;
    let mut followed = Followed {
        finishes: vec![take(&mut due[0][chain.finish])],
        rolls: vec![0.0],
    };
    if !chain.live[chain.start] {
        return Some(followed);
    }
    let mut work = 0.0;
    let pass = board.move_count() as f64;
    while (followed.finishes.len() as f64) < MAX_STEPS {
        let mut rolled = 0.0;
        let mut lowest = 0;
        let [now, next, later] = due.each_mut().map(Vec::as_mut_slice);
        work += pass;
        // Going up the board, one pass also takes the rolls again that lead forward.
        while lowest < states {
            let first = live.partition_point(|&state| state < lowest);
            lowest = states;
            for &state in &live[first..] {
                let here = take(&mut now[state]);
                // Smaller chances are of no account, and their arithmetic is slow.
                if here < 1e-200 {
                    continue;
                }
                rolled += here;
                let from = numbering.position(state);
                for &(roll, chance) in &rolls {
                    let step =
                        rules.play_with::<HOUSE>(last, from, roll, |landed| ends[landed as usize]);
                    let to = numbering.index(step.after());
                    match step.then {
                        Then::Again if by == By::Turn => {
                            now[to] += here * chance;
                            if to <= state && here > rolled * 1e-17 {
                                lowest = lowest.min(to);
                            }
                        }
                        Then::Miss if by == By::Turn => later[to] += here * chance,
                        _ => next[to] += here * chance,
                    }
                }
            }
            work += states.saturating_sub(lowest) as f64 * 2.0;
            if work > MAX_MOVES {
                return None;
            }
        }
        due.rotate_left(1);
        followed.finishes.push(take(&mut due[0][chain.finish]));
        if by == By::Turn {
            followed.rolls.push(rolled);
        }
        // Those who sat this turn out are open too.
        if rolled < negligible && live.iter().map(|&state| due[0][state]).sum::<f64>() < negligible
        {
            return Some(followed);
        }
    }
    None
}

/// Whether following games of this mean length is sure to cost too much.
pub(super) fn is_too_long(chain: &Chain<'_>, mean: f64) -> bool {
    mean > (MAX_MOVES / chain.board.move_count() as f64).min(MAX_STEPS)
}
