import time

import pytest

pytestmark = pytest.mark.window

OGRE = 'symbol = "Q"\nmovement_speed = 21\nmax_health = {health}\n{damage} = 3\nattack_range = 7\n'


def test_a_unit_file_is_edited_and_broken_in_mid_battle(launch, tmp_path):
    unit, level = tmp_path / "Игры мод/unittypes/ogre.toml", tmp_path / "Игры мод/levels/den.txt"
    for path, text in (
        (unit, OGRE.format(health=40, damage="attack_damage")),
        (level, "..T..\n.....\n.....\n..Q..\n"),
    ):
        path.parent.mkdir(parents=True)
        path.write_text(text)
    window = launch("play", "den", "--mods", unit.parents[1], "--players", "human,easy")
    window.order((2, 3), (2, 0))
    window.keys("space")
    window.wait("screen.game.round == 2 and probe.is_settled()")
    ogre = window.ask("screen.game.unit(1).pos")
    window.click(ogre)
    assert "35/40" in window.text("card")

    unit.write_text(OGRE.format(health=90, damage="attack_damage"))
    saved = time.monotonic()
    window.wait("'85/90' in probe.text('card')")
    print(f"applied after {time.monotonic() - saved:.2f} s")
    assert window.ask("screen.game.unit(1).pos") == ogre
    window.shot("reloaded")

    unit.write_text(OGRE.format(health=500, damage="atack_damage"))
    window.wait("'ogre.toml:4: unknown key' in probe.text('notices')")
    window.shot("reload-error")
    window.order(ogre, window.ask("screen.game.unit(0).pos"))
    window.wait("screen.game.unit(0).health == 24")
    window.hover(ogre)
    assert "85/90" in window.text("card")

    unit.write_text(OGRE.format(health=60, damage="attack_damage"))
    window.wait("'55/60' in probe.text('card') and 'unknown key' not in probe.text()")
