"""Whatever the rules, what the screen is told is what happens."""

from collections import defaultdict
from random import Random

import pytest

from game import Battle
from game.battle import events
from game.battle.advice.adviser import Adviser
from game.battle.orders import Act
from game.content.definitions import vocabulary
from game.content.definitions.fields import Definition
from game.saves.codec.event_rows import name_of
from game.saves.codec.requirements import known_words, words_of
from tests.support.random_boards import EFFORT
from tests.support.random_rules import random_battle, random_play, untimed

SEEDS = range(25 * EFFORT)
SORTS = {
    events.Struck: "damage", events.Healed: "heal", events.Resurrected: "revive", events.Given: "give",
    events.Gained: "gain", events.Shifted: "move", events.Summoned: "summon",
}  # fmt: skip


def test_the_random_rules_use_every_key_of_the_vocabulary():
    forms = [
        kind for kind in vars(vocabulary).values() if isinstance(kind, type) and issubclass(kind, Definition)
    ]
    names = {name_of(form) for form in forms} - {"ability"}
    keys = {word for word in known_words() if word.split(".")[0] in names and "=" not in word}
    used = {word for seed in range(60) for word in words_of(random_battle(Random(seed)).level)}
    assert len(keys) > 80 and keys - used == set()


@pytest.mark.parametrize("seed", SEEDS)
def test_the_action_bar_offers_every_listed_action_and_only_what_is_accepted(seed):
    dice = Random(seed)
    for battle in random_play(random_battle(dice), dice, 15):
        adviser, before = Adviser(battle), battle.snapshot()
        offered = set()
        for unit in battle.units:
            adviser.attack_zone(unit)
            for offer in adviser.offers(unit):
                assert str(offer.title) and (offer.refusal is None or str(offer.refusal))
                aims = [each.id for each in offer.targets] + list(offer.tiles) or [None]
                offered |= {Act(unit.pos, offer.action, aim) for aim in aims if not offer.refusal}
        assert {order for order in battle.legal_orders() if isinstance(order, Act)} <= offered
        for act in dice.sample(sorted(offered, key=str), min(4, len(offered))):
            adviser.risk(battle.unit_at(act.pos), battle.plan_act(act.pos, act.action, act.target))
            battle.clone().act(act.pos, act.action, act.target)
        assert battle.snapshot() == before


def totals(told):
    found = defaultdict(int)
    for event in told:
        sort = SORTS.get(type(event))
        if sort == "gain":
            found |= {(event.target.id, sort, mark.id): event.turns for mark in event.statuses}
        elif sort in ("move", "summon"):
            found[event.target.id, sort, ""] = 1
        elif sort:
            amount = event.amount if sort == "give" else event.figure
            found[event.target.id, sort, getattr(event, "pool", "")] += amount
    return found


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_an_action_does_lies_within_its_forecast(seed):
    dice = Random(seed)
    for battle in random_play(Battle(untimed(random_battle(dice).level), seed), dice, 12):
        acts = [order for order in battle.legal_orders() if isinstance(order, Act)]
        for act in dice.sample(acts, min(3, len(acts))):
            plan = battle.plan_act(act.pos, act.action, act.target)
            foreseen = Adviser(battle).forecasts(battle.unit_at(act.pos), plan)
            if battle.engine.state.outcomes.is_partial or any(each.stray_chance for each in foreseen):
                continue
            by_key = {(each.target.id, each.sort, each.subject): each for each in foreseen}
            for roll in range(3):
                twin = battle.clone(seed=roll)
                told = twin.apply(act)
                if any(getattr(event, "stray", False) for event in told):
                    continue
                happened = totals(told)
                assert happened.keys() <= by_key.keys(), act
                lost = (each for each in told if isinstance(each, events.Lost))
                gone = {(each.target.id, "lose", mark.id) for each in lost for mark in each.statuses}
                for key, forecast in by_key.items():
                    if forecast.sort == "lose":  # a status may also run out as the turn ends
                        assert key in gone or forecast.chance < 1
                        continue
                    assert forecast.least <= happened.get(key, 0) <= forecast.most
                    assert forecast.chance > 0 if key in happened else forecast.chance < 1
                    if forecast.sort == "damage":
                        is_dead = twin.unit(forecast.target.id).health == 0
                        assert forecast.kill_chance > 0 if is_dead else forecast.kill_chance < 1
