"""Runs the programs of a build, and keeps what is slow to make."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]


class BuildError(Exception):
    """The text is a whole message for whoever runs the build."""


def add_output(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, default=CHECKOUT / "dist", metavar="DIR", help="default: dist"
    )


def build_in_scratch(command: str, build: Callable[[Path], list[Path]]) -> None:
    """Prints the paths of what `build` makes, or ends with the reason why it could not."""
    try:
        if sys.platform != "linux":
            raise BuildError("it runs only on Linux, from where it builds for every system")
        with tempfile.TemporaryDirectory(prefix="tilefront-") as scratch:
            print(*build(Path(scratch)), sep="\n")
    except (BuildError, OSError) as error:
        sys.exit(f"{command}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def announce(step: str) -> None:
    print(step, file=sys.stderr)


def run(*command: object, cwd: Path | None = None, **variables: str) -> None:
    """It is silent unless it fails. The caller's PYTHONPATH would let other packages into a build."""
    words = list(map(str, command))
    done = subprocess.run(
        words, cwd=cwd, env=os.environ | {"PYTHONPATH": ""} | variables,
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace",
    )  # fmt: skip
    if done.returncode:
        raise BuildError(f"this failed: {' '.join(words)}\n{done.stdout}")


def cached(name: str, recipe: object, make: Callable[[Path], object]) -> Path:
    """A folder that `make` has filled, now or in an earlier build with the same recipe."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "tilefront-build")
    folder = cache / f"{name}-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:12]}"
    # An environment cannot be moved once it is made, so a mark tells a whole one from one cut short.
    mark = folder / ".complete"
    if not mark.exists():
        shutil.rmtree(folder, ignore_errors=True)
        cache.mkdir(parents=True, exist_ok=True)
        make(folder)
        mark.touch()
    return folder
