"""Text that does not fit is set smaller, then given another line, and then cut and shown whole in a tip."""

import pytest

from game.messages import ENGLISH
from game.view.paint import theme
from game.view.scene.tokens import name_rows
from game.view.ui import Box, Canvas, Column, Pane, Rect, Row, Text, button
from game.view.ui.painter import Painter
from tests.support.boards import board, unit_type
from tests.support.clipping import watch_for_clipping
from tests.support.pseudo_language import PseudoLanguage
from tests.view.battle.test_scenarios import escort
from tests.view.test_language import english_afterwards  # noqa: F401

NAME = "Старший подмастерье королевской гильдии арбалетчиков и пикинеров северных земель"


@pytest.fixture
def canvas(base):
    return Canvas(base.render2d)


def show(canvas, widget, width, height, **more):
    canvas.show([Pane("pane", widget, Rect(100, 200, width, height), **more)])


def tip(canvas):
    return canvas.drawn["~tip"].pane.widget.child.shown if "~tip" in canvas.drawn else None


@pytest.mark.parametrize(
    ("width", "height", "rows", "pixels"),
    [
        (200, 40, ("Закончить ход",), theme.BODY),
        (100, 40, ("Закончить ход",), 14),
        (75, 40, ("Закончить", "ход"), 14),
        (70, 20, ("Закончить…",), theme.SMALLEST_TEXT),
    ],
)
def test_text_shrinks_then_wraps_and_only_then_is_cut(canvas, monkeypatch, width, height, rows, pixels):
    written = []
    monkeypatch.setattr(Painter, "text", lambda painter, lines, *more: written.append(lines))
    show(canvas, Text("Закончить ход"), width, height)
    assert (written[-1].rows, written[-1].pixels) == (rows, pixels)


def test_a_long_label_takes_room_from_its_neighbour_and_stays_in_its_button(canvas, monkeypatch):
    clipped = watch_for_clipping(monkeypatch)
    buttons = [button(label, print, name=label, icon="play", grow=1) for label in ("Да", "Продолжить игру")]
    show(canvas, Row(buttons), 230, 34)
    short, long = (spot.rect for spot in canvas.spots())
    assert clipped == set() and long.width > 2 * short.width and long.right == pytest.approx(330)


def test_a_long_name_is_cut_and_the_figure_beside_it_is_not(canvas):
    show(canvas, Row([Text(NAME), Text("120/120")]), 150, 20)
    assert [whole for _, whole in canvas.drawn["pane"].cuts] == [NAME]


@pytest.mark.parametrize(
    ("widget", "fault"),
    [
        (Text(NAME), "cut"),
        (Text("Достопримечательностями", lines=2), "split"),
        (Text("Мелко", 8), "small"),
        (Column([Text("Строка")] * 4), "spills"),
        (Row([Box(button("Да", print, name="yes"), width=150)]), "spills"),
    ],
)
def test_the_watch_for_clipping_sees_each_kind(canvas, monkeypatch, widget, fault):
    clipped = watch_for_clipping(monkeypatch)
    show(canvas, widget, 100, 40)
    assert {kind for _, kind, _ in clipped} == {fault}


@pytest.mark.parametrize("more", [{}, {"solid": False}, {"zoom": 0.8}])
def test_only_cut_text_has_a_tip_under_the_pointer(canvas, more):
    show(canvas, Column([Text(NAME, height=20), Text("Цел", height=20)], 0), 100, 40, **more)
    zoom = more.get("zoom", 1)
    canvas.move_pointer((150 * zoom, 210 * zoom))
    assert tip(canvas) == NAME
    canvas.move_pointer((150 * zoom, 230 * zoom))
    assert tip(canvas) is None


def test_a_cut_label_joins_its_buttons_tip_for_the_keyboard_too(canvas):
    show(canvas, button(NAME, print, name="hire", tip="Нанять"), 100, 34, focusable=True)
    canvas.move_focus("tab")
    assert tip(canvas) == f"{NAME}\nНанять"


def test_a_cut_name_on_a_card_shows_whole_but_not_through_a_dialog(desk):
    desk.open(board("A..m", types=[unit_type("A", name=NAME[:39])]))
    desk.click((0, 0))
    canvas = desk.services.canvas
    [(place, _)] = canvas.drawn["card"].cuts
    desk.point(place.center)
    assert desk.text("~tip") == NAME[:39]
    desk.keys("f1")
    assert desk.text("~tip") == ""


def test_a_name_under_a_token_follows_the_language_at_once(desk):
    token = escort(desk).board.troops.tokens[0]
    for language, name in ((PseudoLanguage(), "Адада"), (ENGLISH, "Ada")):
        before = token.title
        desk.services.change_language(language)
        assert token.shown_name == name and before.is_empty() and not token.title.is_empty()


def test_a_long_name_under_a_token_takes_two_rows():
    assert name_rows("Brannoc the Bold") == "Brannoc the Bold"
    assert name_rows("Старший подмастерье гильдии") == "Старший\nподмастерье гильдии"
    assert name_rows(NAME) == "Старший подмастерье\nкоролевской гильдии…"
