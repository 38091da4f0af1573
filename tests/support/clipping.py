"""Watches for text that is cut, split within a word, too small, or out of its place."""

from itertools import combinations

from game.view.ui.buttons import Button
from game.view.ui.layout import Box, Column, Row, Tabs
from game.view.ui.painter import LINE_HEIGHT, Painter, Rect
from game.view.ui.panes import DrawnPane

SMALLEST = 9  # pixels


def watch_for_clipping(monkeypatch):
    """Returns a set, which fills with (pane, fault, text) as panes are drawn."""
    found, places, write, begin = set(), [], Painter.text, DrawnPane.__init__

    def watch_text(painter, lines, rect, color, align):
        width = max(lines.widths) / painter.scale
        height = (len(lines.rows) * LINE_HEIGHT - 0.3) * lines.pixels / painter.scale
        ink = Rect(rect.x + (rect.width - width) * align, rect.center[1] - height / 2, width, height)
        faults = {
            "cut": lines.is_cut,
            "split": lines.splits_a_word,
            "small": lines.pixels < SMALLEST and len(lines.rows[0]) > 2,
            "spills": not all(is_within(ink, place) for place in (rect, *places)),
        }
        noted = vars(painter).setdefault("faults", [])
        noted += [(fault, " ".join(lines.rows)) for fault, holds in faults.items() if holds]
        write(painter, lines, rect, color, align)

    def watch_place(draw):
        def watched(widget, painter, rect):
            if isinstance(widget, Button) and not all(is_within(rect, place, 8) for place in places):
                vars(painter).setdefault("faults", []).append(("spills", widget.name))
            places.append(rect)
            draw(widget, painter, rect)
            places.pop()

        return watched

    def watch_pane(drawn, pane, *more):
        begin(drawn, pane, *more)
        found.update((pane.name, *fault) for fault in getattr(drawn.painter, "faults", ()))

    monkeypatch.setattr(Painter, "text", watch_text)
    monkeypatch.setattr(DrawnPane, "__init__", watch_pane)
    for kind in (Box, Column, Row, Tabs):
        monkeypatch.setattr(kind, "draw", watch_place(kind.draw))
    return found


def is_within(inner, outer, leeway=3):
    outer = outer.inset(-leeway, -leeway)
    return outer.contains(inner.x, inner.y) and outer.contains(inner.right, inner.bottom)


def check_buttons(desk, where):
    spots, bounds = desk.services.canvas.spots(), desk.services.canvas.bounds.inset(-1, -1)
    for spot in spots:
        rect = spot.rect
        assert bounds.contains(rect.x, rect.y) and bounds.contains(rect.right, rect.bottom), (where, spot.id)
    for one, other in combinations((spot for spot in spots if spot.button.takes_focus), 2):
        if one.pane == other.pane:
            assert not one.rect.inset(1, 1).contains(*other.rect.center), (where, one.id, other.id)
