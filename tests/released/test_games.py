"""The orders of the release, and its easy AI in battles, still give the same games."""

from functools import cache

import pytest

import game
from game.content import Library
from game.opening import start
from tests.released import games

RECORDINGS = games.read(games.GAMES)
SAVES = games.read(games.SAVES)


@cache
def library():
    return Library([games.MOD])


def replay(played, calls):
    for number, (call, *expected) in enumerate(calls):
        assert games.outcome(played, *call) == expected, f"call {number}: {call}"


@pytest.mark.parametrize("recording", RECORDINGS, ids=lambda each: f"{each['level']} {each['seed']}")
def test_the_same_calls_give_the_same_events_and_refusals(recording):
    level = library().level(recording["level"], recording["options"])
    replay(start(level, recording["seed"]), recording["calls"])


@pytest.mark.parametrize("save", SAVES, ids=range(len(SAVES)))
def test_a_save_of_format_1_loads_whole_undoes_replays_and_plays_on(save, tmp_path):
    (tmp_path / "old.json").write_text(save["text"], encoding="utf-8")
    game.save(game.load(tmp_path / "old.json"), tmp_path / "new.json")
    loaded = game.load(tmp_path / "new.json")
    assert [str(event) for event in loaded.events] == save["log"]
    while loaded.undo():
        pass
    for position, checksum in enumerate(save["checksums"]):
        loaded.seek(position)
        assert games.checksum(loaded) == checksum, f"step {position}"
    replay(loaded, save["calls"])
