import re

import pytest

pytestmark = pytest.mark.window

MONK, PIKEMAN, SNIPER = (1, 4), (3, 3), (3, 0)
CHAPEL = """
turn_order = "initiative"
players = ["human", "human"]
map = '''
...S...
.......
.......
...P...
.O...A.
.......
'''
"""
NO_LUCK = [
    f"--set=unit.{unit}.{stat}=0"
    for unit in ("monk", "pikeman", "sniper", "apprentice")
    for stat in ("critical_chance", "evasion")
]


def test_a_battle_is_watched_to_its_end(launch):
    window = launch("play", "light-and-dark", "--seed", 1)
    window.wait("'hits' in probe.text('log')")
    window.click("Pause")
    window.wait()
    turns = window.ask("screen.game.history.position")
    window.click("Step")
    window.wait(f"screen.game.history.position > {turns} and probe.is_settled()")
    assert window.ask("screen.game.history.position") == turns + 1
    window.shot("watching")

    window.click("Seat 2")
    window.wait("screen.seats.human_decides and probe.is_settled()")
    assert "Your turn" in window.text("turn")
    assert window.ask("screen.board.selected == screen.game.active")
    window.click("Seat 2")

    window.keys("f", "f", "f")
    window.wait("app.services.dialogs.top is not None")
    assert re.search(r"(Light|Dark) lost every unit, after \d+ rounds", window.text())
    window.shot("watched")


def test_a_monk_is_commanded_to_heal_smite_and_resurrect(launch, tmp_path):
    def pass_until(name):
        while window.ask("screen.game.active.name") != name:
            window.keys("space")
        window.wait()

    level = tmp_path / "chapel.toml"
    level.write_text(CHAPEL)
    window = launch("play", level, *NO_LUCK, "--set=unit.pikeman.max_health=45")
    window.ask("setattr(app.services.settings, 'ask_before_ending_turn', False)")

    window.click(PIKEMAN, "right")
    pass_until("Monk")
    window.hover(PIKEMAN)
    assert "Heal: Your Pikeman regains 42 health" in window.text("hint")
    window.shot("monk-heal")
    window.click(PIKEMAN, "right")
    window.wait("'Green Monk heals Green Pikeman by 42' in probe.text('log')")
    window.shot("monk-healed")

    pass_until("Sniper")
    window.click(PIKEMAN, "right")
    pass_until("Monk")
    assert "Red Sniper hits Green Pikeman for 24 (base 60, shield armour 60%)" in window.text("log")
    window.click("action smite")
    assert "smites only while nobody on its side is wounded" in window.text("notices")
    window.keys("space")

    pass_until("Sniper")
    window.click(PIKEMAN, "right")
    pass_until("Monk")
    window.click("action smite")
    window.hover(SNIPER)
    window.shot("monk-smite")
    window.click(SNIPER)
    window.wait("'Green Monk smites Red Sniper for 50' in probe.text('log')")

    pass_until("Sniper")
    pass_until("Monk")
    window.click("action resurrect")
    assert "mana" in window.text("notices")
    window.click("action meditate")
    pass_until("Monk")
    window.click("action resurrect")
    window.shot("monk-graves")
    window.click((3, 3))
    window.wait("'Monk resurrects Green Pikeman on 3,3 with 22 health' in probe.text('log')")
    window.shot("monk-resurrected")
    assert window.ask(f"screen.game.unit_at({MONK}).pools['mana']") == 0
