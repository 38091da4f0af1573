from unittest.mock import Mock

import pytest

from game import open_level, save
from game.cli import load, menu, play, replay


@pytest.fixture
def shown(monkeypatch):
    """What the commands hand to the window."""
    calls = []

    def show(library, begin, language):
        app = Mock()
        begin(app)
        calls.append((library._given, next(iter(app.method_calls[0].args), None)))

    for command in (menu, play, load, replay):
        monkeypatch.setattr(command, "show", show)
    return calls


def test_no_command_opens_the_menu(tilefront, shown, mod):
    assert tilefront("--mods", mod.folder) == (0, "", "")
    assert shown == [([mod.folder], None)]


def test_play_opens_the_level_as_asked(tilefront, shown, mod):
    options = "--players", "easy,human", "--seed", -7, "--set", "turn_order=alternate", "--mods", mod.folder
    assert tilefront("play", "sample", *options) == (0, "", "")
    [(mods, game)] = shown
    assert (mods, game.level.id, game.seed) == ([mod.folder], "sample", -7)
    assert (game.level.options.players, game.level.options.turn_order) == (("easy", "human"), "alternate")


def test_without_a_seed_games_differ(tilefront, shown):
    for _ in range(3):
        tilefront("play", "first-steps")
    assert len({game.seed for _, game in shown}) > 1


@pytest.mark.parametrize("command", ["load", "replay"])
def test_a_save_is_opened_and_a_damaged_one_is_named(tilefront, shown, tmp_path, command):
    battle, path = open_level("sample"), tmp_path / "игра.json"
    battle.play_ai()
    save(battle, path)
    assert tilefront(command, path) == (0, "", "")
    assert shown[0][1].digest() == battle.digest()

    path.write_bytes(path.read_bytes()[:500])
    code, _, message = tilefront(command, path)
    assert (code, len(shown)) == (1, 1) and message.startswith(str(path))
