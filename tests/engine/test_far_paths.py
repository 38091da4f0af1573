"""The way to a goal beyond a unit's reach, on boards large and crowded enough to need a real search."""

import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import Battle, IllegalOrder
from game.engine.grid.board import NOWHERE
from game.engine.paths.pathfinder import PROBE_DELAY
from tests.support.boards import board, drawn, level, unit_type
from tests.support.plain_rules import PlainRules, bends
from tests.support.random_boards import examples

SLOW = unit_type("S", movement_speed=5)


def crowded_level(dice):
    width, height = dice.randint(2, 22), dice.randint(2, 22)
    walls, units = dice.choice([0, 0.05, 0.2, 0.35]), dice.choice([0, 0.05, 0.2, 0.4])
    cells = dice.choices("*Aa.", [walls, units / 2, units / 2, 1 - walls - units], k=width * height)
    for place, symbol in zip(dice.sample(range(len(cells)), 2), "Aa", strict=True):
        cells[place] = symbol
    picture = "/".join("".join(cells[y * width : (y + 1) * width]) for y in range(height))
    walker = unit_type("A", movement_speed=dice.choice([5, 7, 12, 21]))
    return level(picture, types=[walker], cut_corners=dice.random() < 0.5)


def check_plan(battle, model, piece, goal):
    allowed = model.outcomes(piece, goal)
    if not allowed:
        with pytest.raises(IllegalOrder):
            battle.plan(piece.pos, goal)
        return
    plan = battle.plan(piece.pos, goal)
    stop = (piece.pos, *plan.walk)[-1]
    assert (stop, plan.target) in allowed
    if not plan.target:
        way = (stop, *plan.rest, goal) if model.at(goal) else (stop, *plan.rest)
        others = model.others(piece) - {goal}
        blocked = others if piece.pos in model.distances(goal, others) else ()
        assert (way[-1], model.path_cost(way, blocked)) == (goal, model.distances_left(piece, goal)[stop])


@examples(25)
@given(st.randoms(use_true_random=True))
def test_the_way_is_a_cheapest_one_as_units_move_and_die(dice):
    battle = Battle(crowded_level(dice), 1)
    model = PlainRules(battle.level)
    pieces, floor = list(model.pieces), sorted(model.floor)
    while battle.round < 3 and not battle.over:
        model.side, model.pieces = battle.side, [pieces[unit.id] for unit in battle.units]
        for piece, unit in zip(model.pieces, battle.units, strict=True):
            piece.pos = unit.pos
        for _ in range(3):
            check_plan(battle, model, dice.choice(model.army(battle.side)), dice.choice(floor))
        battle.play_ai("easy")


def test_the_way_on_follows_an_undo():
    battle = board("S.......m/.****.**./....M....", types=[SLOW])
    clear = battle.plan((0, 0), (7, 0))
    battle.order((4, 2), (5, 0))
    assert (5, 0) in clear.rest and (5, 0) not in battle.plan((0, 0), (7, 0)).rest
    battle.undo()
    assert battle.plan((0, 0), (7, 0)) == clear


def test_the_way_on_bends_once_where_it_could_hug_a_wall():
    battle = board("S.........m/.........../.........../******...../...........", types=[SLOW])
    plan = battle.plan((0, 0), (10, 4))
    assert drawn(battle, plan.rest) == "S.xxxxx...m/.......x.../........x../******...x./..........x"


def test_the_way_on_has_hardly_more_bends_than_it_must():
    taken, fewest = [], []
    for dice in map(random.Random, range(60)):
        battle = Battle(crowded_level(dice), 1)
        model = PlainRules(battle.level)
        piece = model.army(1)[0]
        goal = dice.choice(sorted(model.stands(piece.pos, math.inf, model.others(piece))))
        if model.outcomes(piece, goal):
            plan = battle.plan(piece.pos, goal)
            taken.append(bends((plan.walk[-1], *plan.rest)))
            fewest.append(model.fewest_bends(plan.walk[-1], goal, model.others(piece)))
    assert [count for count in taken if count <= 1] == [count for count in fewest if count <= 1]
    assert 0 < sum(taken) <= 1.1 * sum(fewest)


@pytest.mark.parametrize(("gate", "is_shut"), [("m", True), (".", False)])
def test_a_goal_ringed_by_units_is_given_up_without_searching_the_whole_map(gate, is_shut):
    rubble = ["." * 60, "..*" * 20, "." * 60, "*.." * 20] * 15
    ring = [row.ljust(60, ".") for row in ("mmmm", "...m", "..." + gate)]
    battle = board("/".join(["M".rjust(60, "."), *rubble, *ring]))
    pathfinder, model, goal = battle.engine.planner.pathfinder, PlainRules(battle.level), (0, 63)
    check_plan(battle, model, model.at((59, 0)), goal)

    stop = pathfinder.find(battle.engine.state.board.tile(*goal), True, battle.engine.planner.rest)
    assert (stop == NOWHERE) == is_shut
    assert not is_shut or pathfinder.frontier.seen.count < 2 * PROBE_DELAY
