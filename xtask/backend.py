"""What `pip install .` builds with.

Maturin packs either a module or a command, and our wheel holds both. So the command
and the notices are first put where pyproject.toml tells maturin to find them.
As a script, it does only that, with a command that is built already.
"""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
SCRIPTS = ROOT / "target/wheel-data/scripts"
NOTICES = ROOT / "NOTICES.txt"


def output_of(*argv: str) -> str:
    return subprocess.check_output(argv, cwd=ROOT, encoding="utf-8")


def build_command(*build: str) -> Path:
    """Builds the command with `cargo BUILD`, and gives its path."""
    flags = ["--locked", "--message-format=json-render-diagnostics"]
    messages = map(json.loads, output_of("cargo", *build, *flags).splitlines())
    [command] = filter(None, (message.get("executable") for message in messages))
    return Path(command)


def stage(command: Path, target: str = "") -> None:
    """Puts the command and the notices in place, by default for this machine."""
    target = target or output_of("rustc", "--print", "host-tuple").strip()
    shutil.rmtree(SCRIPTS, ignore_errors=True)
    SCRIPTS.mkdir(parents=True)
    shutil.copy(command, SCRIPTS)
    xtask = "cargo run --locked -p xtask --example xtask --no-default-features".split()
    notices = output_of(*xtask, "notices", target, "ladders-cli", "ladders-python")
    NOTICES.write_bytes(notices.encode())


def build_wheel(
    wheel_directory: str,
    config_settings: Mapping[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    import maturin  # type: ignore[import-untyped]

    if not shutil.which("cargo"):
        raise SystemExit(
            "error: building ladders from its source needs Rust, and `cargo` was not"
            " found; install Rust, or give pip a wheel from a release"
        )
    stage(build_command("build", "--release"))
    return str(
        maturin.build_wheel(wheel_directory, config_settings, metadata_directory)
    )


if __name__ == "__main__":
    stage(Path(sys.argv[1]))
