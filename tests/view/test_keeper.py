"""No game is lost by a restart, by another window, or by a data folder that cannot be written."""

import pytest

import game
from game.saves.store import SaveStore
from tests.view.play.test_live import den, write


def saved():
    return [(str(entry.name), game.load(entry.path).digest()) for entry in SaveStore().entries()]


def widen(desk, level, width):
    write(level, "".join(f"..{middle}{'.' * width}\n" for middle in "T..Q"))
    desk.run(1)


def test_five_restarts_of_a_level_leave_conquest_alone_and_reuse_one_slot(desk, home):
    conquest = desk.open(game.open_level("two-castles")).game
    desk.keys("space")
    _, level = den(desk, home)
    slots = set()
    for width in range(3, 9):
        desk.order((2, 3), (2, 2))
        desk.services.keeper.unsaved()
        slots.add(desk.services.keeper.autosave_path)
        last = desk.screen.game
        widen(desk, level, width)
        assert desk.screen.game is not last and "“Before the restart”" in desk.text("notices")
    desk.order((2, 3), (1, 3))
    now = desk.screen.game
    desk.open()
    assert len(slots) == 1
    assert saved() == [
        ("Autosave", now.digest()),
        ("Before the restart", last.digest()),
        ("Autosave", conquest.digest()),
    ]


def test_the_earlier_game_outlasts_restarts_with_no_play_and_comes_back_from_the_menu(desk, home):
    _, level = den(desk, home)
    desk.order((2, 3), (2, 2))
    digest = desk.screen.game.digest()
    widen(desk, level, 3)
    widen(desk, level, 4)
    assert saved() == [("Before the restart", digest)]
    desk.keys("escape")
    desk.click("Back to before the restart")
    desk.run(1)
    assert desk.screen.game.digest() == digest


def test_a_game_that_was_started_again_is_loaded_back_and_becomes_an_autosave(desk):
    battle = desk.open(game.open_level("sample")).game
    desk.order((13, 30), (12, 28))
    desk.keys("escape")
    desk.click("Start again")
    desk.click("agree")
    desk.keys("escape")
    desk.click("Saved games")
    desk.click("Load 1")
    assert desk.screen.game.digest() == battle.digest()
    desk.order((18, 30), (18, 28))
    played = desk.screen.game
    desk.open()
    assert saved() == [("Autosave", played.digest())]


@pytest.fixture
def unsaved(desk, home, tmp_path, monkeypatch):
    """A game in play, where a file stands in the data folder's place: not even root can write in that."""
    home.write_text("")
    monkeypatch.setattr("platformdirs.user_documents_dir", lambda: str(tmp_path))
    battle = desk.open(game.open_level("sample")).game
    desk.order((13, 30), (12, 28))
    return battle


def retype(desk, text):
    for character in str(text):
        desk.controls.typed(character)
    desk.app.settle()


@pytest.mark.parametrize("way_out", ["Main menu", "Quit"])
def test_no_way_out_drops_a_game_that_cannot_be_saved(desk, unsaved, tmp_path, way_out):
    desk.keys("escape")
    desk.click(way_out)
    assert "This game is not saved" in desk.text() and "safe" not in desk.text()
    desk.click("Go back")
    assert desk.app.running and desk.screen.game is unsaved
    desk.click(way_out)
    desk.click("Save there")
    assert game.load(tmp_path / "tilefront-sample-round-1.json").digest() == unsaved.digest()
    assert not desk.app.running or getattr(desk.screen, "game", None) is not unsaved


def test_a_game_that_cannot_be_saved_is_kept_through_its_replay(desk, unsaved):
    desk.keys("escape")
    desk.click("Watch the replay")
    desk.click("Take over 1")
    assert "This game is not saved" in desk.text()
    desk.keys("escape", "escape")
    assert desk.screen.game is unsaved


def test_a_game_is_dropped_on_request(desk, unsaved, tmp_path):
    desk.app.quit()
    desk.app.settle()
    desk.click("Leave without saving")
    desk.services.keeper.rescue(pytest.fail)
    assert not desk.app.running and not list(tmp_path.glob("*.json"))


def test_a_typed_place_is_checked_and_replaces_nothing(desk, unsaved, home, tmp_path):
    (taken := tmp_path / "notes.txt").write_text("mine")
    for place, answer in ((taken, "a file of that name already"), (home / "a", f"{home / 'a.json'}: cannot")):
        desk.keys("control+s", "enter")
        retype(desk, place)
        desk.keys("enter")
        assert answer in desk.text()
        desk.keys("escape", "escape")
    desk.keys("control+s", "enter")
    retype(desk, f'"{tmp_path}/Мои игры/"')
    desk.keys("enter")
    (path,) = (tmp_path / "Мои игры").iterdir()
    assert game.load(path).digest() == unsaved.digest() and taken.read_text() == "mine"
    desk.app.quit()
    assert not desk.app.running


def test_where_nobody_can_be_asked_the_game_is_saved_elsewhere(desk, unsaved, tmp_path):
    told = []
    desk.services.keeper.rescue(told.append)
    (path,) = tmp_path.glob("*.json")
    assert game.load(path).digest() == unsaved.digest() and f"The game is in {path} instead." in str(told[0])


def test_a_restart_that_cannot_keep_the_earlier_game_on_disk_says_so(desk, unsaved):
    desk.keys("escape")
    desk.click("Start again")
    desk.click("agree")
    assert "could not be saved" in desk.text("notices")
    desk.keys("escape")
    desk.click("Back to before the restart")
    assert desk.screen.game is unsaved
