import zipfile

import pytest

from tests.windows.wine import build, fresh_wine
from tools.wheels.targets import THIS_PYTHON


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    with fresh_wine(tmp_path_factory.mktemp("wine")) as wine:
        yield wine


@pytest.fixture(scope="session")
def windows_wheel(tmp_path_factory):
    return build("tools.wheels", tmp_path_factory.mktemp("wheel"), "--python", THIS_PYTHON)[0]


@pytest.fixture(scope="session")
def download(wine, windows_wheel, tmp_path_factory):
    """The folder to which a player has unzipped the game."""
    _, archive = build("tools.standalone", tmp_path_factory.mktemp("dist"), "--wheel", windows_wheel)
    folder = wine.prefix / "drive_c/Мои игры/Tilefront (новая)"
    with zipfile.ZipFile(archive) as zipped:
        zipped.extractall(folder)
    return folder
