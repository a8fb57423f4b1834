#!/usr/bin/env python3
"""Makes a release in dist/: wheels, archives, the playground, and their checksums.

It needs Linux, Python, Rust and npm, and fetches maturin and zig into target/.
"""

from __future__ import annotations

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from backend import NOTICES, ROOT, build_command, output_of, stage

DIST = ROOT / "dist"
TOOLS = ROOT / "target/release-tools"
TARGETS = {
    "linux-x86_64": "x86_64-unknown-linux-gnu",
    "linux-aarch64": "aarch64-unknown-linux-gnu",
    "windows-x86_64": "x86_64-pc-windows-gnu",
    "macos-x86_64": "x86_64-apple-darwin",
    "macos-arm64": "aarch64-apple-darwin",
}
PARTS = [*TARGETS, "playground"]
# The version that manylinux2014 allows.
GLIBC = "2.17"


def run(*argv: str | Path, **env: str) -> None:
    subprocess.run(argv, cwd=ROOT, env=os.environ | env, check=True)


def prepare() -> None:
    venv.create(TOOLS, with_pip=True, symlinks=True)
    run(TOOLS / "bin/pip", "install", "--quiet", "-r", "xtask/requirements.txt")
    os.environ["PATH"] = f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}"
    # A panic's message has the path of its source, which should not be the builder's.
    os.environ["CARGO_ENCODED_RUSTFLAGS"] = f"--remap-path-prefix={Path.home()}=~"


def require(target: str) -> None:
    library = output_of("rustc", "--print", "target-libdir", "--target", target)
    if not Path(library.strip()).is_dir():
        run("rustup", "target", "add", target)


def add_mingw_notice() -> None:
    """Zig links a Windows program with the start-up code of mingw-w64."""
    [notice] = TOOLS.glob("lib/*/site-packages/ziglang/lib/libc/mingw/COPYING")
    with NOTICES.open("ab") as notices:
        notices.write(b"\n" + b"=" * 72 + b"\nFrom mingw-w64:\n\n")
        notices.write(notice.read_bytes())


def make_for(system: str) -> None:
    target = TARGETS[system]
    is_linux, is_windows = system.startswith("linux"), system.startswith("windows")
    require(target)
    zig_target = f"{target}.{GLIBC}" if is_linux else target
    command = build_command("zigbuild", "--profile=dist", "--target", zig_target)
    stage(command, target)
    maturin: list[str | Path] = ["maturin", "build", "--profile=dist", "-o", DIST]
    if is_windows:
        add_mingw_notice()
        # With its own --zig, maturin exports a wrong name for a module in a package.
        run(*maturin, "--target", target, CARGO="cargo-zigbuild")
    else:
        flags = ["--compatibility", "manylinux2014"] if is_linux else []
        run(*maturin, "--target", target, "--zig", *flags)

    version = output_of("cargo", "pkgid").strip().rpartition("@")[2].rpartition("#")[2]
    name = f"ladders-{version}-{system}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        shutil.copytree(ROOT / "docs", folder / "docs")
        for file in (command, NOTICES, ROOT / "LICENSE", *ROOT.glob("*.md")):
            shutil.copy(file, folder)
        kind = "zip" if is_windows else "gztar"
        shutil.make_archive(str(DIST / name), kind, scratch, name)


def make_playground() -> None:
    require("wasm32-unknown-unknown")
    run("npm", "ci", "--silent")
    run("cargo", "xtask", "playground", "--python")
    folder = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
    shutil.copy(folder / "playground.html", DIST)


def write_checksums() -> None:
    sums = ""
    for file in sorted(DIST.iterdir()):
        sums += f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n"
        print(f"{file.stat().st_size:>12,}  {file.name}")
    (DIST / "SHA256SUMS").write_text(sums)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"only some of: {', '.join(PARTS)}")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no {min(unknown)}; choose from {', '.join(PARTS)}")
    prepare()
    shutil.rmtree(DIST, ignore_errors=True)
    DIST.mkdir()
    for part in parts:
        if part in TARGETS:
            make_for(part)
        else:
            make_playground()
    write_checksums()


if __name__ == "__main__":
    try:
        main()
    except (subprocess.CalledProcessError, FileNotFoundError) as error:
        sys.exit(f"error: {error}")
