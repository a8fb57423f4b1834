class Solution {
public:
    int minThrow(int N, int arr[]) {
        map<int, int> jump;
        for (int i = 0; i < N; i++) jump[arr[2 * i]] = arr[2 * i + 1];
        return solve(jump, 30);
    }
};

int main() { cout << "the learner's own test"; }
