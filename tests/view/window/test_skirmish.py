import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.window

OWN = "[(unit.pos, sorted(screen.game.targets(unit.pos))) for unit in screen.game.units if unit.side == 1]"


def attack_with_everyone(window):
    while armed := [(pos, targets[0]) for pos, targets in window.ask(OWN) if targets]:
        pos, target = armed[0]
        window.click(pos)
        window.hover(target)
        assert "trike" in window.text("hint")
        window.shot("skirmish-attack")
        window.click(target, "right")
        window.wait()
        if window.ask("screen.game.over"):
            return


def test_a_player_picks_a_level_and_beats_the_ai_with_the_mouse(launch):
    window = launch()
    window.choose("sample")
    window.click("Level first-steps")
    window.shot("menu")
    window.click("Play")
    window.keys("f", "f", "f", "f")  # half speed, so that the first slide outlasts the second order

    window.click((3, 7))
    window.hover((3, 5))
    assert window.ask("screen.board.preview.plan.walk") == [[3, 6], [3, 5]]
    window.shot("skirmish-preview")
    window.click((3, 5), "right")
    window.order((5, 7), (5, 6))
    window.wait("screen.game.unit_at((5, 6)) is not None")
    window.keys("f", "f", "f")
    window.wait()

    enemies = "[unit.pos for unit in screen.game.units if unit.side == 2]"
    before = window.ask(enemies)
    window.click("End Turn")
    window.wait("screen.game.round == 2 and probe.is_settled()")
    assert window.ask(enemies) != before

    for _ in range(10):
        attack_with_everyone(window)
        if window.ask("screen.game.over"):
            break
        window.keys("space")
        window.wait()
    window.wait("'Victory' in probe.text()")
    assert "Melee hits" in window.text("log")
    window.shot("victory")
    window.click("Menu")
    assert "Tilefront" in window.text()


def test_a_second_order_is_taken_while_the_first_unit_still_slides(launch):
    window = launch("play", "sample")
    window.keys("f", "f", "f", "f")
    window.order((13, 30), (10, 24))
    window.order((18, 30), (21, 24))
    window.wait("len(screen.game.history.steps) == 2")
    cavalry = (
        "[token.node.get_y() for token in screen.board.troops.tokens.values() if token.look.icon == 'horse']"
    )
    first, second = window.ask(cavalry)[2:]
    assert -30.5 < second < first < -25


def test_the_camera_keys_work_under_a_cyrillic_layout(launch, display):
    if not shutil.which("setxkbmap"):
        pytest.skip("changing the layout needs setxkbmap")
    window = launch("play", "sample")
    window.keys("Shift_L")  # xdotool's first key resets the layout
    subprocess.run(["setxkbmap", "-display", display, "ru"], check=True)
    window.wait("app.window.get_keyboard_map().get_mapped_button('w').name != 'w'")
    window.order((13, 30), (12, 28))  # first, as a key that is let go late pans the unit out of sight
    window.wait("screen.game.history.position == 1")
    for keycode, axis, sign in ((25, 1, 1), (38, 0, -1), (39, 1, -1), (40, 0, 1)):
        start = window.ask("screen.stage.camera.focus")[axis]
        window.xdotool("keydown", keycode)
        window.wait(f"(screen.stage.camera.focus[{axis}] - {start}) * {sign} > 0.1", 10)
        window.xdotool("keyup", keycode)
    window.xdotool("keydown", 37, "key", 52, "keyup", 37)  # Ctrl, and the key that is Z on a US keyboard
    window.wait("screen.game.history.position == 0", 10)


def test_an_idle_window_uses_under_a_tenth_of_a_core(launch):
    def cpu_seconds():
        fields = Path(f"/proc/{window.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    window = launch("play", "sample")
    window.click((13, 30))
    window.wait()
    used, start = cpu_seconds(), time.monotonic()
    time.sleep(4)
    share = (cpu_seconds() - used) / (time.monotonic() - start)
    print(f"idle: {share:.1%} of a core")
    assert share < 0.1


def test_a_box_and_a_right_click_march_the_largest_army_and_f11_fills_the_screen(launch):
    window = launch("play", "open-field", "--seed", 1)
    size = window.ask("app.size")
    window.keys("Home")
    window.xdotool("keydown", "shift")
    (left, top), (right, bottom) = window.pixel((6, 29)), window.pixel((41, 35))
    window.drag((6, 29), right - left, bottom - top)
    window.xdotool("keyup", "shift")
    window.click((24, 14), "right")
    assert window.ask("[len(step.orders) for step in screen.game.history.steps]") == [28]
    window.keys("F11")
    window.wait("app.size == (2560, 1440)")
    window.keys("F11")
    window.wait(f"app.size == {tuple(size)}")
    assert window.ask("app.services.settings.window_size") == size
