// Snakes and Ladders: finish in the fewest rolls.
//
// You start on square 1, and may choose every roll, from 1 to 6. If you land on
// the foot of a ladder or the head of a snake, you must go to its other end.
// You must reach the last square exactly.

// Returns the rolls of a shortest game in playing order, or null if there is none.
// `ladders` and `snakes` lead from the square where each starts to where it ends.
function shortestRolls(squares: number, ladders: Map<number, number>, snakes: Map<number, number>): number[] | null {
  // Your search goes here.
  return null;
}

// One right answer is [1, 6, 5].
console.log(shortestRolls(25, new Map([[2, 14]]), new Map([[18, 4]])));
