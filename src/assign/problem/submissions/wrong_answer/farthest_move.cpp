// Always takes the move that ends farthest on. That is wrong: a shorter one may lead to a better ladder.
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    int squares, ladders, snakes;
    std::cin >> squares >> ladders >> snakes;
    std::vector<int> end(squares + 1);
    std::iota(end.begin(), end.end(), 0);
    for (int from, to; std::cin >> from >> to;) end[from] = to;

    std::vector<int> rolls;
    for (int here = 1; here != squares; here = end[here + rolls.back()]) {
        if (static_cast<int>(rolls.size()) > squares) {
            std::cout << "-1\n";
            return 0;
        }
        int best = 1;
        for (int roll = 2; roll <= 6 && here + roll <= squares; roll++) {
            if (end[here + roll] > end[here + best]) best = roll;
        }
        rolls.push_back(best);
    }
    std::cout << rolls.size() << '\n';
    for (int roll : rolls) std::cout << roll << ' ';
    std::cout << '\n';
}
