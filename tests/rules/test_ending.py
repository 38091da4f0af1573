"""No mod makes a turn endless, or too long to wait for."""

import pytest

import game
from game.battle.events import Struck
from game.conquest.values import MAX_WARRIORS
from game.content.definitions.workload import IN_A_FIGHT
from tests.content.mod_folder import DRAGON, ModFolder
from tests.rules.pieces import doing, fight, having, on, strike, use

SIXTEEN = "do = [" + "{ damage = 1 }, " * 16 + "]\n"
BUSY = {
    "free blows": "[actions.strike]\nuses = 1000\n",
    "a storm every turn": "[[passives]]\non = 'turn_start'\nto = 'all'\n" + SIXTEEN,
    "a sweep with many uses": "[actions.strike]\nuses = 1000\narea = 'all'\n",
    "an answer to a sweep": "[actions.strike]\narea = 'all'\n[[passives]]\non = 'is_hit'\nto = 'all'\n"
    + SIXTEEN,
    "a status": "[actions.strike]\ndo = [{ status = 'x' }]\n"
    "[[statuses.x.passives]]\non = 'dies'\nto = 'all'\n" + SIXTEEN,
}


@pytest.mark.parametrize("name", BUSY)
def test_rules_that_are_fine_for_a_few_are_refused_for_a_crowd(tmp_path, name):
    mod = ModFolder(tmp_path).fill({"unittypes/dragon.toml": DRAGON + BUSY[name]})
    assert mod.level("DD\nDD")
    [fault] = mod.level_errors("D" * 150 + "\n" + "D" * 150)
    assert fault.startswith("1: the rules of this level could have") and '"dragon"' in fault


def test_a_warrior_is_counted_for_a_full_fight(tmp_path):
    mod = ModFolder(tmp_path)
    mod.race("imps", imp=5)
    warrior = "cost = 5\nmax_health = 9\nattack_damage = 3\n" + BUSY["a sweep with many uses"] + SIXTEEN
    mod.write("unittypes/imps/imp.toml", warrior)
    [fault] = mod.level_errors("mode = 'conquest'\nraces = ['imps', 'orcs']\nmap = '1.2'", "toml")
    assert "effects in one round" in fault and IN_A_FIGHT == 2 * MAX_WARRIORS


def test_the_largest_armies_of_the_first_abilities_and_of_the_specialists_open(tmp_path):
    abilities = "shoot = { arrows = 1000000, shots = 1000000 }\nmagic = { mana = 9, smite = 'all' }\n"
    abilities += "shield = {}\nvanish = {}\nresupply = {}"
    mod = ModFolder(tmp_path).fill({"unittypes/dragon.toml": f"{DRAGON}[abilities]\n{abilities}"})
    for row in ("D" * 1000, "NBUKEFHIJL" * 90):
        assert game.open_level(mod.write("levels/war.txt", f"{row}\n{row}"), mods=[tmp_path]).units


@pytest.mark.parametrize("player", ["easy", "normal", "hard"])
def test_an_action_is_used_at_most_a_thousand_times_in_a_turn(player):
    drill = {"actions": {"strike": {"uses": 1_000_000}}, "attack_damage": 1, "movement_speed": 0}
    battle = fight("Ad", A=drill, D={"max_health": 1_000_000, "attack_damage": 0})
    blows = sum(isinstance(each, Struck) for each in battle.play_ai(player))
    assert battle.side == 2 and (blows == 1000 if player == "easy" else blows <= 1000)


def test_giving_itself_what_it_paid_brings_no_second_action():
    battle = fight(
        ".Ad", A=doing({"give": {"mana": 9}, "at": "self"}, cost={"mana": 1}) | {"pools": {"mana": 1}}
    )
    use(battle, (1, 0), (2, 0))
    assert {order.kind for order in battle.legal_orders()} == {"walk", "end_turn"}


def test_units_that_kill_and_raise_each_other_stop():
    phoenix = having(on("dies", {"revive": 1}, {"damage": 100, "at": "other"}, {"summon": "a"}))
    battle = fight("Aa../....", A=phoenix | {"max_health": 1})
    assert len(strike(battle, (0, 0), (1, 0))) < 20


@pytest.mark.parametrize("order", ["sides", "alternate", "initiative"])
def test_a_battle_in_which_nobody_can_ever_act_runs_out(order):
    asleep = having(on("turn_start", {"status": "asleep", "turns": 9})) | {
        "statuses": {"asleep": {"skips_turn": True}}
    }
    battle = fight("Aa", order, A=asleep, max_rounds=5)
    for _ in range(10):
        battle.play_ai("easy")
    assert (battle.over, battle.winner) == (True, None)
