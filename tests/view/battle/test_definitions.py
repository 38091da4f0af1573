"""What a mod defines is shown and commanded with no code of its own."""

import random
import re

import game
from tests.support.desk import drawn_units, true_units
from tests.support.shared import CHECKOUT
from tests.view.battle.rich_mod import rich_battle


def tip(desk, name):
    desk.hover(name)
    return desk.text("~tip")


def test_the_view_knows_no_ability_by_name():
    names = re.compile(r"\b(shoot|smite|arrows|mana|shield|vanish|resupply|magic|meditate)", re.I)
    folders = [CHECKOUT / "game/view" / name for name in ("battle", "scene", "conquest")]
    texts = {path.name: path.read_text("utf-8") for folder in folders for path in folder.glob("*.py")}
    lines = [(name, line) for name, text in texts.items() for line in text.splitlines()]
    assert [(name, line) for name, line in lines if names.search(line) and "say(" not in line] == []


def test_a_tile_is_aimed_at_with_its_range_its_area_and_the_friends_in_it(desk, tmp_path):
    screen = desk.open(rich_battle(tmp_path, "....v../U....../...V.v."))
    board = screen.board
    desk.click((0, 1))
    assert tip(desk, "action bombard").startswith(
        "Aim at a tile from 2 tiles to 5 tiles away. Every unit within 1 tile of there takes 12 damage."
    )
    desk.click("action bombard")
    assert {x for x, y in board.overlays.reach.tiles if y == 1} == {2, 3, 4, 5}
    desk.hover((4, 1))
    assert board.overlays.path.tiles == {(x, y) for x in (3, 4, 5) for y in (0, 1, 2)}
    assert "Each of 2 enemies takes 12 damage. On your own side, Viper takes 12 damage." in desk.text("hint")
    assert [token.look.targeted for token in board.troops.tokens.values()] == [True, False, True, True]
    desk.click((4, 1))
    desk.wait()
    assert [unit.health for unit in screen.game.units] == [18, 30, 18, 18]
    assert board.troops.tokens[1].look.gauges[0].amount == 2
    assert tip(desk, "pool stones") == "Stones: 2 of 3."


def test_an_area_around_the_user_is_shown_before_it_is_used(desk, tmp_path):
    battle = desk.open(rich_battle(tmp_path, "U.v..v")).game
    desk.click((0, 0))
    desk.click("action stomp")
    assert battle.events == [] and "Stomp: The enemy's Viper gets Dazed for 1 turn." in desk.text("hint")
    desk.click("action stomp")
    assert [unit.statuses for unit in battle.units] == [{}, {"dazed": 1}, {}]


def test_a_status_and_a_counterattack_are_forecast_and_then_shown(desk, tmp_path):
    tokens = desk.open(rich_battle(tmp_path, "Vw...")).board.troops.tokens
    desk.click((0, 0))
    desk.hover((1, 0))
    assert desk.text("hint").startswith(
        "Strike: The enemy's Warden takes 8 damage. It gets Envenomed for 2 turns. "
        "In return, your Viper takes 4 damage."
    )
    assert "in return: 4" in desk.text("own chip") and "for 8, leaving 18 health" in desk.text("hint")
    desk.click((1, 0), "right")
    desk.wait()
    assert tokens[1].look.badges == (("envenomed", "skull", 2, None),)
    desk.click((1, 0))
    assert "At the start of its turn, it takes 2 damage" in tip(desk, "status envenomed")


def test_a_stat_that_an_aura_changes_is_marked(desk, tmp_path):
    desk.open(rich_battle(tmp_path, "VW...V.v"))
    desk.click((0, 0))
    assert "Armour\n25%↑" in desk.text("card")
    assert tip(desk, "stat armor") == "Armour: 25 for now, and usually 0."
    desk.click((5, 0))
    assert "Armour" not in desk.text("card")


def test_a_drain_and_a_wasted_action_are_forecast(desk, tmp_path):
    desk.open(rich_battle(tmp_path, "V....uw"))
    desk.click((0, 0))
    desk.click("action rob")
    desk.hover((5, 0))
    assert "Rob: The enemy's Mortar loses 2 stones." in desk.text("hint")
    desk.hover((6, 0))
    assert "Rob: It would have no effect." in desk.text("hint")


def test_what_happens_before_the_first_order_is_played(desk, tmp_path):
    screen = desk.open(rich_battle(tmp_path, "Kv"))
    assert screen.playback.is_busy
    desk.wait()
    assert "Green Keg hits Red Viper for 1 (fumes)" in desk.text("log")


def test_the_cues_alone_keep_the_tokens_true_through_a_random_battle(desk, tmp_path):
    battle = rich_battle(
        tmp_path, "UKkv/VvVu/KWwk", **{"unit.keg.max_health": 5, "unit.viper.max_health": 90}
    )
    screen, dice = desk.open(battle), random.Random(3)
    desk.wait()

    def without_turns(units):
        return {key: (*rest, set(statuses)) for key, (*rest, statuses) in units.items()}

    while not battle.over and battle.history.position < 150:
        events = battle.apply(dice.choice(battle.legal_orders()))
        screen.playback.add([screen.cue(event) for event in events], staggered=True)
        screen.playback.advance(60)
        assert without_turns(drawn_units(screen.board.troops)) == without_turns(true_units(battle))
    seen = {type(event).__name__ for event in battle.events}
    assert seen >= {"Struck", "Died", "Gained", "Lost", "Given", "Wasted"}


def test_a_person_resurrects_in_a_conquest_fight(desk, tmp_path):
    files = {
        "unittypes/cult/race.toml": 'name = "Cult"',
        "unittypes/cult/acolyte.toml": "cost = 1\nmax_health = 4\nattack_damage = 9",
        "unittypes/cult/priest.toml": "cost = 2\nmax_health = 50\nattack_damage = 9\n"
        "[abilities.magic]\nmana = 10",
        "levels/strip.toml": 'mode = "conquest"\nraces = ["cult", "cult"]\nmap = "1..2"\n',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    conquest = game.open_level(tmp_path / "levels/strip.toml", seed=0, mods=[tmp_path])
    for warriors, pos, goal in ((["acolyte", "priest"], (0, 0), (1, 0)), (["priest"], (3, 0), (2, 0))):
        for warrior in warriors:
            conquest.hire(warrior)
        conquest.order(pos, goal)
        conquest.end_turn()
    conquest.order((1, 0), (2, 0))
    battle = conquest.battle
    enemy, acolyte, priest = battle.units
    desk.open(conquest)
    while not (battle.fallen and battle.active.id == priest.id):
        desk.click("action strike")
        desk.click(enemy.pos if battle.side == 1 else acolyte.pos)
        desk.wait()
    desk.click("action resurrect")
    assert desk.screen.fight.overlays.reach.tiles == {acolyte.pos}
    desk.click(acolyte.pos)
    desk.wait()
    assert battle.unit(acolyte.id).health == 2
    assert drawn_units(desk.screen.fight.troops) == true_units(battle)


def test_the_keyboard_reads_a_units_rules(desk, tmp_path):
    desk.open(rich_battle(tmp_path, "W...v"))
    desk.keys("tab", "i")
    assert "Aura: Every other ally within 2 tiles has +25 armour." in desk.text("dialog sheet")
