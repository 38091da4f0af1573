import pytest

pytestmark = pytest.mark.window

CAN_ATTACK = "bool(screen.board.selection and screen.board.selection.targets)"


def test_the_first_level_is_taught_and_won_by_keyboard_alone(launch):
    def press(*keys):
        window.keys(*keys)
        window.wait()

    def lesson():
        window.shot(f"lesson-{window.text('lesson')[0]}")
        return window.text("lesson").splitlines()[0]

    window = launch()
    press("Return")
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
