"""Games to save: a person who gives random orders, edits to reload, and the fixtures."""

import json
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from random import Random

import pytest

import game
from game import Conquest, IllegalOrder
from game.battle.advice.adviser import Adviser
from game.saves.codec.encoding import Encoder, Moment
from tests.conquest.test_random_play import legal_calls
from tests.support.boards import LIBRARY
from tests.support.plain_units import plain_values, unit_type_from
from tests.support.random_boards import random_type
from tests.support.random_rules import random_battle, random_conquest, random_play, with_other_rules

FIXTURES = Path(__file__).parent / "fixtures"
SAVES = sorted(path.stem for path in (FIXTURES / "format-1").glob("*.json"))


def fixture_path(name):
    return FIXTURES / "format-1" / f"{name}.json"


RULED = {"ruled battle": random_battle, "ruled conquest": random_conquest}
# In today's format: each fixture saved again, and two games with random rules.
NEW_SAVES = [*(f"{name} today" for name in SAVES), *RULED]
ALL_SAVES = [*SAVES, *NEW_SAVES]


@cache
def content_of(name):
    if name in SAVES:
        return fixture_path(name).read_bytes()
    played = _ruled(RULED[name]) if name in RULED else game.load(fixture_path(name.removesuffix(" today")))
    return Encoder().encode(Moment.of(played))


def _ruled(make):
    dice = Random(5)
    for step, played in enumerate(random_play(make(dice), dice, 25)):
        if step == 3:
            played.reload(with_other_rules(played.level, dice))
    return played


def document(name):
    return json.loads(content_of(name))


def reopened(played, path):
    game.save(played, path)
    return game.load(path)


def load_error(path):
    """The message, without the file's name that it begins with."""
    with pytest.raises(game.ContentError) as caught:
        game.load(path)
    assert str(caught.value).startswith(f"{path}:")
    return str(caught.value).removeprefix(f"{path}:").strip()


def give_order(played, dice):
    """One step by a person. The same dice and the same game give the same order."""
    calls = legal_calls(played) if isinstance(played, Conquest) else _battle_calls(played, dice)
    dice.shuffle(calls)
    for call in calls:
        with suppress(IllegalOrder):
            return call()
    return played.apply(dice.choice(played.legal_orders()))


def take_step(played, dice):
    return played.play_ai() if dice.random() < 0.25 else give_order(played, dice)


def _battle_calls(battle, dice):
    adviser = Adviser(battle)
    if not (ready := adviser.ready_units()):
        return []
    unit = dice.choice(ready)
    goals = [dice.choice(battle.units).pos, dice.choice(sorted(battle.reachable(unit.pos)))]
    calls = [partial(battle.order, unit.pos, goal) for goal in goals]
    for offer in adviser.offers(unit):
        target = dice.choice(offer.targets).id if offer.targets else dice.choice([*offer.tiles, None])
        calls.append(partial(battle.act, unit.pos, offer.action, target))
    return calls


def edited(level, type_id, **changes):
    """The level as it is read after an edit to one unit file."""
    kind = unit_type_from(changes, LIBRARY, like=level.unit_types[type_id])
    return level.model_copy(update={"unit_types": level.unit_types | {type_id: kind}})


def randomly_edited(level, dice):
    if dice.random() < 0.3:
        return with_other_rules(level, dice)
    values = plain_values(random_type(dice, "A"))
    stats = {key: values[key] for key in values if key not in ("cost", "flies")}
    return edited(level, dice.choice(sorted(level.unit_types)), **stats)
