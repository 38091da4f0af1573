"""On random boards, with random options and stats, the engine and the plain model agree."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import Battle, IllegalOrder
from game.battle.advice.adviser import Adviser
from game.battle.events import Moved, Struck
from tests.support.plain_rules import PlainRules, bends
from tests.support.random_boards import examples, levels, tiles

DICE = st.randoms(use_true_random=True)


def assert_same_state(battle, model):
    assert [(unit.pos, unit.side, unit.health, unit.mp, unit.acted, unit.spent) for unit in battle.units] == [
        (piece.pos, piece.side, piece.health, piece.mp, piece.attacked, piece.spent) for piece in model.pieces
    ]
    assert (battle.round, battle.over, battle.winner) == (model.round, model.over, model.winner)
    assert battle.side == model.side
    assert (battle.active and battle.active.pos) == (model.committed and model.committed.pos)


def preview(battle, pos, goal):
    try:
        return battle.plan(pos, goal)
    except IllegalOrder:
        return None


def stop_of(plan, start):
    return (start, *plan.walk)[-1]


def play_one_click(battle, model, dice):
    """A random order, legal or not, or End Turn; on both."""
    piece = dice.choice(model.on_turn() if dice.random() < 0.85 else model.pieces)
    if dice.random() < 0.15:
        battle.end_turn(piece.pos)
        model.end_turn(piece)
        return
    start = piece.pos
    goal = (
        dice.choice(model.army(3 - piece.side)).pos
        if dice.random() < 0.5
        else dice.choice(tiles(battle.level))
    )
    allowed = model.outcomes(piece, goal) if piece in model.on_turn() else set()
    if not allowed:
        before = battle.snapshot()
        with pytest.raises(IllegalOrder):
            battle.order(start, goal)
        assert battle.snapshot() == before
        return
    plan = battle.plan(start, goal)
    events = battle.order(start, goal)
    assert (stop_of(plan, start), plan.target) in allowed
    walks = [(event.path, event.cost) for event in events if isinstance(event, Moved)]
    blows = [(event.target.pos, event.line) for event in events if isinstance(event, Struck)]
    assert walks == ([(plan.walk, plan.cost)] if plan.walk else [])
    assert blows == ([(plan.target, plan.line)] if plan.target else [])
    model.apply(piece, stop_of(plan, start), plan.target)


def under_way(level, dice):
    """A battle and its model, a few clicks in."""
    battle, model = Battle(level, 1), PlainRules(level)
    for _ in range(dice.randrange(4)):
        if not model.over:
            play_one_click(battle, model, dice)
    return battle, model


@examples(100)
@given(levels(), DICE)
def test_any_run_of_clicks_does_what_the_rules_say_and_what_the_preview_showed(level, dice):
    battle, model = Battle(level, 1), PlainRules(level)
    for _ in range(20):
        if model.over:
            break
        play_one_click(battle, model, dice)
        assert_same_state(battle, model)
        assert [unit.pos for unit in Adviser(battle).ready_units()] == [piece.pos for piece in model.ready()]


@examples(100)
@given(levels(), DICE)
def test_reach_attack_zone_and_targets(level, dice):
    battle, model = under_way(level, dice)
    for piece in model.pieces:
        assert battle.reachable(piece.pos) == model.reachable(piece)
        assert Adviser(battle).attack_zone(battle.unit_at(piece.pos)) == model.attack_zone(piece)
        assert battle.targets(piece.pos) == model.targets(piece)


@examples(120)
@given(levels(), DICE)
def test_the_danger_layer(level, dice):
    battle, model = under_way(level, dice)
    for side in (1, 2):
        for leaving in (None, dice.choice(model.pieces).pos):
            assert battle.threatened(by=side, leaving=leaving) == model.threatened(side, leaving)


@examples(100)
@given(levels(), DICE)
def test_the_risk_where_a_plan_ends(level, dice):
    battle, model = under_way(level, dice)
    for piece in model.pieces:
        if plan := preview(battle, piece.pos, dice.choice(tiles(level))):
            stop, victim = stop_of(plan, piece.pos), model.at(plan.target)
            killed = victim if victim and victim.health <= piece.kind.attack_damage else None
            attackers = [enemy for enemy in model.attackers(piece, stop) if enemy is not killed]
            risk = Adviser(battle).risk(battle.unit_at(piece.pos), plan)
            assert [unit.pos for unit in risk.attackers] == [enemy.pos for enemy in attackers]
            assert risk.damage == sum(enemy.kind.attack_damage for enemy in attackers)
            assert not attackers or stop in battle.threatened(by=3 - piece.side, leaving=piece.pos)


@examples(100)
@given(levels(), DICE)
def test_the_walk_the_rest_and_the_line_of_a_preview_are_cheapest_paths(level, dice):
    battle, model = Battle(level, 1), PlainRules(level)
    for piece in model.pieces:
        goal, blocked = dice.choice(tiles(level)), model.others(piece)
        plan = preview(battle, piece.pos, goal)
        assert (plan is None) == (not model.outcomes(piece, goal))
        if plan is None:
            continue
        stop = stop_of(plan, piece.pos)
        assert plan.cost == model.path_cost((piece.pos, *plan.walk), blocked) == model.reachable(piece)[stop]
        if plan.target:
            blocked = set() if level.options.shoot_over_units else blocked - {goal}
            assert (plan.rest, plan.line[-1]) == ((), goal)
            assert model.path_cost((stop, *plan.line), blocked) == model.distances(stop, blocked)[goal]
        else:
            way = (stop, *plan.rest, goal) if model.at(goal) else (stop, *plan.rest)
            assert way[-1] == goal
            assert model.path_cost(way) == model.distances_left(piece, goal)[stop]


@examples(60)
@given(levels(largest=9))
def test_a_walk_bends_once_at_the_most_wherever_a_cheapest_path_can(level):
    battle, model = Battle(level, 1), PlainRules(level)
    piece = max(model.pieces, key=lambda piece: piece.mp)
    for goal in model.reachable(piece).keys() - {piece.pos}:
        fewest = model.fewest_bends(piece.pos, goal, model.others(piece))
        taken = bends((piece.pos, *battle.plan(piece.pos, goal).walk))
        assert taken == fewest if fewest <= 1 else taken <= fewest + 2
