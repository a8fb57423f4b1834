from collections import deque


def solve(jump, last):
    visited = [False] * (last + 1)
    count = [0] * (last + 1)
    todo = deque([1])
    while todo:
        now = todo.popleft()
        if now == last:
            return count[now]
        for nxt in range(now + 1, now + 7):
            if nxt <= last and not visited[nxt]:
                visited[nxt] = True
                nxt = jump.get(nxt, nxt)
                count[nxt] = count[now] + 1
                todo.append(nxt)
    return -1
