class Solution:
    def minThrow(self, N, arr):
        return solve({arr[2 * i]: arr[2 * i + 1] for i in range(N)}, 30)
