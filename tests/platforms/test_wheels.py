"""Each wheel that can be run here installs with no compiler, is compiled, and plays the checkout's games."""

import json
import sys

import pytest

from game.cli import main
from tests.install.environment import run
from tests.platforms.builds import build_wheel, download
from tests.platforms.wine import windows_path, windows_python
from tools.wheels import conda, toolchain
from tools.wheels.targets import LINUX, LINUX_ARM, PYTHONS, WINDOWS

pytestmark = [pytest.mark.platforms, pytest.mark.xdist_group("wine")]
each_python = pytest.mark.parametrize("python", PYTHONS)

TILEFRONT = "-c", "import sys, game.cli; sys.exit(game.cli.main())"
GAMES = ("first-steps", "hard,normal"), ("light-and-dark", "normal,easy"), ("two-castles", "normal,easy")


@pytest.fixture
def check(capsys):
    def check(tilefront):
        assert tilefront("--version").endswith("(compiled)\n")
        for level, players in GAMES:
            simulate = ["simulate", level, "--players", players, "--games", "2", "--jobs", "1", "--json"]
            assert main(simulate) == 0
            assert json.loads(tilefront(*simulate)) == json.loads(capsys.readouterr().out)

    return check


@each_python
def test_linux(python, tmp_path, check):
    wheel = build_wheel(LINUX, tmp_path, python)
    run(toolchain.builder(python), "-m", "venv", "venv", cwd=tmp_path)
    programs = tmp_path / "venv/bin"
    run(programs / "pip", "install", "--no-compile", wheel, cwd=tmp_path, PATH=str(programs))
    check(lambda *arguments: run(programs / "tilefront", *arguments, cwd=tmp_path))


def test_windows_with_its_own_pip(wine, tmp_path, check):
    """Wine 8 lacks functions that venv and pip call from Python 3.12 on."""
    wheel = build_wheel(WINDOWS, tmp_path, "3.11")
    download(WINDOWS, tmp_path / "wheels", wheel, python="3.11")
    wine.run(windows_python("3.11"), "-m", "venv", "venv", cwd=tmp_path)
    programs = tmp_path / "venv/Scripts"
    install = ["install", "--no-compile", "--no-index", "--find-links", "wheels", windows_path(wheel)]
    wine.run(programs / "python.exe", "-m", "pip", *install, cwd=tmp_path)
    check(lambda *arguments: wine.run(programs / "tilefront.exe", *arguments, cwd=tmp_path))


def install_from_here(platform, python, folder):
    """Returns the folder of the packages."""
    options = ["--only-binary", ":all:", "--platform", platform.tag, "--python-version", python]
    options += ["--no-compile", "--target", "packages", build_wheel(platform, folder, python)]
    run(sys.executable, "-m", "pip", "install", *options, cwd=folder)
    return folder / "packages"


@each_python
def test_windows(python, wine, tmp_path, check):
    packages = install_from_here(WINDOWS, python, tmp_path)
    check(lambda *arguments: wine.run(windows_python(python), *TILEFRONT, *arguments, cwd=packages))


@each_python
def test_linux_on_arm(python, tmp_path, check):
    packages = install_from_here(LINUX_ARM, python, tmp_path)
    conda.install(tmp_path / "arm", f"python={python}", platform=LINUX_ARM.conda)
    emulated = "qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", tmp_path / "arm/bin/python"
    check(lambda *arguments: run(*emulated, *TILEFRONT, *arguments, cwd=packages))
