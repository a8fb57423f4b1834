def solve(jump, last):
    level, seen, moves = {1}, {1}, 0
    while level:
        if last in level:
            return moves
        reach = {p + d for p in level for d in range(1, 7) if p + d <= last}
        reach |= {jump[p] for p in reach if p in jump}
        level = reach - seen
        seen |= level
        moves += 1
    return -1
