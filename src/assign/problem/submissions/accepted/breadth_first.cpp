// Breadth-first search. Squares leave the queue in order of distance, so the first way to each is a shortest.
#include <iostream>
#include <numeric>
#include <queue>
#include <vector>

int main() {
    int squares, ladders, snakes;
    std::cin >> squares >> ladders >> snakes;
    std::vector<int> end(squares + 1);
    std::iota(end.begin(), end.end(), 0);
    for (int from, to; std::cin >> from >> to;) end[from] = to;

    std::vector<int> parent(squares + 1), roll_to(squares + 1);
    std::vector<bool> seen(squares + 1);
    std::queue<int> queue;
    seen[1] = true;
    for (queue.push(1); !queue.empty(); queue.pop()) {
        const int here = queue.front();
        for (int roll = 1; roll <= 6 && here + roll <= squares; roll++) {
            const int there = end[here + roll];
            if (seen[there]) continue;
            seen[there] = true;
            parent[there] = here;
            roll_to[there] = roll;
            queue.push(there);
        }
    }
    if (!seen[squares]) {
        std::cout << "-1\n";
        return 0;
    }

    std::vector<int> rolls;
    for (int square = squares; square != 1; square = parent[square]) rolls.insert(rolls.begin(), roll_to[square]);
    std::cout << rolls.size() << '\n';
    for (int roll : rolls) std::cout << roll << ' ';
    std::cout << '\n';
}
