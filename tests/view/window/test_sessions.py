import json

import pytest

import game
from tests.support.window import Window

pytestmark = pytest.mark.window


def test_the_game_and_the_settings_are_there_tomorrow(launch, display):
    today = Window(display, "play", "sample")
    today.resize(1100, 640)
    today.order((13, 30), (12, 28))
    today.keys("f", "x")
    digest = today.ask("screen.game.digest()")
    today.close()

    tomorrow = launch()
    assert tomorrow.ask("(app.size, app.settings.speed, app.settings.show_danger)") == [
        [1100, 640],
        "2x",
        False,
    ]
    tomorrow.shot("continue")
    tomorrow.click("Continue")
    assert tomorrow.ask("screen.game.digest()") == digest

    tomorrow.keys("ctrl+s")
    tomorrow.xdotool("type", "my best")
    tomorrow.shot("saving")
    tomorrow.keys("Return", "Escape")
    tomorrow.click("Saved games")
    assert "my best\nSample, round 1" in tomorrow.text()
    tomorrow.shot("saved-games")


def test_damaged_settings_fall_back_with_a_note(launch, home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"speed": "2x"})[:-3])
    assert "The default settings are in use" in launch().text("notices")


def test_a_crash_keeps_the_autosave_and_says_where_it_and_the_log_are(display, home):
    window = Window(display, "play", "sample")
    window.order((13, 30), (12, 28))
    digest = window.ask("screen.game.digest()")
    window.ask("setattr(screen, 'key', None)")
    window.keys("Home")
    window.wait("app.dialogs != []")
    window.shot("crash")
    (log,), (autosave,) = (home / "logs").iterdir(), (home / "saves/auto").iterdir()
    assert str(log) in window.text() and str(autosave) in window.text()
    window.keys("Return", "Return")
    assert window.ask("screen.game.digest()") == digest

    told = window.close()
    assert window.process.returncode == 1 and "Traceback" not in told
    assert str(log) in told and str(autosave) in told
    assert "TypeError" in log.read_text() and game.load(autosave).digest() == digest


def test_a_save_is_replayed_from_the_command_line(launch, tmp_path):
    conquest = game.open_level("two-castles", seed=2)
    for _ in range(40):
        conquest.play_ai()
    game.save(conquest, tmp_path / "save.json")
    window = launch("replay", tmp_path / "save.json")
    window.wait("'hires' in probe.text('log')")
    window.click("Timeline")
    assert window.ask("screen.game.history.position") == 20
    window.shot("replay")
