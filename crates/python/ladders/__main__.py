"""`python -m ladders` runs the command, wherever pip has put it."""

import os
import signal
import subprocess
import sys
from importlib.metadata import files
from pathlib import Path


def command() -> Path:
    name = "ladders.exe" if sys.platform == "win32" else "ladders"
    # After `pip install --target`, it is not where the record says.
    places = [Path(__file__).parents[1] / "bin" / name]
    places += [Path(f.locate()) for f in files("ladders") or [] if f.name == name]
    for place in places:
        if place.is_file():
            return place
    sys.exit("error: the ladders command is missing; install the package again")


def main() -> None:
    argv = [str(command()), *sys.argv[1:]]
    # `check` needs a Python, and this one may not be on the path.
    folders = [*os.get_exec_path(), os.path.dirname(sys.executable)]
    os.environ["PATH"] = os.pathsep.join(folders)
    if sys.platform == "win32":
        # Windows has no exec. Ctrl-C reaches the command too, so wait for its end.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(argv))
    os.execv(argv[0], argv)


if __name__ == "__main__":
    main()
