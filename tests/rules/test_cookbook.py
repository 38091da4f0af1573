"""Every recipe of docs/cookbook.md, saved as a mod and played to the numbers that the page gives."""

import json
import re
from random import Random

import pytest
import tomli
from jsonschema import Draft7Validator

import game
from game.cli import main
from tests.rules.pieces import aims, can_play, healths, strike, until_round, until_turn, use
from tests.support.boards import log, picture_of
from tests.support.random_rules import random_play
from tests.support.shared import CHECKOUT

PAGE = (CHECKOUT / "docs/cookbook.md").read_text(encoding="utf-8")
SCHEMAS = {"unittypes": "unit", "levels": "level", "abilities": "ability", "statuses": "status"}
ARENA = "m.t%.c/.&.!~./H.M..H"


def files_in(text, start=()):
    """A block with no file's name goes at the end of the file that its chapter starts from."""
    files = dict(start)
    for block in re.findall(r"```toml\n(.*?)```", text, re.S):
        named = re.match(r"# (\S+\.toml)\n", block)
        name = named[1] if named else next(iter(files))
        files[name] = files.get(name, "") + block
    return files


def recipes():
    for chapter in PAGE.split("\n## ")[1:]:
        opening, *sections = chapter.split("\n### ")
        for section in sections:
            yield re.sub(r"\W", "_", section.partition("\n")[0].lower()), files_in(section, files_in(opening))


RECIPES = dict(recipes())


def saved(folder, recipe, picture=ARENA, more=""):
    grid = picture.replace("/", "\n")
    level = {"levels/mission.toml": f"split = 'case'\nmap = '''\n{grid}\n'''\n{more}"}
    for name, text in (level | RECIPES[recipe]).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def cook(request, tmp_path):
    """Opens the recipe that the test is named after. `hurt` puts a wounded hero on the first tile."""

    def opened(picture=ARENA, hurt=None):
        hero = f"units = [{{ type = 'hero', side = 1, at = [0, 0], health = {hurt} }}]" if hurt else ""
        folder = saved(tmp_path / "book", request.node.name.removeprefix("test_"), picture, hero)
        return game.open_level("mission", mods=[folder])

    return opened


def outcome(battle):
    return battle.over and (battle.winner, battle.round)


