// Snakes and Ladders: finish in the fewest rolls.
//
// You start on square 1, and may choose every roll, from 1 to 6. If you land on
// the foot of a ladder or the head of a snake, you must go to its other end.
// You must reach the last square exactly.

use std::collections::HashMap;

/// Returns the rolls of a shortest game in playing order, or `None` if there is none.
/// `ladders` and `snakes` lead from the square where each starts to where it ends.
fn shortest_rolls(
    squares: usize,
    ladders: &HashMap<usize, usize>,
    snakes: &HashMap<usize, usize>,
) -> Option<Vec<usize>> {
    // Your search goes here.
    None
}

fn main() {
    // One right answer is [1, 6, 5].
    println!(
        "{:?}",
        shortest_rolls(25, &HashMap::from([(2, 14)]), &HashMap::from([(18, 4)]))
    );
}
