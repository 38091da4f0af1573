"""The parts of a cross build that need no compiler. tests/platforms builds and runs real wheels."""

import sysconfig
import zipfile

import pytest
import tomli

from tests.support.shared import CHECKOUT
from tools.wheels import conda, toolchain
from tools.wheels.archive import Wheel
from tools.wheels.packing import lay_out
from tools.wheels.programs import BuildError, cached
from tools.wheels.targets import PLATFORMS, THIS_PYTHON, WINDOWS, Target


def test_this_python_would_import_what_is_built_for_its_own_platform():
    suffixes = {Target(platform, THIS_PYTHON).suffix for platform in PLATFORMS.values()}
    assert sysconfig.get_config_var("EXT_SUFFIX") in suffixes


def test_the_builder_gets_all_that_pyproject_asks_for():
    project = tomli.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
    assert toolchain.build_requirements() == [*project["build-system"]["requires"], "wheel"]


def test_a_wheel_gets_its_targets_tag_and_only_its_binaries(tmp_path):
    with zipfile.ZipFile(plain := tmp_path / "tilefront-1-py3-none-any.whl", "w") as archive:
        archive.writestr("game/engine/flood.py", "")
        archive.writestr("tilefront-1.dist-info/WHEEL", "Root-Is-Purelib: true\nTag: py3-none-any\n")
    (engine := tmp_path / "engine/game/engine").mkdir(parents=True)
    for name in ("flood.cp312-win_amd64.pyd", "flood.lib"):
        (engine / name).touch()
    lay_out(Wheel(plain), tmp_path / "engine", Target(WINDOWS, "3.12"), tmp_path / "out")
    names = {path.name for path in (tmp_path / "out/game/engine").iterdir()}
    assert names == {"flood.py", "flood.cp312-win_amd64.pyd"}
    description = (tmp_path / "out/tilefront-1.dist-info/WHEEL").read_text(encoding="utf-8")
    assert description == "Root-Is-Purelib: false\nTag: cp312-cp312-win_amd64\n"


def test_the_cache_keeps_only_what_was_finished_and_only_for_its_recipe(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    made = []

    def make(folder):
        folder.mkdir()
        made.append(folder)
        if len(made) == 1:
            raise BuildError("cut short")

    with pytest.raises(BuildError):
        cached("part", 1, make)
    assert cached("part", 1, make) == cached("part", 1, make) != cached("part", 2, make)
    assert len(made) == 3


def test_without_micromamba_the_build_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match="micromamba is not on the PATH"):
        conda.install(tmp_path / "python", "python")
