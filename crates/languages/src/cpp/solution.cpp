// Snakes and Ladders: finish in the fewest rolls.
//
// You start on square 1, and may choose every roll, from 1 to 6. If you land on
// the foot of a ladder or the head of a snake, you must go to its other end.
// You must reach the last square exactly.

#include <iostream>
#include <map>
#include <queue>
#include <vector>
using namespace std;

// Returns the rolls of a shortest game in playing order, or an empty vector if there is none.
// `ladders` and `snakes` lead from the square where each starts to where it ends.
vector<int> shortest_rolls(int squares, const map<int, int>& ladders, const map<int, int>& snakes) {
    // Your search goes here.
    return {};
}

int main() {
    // One right answer is 1 6 5.
    for (int roll : shortest_rolls(25, {{2, 14}}, {{18, 4}})) cout << roll << ' ';
    cout << '\n';
    return 0;
}
