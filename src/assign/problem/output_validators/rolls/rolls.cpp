// Accepts any shortest sequence, by playing it.
// Usage: rolls INPUT ANSWER FEEDBACK_FOLDER < OUTPUT. It exits with 42 to accept and 43 to reject.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

static std::string feedback;

static void require(bool holds, const std::string& otherwise) {
    if (holds) return;
    std::ofstream(feedback + "/judgemessage.txt") << otherwise << '\n';
    std::exit(43);
}

static std::string word() {
    std::string text;
    std::cin >> text;
    return text;
}

int main(int argc, char** argv) {
    if (argc < 4) return 1;
    std::ifstream input(argv[1]), answer(argv[2]);
    feedback = argv[3];
    int squares, ladders, snakes, least;
    if (!(input >> squares >> ladders >> snakes) || !(answer >> least)) return 1;
    std::vector<int> end(squares + 1);
    std::iota(end.begin(), end.end(), 0);
    for (int from, to; input >> from >> to;) end[from] = to;

    require(word() == std::to_string(least), "the count should be " + std::to_string(least));
    int square = 1;
    for (int played = 1; played <= least; played++) {
        const std::string roll = word(), which = "roll " + std::to_string(played);
        require(roll.size() == 1 && roll[0] >= '1' && roll[0] <= '6', which + " is missing, or is not from 1 to 6");
        square += roll[0] - '0';
        require(square <= squares, which + " passes the last square");
        square = end[square];
    }
    require(least < 0 || square == squares, "the rolls end on square " + std::to_string(square));
    require(word().empty(), "something follows the answer");
    return 42;
}
