n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
games = {1: []}
todo = [1]
for here in todo:
    # Smallest roll first, so the game is seldom the one that `ladders solve` gives.
    for roll in range(1, min(6, 100 - here) + 1):
        there = jump.get(here + roll, here + roll)
        if there not in games:
            games[there] = [*games[here], roll]
            todo.append(there)
print(len(games[100]), games[100])
