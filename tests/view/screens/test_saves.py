import errno
import os

import pytest

import game
from game.saves.store import SaveStore
from tests.support.monkey import check_picture

LEVELS = ["first-steps", "light-and-dark", "two-castles"]


def played(level, turns=6):
    opened = game.open_level(level, seed=1, options={"players": ["human", "human"]})
    for _ in range(turns):
        if not opened.over:
            opened.play_ai()
    return opened


def type_text(desk, text):
    for character in text:
        desk.keys("space" if character == " " else "a")
        desk.controls.typed(character)


@pytest.mark.parametrize("level", LEVELS)
def test_continue_is_the_first_entry_and_takes_up_the_last_game(desk, level):
    desk.open()
    assert "Continue" not in desk.buttons()
    running = desk.open(played(level, 2)).game
    desk.keys("space")
    desk.keys("escape")
    desk.click("Main menu")
    desk.keys("enter")
    assert desk.screen.game is not running and desk.screen.game.digest() == running.digest()


def test_a_turn_is_saved_while_the_game_is_still_open(desk):
    running = desk.open(game.open_level("sample", options={"players": ["human", "easy"]})).game
    desk.keys("space")
    desk.wait()
    for _ in range(2000):
        if (latest := SaveStore().latest()) and latest.round == 2:
            break
        desk.run(1)
    assert game.load(latest.path).digest() == running.digest()


def test_a_save_is_named_listed_replaced_loaded_and_deleted(desk):
    running = desk.open(played("two-castles")).game
    for _ in range(2):
        desk.keys("control+s")
        type_text(desk, "../Моя игра!")
        desk.keys("backspace", "enter")
    assert "There is a save called “../Моя игра” already." in desk.text()
    desk.click("Replace")

    desk.keys("escape")
    desk.click("Saved games")
    assert (
        f"../Моя игра\nTwo Castles, round {running.round}\n{SaveStore().entries()[0].date:%Y-%m-%d}"
        in desk.text()
    )
    desk.click("Load 1")
    assert desk.screen.game is not running and desk.screen.game.digest() == running.digest()

    desk.open()
    desk.click("Saved games")
    for _ in SaveStore().entries():
        desk.click("Delete 1")
        desk.click("Delete")
    assert "No game has been saved yet." in desk.text()


def test_the_player_is_told_of_a_full_disk(desk, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    desk.open(played("first-steps", 1))
    monkeypatch.setattr(os, "fsync", fail)
    desk.keys("control+s", "enter")
    assert "no space left on device" in desk.text() and "Save there" in desk.buttons()
    desk.app.show_menu()
    desk.app.settle()
    assert "The autosave could not be written" in desk.text("notices")


@pytest.mark.parametrize("level", LEVELS)
def test_a_replay_shows_every_step_and_changes_nothing(desk, level):
    finished = played(level, 70)
    desk.app.watch(finished)
    desk.services.settings.speed = "4x"
    assert desk.screen.game.history.position == 0
    desk.wait()
    check_picture(desk.screen)
    assert desk.screen.game.digest() == finished.digest()
    assert desk.services.dialogs.top is None and SaveStore().entries() == []


def test_a_replay_is_scrubbed_and_taken_over(desk):
    finished = played("light-and-dark", 1000)
    steps, digest = len(finished.history.steps), finished.digest()
    desk.open(finished)
    desk.wait()
    desk.click("Watch the replay")
    replay = desk.screen.game
    desk.keys("]", "]", ".", ".", ",")
    assert replay.round == 3 and desk.screen.seats.paused
    desk.click("Timeline")
    assert replay.history.position == round(steps / 2)
    check_picture(desk.screen)

    desk.click(f"Take over {replay.side}")
    assert desk.screen.game.digest() == replay.digest() and desk.screen.seats.human_decides
    desk.keys("space")
    assert len(desk.screen.game.history.steps) == round(steps / 2) + 1
    assert finished.digest() == digest


def test_undo_is_safe_in_mid_slide_and_while_the_ai_thinks(desk):
    battle = desk.open(game.open_level("sample", options={"players": ["human", "easy"]})).game
    first = battle.digest()
    desk.order((13, 30), (10, 24))
    desk.run(0.2)
    desk.keys("control+z")
    assert battle.digest() == first
    check_picture(desk.screen)

    desk.keys("control+y", "space")
    assert desk.screen.seats.think(deadline=0) is None
    desk.keys("control+z", "control+z")
    desk.wait()
    assert battle.digest() == first
    check_picture(desk.screen)


def test_neither_a_replay_nor_a_game_taken_over_holds_what_comes_later(desk):
    battle = played("first-steps", 2)
    battle.resign()
    battle.undo()
    desk.app.watch(battle)
    desk.wait()
    assert not desk.screen.game.over
    desk.keys(",", "f3")
    assert len(desk.screen.game.history.steps) == 1