def test_every_recipe_is_listed_and_has_a_test():
    assert {name.replace("-", "_") for name in re.findall(r"\]\(#([\w-]+)\)", PAGE)} == RECIPES.keys()
    assert [name for name in RECIPES if f"test_{name}" not in globals()] == []


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_recipe_is_checked_packed_simulated_saved_and_undone(recipe, tmp_path, capsys):
    folder, packed = saved(tmp_path / "book", recipe), tmp_path / "book.zip"
    for path in folder.rglob("*.toml"):
        kind = SCHEMAS.get(path.parent.name, path.parent.name)
        schema = json.loads((CHECKOUT / f"schemas/{kind}.schema.json").read_bytes())
        Draft7Validator(schema).validate(tomli.loads(path.read_text(encoding="utf-8")))
    level = folder / "levels/mission.toml"
    unused = [mark for mark in "&!" if not any(f'"{mark}"' in text for text in RECIPES[recipe].values())]
    if "levels/mission.toml" not in RECIPES[recipe]:
        level.write_text(level.read_text().translate(dict.fromkeys(map(ord, unused), ".")))
    assert main(["pack", str(folder), "-o", str(packed)]) == 0
    assert "no faults" in capsys.readouterr().out
    command = "simulate mission --games 2 --players easy,normal --set max_rounds=9 --json --mods"
    assert main([*command.split(), str(packed)]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 2

    battle = game.open_level("mission", mods=[packed])
    digests = [each.digest() for each in random_play(battle, Random(1), 25)]
    game.save(battle, tmp_path / "save.json")
    loaded = game.load(tmp_path / "save.json")
    assert (loaded.digest(), log(loaded.events)) == (digests[-1], log(battle.events))
    while loaded.undo():
        assert loaded.digest() in digests


def test_counterattack(cook):
    battle = cook("hHr.r")
    strike(battle, (1, 0), (0, 0))
    assert healths(battle) == [30, 35, 10, 10]
    battle = until_turn(cook("H..r"), (3, 0))
    strike(battle, (3, 0), (0, 0))
    assert healths(battle) == [35, 10]


def test_weapon_triangle(cook):
    blows = [strike(cook(f"H{enemy}"), (0, 0), (1, 0))[0].figure for enemy in "cqt"]
    assert blows == [20, 5, 10]


def test_least_range(cook):
    assert aims(cook("Htt*ttt"), (0, 0), "strike") == {(2, 0), (4, 0), (5, 0)}


def test_area(cook):
    battle = cook("H...t.t/..T....")
    for number in (1, 2):
        use(until_round(battle, number), (0, 0), (3, 0), "fireball")
    assert healths(battle) == [40, 18, 30, 18]
    assert aims(until_round(battle, 3), (0, 0), "fireball") == set()


def test_life_steal(cook):
    battle = cook(".t", hurt=20)
    strike(battle, (0, 0), (1, 0))
    assert healths(battle) == [25, 20]


def test_knock_back(cook):
    for before, after in (("Ht...", "H..t."), ("Ht.*.", "H.t*.")):
        battle = cook(before)
        strike(battle, (0, 0), (1, 0))
        assert (picture_of(battle), healths(battle)) == (after, [40, 20])


def test_pull(cook):
    battle = cook("H...t")
    use(battle, (0, 0), (4, 0), "hook")
    assert picture_of(battle) == "Ht..."


def test_poison(cook):
    battle = cook("Ht")
    strike(battle, (0, 0), (1, 0))
    assert [until_round(battle, number).unit(1).health for number in range(2, 6)] == [18, 16, 14, 14]


def test_stun(cook):
    battle = cook(".Ht")
    use(battle, (1, 0), (2, 0), "bash")
    battle.end_turn()
    assert (battle.side, healths(battle), can_play(battle, (2, 0))) == (2, [40, 25], False)
    assert until_turn(battle, (2, 0)).round == 2
    assert [bool(aims(until_round(battle, number), (1, 0), "bash")) for number in (3, 4)] == [False, True]


def test_aura(cook):
    assert [unit.armor for unit in cook("HM.Hm.M").units] == [0, 20, 0, 0, 0]


def test_regeneration(cook):
    battle = cook(".t", hurt=32)
    assert [until_round(battle, number).unit(0).health for number in (1, 2, 3)] == [35, 38, 40]


def test_rage(cook):
    assert [cook(".t", hurt=health).unit(0).attack_damage for health in (20, 19)] == [10, 20]


def test_death_burst(cook):
    battle = until_turn(cook(".t.T/Tt..", hurt=5), (1, 0))
    strike(battle, (1, 0), (0, 0))
    assert healths(battle) == [22, 30, 22, 22]


def test_healer(cook):
    battle = until_turn(cook("..H/n..", hurt=20), (0, 1))
    strike(battle, (0, 1), (0, 0))
    before = until_round(battle, 2).unit(0)
    assert before.statuses and aims(battle, (2, 0), "mend") == {(0, 0)}
    use(battle, (2, 0), (0, 0), "mend")
    assert (battle.unit(0).health, battle.unit(0).statuses) == (before.health + 8, {})


def test_summon(cook):
    battle = cook(".H...t/......")
    for number, tile in ((1, (0, 0)), (2, (2, 0))):
        use(until_round(battle, number), (1, 0), tile, "howl")
        assert battle.unit_at(tile).type == "wolf" and not can_play(battle, tile)
    assert aims(until_round(battle, 3), (1, 0), "howl") == set() and can_play(battle, (2, 0))


def test_leap(cook):
    battle = cook("H*M.t")
    use(battle, (0, 0), (3, 0), "leap")
    assert (picture_of(battle), healths(battle)) == (".*MHt", [40, 15, 26])


def test_a_shared_ability(cook):
    battle = cook("Th")
    strike(battle, (0, 0), (1, 0))
    assert healths(battle) == [25, 35]


def test_flier(cook):
    assert cook("H~%^*.t").reachable((0, 0)) == {(0, 0): 0, (1, 0): 5, (2, 0): 10, (3, 0): 15}


def test_cover(cook):
    assert cook("C&m").reachable((0, 0))[1, 0] == 15
    battle = cook("H&m")
    battle.order((0, 0), (1, 0))
    assert battle.unit(0).mp == 13
    strike(until_turn(battle, (2, 0)), (2, 0), (1, 0))
    assert healths(battle) == [34, 15]


def test_lava(cook):
    battle = cook("H!!Em")
    battle.order((0, 0), (1, 0))
    battle.order((3, 0), (2, 0))
    before = healths(battle)
    assert healths(until_round(battle, 2)) == [34, *before[1:]]


def test_survive(cook):
    assert outcome(until_round(cook(), 9)) == (1, 6)


def test_escort(cook):
    battle = cook()
    battle.order((4, 4), (4, 0))
    assert battle.unit_at((4, 0)) and not battle.over
    battle.order((3, 4), (3, 2))
    until_round(battle, 2).order((3, 2), (3, 0))
    assert outcome(battle) == (1, 2)
    battle = cook()
    while not battle.over:
        if battle.side == 1:
            battle.end_turn()
        for raider in [each for each in battle.units if each.side == 2]:
            if battle.side == 2 and not battle.over:
                battle.order(raider.pos, (3, 4))
        if battle.side == 2 and not battle.over:
            battle.end_turn()
    assert (battle.winner, [unit.name for unit in battle.fallen]) == (2, ["The Envoy"])


def test_assassinate(cook):
    battle = cook()
    for number, pos in ((1, (4, 4)), (2, (4, 3))):
        until_round(battle, number).order(pos, (4, 0))
    assert (outcome(battle), [unit.name for unit in battle.fallen]) == ((1, 2), ["The Chief"])


def test_hold(cook):
    battle = cook()
    battle.order((4, 4), (4, 2))
    assert outcome(until_round(battle, 9)) == (1, 3)


def test_reinforcements(cook):
    battle = cook()
    assert len(until_round(battle, 2).units) == 5
    assert picture_of(until_round(battle, 3)).startswith("m..c.c..m/")
    assert any("Riders from the north!" in line for line in log(battle.events))


def test_ambush(cook):
    battle = cook()
    assert any("It is a trap!" in line for line in log(battle.order((4, 4), (4, 2))))
    assert (battle.unit_at((2, 1)).type, battle.unit_at((2, 1)).side) == ("ranged", 2)
