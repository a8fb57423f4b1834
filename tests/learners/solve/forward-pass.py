def solve(jump, last):
    dp = [10**9] * (last + 1)
    dp[1] = 0
    for i in range(1, last):
        for j in range(i + 1, min(i + 6, last) + 1):
            to = jump.get(j, j)
            dp[to] = min(dp[to], dp[i] + 1)
    return dp[last] if dp[last] < 10**9 else -1
