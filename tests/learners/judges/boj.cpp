#include <iostream>

int main() {
    std::map<int, int> jump;
    int n, m, a, b;
    std::cin >> n >> m;
    while (std::cin >> a >> b) jump[a] = b;
    std::cout << solve(jump, 100);
}
