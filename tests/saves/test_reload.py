"""Unit files that are edited while a game goes on."""

import pytest

import game
from game import IllegalOrder
from game.battle import LevelChanged
from game.battle.advice.adviser import Adviser
from game.conquest import Conquest
from tests.conquest.scenes import fight, roster, scene, settle, strike
from tests.saves.playing import edited, reopened
from tests.support.abilities import arena, dummy
from tests.support.boards import board, level, log, picture_of


def test_a_reload_keeps_positions_and_wounds():
    battle = board("M..t")
    battle.order((0, 0), (3, 0))
    events = battle.reload(edited(battle.level, "tank", max_health=40, attack_damage=6))
    assert log(events) == ["Tank has changed: health 30 -> 40, damage 5 -> 6"]
    assert (picture_of(battle), battle.unit_at((3, 0)).health) == ("..Mt", 30)
    battle.end_turn()
    assert log(battle.play_ai())[0] == "Tank hits Melee for 6"


def test_a_reload_neither_kills_nor_revives():
    battle = board("MMtr/..M.")
    battle.order((1, 0), (2, 0))
    battle.order((2, 1), (3, 0))
    battle.reload(edited(edited(battle.level, "tank", max_health=2), "ranged", max_health=99))
    assert (picture_of(battle), battle.unit_at((2, 0)).health) == ("MMt./..M.", 1)


@pytest.mark.parametrize(("speed", "left"), [(35, 25), (12, 2), (5, 0)])
def test_points_that_were_spent_stay_spent(speed, left):
    battle = board("M.......m")
    battle.order((0, 0), (2, 0))
    battle.reload(edited(battle.level, "melee", movement_speed=speed))
    assert battle.unit_at((2, 0)).mp == left


def test_more_speed_gives_no_step_after_an_attack_that_ends_all_walking():
    battle = arena("X..d", dummy())
    battle.order((0, 0), (3, 0))
    battle.reload(edited(battle.level, "crossbowmanX", movement_speed=50))
    assert battle.reachable((0, 0)) == {(0, 0): 0}


def test_abilities_come_and_go():
    battle = arena("X..d", dummy())
    battle.order((0, 0), (3, 0))
    fewer = edited(battle.level, "crossbowmanX", abilities={"shoot": {"arrows": 3, "shots": 2}})
    assert log(battle.reload(fewer)) == ["Crossbowman has changed: arrows 8 -> 3"]
    assert battle.active.arrows == 2
    caster = edited(battle.level, "crossbowmanX", abilities={"magic": {"mana": 40}})
    assert log(battle.reload(caster)) == ["Crossbowman has changed: loses shoot, gains magic"]
    assert (battle.active.arrows, battle.active.mana) == (0, 40)


def test_a_guard_drops_with_its_ability():
    battle = arena("P..d", dummy())
    battle.act((0, 0), "defend")
    battle.reload(edited(battle.level, "pikemanP", abilities={}))
    assert not battle.unit_at((0, 0)).guarded


def test_a_reload_that_changes_nothing_is_no_step():
    battle = board("M.m")
    assert battle.reload(level("M.m", players=("easy", "easy"))) == []
    assert battle.history.steps == [] and battle.level.options.players == ("human", "normal")


@pytest.mark.parametrize(
    ("other", "what"),
    [(level("M*m"), "map"), (level("T.m"), "map"), (level("M.m", cut_corners=False), "cut_corners")],
)
def test_a_changed_level_has_to_start_again(other, what):
    battle = board("M.m")
    with pytest.raises(LevelChanged, match=f"Board has to start again: its {what} has changed"):
        battle.reload(other)
    assert battle.digest() == board("M.m").digest()


def test_undo_passes_over_a_reload_and_the_definitions_follow(tmp_path):
    battle = board("M......t")
    first = battle.digest()
    battle.order((0, 0), (1, 0))
    battle.reload(edited(battle.level, "tank", max_health=40))
    battle.set_players(("human", "human"))
    last = battle.digest()
    for each in (reopened(battle, tmp_path / "game.json"), battle.clone(), battle):
        assert each.undo() and each.digest() == first
        assert each.level.unit_types["tank"].max_health == each.unit_at((7, 0)).health == 30
        assert each.level.options.players == ("human", "human")
        assert each.redo() and each.digest() == last and not each.redo()


def test_an_adviser_follows_a_reload():
    battle = arena("XP.d", dummy())
    adviser = Adviser(battle)
    assert [unit.name for _, unit in adviser.queue(3)] == ["Crossbowman", "Pikeman", "Dummy"]
    battle.reload(edited(edited(battle.level, "type-D", initiative=1), "crossbowmanX", attack_damage=7))
    assert [unit.name for _, unit in adviser.queue(3)] == ["Crossbowman", "Dummy", "Pikeman"]
    assert adviser.forecasts(battle.active, battle.plan((0, 0), (3, 0)))[0].usual == 7


def test_a_turn_thought_out_before_a_reload_is_not_played():
    battle = board("M......t")
    thinking = battle.think("easy")
    next(thinking)
    battle.reload(edited(battle.level, "melee", movement_speed=5))
    with pytest.raises(IllegalOrder, match="has changed"):
        list(thinking)
    battle.play_ai()
    assert picture_of(battle) == ".M.....t"


def test_a_reload_reaches_into_a_fight():
    conquest = scene("1..2", {(1, 0): "knight:60", (2, 0): "grunt"})
    conquest.order((1, 0), (2, 0))
    strike(conquest)
    conquest.reload(
        edited(edited(conquest.level, "grunt", max_health=50, attack_damage=1), "knight", max_health=20)
    )
    assert (roster(conquest, (1, 0)), roster(conquest, (2, 0))) == ("knight:10", "grunt:32")
    assert [unit.health for unit in conquest.battle.units] == [32, 10]
    assert log(strike(conquest)) == ["Grunt hits Knight for 1"]


def test_a_reload_reaches_an_army_that_waits_for_its_ransom():
    conquest = scene("1..2", {(1, 0): "knight", (2, 0): "goblin"})
    fight(conquest, (1, 0), (2, 0))
    conquest.reload(edited(conquest.level, "goblin", max_health=100))
    settle(conquest, 10)
    assert roster(conquest, (3, 0)) == "goblin:50"


def test_a_race_gains_and_loses_warriors_and_the_hired_stay(mod, tmp_path):
    def read():
        return mod.library().level("two-castles", {"races": ["ants", "orcs"]})

    mod.race("ants", worker=10, soldier=20)
    conquest = Conquest(read(), 1)
    conquest.hire("worker")
    (mod.folder / "unittypes/ants/worker.toml").unlink()
    mod.race("ants", soldier=40, queen=30)
    assert log(conquest.reload(read())) == [
        "Soldier has changed: cost 20 -> 40",
        "Ants has changed: gains Queen, loses Worker",
    ]
    assert conquest.reload(read()) == []
    conquest = reopened(conquest, tmp_path / "game.json")
    assert conquest.races[1].warriors == ("queen", "soldier")
    conquest.hire("queen")
    assert roster(conquest, (0, 7)) == "worker:9 queen:9"
    with pytest.raises(game.IllegalOrder, match="cannot hire"):
        conquest.hire("worker")
