"""Which autosaves are kept, and what two windows do to one."""

import threading
from dataclasses import replace

import pytest

import game
from game.saves.autosave import Autosaver
from game.saves.disk import claim
from game.saves.settings import Settings, load_settings, save_settings
from game.saves.slots import Origin
from game.saves.store import SaveStore
from tests.support.boards import board


@pytest.fixture
def store():
    return SaveStore()


def autosaved(store, play="end_turn"):
    battle = board("M..............m")
    getattr(battle, play)()
    saver = Autosaver(store, battle)
    assert saver.close() is None
    return saver.path


def continued(store, path):
    origin = Origin.of(path)
    return Autosaver(store, game.load(path), origin)


def digests(store):
    return sorted(game.load(entry.path).digest() for entry in store.entries())


@pytest.mark.parametrize("play", ["resign", "play_ai"])
def test_games_that_are_over_or_only_watched_push_out_only_each_other(store, play):
    unfinished = [autosaved(store) for _ in range(7)]
    spare = [autosaved(store, play) for _ in range(7)]
    assert {entry.path for entry in store.entries()} == {*unfinished, *spare[-5:]}


def test_a_watched_game_is_kept_once_a_person_has_given_an_order(store):
    saver = continued(store, autosaved(store, "play_ai"))
    saver.game.end_turn()
    saver.game.undo()
    saver.close()
    assert [entry.path for entry in store.entries()] == [saver.path]
    for _ in range(6):
        autosaved(store, "resign")
    assert saver.path.exists()


def test_an_autosave_from_a_newer_tilefront_is_never_cleared_away(store):
    path = autosaved(store)
    path.write_bytes(path.read_bytes().replace(b'"format":', b'"format":9', 1))
    for _ in range(6):
        autosaved(store, "resign")
    assert path.exists()


def test_a_game_goes_on_in_its_own_autosave_but_never_in_a_named_save(store):
    path = autosaved(store)
    named = store.save(game.load(path), "Mine")
    for origin in (path, named):
        saver = continued(store, origin)
        saver.game.end_turn()
        saver.close()
    assert [game.load(each).round for each in (path, named, saver.path)] == [2, 1, 2]
    assert len(store.entries()) == 3


def test_looking_at_a_named_save_again_and_again_piles_nothing_up(store):
    named = store.save(game.load(autosaved(store)), "Mine")
    for _ in range(8):
        continued(store, named).close()
    assert len(store.entries()) == 2 + 5


@pytest.mark.parametrize("order", ["aabb", "abab", "abba", "baab"])
def test_two_windows_on_one_autosave_keep_both_games(store, order):
    path = autosaved(store)
    windows = {name: continued(store, path) for name in "ab"}
    for name in order:
        battle = windows[name].game
        (x, _), stride = battle.unit(1).pos, 1 + (name == "b")
        battle.order((x, 0), (x - stride, 0))
        windows[name].flush()
    assert [saver.close() for saver in windows.values()] == [None, None]
    assert digests(store) == sorted(saver.game.digest() for saver in windows.values())


def test_a_window_that_only_looks_neither_undoes_nor_doubles_the_others_game(store):
    path = autosaved(store)
    looking, playing = continued(store, path), continued(store, path)
    looking.flush()
    playing.game.end_turn()
    playing.close()
    looking.close()
    assert digests(store) == [playing.game.digest()]


def test_a_game_that_a_later_window_has_turned_another_way_is_kept_on_closing(store):
    first = continued(store, autosaved(store))
    first.game.end_turn()
    first.flush()
    second = continued(store, first.path)
    second.game.undo()
    second.game.order((15, 0), (14, 0))
    second.close()
    first.close()
    assert digests(store) == sorted([first.game.digest(), second.game.digest()])


def test_a_file_that_another_window_is_writing_is_left_to_it(store):
    path = autosaved(store)
    saver, before = continued(store, path), path.read_bytes()
    saver.game.end_turn()
    with claim(path):
        saver.close()
    assert path.read_bytes() == before and game.load(saver.path).round == 2
    assert len(list(path.parent.iterdir())) == 2


def test_windows_that_close_together_keep_each_others_settings():
    first = Settings(level_options={"sample": {"turn_order": "sides"}})
    save_settings(first)
    changes = [
        {"speed": "4x"},
        {"colour_blind": True},
        {"level_options": {"sample": {"turn_order": "alternate"}}},
        {"level_options": {"sample": {"turn_order": "sides", "move_after_attack": False}, "den": {}}},
    ]
    windows = [
        threading.Thread(target=save_settings, args=(replace(first, **each), first)) for each in changes
    ]
    for window in windows:
        window.start()
    for window in windows:
        window.join()
    options = {"sample": {"turn_order": "alternate", "move_after_attack": False}, "den": {}}
    assert load_settings() == (Settings(speed="4x", colour_blind=True, level_options=options), None)
