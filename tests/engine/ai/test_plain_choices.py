"""For each effect and goal, a small position in which one choice is plainly best. Both AIs make it."""

import pytest

from game.battle.bridge.players import AI_PLAYERS
from game.battle.events import Died, Gained, Given, Healed, Lost, Resurrected, Shifted, Struck, Summoned
from game.engine import COMPILED
from tests.support.abilities import dummy, set_unit
from tests.support.ais import hard_with
from tests.support.boards import board, terrain, unit_type

POISON = {"sick": {"passives": [{"on": "turn_start", "do": [{"damage": 6, "ignores": "all"}]}]}}
STUN = {"dazed": {"skips_turn": True}}
RAGE = {"raging": {"passives": [{"percent": {"attack_damage": 300}}]}}


@pytest.fixture(params=["normal", "hard"])
def play(request, monkeypatch):
    """Plays a turn, or a whole game `against` another AI. Gives the types that events of a kind befell."""
    if not COMPILED:
        pytest.skip("the engine is not compiled")
    monkeypatch.setitem(AI_PLAYERS, "hard", hard_with(20_000))

    def play(battle, kind=None, *, against=None):
        events = battle.play_ai(request.param)
        while against and not battle.over:
            events += battle.play_ai(request.param if battle.side == 1 else against)
        touched = [event.unit if kind is Died else event.target for event in events if type(event) is kind]
        return [battle.unit(each.id).type for each in touched]

    return play


def user(*effects, damage=1, stats=(), statuses=(), **action):
    """`U`, with a feeble strike and one more action."""
    actions = {"use": {"do": list(effects), **action}}
    return unit_type("U", attack_damage=damage, actions=actions, statuses=dict(statuses), **dict(stats))


def first(battle, name):
    return next(unit for unit in battle.units if unit.type == name)


def test_damage_that_ignores_armour_is_kept_for_the_armoured(play):
    types = [user({"damage": 8, "ignores": "armor"}, damage=10), dummy(armor=90, max_health=8)]
    assert len(play(board("Ud", types=types), Died)) == 1


def test_heal(play):
    battle = board("UM........m", types=[user({"heal": 10}, target="ally")])
    set_unit(battle, (1, 0), health=2)
    assert play(battle, Healed) == ["melee"]


def test_life_steal_when_wounded(play):
    drain = user({"damage": 8}, {"heal": "100%", "of": "dealt", "at": "self"}, damage=9)
    battle = board("Ut", types=[drain])
    set_unit(battle, (0, 0), health=3)
    assert len(play(battle, Healed)) == 1


def test_poison(play):
    battle = board("Ut", types=[user({"status": "sick", "turns": 5}, statuses=POISON)])
    assert play(battle, Gained) == ["tank"]


def test_a_stun_goes_to_the_dangerous_enemy(play):
    types = [user({"status": "dazed", "turns": 2}, statuses=STUN), dummy(max_health=15)]
    assert play(board("dUm", types=types), Gained) == ["melee"]


def test_a_blessing_goes_to_a_friend_who_can_use_it(play):
    bard = user({"status": "raging", "turns": 3}, statuses=RAGE, target="ally", range=15)
    assert play(board("UM....t", types=[bard]), Gained) == ["melee"]


def test_cure(play):
    viper = unit_type(
        "V", statuses=POISON, actions={"strike": {"do": [{"status": "sick", "turns": 5}], "cooldown": 99}}
    )
    battle = board("UTv", types=[user({"cure": "sick"}, target="ally", statuses=POISON), viper])
    battle.end_turn()
    battle.order((2, 0), (1, 0))
    assert play(battle, Lost) == ["tank"]


def test_a_push_into_harm(play):
    lava = terrain("lava", "&", passives=[{"on": "turn_start", "do": [{"damage": 40}]}])
    battle = board(".../Ut&/...", types=[user({"push": 1})], terrains=[lava])
    play(battle)
    assert not [unit for unit in battle.units if unit.side == 2 and unit.pos != (2, 1)]


def test_a_push_off_the_goal(play):
    goals = [{"side": 2, "hold": [[2, 0]], "rounds": 1}]
    battle = board(".Ud..", types=[user({"push": 2}), dummy()], goals=goals)
    assert len(play(battle, Shifted)) == 1


def test_a_pull_off_a_fort_that_cannot_be_reached(play):
    goals = [{"side": 2, "hold": [[3, 0]], "rounds": 1}]
    battle = board(
        "U..d", types=[user({"push": -1}, range=15, stats={"movement_speed": 0}), dummy()], goals=goals
    )
    assert len(play(battle, Shifted)) == 1


def test_give(play):
    cannon = unit_type(
        "K", pools={"shot": 1}, actions={"strike": {"range": 40, "cost": {"shot": 1}, "do": [{"damage": 30}]}}
    )
    loader = user({"give": {"shot": 1}}, target="ally", stats={"pools": {"shot": 0}})
    battle = board("UK.....d", types=[loader, cannon, dummy()])
    set_unit(battle, (1, 0), shot=0)
    assert play(battle, Given) == ["type-K"]


