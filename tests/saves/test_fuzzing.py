"""Saves of every format, mutated: each is refused clearly, or plays on and can be saved again."""

import json
from collections import defaultdict
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game import Conquest, ContentError
from game.saves.listing import read_entry
from tests.saves.playing import ALL_SAVES, content_of, document, randomly_edited, reopened, take_step
from tests.support.random_boards import examples

ODD_VALUES = [
    None,
    True,
    1.0,
    float("nan"),
    -1,
    2**31,
    2**63,
    "",
    "\x1b[2J",
    "\ud800",
    "x" * 500,
    [],
    [[]],
    {},
]


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def at(value, path):
    for key in path:
        value = value[key]
    return value


@cache
def places_by_kind(name):
    """So that a field of a rare event is hit as often as one of a common event."""
    save, kinds = document(name), defaultdict(list)
    for path in places(save):
        kind = list(path)
        if path[0] == "steps" and len(path) > 1:
            kind[1] = "last" if path[1] == save["position"] - 1 else "step"
            if len(path) > 3:
                kind[3] = at(save, path[:4])[0] if path[2] == "events" else path[3]
        kinds["".join(str(key).rstrip("0123456789") or str(key) for key in kind)].append(path)
    return list(kinds.values())


def mutate(save, name, dice):
    kin = dice.choice(places_by_kind(name))
    *path, key = dice.choice(kin)
    parent, luck = at(save, path), dice.random()
    value = parent[key]
    if luck < 0.1:
        del parent[key]
    elif luck < 0.2:
        parent[key] = json.loads(json.dumps(dice.choice(ODD_VALUES)))
    elif luck < 0.35:
        parent[key] = at(document(name), dice.choice(kin))
    elif isinstance(value, bool):
        parent[key] = not value
    elif isinstance(value, int):
        parent[key] = dice.choice([0, 1, 2, value - 1, value + 1, value * 2, 10**6])
    elif isinstance(parent, list):
        parent.insert(dice.randrange(len(parent) + 1), value)
    else:
        parent[key.replace(dice.choice("123"), dice.choice(["0", "2", "9", "01"]))] = parent.pop(key)


def mutant(name, dice):
    save = document(name)
    for _ in range(dice.choice([1, 1, 2])):
        try:
            mutate(save, name, dice)
        except (LookupError, TypeError, AttributeError):
            break  # the first mutation took away what the second aimed at
    return json.dumps(save).encode()


def play_on(loaded, dice, path):
    position, digest = loaded.history.position, loaded.digest()
    for point in range(len(loaded.history.steps) + 1):
        loaded.seek(point)
        assert str(loaded.battle if isinstance(loaded, Conquest) else loaded)
    assert all(str(event).isprintable() for event in loaded.events)
    loaded.seek(position)
    assert loaded.digest() == digest
    for point in (position, dice.randint(0, position)):
        loaded.seek(point)
        for _ in range(4):
            if not loaded.over:
                take_step(loaded, dice)
        loaded.reload(randomly_edited(loaded.level, dice))
        digest = loaded.digest()
        assert reopened(loaded, path).digest() == digest
    while loaded.undo():
        pass
    while loaded.redo():
        pass
    assert loaded.digest() == digest


def loads_or_is_refused(content, dice, folder):
    path = folder / "mutant.json"
    path.write_bytes(content)
    try:
        loaded = game.load(path)
    except ContentError as error:
        assert str(error).startswith(f"{path}:") and len(str(error)) < len(str(path)) + 500
        return False
    assert read_entry(path, is_autosave=False).problem is None
    play_on(loaded, dice, path)
    return True


@examples(200)
@given(st.sampled_from(ALL_SAVES), st.integers(0, 2**32))
def test_a_hand_edited_save(tmp_path_factory, name, seed):
    dice = Random(seed)
    loads_or_is_refused(mutant(name, dice), dice, tmp_path_factory.getbasetemp())


@examples(100)
@given(st.sampled_from(ALL_SAVES), st.floats(0, 1), st.integers(0, 3), st.binary(max_size=3))
def test_a_save_with_damaged_bytes(tmp_path_factory, name, share, cut, patch):
    content = content_of(name)
    place = int(share * len(content))
    loads_or_is_refused(
        content[:place] + patch + content[place + cut :], Random(0), tmp_path_factory.getbasetemp()
    )


@examples(40)
@given(st.sampled_from(ALL_SAVES), st.floats(0, 0.999))
def test_a_truncated_save_never_loads(tmp_path_factory, name, share):
    content = content_of(name)
    assert not loads_or_is_refused(content[: int(share * len(content))], None, tmp_path_factory.getbasetemp())


@pytest.mark.parametrize("name", ["reload", "reload today"])
def test_the_mutations_reach_both_outcomes(tmp_path, name):
    dice = Random(0)
    assert {loads_or_is_refused(mutant(name, dice), dice, tmp_path) for _ in range(20)} == {True, False}
