#include <fstream>
#include <iostream>

int main() {
    std::ofstream fout(getenv("OUTPUT_PATH"));
    int t, n, a, b;
    for (std::cin >> t; t > 0; t--) {
        std::map<int, int> jump;
        for (int kind = 0; kind < 2; kind++) {
            for (std::cin >> n; n > 0 && std::cin >> a >> b; n--) jump[a] = b;
        }
        fout << solve(jump, 100) << "\n";
    }
}
