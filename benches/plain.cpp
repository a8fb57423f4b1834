// Baekjoon 16928 as it is usually solved, for as many boards as the input holds.
#include <cstdio>

int main() {
    int ladders = 0;
    int snakes = 0;
    while (std::scanf("%d %d", &ladders, &snakes) == 2) {
        int jump[101];
        int rolls[101];
        for (int square = 0; square <= 100; square++) {
            jump[square] = square;
            rolls[square] = -1;
        }
        for (int i = 0; i < ladders + snakes; i++) {
            int from = 0;
            int to = 0;
            if (std::scanf("%d %d", &from, &to) != 2) return 1;
            jump[from] = to;
        }
        int queue[101] = {1};
        rolls[1] = 0;
        for (int head = 0, tail = 1; head < tail && rolls[100] < 0; head++) {
            const int square = queue[head];
            for (int landing = square + 1; landing <= square + 6 && landing <= 100; landing++) {
                const int to = jump[landing];
                if (rolls[to] < 0) {
                    rolls[to] = rolls[square] + 1;
                    queue[tail++] = to;
                }
            }
        }
        std::printf("%d\n", rolls[100]);
    }
}
