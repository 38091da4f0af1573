"""Widgets that can be pressed."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import TypeVar

from game.messages import Words, say
from game.view.paint import theme
from game.view.paint.theme import Color
from game.view.ui.key_names import key_label
from game.view.ui.layout import Box, Column, Row, Widget, spring
from game.view.ui.painter import Painter, Rect
from game.view.ui.squeezing import Need
from game.view.ui.widgets import CENTER, Bar, Icon, Text

Action = Callable[[], object]
Value = TypeVar("Value")


@dataclass
class Button(Box):
    _: KW_ONLY
    name: str  # an id, never shown, by which it keeps the focus when its pane is described again
    action: Action = field(compare=False)
    key: str | None = None
    tip: Words = ""
    refusal: Words | None = None  # why it cannot be pressed now
    default: bool = False  # it has the keyboard's focus at first
    takes_focus: bool = True
    explains: bool = True  # it shows its tip or its refusal under the pointer
    slide: Callable[[float], object] | None = field(default=None, compare=False)  # takes 0 (left) to 1
    point: Callable[[float, float], object] | None = field(default=None, compare=False)  # and from the top

    def draw(self, painter: Painter, rect: Rect) -> None:
        painter.hotspots.append(rect)
        super().draw(painter, rect)

    def need(self, painter: Painter) -> Need:
        """One that grows has next to no padding, but its label should not touch its edges."""
        need = super().need(painter)
        return need._replace(whole=need.whole + 8) if self.grow else need

    def explanation(self) -> Words:
        if not self.explains:
            return ""
        if self.refusal:
            return self.refusal
        if self.tip and self.key:
            return say("{tip} ({key})", tip=self.tip, key=key_label(self.key))
        return self.tip


def button(
    label: Words,
    action: Action,
    *,
    name: str,
    icon: str | None = None,
    key: str | None = None,
    tip: Words = "",
    refusal: Words | None = None,
    color: Color = theme.RAISED,
    default: bool = False,
    grow: float = 0,
    height: float = theme.BUTTON_HEIGHT,
    points: float = theme.BODY,
) -> Button:
    """With no tip, it shows its key."""
    ink = theme.DISABLED if refusal else theme.TEXT
    shows_key = key and label and not tip
    face = [
        Icon(icon, ink) if icon else None,
        Text(label, points, ink, color == theme.ACCENT, CENTER) if label else None,
        Text(key_label(key), theme.SMALL, theme.faded(ink, 0.65)) if key and shows_key else None,
    ]
    return Button(
        Row([spring(), Row(face, 6), spring()], 0),
        theme.mixed(theme.RAISED, theme.PANEL, 0.55) if refusal else color,
        (2 if grow else 10 if label else 8, 0),
        name=name, action=action, key=key, tip=tip, refusal=refusal,
        default=default, grow=grow, height=height,
    )  # fmt: skip


def main_button(
    label: Words,
    action: Action,
    *,
    name: str,
    key: str | None = None,
    refusal: Words | None = None,
    grow: float = 0,
) -> Button:
    """The one thing that a screen or dialog is most likely wanted for."""
    return button(
        label,
        action,
        key=key,
        refusal=refusal,
        color=theme.ACCENT,
        default=True,
        grow=grow,
        height=42,
        name=name,
    )


def choice(
    title: Words,
    labels: Mapping[Value, Words],
    chosen: Value,
    choose: Callable[[Value], object],
    tips: Mapping[Value, Words] | None = None,
    color: Color = theme.MUTED,
    *,
    name: str,
) -> Widget:
    """One of a few values."""
    options = [
        button(
            label, partial(choose, value), name=f"{name}: {value}",
            tip=(tips or {}).get(value, ""),
            color=theme.ACCENT if value == chosen else theme.RAISED,
            grow=1, height=30, points=theme.SMALL,
        )
        for value, label in labels.items()
    ]  # fmt: skip
    return Column([Text(title, theme.SMALL, color), Row(options, 4)], 3)


def switch(title: Words, on: bool, turn: Callable[[bool], object], *, name: str) -> Widget:
    return choice(title, {True: say("Yes"), False: say("No")}, on, turn, name=name)


def slider(name: str, share: float, slide: Callable[[float], object]) -> Button:
    bar = Row([Bar(share, theme.ACCENT, theme.RAISED, has_handle=True, height=10, grow=1)])
    return Button(
        bar,
        name=name,
        action=lambda: None,
        slide=slide,
        takes_focus=False,
        height=theme.BUTTON_HEIGHT,
        grow=1,
    )


def explained(widget: Widget, name: str, tip: Words) -> Button:
    """Shows a tip under the pointer, and does nothing else."""
    return Button(widget, name=name, action=lambda: None, tip=tip, takes_focus=False)
