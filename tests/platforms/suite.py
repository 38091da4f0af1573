"""Runs pytest with a Windows Python under Wine: `python -m tests.platforms.suite [pytest's arguments]`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.install.environment import copy_sources
from tests.platforms.builds import build_wheel, download
from tests.platforms.wine import fresh_wine, windows_python
from tools.wheels.archive import Wheel
from tools.wheels.programs import run
from tools.wheels.targets import WINDOWS


def main(scratch):
    wheel = build_wheel(WINDOWS, scratch)
    checkout, wheels = copy_sources(scratch / "мой клон"), scratch / "wheels"
    Wheel(wheel).extract("game/engine/", checkout / "game/engine")
    run(sys.executable, "-m", "pip", "wheel", "--wheel-dir", wheels, "chess")  # which publishes none
    download(WINDOWS, wheels, f"{wheel}[test]", "colorama")
    (wheels / wheel.name).unlink()
    options = [
        "--no-deps",
        "--no-compile",
        "--platform",
        WINDOWS.tag,
        "--target",
        scratch / "venv/Lib/site-packages",
    ]
    run(sys.executable, "-m", "pip", "install", *options, *wheels.iterdir())
    # Wine 8's C runtime lacks functions that numpy calls; Microsoft's comes with this Python.
    variables = {"WINEDLLOVERRIDES": "ucrtbase=native,builtin"}
    with fresh_wine(scratch) as wine:
        wine.run(windows_python(), "-m", "venv", "--without-pip", "venv", cwd=scratch)
        command = scratch / "venv/Scripts/python.exe", "-m", "pytest", *sys.argv[1:]
        with wine.start(*command, cwd=checkout, variables=variables, stderr=subprocess.STDOUT) as tests:
            while printed := tests.stdout.read1():
                os.write(sys.stdout.fileno(), printed)
    return tests.returncode


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="tilefront-") as folder:
        sys.exit(main(Path(folder)))
