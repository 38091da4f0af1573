"""The game's levels with a goal reward advancing. Nothing here depends on an AI's exact play."""

import pytest

from game import Battle
from game.content import Library
from tests.support.cheap_plans import PLANS, wins
from tests.support.shared import CHECKOUT

LIBRARY = Library()
LEVELS = [level for level in map(LIBRARY.level, LIBRARY.single_levels) if level.goals]
on_each = pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.id)


def test_between_them_they_show_every_goal_terrain_and_specialist():
    assert len(LEVELS) >= 4 and all(len(level.terrains) >= 3 for level in LEVELS)
    assert {goal.sort for level in LEVELS for goal in level.goals} == {"kill", "reach", "survive", "hold"}
    assert len({terrain.id for level in LEVELS for terrain in level.terrains.values()}) == 5
    specialists = {path.stem for path in (CHECKOUT / "unittypes/specialists").iterdir()}
    assert specialists <= {key for level in LEVELS for key in level.unit_types}


@on_each
def test_standing_still_loses_soon(level):
    battle = Battle(level, 1)
    while not battle.over and battle.round <= 20:
        battle.end_turn() if battle.side == 1 else battle.play_ai("normal")
    assert battle.winner == 2


@on_each
@pytest.mark.parametrize("plan", PLANS)
def test_no_cheap_plan_wins_often(level, plan):
    assert wins(level, plan, range(12)) <= 4


@on_each
def test_the_player_starts_out_of_the_enemys_reach(level):
    battle = Battle(level, 1)
    reach = battle.threatened(by=2)
    assert [unit.name for unit in battle.units if unit.side == 1 and unit.pos in reach] == []
