"""The programs and headers that compile the engine. They are fetched once, into the cache."""

import json
import re
import sys
from pathlib import Path

from tools.wheels import conda
from tools.wheels.programs import CHECKOUT, announce, cached, run
from tools.wheels.targets import Target

ZIG = "ziglang>=0.17,<0.18"


def build_requirements() -> list[str]:
    """Python 3.10 has no TOML reader, and this list is JSON too."""
    text = (CHECKOUT / "pyproject.toml").read_text(encoding="utf-8")
    return [*json.loads(re.findall(r"^requires = (.*)", text, re.MULTILINE)[0]), "wheel"]


def builder(python: str) -> Path:
    """A Python that can run setup.py. The C that mypyc writes is for the version that runs it."""

    def make(folder: Path) -> None:
        conda.install(folder, f"python={python}", "pip")
        run(folder / "bin/python", "-m", "pip", "install", *build_requirements())

    return cached(f"builder-{python}", build_requirements(), make) / "bin/python"


def zig() -> Path:
    """One C compiler for every system, with each one's C library."""

    def make(folder: Path) -> None:
        announce("Fetching Zig")
        run(sys.executable, "-m", "pip", "install", "--no-compile", "--target", folder, ZIG)

    return cached("zig", ZIG, make) / "ziglang/zig"


def python_options(target: Target) -> list[str]:
    """What lets the compiler find the target's Python."""
    package, platform = f"python={target.python}", target.platform.conda
    folder = cached(
        f"python-{platform}", package, lambda to: conda.install(to, package, platform=platform, alone=True)
    )
    if target.platform.is_windows:
        return [f"-I{folder}/include", f"{folder}/libs/python{target.digits}.lib"]
    return [f"-I{folder}/include/python{target.python}"]
