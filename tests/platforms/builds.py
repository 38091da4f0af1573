"""The builds, made by the commands that the manual gives."""

import sys
from pathlib import Path

from tests.install.environment import run
from tests.support.shared import CHECKOUT
from tools.wheels.targets import THIS_PYTHON


def build_wheel(platform, output, python=THIS_PYTHON):
    return _build("tools.wheels", "--platform", platform.name, "--python", python, "-o", output)


def build_download(output):
    return _build("tools.standalone", "--platform", "windows", "-o", output)


def download(platform, folder, *packages, python=THIS_PYTHON):
    """pip reads the markers of requirements for this system, so name what only the other needs."""
    options = ["--only-binary", ":all:", "--platform", platform.tag, "--python-version", python]
    options += ["--find-links", folder, "--dest", folder]
    run(sys.executable, "-m", "pip", "download", *options, *packages, cwd=CHECKOUT)


def _build(*arguments):
    return Path(run(sys.executable, "-m", *arguments, cwd=CHECKOUT).splitlines()[-1])