def test_revive(play):
    battle = board(
        "U.Tk", types=[user({"revive": "100%"}, target="fallen", range="any"), dummy("K", attack_damage=30)]
    )
    battle.end_turn()
    battle.order((3, 0), (2, 0))
    assert play(battle, Resurrected) == ["tank"]


def test_summon(play):
    battle = board("U.......m", types=[user({"summon": "melee"}, target="tile")])
    assert len(play(battle, Summoned)) == 1


def test_a_jump_over_a_wall(play):
    types = [user({"jump": True}, target="tile", range=10, over=True, damage=10), dummy(max_health=10)]
    battle = board("U*..d", types=types, max_rounds=6)
    play(battle, against="easy")
    assert battle.winner == 1


def test_an_area_takes_in_the_most_enemies(play):
    bomber = user({"damage": 5}, range=40, over=True, area=5, stats={"movement_speed": 0})
    assert len(play(board("U.d..ddd", types=[bomber, dummy(max_health=5)]), Died)) == 3


def test_an_area_spares_friends(play):
    bomber = user({"damage": 20}, range=40, over=True, area=5, stats={"movement_speed": 0})
    types = [bomber, dummy(max_health=100), unit_type("F", movement_speed=0, attack_range=0, max_health=20)]
    struck = play(board("U.dF..d", types=types), Struck)
    assert struck == ["type-D"]


def test_a_counterattack_is_respected(play):
    thorns = [{"on": "is_hit", "if": {"within": 7}, "do": [{"damage": 14, "at": "other"}]}]
    types = [dummy("K", max_health=30, passives=thorns), dummy(max_health=30)]
    assert play(board("kMd", types=types), Struck) == ["type-D"]


def test_a_weapon_triangle(play):
    lance = [{"if": {"other": "type-K"}, "percent": {"attack_damage": 300}}]
    types = [unit_type("U", passives=lance), dummy("K", max_health=30), dummy(max_health=30)]
    assert play(board("dUk", types=types), Died) == ["type-K"]


def test_cover(play):
    archer = unit_type("A", like="R", movement_speed=0, attack_range=30, max_health=60)
    battle = board("T.a/.%.", types=[archer], move_after_attack=False)
    assert len(play(battle, Struck)) == 1
    assert battle.terrain_at(first(battle, "tank").pos) == "forest"


def test_an_aura_is_brought_to_the_friends(play):
    aura = [{"to": "allies", "within": 7, "add": {"armor": 50}}]
    types = [unit_type("U", attack_damage=0, passives=aura), dummy("F", attack_damage=5, max_health=30)]
    battle = board("U...F/....F/*****/m....", types=types)
    play(battle)
    assert first(battle, "type-U").pos[0] == 3


def test_reach_comes_before_a_kill(play):
    battle = board("rM..../*****m", goals=[{"side": 1, "reach": [[5, 0]]}])
    play(battle)
    assert battle.winner == 1


def test_a_race_to_a_far_goal(play):
    goals = [{"side": 1, "reach": [[19, 0]]}, {"side": 2, "survive": 4}]
    battle = board("d..M................", types=[dummy()], goals=goals)
    play(battle, against="easy")
    assert battle.winner == 1


def test_the_enemy_s_runner_is_stopped_first(play):
    units = [{"type": "tank", "side": 2, "at": [2, 0], "tags": ["runner"], "health": 10}]
    battle = board("rM....", units=units, goals=[{"side": 2, "reach": [[5, 0]], "unit": "runner"}])
    assert play(battle, Died) == ["tank"]


def test_the_enemy_s_goal_is_blocked(play):
    battle = board("T...../.....t", goals=[{"side": 2, "reach": [[2, 0]]}])
    play(battle)
    assert first(battle, "tank").pos == (2, 0)


def test_kill_goes_for_the_marked_one(play):
    units = [{"type": "tank", "side": 2, "at": [2, 0], "tags": ["chief"], "health": 10}]
    battle = board("cM.", units=units, goals=[{"side": 1, "kill": "chief"}])
    play(battle)
    assert battle.winner == 1


def test_a_unit_that_must_live_keeps_out_of_reach(play):
    units = [{"type": "melee", "side": 1, "at": [5, 1], "tags": ["king"]}]
    battle = board("........../....T...mm/........mm", units=units, goals=[{"side": 2, "kill": "king"}])
    play(battle)
    battle.play_ai("normal")
    assert not battle.over and first(battle, "melee").health == 15


def test_hold(play):
    battle = board("M...../*****d", types=[dummy()], goals=[{"side": 1, "hold": [[0, 0]], "rounds": 3}])
    play(battle, against="easy")
    assert (battle.winner, battle.round) == (1, 3)


def test_the_enemy_s_hold_is_contested(play):
    battle = board("T...d", types=[dummy()], goals=[{"side": 2, "hold": [[2, 0], [4, 0]], "rounds": 1}])
    play(battle)
    assert first(battle, "tank").pos == (2, 0)


def test_survive_runs_from_a_lost_fight(play):
    battle = board("............C...mm", goals=[{"side": 1, "survive": 3}])
    play(battle, against="normal")
    assert battle.winner == 1
