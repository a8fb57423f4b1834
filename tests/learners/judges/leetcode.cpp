class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        map<int, int> jump;
        for (int i = 0; i < n * n; i++) {
            int to = board[n - 1 - i / n][i / n % 2 ? n - 1 - i % n : i % n];
            if (to > 0) jump[i + 1] = to;
        }
        return solve(jump, n * n);
    }
};
