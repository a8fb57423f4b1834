from collections import deque


def solve(jump, last):
    dist = {1: 0}
    todo = deque([1])
    while todo:
        here = todo.popleft()
        for there in range(here + 1, min(here + 6, last) + 1):
            there = jump.get(there, there)
            if there not in dist:
                dist[there] = dist[here] + 1
                todo.append(there)
    return dist.get(last, -1)
