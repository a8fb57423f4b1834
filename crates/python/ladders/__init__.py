"""The least number of rolls that finishes a Snakes and Ladders board.

>>> Board(25, ladders={2: 14}, snakes={18: 4}).solve()
[1, 6, 5]
"""

from ._ladders import Board, Feedback, check, read
from ._ladders import __version__ as __version__

__all__ = ["Board", "Feedback", "check", "read"]
