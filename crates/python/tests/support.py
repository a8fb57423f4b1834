"""What the tests share. They try the installed wheel, not the checkout."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]

RIGHT = """
def shortest_rolls(squares, ladders, snakes):
    ways, queue = {1: []}, [1]
    for here in queue:
        for roll in range(1, min(6, squares - here) + 1):
            there = {**ladders, **snakes}.get(here + roll, here + roll)
            if there not in ways:
                ways[there] = ways[here] + [roll]
                queue.append(there)
    return ways.get(squares)
"""
IGNORES_SNAKES = RIGHT.replace("{**ladders, **snakes}", "ladders")
NEVER_ENDS = RIGHT.replace("    for here", "    while True: pass\n    for here")
# Time enough to name a mistake where a process is slow to start, as under Wine.
PATIENCE = "--timeout=60"


def command(
    *arguments: str | Path, stdin: str = "", cwd: Path | None = None
) -> subprocess.CompletedProcess[str]:
    argv = [sys.executable, "-m", "ladders", *arguments]
    return subprocess.run(
        argv, input=stdin, cwd=cwd, capture_output=True, encoding="utf-8"
    )
