import subprocess

import pytest

from tests.support.window import Window, virtual_display

pytestmark = pytest.mark.window

GERMAN_PLUS, GERMAN_MINUS, PLACE_OF_S = "35", "61", "39"  # X key codes
CAN_ATTACK = "bool(screen.board.selection and screen.board.selection.targets)"


def test_the_first_level_is_taught_and_won_by_keyboard_alone(launch):
    def press(*keys):
        window.keys(*keys)
        window.wait()

    def lesson():
        window.shot(f"lesson-{window.text('lesson')[0]}")
        return window.text("lesson").splitlines()[0]

    window = launch("play", "first-steps")
    window.wait()
    assert lesson() == "1 of 5: Select"
    press("Tab")
    assert lesson() == "2 of 5: Move"
    press("Up", "shift+Return")
    assert lesson() == "3 of 5: Danger"
    press("Tab", "Up", "shift+Return")
    assert lesson() == "4 of 5: End Turn"
    press("f", "f", "space")
    assert lesson() == "5 of 5: Attack"

    for _ in range(10):
        for _ in range(3):
            press("Tab")
            if window.ask(CAN_ATTACK):
                press("t", "shift+Return")
        if window.ask("screen.game.over"):
            break
        press("space")
    window.wait("'Victory' in probe.text()")
    assert lesson() == "That is all"


def use_layout(display, layout):
    subprocess.run(["setxkbmap", "-display", display, layout], check=True)


def test_the_keys_labelled_plus_and_minus_zoom(display, launch):
    use_layout(display, "de")
    window = launch("play", "first-steps")
    for key, is_closer in (
        ("KP_Add", True),
        ("KP_Subtract", False),
        (GERMAN_PLUS, True),
        (GERMAN_MINUS, False),
    ):
        before = window.ask("screen.stage.camera.distance")
        window.keys(key)
        after = window.ask("screen.stage.camera.distance")
        assert after < before if is_closer else after > before, key
    assert window.ask("app.controls.held") == []


def test_a_hotkey_types_nothing(display, launch):
    use_layout(display, "ru")
    window = launch("play", "first-steps")
    window.keys(f"ctrl+{PLACE_OF_S}")
    assert "First Steps" in window.ask("app.services.canvas.typing.entry.text")
    window.keys(PLACE_OF_S)
    assert window.ask("app.services.canvas.typing.entry.text") == "ы"


def test_a_name_is_edited_with_the_real_keys(display, launch):
    use_layout(display, "us")
    window, text = launch("play", "first-steps"), "app.services.canvas.typing.entry.text"
    window.keys("ctrl+s")
    window.keys("Home", "ctrl+shift+Right")
    window.keys("ctrl+x", "Delete", "End", "space")
    window.keys("ctrl+v")
    assert window.ask(text).startswith("Steps") and window.ask(text).endswith(" First")
    window.keys("Home")
    window.xdotool("keydown", "Delete")
    window.wait(f"{text} == ''")
    window.xdotool("keyup", "Delete", "keydown", "w")
    window.wait(f"{text}.startswith('www')")
    window.xdotool("keyup", "w")


def test_the_window_lies_within_a_small_screen():
    with virtual_display((1280, 720)) as display:
        window = Window(display, "play", "first-steps")
        assert window.ask("app.size") == [1264, 624]
        window.close()
