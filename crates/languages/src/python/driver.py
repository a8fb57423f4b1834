"""Calls a function of the learner's; `Call` in check/function.rs has the protocol.

With no function named, it runs a program of several files as a whole.
"""

import ast
import bisect
import builtins
import collections
import contextlib
import copy
import functools
import heapq
import inspect
import itertools
import math
import operator
import os
import queue
import random
import re
import string
import sys
import traceback
import typing
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

# The judges import these, and all that is in them. Up here, a warm start does it once.
MODULES = [bisect, collections, copy, functools, heapq, itertools, math]
MODULES += [operator, queue, random, re, string, sys, typing]
MAP = 3
DEFINITIONS = (ast.ClassDef, ast.FunctionDef, ast.Import, ast.ImportFrom)


def new_module(path: str, name: str) -> "dict[str, Any]":
    """The globals of a source that may import its neighbours, also in a package."""
    work = Path(__file__).parent / "work"
    folders = [
        folder for folder in Path(path).parents if work in (folder, *folder.parents)
    ]
    sys.path[:0] = map(str, folders)
    sys.path += [str(folder / "src") for folder in folders]
    # A `queue.py` of the learner's comes before the one that we have imported.
    for neighbour in itertools.chain(*map(os.listdir, folders)):
        sys.modules.pop(neighbour.removesuffix(".py"), None)
    packages = itertools.takewhile(
        lambda name: "." not in name, (folder.name for folder in folders)
    )
    module = sys.modules[name] = type(sys)(name)
    module.__file__, module.__package__ = path, ".".join(reversed(list(packages)))
    return vars(module)


def load(path: str, name: str, notes: "list[str]") -> "dict[str, Any]":
    """Runs the source, but not a demonstration of the function at its top level."""
    scope = new_module(path, "ladders_entry")
    for module in MODULES:
        names = getattr(module, "__all__", dir(module))
        scope.update({n: getattr(module, n) for n in names if n not in vars(builtins)})
    scope.update({module.__name__: module for module in MODULES})

    tree = ast.parse(Path(path).read_bytes(), path)
    future = [s for s in tree.body if getattr(s, "module", "") == "__future__"]
    defined = asked = False
    for statement in tree.body:
        code = compile(ast.Module([*future, statement], []), path, "exec")
        speaks_of_it = repr(name) in ast.dump(statement)
        if isinstance(statement, DEFINITIONS) or not (defined or asked):
            try:
                exec(code, scope)  # noqa: S102
            except EOFError:
                asked = True
            defined |= speaks_of_it
        elif not (defined and speaks_of_it):
            # This may set up what the function needs, or go on with a demonstration, or
            # need what was asked for.
            try:
                exec(code, scope)  # noqa: S102
            except (Exception, SystemExit) as error:
                notes.append(f"Passed over at line {statement.lineno}: {error!r}\n")
    return scope


def method_of_new(holder: type, name: str) -> Any:
    return getattr(holder(), name)


def find(scope: "dict[str, Any]", name: str, count: int) -> "Callable[[], Any]":
    """What gives the function: a method of a new object for each call, or itself."""
    holders = [scope.get("Solution"), *scope.values()]
    ways: list[Callable[[], Any]] = [
        functools.partial(way, holder, name)
        for holder in holders
        if isinstance(holder, type) and hasattr(holder, name)
        for way in (method_of_new, getattr)
    ]
    ways.append(lambda: scope[name])
    for way in ways:
        with contextlib.suppress(KeyError, TypeError):
            signature = inspect.signature(way())
            if "self" not in signature.parameters:
                signature.bind(*range(count))
                return way
    sys.exit(1)


def read(numbers: "Iterator[int]", code: int) -> Any:
    if code == MAP:
        return dict(read(numbers, 2))
    first = next(numbers)
    return [read(numbers, code - 1) for _ in range(first)] if code else first


def on_a_line(result: Any) -> str:
    is_lazy = isinstance(result, (Iterator, range))
    return " ".join(str(list(result) if is_lazy else result).splitlines())


def run_whole(path: str) -> None:
    del sys.argv[0]
    code = compile(Path(path).read_bytes(), path, "exec")
    exec(code, new_module(path, "__main__"))  # noqa: S102


def call_function(path: str, name: str, codes: str) -> None:
    calls = sys.stdin.readlines()
    notes: list[str] = []
    function = find(load(path, name, notes), name, len(codes))
    # Not sooner: an exit with nothing said means that the function cannot be called.
    sys.stderr.writelines(notes)
    with open(os.environ["OUTPUT_PATH"], "w", buffering=1) as answers:
        for call in calls:
            numbers = map(int, call.split())
            arguments = [read(numbers, int(code)) for code in codes]
            print(on_a_line(function()(*arguments)), file=answers)


def without_our_frames(kind: type, error: BaseException, frames: Any) -> None:
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(kind, error, frames)


sys.excepthook = without_our_frames
# A search by recursion goes deeper on 900 squares than Python allows by default.
sys.setrecursionlimit(50_000)
if sys.argv[2:]:
    call_function(*sys.argv[1:])
else:
    run_whole(sys.argv[1])
