"""The pop-up and the selection never work against the player."""

from itertools import product

import pytest

from game.view.board.callouts import outline_of, overlap
from tests.conquest.scenes import scene

MAP = ".......2/......../......../....$.../......../......../......../1......."


def opened(desk, armies):
    return desk.open(scene(MAP, armies, gold=(500, 500)))


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
@pytest.mark.parametrize("army", [(1, 1), (3, 4), (6, 6), (1, 6)])
def test_the_pop_up_covers_neither_its_cell_nor_the_marked_ones(desk, army, size):
    desk.app.resize(*size)
    screen, canvas = opened(desk, {army: "knight"}), desk.services.canvas
    marked = [(army[0] + dx, army[1] + dy) for dx, dy in product((-1, 0, 1), repeat=2)]
    for cell in marked:
        desk.click(cell)
        popup = canvas.drawn["popup"].rect
        assert screen.selected and overlap(popup, canvas.bounds) == pytest.approx(popup.width * popup.height)
        assert not any(overlap(popup, outline_of(canvas, screen.stage.camera, each)) for each in marked)
    desk.click((army[0] + 1, army[1]), "right")
    assert screen.game.armies[0].pos == (army[0] + 1, army[1])


def test_a_right_click_on_the_pop_up_closes_it(desk):
    screen = opened(desk, {})
    desk.click((0, 7))
    desk.click("Hire Militia", "right")
    assert screen.popup is None and not screen.game.armies


@pytest.mark.parametrize("turns", [0, 1])
def test_the_hire_buttons_stay_put_with_or_without_an_army_outside(desk, turns):
    seen = []
    for armies in ({}, {(1, 6): "knight", (6, 1): "goblin"}):
        conquest = scene(MAP, armies, gold=(500, 500))
        for _ in range(turns):
            conquest.end_turn()
        desk.click(desk.open(conquest).map.adviser.castle(conquest.side))
        for _ in range(3):
            names = [name for name in desk.buttons() if name.startswith("Hire ")]
            seen.append([round(length) for name in names for length in desk.button(name)])
            desk.click(names[0])
    assert len(seen[0]) == 8 and seen == [seen[0]] * 6


def test_the_next_idle_army_is_selected_and_end_turn_mentions_it(desk):
    desk.services.settings.ask_before_ending_turn = True
    screen = opened(desk, {(1, 1): "knight", (5, 5): "archer"})
    desk.order((1, 1), (2, 1))
    assert screen.selected.pos == (5, 5)
    desk.keys("space")
    assert "Your army on 5,5 has not moved." in desk.text("dialog question")


def test_an_army_that_is_capturing_is_never_selected_unasked(desk):
    desk.services.settings.ask_before_ending_turn = True
    screen = opened(desk, {(3, 3): "knight", (1, 1): "archer"})
    desk.order((1, 1), (2, 1))
    desk.order((3, 3), (4, 3))
    assert screen.selected is None
    desk.click((4, 3))
    desk.keys("escape", "space", "space")
    desk.wait()
    assert (screen.game.round, screen.selected.pos) == (2, (2, 1))
    desk.click((2, 2), "right")
    assert screen.selected is None
    desk.keys("space")
    assert screen.game.side == 2


def test_a_move_that_gives_up_a_capture_says_so(desk):
    opened(desk, {(3, 3): "knight"})
    desk.click((3, 3))
    desk.hover((4, 3))
    assert desk.text("hint").startswith("Right click to move.") and "capture" not in desk.text("hint")
    desk.click((4, 3), "right")
    desk.keys("space", "space")
    desk.wait()
    assert "Green's army marches from 3,3 to 4,3" in desk.text("log")
    desk.keys("tab")
    desk.hover((5, 3))
    assert "That gives up the capture of its cell." in desk.text("hint")
