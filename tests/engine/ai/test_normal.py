"""The normal AI's judgement, one habit at a time."""

import pytest

from game.battle.events import Died, Gained, Given, Healed, Resurrected, Struck
from tests.support.abilities import arena, dummy, luckless, pass_until, set_unit
from tests.support.boards import board, picture_of, unit_type


def played(battle, kind):
    return [event for event in battle.play_ai("normal") if isinstance(event, kind)]


def test_it_stops_just_short_of_the_first_strike():
    battle = board("M........m")
    battle.play_ai("normal")
    assert picture_of(battle) == "...M.....m"
    assert (3, 0) not in battle.threatened(by=2) and (4, 0) in battle.threatened(by=2, leaving=(3, 0))


def test_it_takes_a_kill_over_a_nearer_enemy():
    battle = board("tM.../....r")
    assert [event.unit.name for event in played(battle, Died)] == ["Ranged"]


@pytest.mark.parametrize("seed", range(5))
def test_it_finishes_one_enemy_before_it_wounds_another(seed):
    battle = board("m...m/...../M...M", seed=seed)
    assert len(played(battle, Died)) == 1


def test_a_shooter_keeps_behind_the_front():
    battle = board("R....t/M...../......")
    assert len(played(battle, Struck)) == 2
    ranged, melee = (next(unit for unit in battle.units if unit.type == name) for name in ("ranged", "melee"))
    assert ranged.pos[0] < melee.pos[0]


def test_it_withdraws_after_a_blow():
    battle = board("......Ct")
    assert len(played(battle, Struck)) == 1
    assert battle.units[0].pos not in battle.threatened(by=2, leaving=battle.units[0].pos)


def test_it_walks_round_walls_and_passes_when_sealed_off():
    assert len(played(board("M*m/.*./..."), Struck)) == 1
    battle = board("M*m/.*./.*.")
    battle.play_ai("normal")
    assert (picture_of(battle), battle.side) == ("M*m/.*./.*.", 2)


def test_a_queue_in_a_corridor_advances():
    battle = board("MM" + "." * 20 + "m")
    battle.play_ai("normal")
    assert picture_of(battle).startswith("....MM")


def test_it_walks_round_a_friend_that_cannot_move():
    battle = board("MD...d/.****./......", types=[dummy(max_health=10)], max_rounds=8)
    while not battle.over:
        battle.play_ai("normal")
    assert battle.winner == 1


def test_a_very_fast_unit_crosses_the_board_in_one_turn():
    battle = board("F" + "." * 60 + "r", types=[unit_type("F", movement_speed=1000)], max_rounds=1)
    battle.play_ai("normal")
    assert battle.winner == 1


def test_a_shooter_steps_up_for_a_full_shot_at_the_frailest():
    battle = arena("X......w/.......g")
    shots = played(battle, Struck)
    assert [(shot.target.name, shot.blow.divisor) for shot in shots] == [("Sorcerer", 1)] * 2


@pytest.mark.parametrize("picture", ["P.......d", "G.......d"])
def test_a_fighter_with_nobody_in_reach_guards(picture):
    assert len(played(arena(picture, dummy()), Gained)) == 1


def test_a_caster_smites_to_kill_heals_the_dying_and_meditates_when_drained():
    battle = arena("OD....d", dummy(max_health=50))
    assert len(played(battle, Died)) == 1

    battle = arena("OP....g", luckless("P", initiative=5), luckless("G", initiative=5))
    set_unit(battle, (1, 0), health=10)
    assert [event.target.name for event in played(battle, Healed)] == ["Pikeman"]

    battle = arena("O.....d", dummy())
    set_unit(battle, (0, 0), mana=0)
    assert [event.pool for event in played(battle, Given)] == ["mana"]


def test_a_caster_brings_back_a_dear_friend():
    once = {"strike": {"cooldown": 99}}
    battle = arena("O.Pk", dummy("K", attack_damage=500, initiative=0, max_health=10**5, actions=once))
    battle.order((3, 0), (2, 0))
    assert [event.target.name for event in played(battle, Resurrected)] == ["Pikeman"]


def test_an_apprentice_gives_arrows_back():
    battle = arena("XA....d", dummy())
    battle.play_ai("normal")
    assert [event.pool for event in played(pass_until(battle, (1, 0)), Given)] == ["arrows"]


def test_it_leaves_a_sorcerer_someone_to_heal():
    battle = arena("X.r/..w", luckless("X", abilities={"shoot": {"arrows": 1}}))
    assert [event.target.name for event in played(battle, Struck)] == ["Sorcerer"]


def test_a_unit_that_always_hits_a_friend_strikes_only_once_alone():
    clumsy = unit_type("K", pi_factor=100, movement_speed=0)
    assert played(board("DKd", types=[clumsy, dummy(max_health=10)]), Struck) == []
    assert len(played(board("Kd", types=[clumsy, dummy()]), Struck)) == 1


def test_cavalry_keeps_pace_with_the_army():
    battle = board("/".join(row + "." * 40 for row in "MCMM")[:-1] + "m")
    for _ in range(3):
        battle.play_ai("normal")
        battle.end_turn()
    columns = [unit.pos[0] for unit in battle.units if unit.side == 1]
    assert min(columns) >= 11 and max(columns) <= 13


def test_the_tank_is_the_bait_for_riders():
    battle = board("T.........c/R........../R..........")
    while not battle.threatened(by=2) & {unit.pos for unit in battle.units if unit.side == 1}:
        battle.play_ai("normal")
        battle.end_turn()
    assert [unit.type for unit in battle.units if unit.pos in battle.threatened(by=2) and unit.side == 1] == [
        "tank"
    ]
