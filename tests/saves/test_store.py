"""Named saves, autosaves and crash logs in the user's folder."""

import errno
import json
import os
import threading
from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import game
from game.saves.autosave import Autosaver
from game.saves.codec import encoding
from game.saves.crash_log import LOGS_KEPT, write_crash_log
from game.saves.disk import SaveError
from game.saves.store import SaveStore, save_name
from game.version import VERSION
from tests.saves.playing import edited
from tests.support.boards import board


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("TILEFRONT_HOME", str(tmp_path / "Игры мод"))
    return SaveStore()


def autosaved(store):
    battle = board("M......m")
    battle.end_turn()
    saver = Autosaver(store, battle)
    assert saver.close() is None
    return saver.path


def test_the_list_shows_name_level_round_and_date_newest_first(store):
    assert store.entries() == [] and store.latest() is None
    battle, conquest = game.open_level("sample"), game.open_level("two-castles")
    battle.end_turn()
    battle.end_turn()
    conquest.resign()
    store.save(battle, "Перед атакой")
    store.save(conquest, "a/b")
    assert [(e.name, e.level_name, e.mode, e.round, e.over, e.problem) for e in store.entries()] == [
        ("a/b", conquest.level.name, "conquest", 1, True, None),
        ("Перед атакой", battle.level.name, "battle", 2, False, None),
    ]
    assert abs(store.entries()[0].date - datetime.now(timezone.utc)) < timedelta(minutes=5)
    assert game.load(store.entries()[1].path).digest() == battle.digest()


def test_a_sound_save_is_listed_without_being_loaded(store, monkeypatch):
    store.save(board("M.m"), "One")
    monkeypatch.delattr("game.saves.files.read_save")
    assert [entry.name for entry in store.entries()] == ["One"]


def test_a_damaged_save_is_listed_with_its_reason_and_a_reformatted_one_as_it_is(store):
    cut, newer, tidied = (store.save(board("M.m"), name) for name in ("cut", "newer", "tidied"))
    cut.write_bytes(cut.read_bytes()[:-40])
    newer.write_bytes(newer.read_bytes().replace(b'"format":2', b'"format":9'))
    tidied.write_text(json.dumps(json.loads(tidied.read_bytes()), indent=2))
    entries = {entry.path: entry for entry in store.entries()}
    assert "cut short" in entries[cut].problem and "newer Tilefront" in entries[newer].problem
    assert (entries[tidied].name, entries[tidied].round, entries[tidied].problem) == ("tidied", 1, None)


@given(st.text(st.characters(), max_size=80))
@example("../../outside")
@example("C:\\CON")
@example("\ud800\0\n")
@example("e\u200b\u0301")
@example("𠀀" * 10_000)
def test_any_name_gives_a_plain_file_in_the_folder(name):
    store = SaveStore()
    path = store.path_for(name)
    assert path.parent == store.folder and path.stem.replace("-", "").isalnum()
    assert len(path.name.encode()) < 200
    assert store.path_for(save_name(name)) == path


def test_names_that_look_alike_stay_apart(store):
    names = ["a b", "a-b", "A b", "a/b", "..", "?", "e\u0301", ""]
    for name in names:
        assert not store.exists(name)
        store.save(board("M.m"), name)
    assert [entry.name for entry in reversed(store.entries())] == [*names[:-2], "é", "Unnamed"]
    assert len({entry.path.name.lower() for entry in store.entries()}) == len(names)


def test_a_save_is_replaced_only_on_request(store):
    path = store.save(board("M.m"), "Mine")
    with pytest.raises(SaveError, match='there is a save called "Mine" already'):
        store.save(board("T.t"), " Mine ")
    assert store.exists("Mine") and str(game.load(path)) == "M.m"
    assert str(game.load(store.save(board("T.t"), "Mine", replace=True))) == "T.t"


def test_only_saves_can_be_deleted(store):
    store.delete(store.save(board("M.m"), "Mine"))
    assert store.entries() == []
    (store.folder.parent / "settings.json").touch()
    with pytest.raises(SaveError, match="not among the saves"):
        store.delete(store.folder / ".." / "settings.json")


def test_the_autosave_follows_orders_undo_reloads_and_seats(store):
    battle = board("M......t")
    saver = Autosaver(store, battle)
    for change in (
        lambda: battle.order((0, 0), (1, 0)),
        lambda: battle.reload(edited(battle.level, "tank", max_health=40)),
        battle.end_turn,
        battle.undo,
        battle.undo,
        lambda: battle.order((0, 0), (2, 0)),
        lambda: battle.set_players(("easy", "easy")),
    ):
        change()
        assert saver.flush() is None
        loaded = game.load(store.latest().path)
        assert (loaded.digest(), loaded.level, loaded.events) == (
            battle.digest(),
            battle.level,
            battle.events,
        )
        assert len(loaded.history.steps) == len(battle.history.steps)
    saver.close()


def test_an_autosave_encodes_only_the_new_steps(store, monkeypatch):
    battle, encoded, encode = board("M......t"), [], encoding._step_line
    monkeypatch.setattr(
        encoding, "_step_line", lambda step, earlier: encoded.append(step) or encode(step, earlier)
    )
    saver = Autosaver(store, battle)
    for _ in range(5):
        battle.end_turn()
        saver.flush()
    saver.close()
    assert encoded == battle.history.steps


def test_play_goes_on_while_the_disk_is_slow_and_the_last_turn_is_kept(store, monkeypatch):
    battle, disk_is_ready = board("M......m"), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk_is_ready.wait(60))
    saver = Autosaver(store, battle)
    for _ in range(6):
        battle.end_turn()
        saver.save()
    assert saver.poll() is None and not saver.path.exists()
    disk_is_ready.set()
    assert saver.close() is None and game.load(saver.path).round == 4


def test_a_failed_autosave_is_told_once_keeps_the_last_and_is_tried_again(store, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    battle = board("M......m")
    saver = Autosaver(store, battle)
    battle.end_turn()
    saver.flush()
    battle.end_turn()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        assert str(saver.flush()) == f"{saver.path}: cannot be written: no space left on device"
    assert saver.poll() is None and game.load(saver.path).round == 1
    assert saver.close() is None and game.load(saver.path).round == 2


def test_a_game_that_was_only_looked_at_is_not_autosaved(store):
    assert Autosaver(store, board("M.m")).close() is None
    assert store.entries() == []


def test_continue_passes_over_a_damaged_autosave(store):
    older, newer = autosaved(store), autosaved(store)
    newer.write_bytes(b"\0" * 100)
    assert store.latest().path == older


def test_a_crash_log_holds_the_version_and_the_traceback(home):
    for _ in range(LOGS_KEPT + 2):
        try:
            raise RuntimeError("сбой \udc80")
        except RuntimeError as error:
            path = write_crash_log(error)
    text = path.read_text(encoding="utf-8")
    assert text.startswith(f"Tilefront {VERSION}\n") and text.endswith("RuntimeError: сбой \\udc80\n")
    assert "test_store.py" in text
    assert path.parent == home / "logs" and len(list(path.parent.iterdir())) <= LOGS_KEPT
