import multiprocessing
import time

import pytest

import game
from game.cli.bots import take_bots

IDLE = "def choose(game):\n    return game.legal_orders()[-1]\n"


@pytest.fixture
def seat(desk, tmp_path):
    """Gives side 2 to a bot with this text, and ends side 1's turn."""

    def seat_bot(text, level="first-steps"):
        (tmp_path / "bot.py").write_text(text)
        match = game.open_level(level)
        match.set_players(["human", "bot"])
        desk.app.play(match, bots=take_bots({"players": f"human,{tmp_path / 'bot.py'}:choose"})[1])
        desk.app.settle()
        desk.click("End Turn")
        return match

    yield seat_bot
    desk.screen.close()
    assert multiprocessing.active_children() == []


def until(desk, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        desk.app.tick(0.1)


@pytest.mark.parametrize("level", ["first-steps", "two-castles"])
def test_a_bot_keeps_its_seat_through_a_restart_but_not_in_a_save(desk, seat, tmp_path, level):
    match = seat(IDLE, level)
    until(desk, lambda: match.round == 2)
    game.save(match, tmp_path / "save.json")
    assert "bot.py" not in (tmp_path / "save.json").read_text()

    desk.click("menu")
    desk.click("start again")
    desk.click("agree")
    desk.click("End Turn")
    until(desk, lambda: desk.screen.game.round == 2)
    assert desk.screen.game is not match and desk.screen.game.events == match.events
    assert "Red: bot" in desk.text()

    desk.app.load(tmp_path / "save.json")
    desk.app.settle()
    assert "A bot played Red. A save holds no code, so the normal AI stands in." in desk.text("notices")
    assert desk.screen.game.level.options.players == ("human", "normal")


def test_a_bot_that_never_answers_leaves_the_window_to_the_person(desk, seat, tmp_path):
    mark = tmp_path / "asked"
    match = seat(f"def choose(game):\n    open({str(mark)!r}, 'w')\n    while True: pass\n")
    until(desk, mark.exists)
    desk.click("Seat 2")
    assert multiprocessing.active_children() == []
    desk.click("End Turn")
    assert match.round == 2


@pytest.mark.parametrize(
    ("fault", "words", "choice", "player"),
    [
        ("1 / 0", "raised ZeroDivisionError", "retry", "bot"),
        ("game.parse_order('walk 4,4 to 4,5')", "gave the illegal order", "stand in", "normal"),
        ("__import__('os')._exit(1)", "has ended", "take command", "human"),
    ],
)
def test_after_a_fault_the_person_chooses_how_to_go_on(desk, seat, tmp_path, fault, words, choice, player):
    match = seat(f"def choose(game):\n    return {fault}\n")
    before = match.digest()
    until(desk, lambda: desk.services.dialogs.top)
    shown = " ".join(desk.text().split())
    assert words in shown and ":choose" in shown and match.digest() == before
    (tmp_path / "bot.py").write_text(IDLE)
    desk.click(choice)
    if player == "human":
        desk.click("End Turn")
    until(desk, lambda: match.round == 2)
    assert match.level.options.players == ("human", player)
