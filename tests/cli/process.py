"""The game as a process of its own, with no display."""

import os
import subprocess
import sys

from tests.support.shared import CHECKOUT


def launch(*arguments, python=(), variables=None, **settings):
    inherited = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    return subprocess.Popen(
        [sys.executable, *python, CHECKOUT / "main.py", *arguments],
        env=inherited | (variables or {}),
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"} | settings,
    )


def finish(process):
    """The exit code, output and errors, once every process that shares the pipes has ended."""
    try:
        out, err = process.communicate(timeout=60)
    finally:
        process.kill()
    return process.returncode, out, err
