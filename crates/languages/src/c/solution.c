// Snakes and Ladders: finish in the fewest rolls.
//
// You start on square 1, and may choose every roll, from 1 to 6. If you land on
// the foot of a ladder or the head of a snake, you must go to its other end.
// You must reach the last square exactly.

#include <stdio.h>

// Puts the rolls of a shortest game in `rolls`, in playing order, and returns how many there
// are, or -1 if there is no such game. A player who lands on square s goes on to square end[s].
int shortest_rolls(int squares, const int end[], int rolls[]) {
    // Your search goes here.
    return -1;
}

// Reads the board. For `25 1 1  2 14  18 4`, one right answer is 1 6 5.
int main(void) {
    int squares, ladders, snakes, end[401], rolls[400];
    if (scanf("%d %d %d", &squares, &ladders, &snakes) != 3) return 1;
    for (int square = 0; square <= squares; square++) end[square] = square;
    for (int i = 0; i < ladders + snakes; i++) {
        int from, to;
        if (scanf("%d %d", &from, &to) != 2) return 1;
        end[from] = to;
    }

    int count = shortest_rolls(squares, end, rolls);
    printf("%d\n", count);
    for (int i = 0; i < count; i++) printf("%d ", rolls[i]);
    printf("\n");
    return 0;
}
