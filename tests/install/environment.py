"""A Python environment away from the checkout, as a player would have."""

import os
import shutil
import subprocess
import sys

from tests.support.shared import CHECKOUT

_HIDDEN_VARIABLES = ("PYTHONPATH", "DISPLAY", "TILEFRONT_INTERPRETED")


def run(*command, cwd, **variables):
    """Returns what the command printed, and fails the test if the command does."""
    inherited = {name: value for name, value in os.environ.items() if name not in _HIDDEN_VARIABLES}
    done = subprocess.run(
        command, cwd=cwd, env=inherited | variables, capture_output=True, encoding="utf-8", timeout=900
    )
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def source_files(*folders):
    """The files that a commit of the checkout, as it is now, would hold."""
    listed = run(
        "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *folders, cwd=CHECKOUT
    )
    return {name for name in listed.split("\0") if (CHECKOUT / name).is_file()}


def copy_sources(folder):
    for name in source_files():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(CHECKOUT / name, folder / name)
    return folder


class Environment:
    def __init__(self, folder):
        self.folder = folder
        self._programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        run(sys.executable, "-m", "venv", "venv", cwd=folder)

    def program(self, name):
        return self._programs / name

    def run(self, program, *arguments, **variables):
        return run(self.program(program), *arguments, cwd=self.folder, **variables)

    def install(self, *arguments, **variables):
        """Replaces the game. Its dependencies stay, so only the first install pays for them."""
        self.run("pip", "uninstall", "--yes", "tilefront")
        self.run("pip", "install", *arguments, **variables)
