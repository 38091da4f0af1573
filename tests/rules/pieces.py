"""Battles of plain pieces: 100 health, blows of 10, two steps a turn and no dice, unless a test says more."""

import pytest

from game.battle.orders import Act, EndTurn
from tests.support.boards import board, unit_type

PLAIN = {"max_health": 100, "attack_damage": 10, "attack_range": 7, "movement_speed": 10}
in_every_order = pytest.mark.parametrize("order", ["sides", "alternate", "initiative"])


def fight(picture, order="sides", **details):
    """A capital keyword gives the keys of that letter's type, whose id is the letter in lower case."""
    rules = {key: details.pop(key) for key in list(details) if key.isupper()}
    letters = sorted({*filter(str.isalpha, picture.upper()), *rules, "D"})
    types = [unit_type(key, id=key.lower(), name=key, **PLAIN | rules.get(key, {})) for key in letters]
    return board(picture, types=types, turn_order=order, **details)


def doing(*effects, **keys):
    """The keys of a type with one more action, `use`."""
    return {"actions": {"use": {"do": list(effects), **keys}}}


def having(*passives):
    return {"passives": list(passives)}


def on(moment, *effects, **keys):
    return {"on": moment, "do": list(effects), **keys}


def use(battle, pos, aim=None, action="use"):
    """From where it stands, on whoever is on `aim` or, if the action wants one, on that tile."""
    unit_id = next((each.id for each in (*battle.units, *battle.fallen) if each.pos == aim), None)
    on_unit = Act(pos, action, unit_id)
    return battle.apply(on_unit if on_unit in battle.legal_orders() else Act(pos, action, aim))


def strike(battle, pos, aim):
    return use(battle, pos, aim, "strike")


def aims(battle, pos, action="use"):
    """The tiles at which the action is listed."""
    acts = [each for each in battle.legal_orders() if isinstance(each, Act) and each.pos == pos]
    targets = [each.target for each in acts if each.action == action]
    return {battle.unit(each).pos if isinstance(each, int) else each for each in targets}


def healths(battle):
    return [unit.health for unit in battle.units]


def until_round(battle, number):
    while battle.round < number and not battle.over:
        battle.end_turn()
    return battle


def can_play(battle, pos):
    return any(each.pos == pos and not isinstance(each, EndTurn) for each in battle.legal_orders())


def until_turn(battle, pos):
    """Ends turns until the unit there can do something."""
    while not can_play(battle, pos):
        assert not battle.over
        battle.end_turn()
    return battle
