"""Snakes and Ladders: finish in the fewest rolls.

You start on square 1, and may choose every roll, from 1 to 6. If you land on
the foot of a ladder or the head of a snake, you must go to its other end.
You must reach the last square exactly.
"""

from __future__ import annotations


def shortest_rolls(
    squares: int, ladders: dict[int, int], snakes: dict[int, int]
) -> list[int] | None:
    """Returns the rolls of a shortest game in playing order, or None if there is none.

    `ladders` and `snakes` lead from the square where each starts to where it ends.
    """
    # Your search goes here.
    return None


if __name__ == "__main__":
    # One right answer is [1, 6, 5].
    print(shortest_rolls(25, {2: 14}, {18: 4}))
