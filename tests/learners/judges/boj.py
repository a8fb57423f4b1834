n, m = map(int, input().split())
print(solve(dict(map(int, input().split()) for _ in range(n + m)), 100))
