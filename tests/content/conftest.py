import pytest

from tests.content.mod_folder import ModFolder


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TILEFRONT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def mod(tmp_path):
    return ModFolder(tmp_path / "Игры мод")
