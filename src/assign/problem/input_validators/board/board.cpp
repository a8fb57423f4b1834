// Exits with 42 if standard input is a board of the exercise, written exactly as the statement says.
#include <cstdio>
#include <cstdlib>
#include <vector>

static void require(bool holds, const char* rule) {
    if (holds) return;
    std::fprintf(stderr, "%s\n", rule);
    std::exit(43);
}

// Reads a number from `low` to `high`, and the character that must follow it.
static int number(int low, int high, char follower) {
    int value = 0, digits = 0, next;
    while ((next = std::getchar()) >= '0' && next <= '9') {
        require(digits++ == 0 || (value > 0 && value <= high), "a number has a leading zero, or is too large");
        value = 10 * value + (next - '0');
    }
    require(digits > 0 && next == follower, "numbers have one space between them, and every line has an end");
    require(low <= value && value <= high, "a number is out of its range");
    return value;
}

int main() {
    const int squares = number(10, 400, ' '), ladders = number(0, 200, ' '), snakes = number(0, 200, '\n');
    std::vector<bool> used(squares + 1);
    for (int i = 0; i < ladders + snakes; i++) {
        const int from = number(2, squares - 1, ' ');
        const int to = i < ladders ? number(from + 1, squares, '\n') : number(1, from - 1, '\n');
        require(!used[from] && !used[to], "a square appears twice");
        used[from] = used[to] = true;
    }
    require(std::getchar() == EOF, "something follows the last snake");
    return 42;
}
