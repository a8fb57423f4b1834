// Snakes and Ladders: finish in the fewest rolls.
//
// You start on square 1, and may choose every roll, from 1 to 6. If you land on
// the foot of a ladder or the head of a snake, you must go to its other end.
// You must reach the last square exactly.

#nullable enable
using System;
using System.Collections.Generic;

class Solution
{
    // Returns the rolls of a shortest game in playing order, or null if there is none.
    // `ladders` and `snakes` lead from the square where each starts to where it ends.
    static List<int>? ShortestRolls(int squares, Dictionary<int, int> ladders, Dictionary<int, int> snakes)
    {
        // Your search goes here.
        return null;
    }

    static void Main()
    {
        // One right answer is 1 6 5.
        var rolls = ShortestRolls(25, new Dictionary<int, int> { [2] = 14 }, new Dictionary<int, int> { [18] = 4 });
        Console.WriteLine(rolls == null ? "There is no game." : string.Join(" ", rolls));
    }
}
