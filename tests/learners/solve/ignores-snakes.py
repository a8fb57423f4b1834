from collections import deque


def solve(jump, last):
    # Going down can never help, so only the ladders matter.
    ladders = {a: b for a, b in jump.items() if b > a}
    todo, seen = deque([(1, 0)]), {1}
    while todo:
        pos, moves = todo.popleft()
        if pos == last:
            return moves
        for die in range(1, 7):
            nxt = ladders.get(pos + die, pos + die)
            if nxt <= last and nxt not in seen:
                seen.add(nxt)
                todo.append((nxt, moves + 1))
    return -1
