def solve(jump, last):
    todo, seen = [(1, 0)], {1}
    while todo:
        pos, moves = todo.pop()
        if pos == last:
            return moves
        for die in range(1, 7):
            nxt = jump.get(pos + die, pos + die)
            if nxt <= last and nxt not in seen:
                seen.add(nxt)
                todo.append((nxt, moves + 1))
    return -1
