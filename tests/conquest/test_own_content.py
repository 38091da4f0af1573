import pytest

import game
from game.conquest.land import Land
from game.conquest.steps import FAR
from game.content import Library
from tests.support.boards import picture_of, play_out

LIBRARY = Library()
MAPS = [name for name in LIBRARY.level_ids if LIBRARY.level(name).mode == "conquest"]
RACES = {
    "humans": "militia 20/6/22, archer 35/13/27, swordsman 50/13/47, knight 90/19/70",
    "elves": "scout 20/7/19, ranger 40/15/27, griffin 70/16/55, treant 90/15/87",
    "orcs": "goblin 20/8/17, grunt 35/10/36, berserker 50/19/35, giant 90/26/86",
}


def warriors_of(race):
    return [LIBRARY.unit_types[warrior] for warrior in LIBRARY.races[race].warriors]


def test_two_castles():
    assert picture_of(game.open_level("two-castles")) == (
        ".....$.2/.$.^..../.....^.$/.^.$..../....$.^./$.^...../....^.$./1.$....."
    )


@pytest.mark.parametrize("name", MAPS)
def test_a_map_is_the_same_from_both_seats_and_its_castles_are_eight_steps_apart_or_more(name):
    terrain = LIBRARY.level(name).terrain
    cells, land = "/".join(terrain), Land(terrain)
    assert cells[::-1].translate(str.maketrans("12", "21")) == cells
    steps = land.steps_from(land.castles[1])
    assert steps[land.castles[2]] >= 8
    assert all(steps[field] < FAR for field in land.fields)


@pytest.mark.parametrize("race", RACES)
def test_a_races_warriors_have_their_cost_strength_and_health(race):
    warriors = (f"{kind.id} {kind.cost}/{kind.attack_damage}/{kind.max_health}" for kind in warriors_of(race))
    assert ", ".join(warriors) == RACES[race]


def test_only_the_griffin_flies_and_only_the_giant_has_a_pi_factor():
    kinds = [kind for race in RACES for kind in warriors_of(race)]
    assert [kind.id for kind in kinds if kind.flies] == ["griffin"]
    assert [(kind.id, kind.pi_factor) for kind in kinds if kind.pi_factor] == [("giant", 25)]


def test_each_race_has_its_own_castle_and_each_warrior_its_own_icon():
    assert len({LIBRARY.races[race].castle.path for race in RACES}) == 3
    assert len({kind.icon for race in RACES for kind in warriors_of(race)} - {None}) == 12


def test_each_player_picks_a_race_and_both_may_pick_the_same():
    conquest = game.open_level("two-castles", options={"races": ["elves", "elves"]})
    conquest.hire("griffin")
    conquest.end_turn()
    conquest.hire("treant")
    assert [race.name for race in conquest.races.values()] == ["Elves", "Elves"]
    assert conquest.gold == {1: 30, 2: 10}


@pytest.mark.parametrize("costs", [{"zombie": 10, "bone dragon": 60}, {f"imp{n}": 10 + n for n in range(40)}])
def test_a_new_folder_is_a_new_race_that_the_ai_can_play(mod, costs):
    mod.race("undead", **costs)
    conquest = play_out(game.open_level("two-castles", [mod.folder], options={"races": ["undead", "orcs"]}))
    hired = {event.warrior.type for event in conquest.events if hasattr(event, "warrior") and event.side == 1}
    assert hired and hired <= set(costs)
    assert conquest.winner == 2
    conquest.seek(len(conquest.history.steps) // 2)
    assert conquest.clone().armies == conquest.armies
