def solve(jump, last):
    pos, moves = 1, 0
    while pos < last:
        best = max(jump.get(p, p) for p in range(pos + 1, min(pos + 6, last) + 1))
        moves += 1
        if moves > 1000:
            return -1
        pos = best
    return moves
