// Snakes and Ladders: finish in the fewest rolls.
//
// You start on square 1, and may choose every roll, from 1 to 6. If you land on
// the foot of a ladder or the head of a snake, you must go to its other end.
// You must reach the last square exactly.

package main

import "fmt"

// Returns the rolls of a shortest game in playing order, or nil if there is none.
// `ladders` and `snakes` lead from the square where each starts to where it ends.
func shortestRolls(squares int, ladders map[int]int, snakes map[int]int) []int {
	// Your search goes here.
	return nil
}

func main() {
	// One right answer is [1 6 5].
	fmt.Println(shortestRolls(25, map[int]int{2: 14}, map[int]int{18: 4}))
}
