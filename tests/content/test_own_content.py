import json

import pytest
from pydantic import ValidationError

from game.content import Level, Library
from tests.support.shared import SHARED, needs_shared


def test_the_games_own_files_have_no_faults():
    library = Library()
    assert library.faults == []
    assert len(library.level_ids) >= 6
    for level_id in library.level_ids:
        level = library.level(level_id)
        assert library.warnings(level_id) == []
        assert level.description.endswith(".")
        assert Level.model_validate_json(level.model_dump_json(by_alias=True)) == level


def test_the_standard_units_keep_their_stats():
    kinds = Library().level("sample").unit_types.values()
    assert {k.symbol: (k.movement_speed, k.max_health, k.attack_damage, k.attack_range) for k in kinds} == {
        "M": (21, 15, 10, 7),
        "R": (21, 10, 5, 15),
        "T": (21, 30, 5, 7),
        "C": (35, 10, 10, 7),
    }


@needs_shared
def test_the_sample_as_it_was_pasted_is_the_level_sample():
    pasted, own = Library().level(SHARED / "inputs/sample-as-pasted.txt"), Library().level("sample")
    assert (pasted.terrain, pasted.placements) == (own.terrain, own.placements)
    assert (own.width, own.height, [unit.side for unit in own.placements]) == (32, 32, [2] * 12 + [1] * 12)


def unit(x, y, kind="melee"):
    return {"type": kind, "side": 1, "pos": [x, y]}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"terrain": []}, "at least 1"),
        ({"terrain": [""]}, "tiles long"),
        ({"terrain": ["..", "."]}, "equal"),
        ({"terrain": ["." * 1025]}, "tiles long"),
        ({"terrain": [".^."]}, "only"),
        ({"placements": [unit(-1, 0)]}, "off the board"),
        ({"placements": [unit(0, 0)]}, "on a wall"),
        ({"placements": [unit(1, 1), unit(1, 1)]}, "different tiles"),
        ({"placements": [unit(1, 2), unit(2, 1)]}, "reading order"),
        ({"placements": [unit(1, 1, "ghost")]}, "not defined"),
        ({"races": {"a": {"id": "a", "name": "A", "warriors": ["melee"]}}}, "with a cost"),
        ({"mode": "conquest", "terrain": ["1.1.2"], "placements": []}, "one castle"),
        ({"mode": "conquest", "terrain": ["1.2"], "placements": []}, "race"),
        ({"id": "a\x1b"}, "one short line"),
    ],
)
def test_a_stored_level_that_the_engine_could_not_play_is_refused(change, words):
    stored = Library().level("sample").model_dump(mode="json") | change
    with pytest.raises(ValidationError, match=words):
        Level.model_validate_json(json.dumps(stored))
