// Snakes and Ladders: finish in the fewest rolls.
//
// You start on square 1, and may choose every roll, from 1 to 6. If you land on
// the foot of a ladder or the head of a snake, you must go to its other end.
// You must reach the last square exactly.

import java.util.*;

class Solution {
    // Returns the rolls of a shortest game in playing order, or null if there is none.
    // `ladders` and `snakes` lead from the square where each starts to where it ends.
    static List<Integer> shortestRolls(int squares, Map<Integer, Integer> ladders, Map<Integer, Integer> snakes) {
        // Your search goes here.
        return null;
    }

    public static void main(String[] args) {
        // One right answer is [1, 6, 5].
        System.out.println(shortestRolls(25, Collections.singletonMap(2, 14), Collections.singletonMap(18, 4)));
    }
}
