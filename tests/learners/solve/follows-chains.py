from collections import deque


def solve(jump, last):
    steps = [-1] * (last + 1)
    steps[1] = 0
    todo = deque([1])
    while todo:
        cur = todo.popleft()
        for nxt in range(cur + 1, min(cur + 7, last + 1)):
            while nxt in jump:
                nxt = jump[nxt]
            if steps[nxt] < 0:
                steps[nxt] = steps[cur] + 1
                todo.append(nxt)
    return steps[last]
