class Solution {
    static int minThrow(int N, int arr[]) {
        int[] jump = new int[31];
        for (int i = 0; i < N; i++) jump[arr[2 * i]] = arr[2 * i + 1];
        return Search.solve(jump, 30);
    }
}
