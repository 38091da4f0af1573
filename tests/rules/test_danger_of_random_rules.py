"""In every word of the rules, what is shown of the enemy against trying its every walk and action."""

from random import Random

import pytest

from game import Battle
from game.battle.advice.adviser import Adviser
from game.battle.orders import Act, Walk
from game.battle.values import Plan
from tests.rules.pieces import doing, fight, having, use
from tests.support.boards import terrain
from tests.support.random_boards import EFFORT
from tests.support.random_rules import random_battle, random_play, untimed

STAY = Plan((), (), 0, None, None, ())


def plain_distance(one, other):
    across, down = sorted(abs(a - b) for a, b in zip(one, other, strict=True))
    return 5 * down + 2 * across


def after_each_walk(battle):
    """None if a walk could end the battle or bring units, which no preview looks ahead to."""
    positions = [(battle, None)]
    for walk in (each for each in battle.legal_orders() if isinstance(each, Walk)):
        moved = battle.clone()
        moved.apply(walk)
        if moved.engine.state.turns == battle.engine.state.turns:
            positions.append((moved, walk.to))
        if moved.over or len(moved.units) != len(battle.units):
            return None
    return positions


def attacks(positions):
    """Each as its battle, order, user and rule, and an enemy that it takes in."""
    for battle, walked_to in positions:
        rules = {}
        for act in battle.legal_orders():
            if not isinstance(act, Act) or walked_to not in (None, act.pos):
                continue
            user = battle.unit_at(act.pos)
            if user.id not in rules:
                rules[user.id] = {offer.action: offer.rule for offer in Adviser(battle).offers(user)}
            rule = rules[user.id][act.action]
            aim = battle.unit(act.target).pos if isinstance(act.target, int) else act.target or act.pos
            for victim in (each for each in battle.units if rule.is_attack and each.side != user.side):
                is_inside = rule.area == "all" or plain_distance(aim, victim.pos) <= rule.area
                if victim.id == act.target or (is_inside and rule.affects != "allies"):
                    yield battle, act, user, rule, victim


def played(seed):
    dice = Random(seed)
    return random_play(Battle(untimed(random_battle(dice).level), seed), dice, 6)


@pytest.mark.parametrize("seed", range(10 * EFFORT))
def test_the_targets_are_those_that_can_be_aimed_at(seed):
    for battle in played(seed):
        if battle.over or not (positions := after_each_walk(battle)):
            continue
        expected = {
            (user.id, victim.pos)
            for _, act, user, rule, victim in attacks(positions)
            if rule.target != "enemy" or act.target in (None, victim.id)
        }
        on_turn = filter(Adviser(battle).is_on_turn, battle.units)
        assert {(unit.id, pos) for unit in on_turn for pos in battle.targets(unit.pos)} == expected


@pytest.mark.parametrize("seed", range(10 * EFFORT))
def test_no_attack_comes_unannounced(seed):
    for battle in (each for each in played(seed) if not each.over):
        after = battle.clone()
        after.end_turn()
        if after.over or after.side == battle.side or len(after.units) != len(battle.units):
            continue
        layer = battle.threatened(after.side)
        risks = {
            unit.id: Adviser(battle).risk(unit, STAY) for unit in battle.units if unit.side == battle.side
        }
        for moved, act, user, rule, victim in attacks(after_each_walk(after) or []):
            assert victim.pos in layer or rule.area == "all" or rule.range == "any", act
            assert user.id in {each.id for each in risks[victim.id].attackers}, act
            # The risk is for the end of the victim's turn, and supposes that nobody else's statuses change.
            if not any(each.statuses for each in battle.units):
                foreseen = Adviser(moved).forecasts(user, moved.plan_act(act.pos, act.action, act.target))
                blows = [
                    each.usual for each in foreseen if (each.sort, each.target.id) == ("damage", victim.id)
                ]
                assert sum(blows) <= risks[victim.id].damage, act


def test_a_status_that_goes_as_the_enemys_turn_starts_does_not_count():
    daze = {"skips_turn": True} | having({"set": {"attack_damage": 1}})
    user = doing({"status": "dazed", "until": "its_turn"}, range=15) | {"statuses": {"dazed": daze}}
    battle = fight("A..d", A=user)
    use(battle, (0, 0), (3, 0))
    assert battle.unit(1).statuses and (0, 0) in battle.threatened(2)
    assert (battle.targets((3, 0)), Adviser(battle).risk(battle.unit(0), STAY).damage) == ({(0, 0)}, 10)


def test_the_risk_of_a_shot_counts_a_step_onto_a_hill():
    battle = fight("D...a^", A={"abilities": {"shoot": {"arrows": 1}}, "attack_damage": 20})
    assert Adviser(battle).risk(battle.unit(0), STAY).damage == 25


def test_a_unit_walks_to_where_an_action_of_any_range_holds():
    tower = terrain("tower", "&", **doing({"damage": 6}, range="any"))
    battle = fight("&A.&*..d", terrains=[tower])
    assert battle.targets((1, 0)) == {(7, 0)}
    battle.act((1, 0), "use", 1)
    assert (battle.unit(0).pos, battle.unit(1).health) == ((0, 0), 94)
