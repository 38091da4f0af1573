import pytest

from game.cli import menu, play


@pytest.fixture
def shown(monkeypatch):
    """What the commands hand to the window."""
    calls = []
    for command in (menu, play):
        monkeypatch.setattr(command, "show", lambda mods, game=None: calls.append((mods, game)))
    return calls


def test_no_command_opens_the_menu(tilefront, shown, mod):
    assert tilefront("--mods", mod.folder) == (0, "", "")
    assert shown == [([str(mod.folder)], None)]


def test_play_opens_the_level_as_asked(tilefront, shown, mod):
    options = "--players", "easy,human", "--seed", -7, "--set", "turn_order=alternate", "--mods", mod.folder
    assert tilefront("play", "sample", *options) == (0, "", "")
    [(mods, game)] = shown
    assert (mods, game.level.id, game.seed) == ([str(mod.folder)], "sample", -7)
    assert (game.level.options.players, game.level.options.turn_order) == (("easy", "human"), "alternate")


def test_without_a_seed_games_differ(tilefront, shown):
    for _ in range(3):
        tilefront("play", "first-steps")
    assert len({game.seed for _, game in shown}) > 1
