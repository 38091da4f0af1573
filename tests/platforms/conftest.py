import sys
import zipfile

import pytest

from tests.platforms.builds import build_download
from tests.platforms.wine import fresh_wine

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    with fresh_wine(tmp_path_factory.mktemp("wine")) as wine:
        yield wine


@pytest.fixture(scope="session")
def download(wine, tmp_path_factory):
    """The folder to which a player has unzipped the game."""
    archive = build_download(tmp_path_factory.mktemp("dist"))
    folder = wine.prefix / "drive_c/Мои игры/Tilefront (новая)"
    with zipfile.ZipFile(archive) as zipped:
        zipped.extractall(folder)
    return folder
