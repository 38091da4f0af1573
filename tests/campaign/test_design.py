"""The missions are fair, and get harder. tests/benchmarks/campaign.py measures that with more games."""

from itertools import product

import pytest

from game import Battle
from game.balance.contenders import WAITING
from tests.support.campaign import (
    CAMPAIGN,
    MISSIONS,
    choices_before,
    flaws_of_the_curve,
    record_of,
    with_rewards,
)
from tests.support.cheap_plans import wins

on_each = pytest.mark.parametrize("mission", MISSIONS, ids=lambda level: level.id)


def test_twelve_missions_tell_a_story_and_give_the_player_every_kind_of_goal():
    assert len(MISSIONS) == 12 and all(mission.briefing and mission.closing for mission in MISSIONS)
    own_goals = [{goal.sort for goal in mission.goals if goal.side == 1} or {"rout"} for mission in MISSIONS]
    assert set().union(*own_goals) == {"kill", "reach", "survive", "hold", "rout"}


def test_the_first_one_teaches_the_controls():
    assert [mission.options.lessons for mission in MISSIONS] == [True] + [False] * 11
    assert Battle(MISSIONS[0], 0).phase == "battle"


def test_easy_wins_only_at_first_and_waiting_mostly_loses():
    contenders = {"easy": 5, WAITING: 2}
    records = {
        name: [record_of(each, name, games) for each in MISSIONS] for name, games in contenders.items()
    }
    assert flaws_of_the_curve(records) == []


@on_each
def test_standing_still_loses_soon(mission):
    battle = Battle(mission, 0)
    while not battle.over:
        battle.end_turn() if battle.side == 1 else battle.play_ai("normal")
    assert battle.winner == 2 and battle.round <= 12


@pytest.mark.parametrize("plan", ["stampede", "brawl"])
def test_a_blind_charge_does_not_win_the_last_missions(plan):
    assert [wins(mission, plan, [0]) for mission in MISSIONS[-3:]] == [0, 0, 0]


@on_each
def test_nobody_starts_in_the_enemys_reach_but_under_the_catapults(mission):
    battle = Battle(mission, 0)
    exposed = {unit.pos for unit in battle.units if unit.side == 1} & set(battle.threatened(by=2))
    assert bool(exposed) == (mission.id == "stones-in-the-quarry")


def test_every_combination_of_rewards_comes_to_the_last_mission():
    last = MISSIONS[-1]
    choices = choices_before(last)
    assert sum(map(len, choices)) == len(CAMPAIGN.rewards) and all(2 <= len(keys) <= 3 for keys in choices)
    for keys in product(*choices):
        level = with_rewards(last, keys)
        recruits = sum(bool(CAMPAIGN.rewards[key].recruit) for key in keys)
        assert level.rewards == keys and len(level.placements) == len(last.placements) + recruits


@on_each
def test_every_recruit_finds_a_place_in_the_start_zone(mission):
    keys = [key for keys in choices_before(mission) for key in keys]
    battle = Battle(with_rewards(mission, keys), 0)
    joined = {unit.pos for unit in battle.units} - {placed.pos for placed in mission.placements}
    assert len(joined) == sum(bool(CAMPAIGN.rewards[key].recruit) for key in keys)
    assert not mission.start or joined <= set(mission.start)
