"""Finds what would stop a program here, without running it. Its entry is given first.

A syntax error goes to standard error. Anything else is printed as a cause and advice.
"""

import ast
import re
import sys
import traceback
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

PYTHON_2 = ("is written in Python 2", "port it to Python 3")
PRINT_STATEMENT = rb"(?m)^[ \t]*print +[\w'\"]"
PYTHON_2_MODULES = ("Queue", "Tkinter", "sets")


def refuse(cause: str, advice: str) -> NoReturn:
    print(cause, advice, sep="\n")
    sys.exit(1)


def imports(statement: ast.stmt) -> "list[str]":
    if isinstance(statement, ast.ImportFrom):
        return ["." * statement.level + (statement.module or "")]
    if isinstance(statement, ast.Import):
        return [alias.name for alias in statement.names]
    return []


def vet(path: str, own_modules: "set[str]") -> None:
    source = Path(path).read_bytes()
    try:
        compile(source, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        # The first error may be elsewhere, as in `except Error, e` or a tab.
        if "call to 'print'" in str(error) or re.search(PRINT_STATEMENT, source):
            refuse(*PYTHON_2)
        traceback.print_exc(limit=0)
        sys.exit(1)

    tree = ast.parse(source)
    # A name that the program gives a meaning is in its tree as more than a use.
    dump = ast.dump(tree)
    for name in ("'xrange'", "'raw_input'"):
        if 0 < dump.count(f"id={name}, ctx=Load") == dump.count(name):
            refuse(*PYTHON_2)
    for name in (name for statement in tree.body for name in imports(statement)):
        package = name.partition(".")[0]
        if package in own_modules:
            continue
        if package in PYTHON_2_MODULES:
            refuse(*PYTHON_2)
        if not package or not find_spec(package):
            refuse(
                f"imports `{name}`, which is not among its files, "
                f"and which {sys.executable} does not have",
                "add its file to the program, or do without it",
            )


def main(paths: "list[str]") -> None:
    inside = [Path(path).relative_to(Path(__file__).parent / "work") for path in paths]
    own_modules = {part for path in inside for part in path.with_suffix("").parts}
    for path in paths:
        # A relative import has no first part.
        vet(path, own_modules | {""} if paths[1:] else set())


main(sys.argv[1:])
