import json
import signal

import pytest

import game
from game.saves.settings import Settings, load_settings
from game.saves.store import SaveStore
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
    assert tomorrow.ask("(app.size, app.services.settings.speed, app.services.settings.show_danger)") == [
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
    window.wait("app.services.dialogs.top is not None")
    window.shot("crash")
    (log,), (autosave,) = (home / "logs").iterdir(), (home / "saves/auto").iterdir()
    assert str(log) in window.text() and str(autosave) in window.text()
    window.keys("Return", "Return")
    assert window.ask("screen.game.digest()") == digest

    told = window.close()
    assert window.process.returncode == 1 and "Traceback" not in told
    assert str(log) in told and str(autosave) in told
    assert "TypeError" in log.read_text() and game.load(autosave).digest() == digest


def test_ctrl_c_saves_the_game_and_prints_nothing(display):
    window = Window(display, "play", "sample")
    window.order((13, 30), (12, 28))
    digest = window.ask("screen.game.digest()")
    window.process.send_signal(signal.SIGINT)
    assert window.process.wait(30) == 130
    assert [line for line in window.close().splitlines() if line and not line.startswith("Xlib:")] == []
    assert [game.load(entry.path).digest() for entry in SaveStore().entries()] == [digest]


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


def test_two_windows_continue_one_game_and_both_are_kept_with_their_settings(display):
    battle = game.open_level("sample")
    battle.order((13, 30), (12, 28))
    game.save(battle, SaveStore().autosave_folder / "autosave-1.json")
    windows, digests = [], set()
    for _ in range(2):
        windows.append(Window(display))
        windows[-1].click("Continue")
        windows[-1].wait("hasattr(screen, 'game')")
    for window, goal, key in zip(windows, [(18, 28), (19, 28)], "fx", strict=True):
        window.xdotool("windowraise", window.id, "windowfocus", window.id)
        window.order((18, 30), goal)
        window.keys(key)
        window.wait("screen.game.history.position == 2")
        digests.add(window.ask("screen.game.digest()"))
    window.wait("'Another window' in probe.text('notices')")
    window.shot("two-windows")
    for window in windows:
        window.press_close()
    assert [window.process.wait(30) for window in windows] == [0, 0]
    assert "Traceback" not in "".join(window.close() for window in windows)
    assert {game.load(entry.path).digest() for entry in SaveStore().entries()} == digests and len(
        digests
    ) == 2
    assert load_settings()[0] == Settings(speed="2x", show_danger=False)


def test_closing_the_window_on_a_game_that_cannot_be_saved_offers_another_place(launch, home, tmp_path):
    home.write_text("a file, so that not even root can make the data folder")
    window = launch("play", "sample")
    window.order((13, 30), (12, 28))
    window.wait("'The autosave could not be written. Press Ctrl+S' in probe.text('notices')")
    window.shot("autosave-failed")
    digest = window.ask("screen.game.digest()")
    window.press_close()
    window.wait("'This game is not saved' in probe.text()")
    window.shot("not-saved")
    window.xdotool("type", tmp_path / "kept")
    window.keys("Return")
    assert window.process.wait(30) == 0
    assert game.load(tmp_path / "kept.json").digest() == digest
