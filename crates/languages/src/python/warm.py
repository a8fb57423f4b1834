"""Runs a script in a fork for each request; `run/warm.rs` has the protocol."""

import ast
import atexit
import contextlib
import gc
import os
import signal
import sys
import threading
from pathlib import Path
from types import CodeType, ModuleType

READY, FAILED = b"\x06", b"\x15"


def run(code: CodeType) -> bool:
    """Does what the interpreter does, less the tidying that makes its exit slow."""
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        os.dup2(os.open(f"../{name}", os.O_WRONLY if number else os.O_RDONLY), number)
    with contextlib.suppress(FileNotFoundError):
        code = compile(Path("../copy").read_bytes(), sys.argv[0], "exec")
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = sys.argv[0]
    try:
        exec(code, vars(module))  # noqa: S102
    except SystemExit as leaving:
        # Any code but None or an int is a failure, even one that equals 0.
        if not isinstance(leaving.code, (int, type(None))) or leaving.code:
            return False
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    sys.stdout.flush()
    # This closes the files that it left open.
    vars(module).clear()
    return True


def main() -> None:
    del sys.argv[0]
    tree = ast.parse(Path(sys.argv[0]).read_bytes(), sys.argv[0])
    code = compile(tree, sys.argv[0], "exec")
    for statement in tree.body:
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            with contextlib.suppress(Exception):
                exec(ast.unparse(statement), {})  # noqa: S102
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    gc.freeze()

    os.write(1, READY)
    while os.read(0, 1):
        child = os.fork()
        if child == 0:
            ended_well = False
            try:
                ended_well = run(code)
            finally:
                os._exit(not ended_well)
        status = os.waitpid(child, 0)[1]
        # Whatever it started is in this process's own group.
        os.killpg(os.getpid(), signal.SIGTERM)
        os.write(1, FAILED if status else READY)


main()
