"""Widgets that can be pressed."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import TypeVar

from game.view.paint import theme
from game.view.paint.theme import Color
from game.view.ui.layout import Box, Column, Row, Widget, spring
from game.view.ui.painter import Painter, Rect
from game.view.ui.widgets import Bar, Icon, Text

Action = Callable[[], object]
Value = TypeVar("Value")


@dataclass
class Button(Box):
    _: KW_ONLY
    name: str  # by which it keeps the focus when its pane is described again
    action: Action = field(compare=False)
    key: str | None = None
    tip: str = ""
    refusal: str | None = None  # why it cannot be pressed now
    default: bool = False  # it has the keyboard's focus at first
    takes_focus: bool = True
    explains: bool = True  # it shows its tip or its refusal under the pointer
    slide: Callable[[float], object] | None = field(default=None, compare=False)  # takes 0 (left) to 1

    def draw(self, painter: Painter, rect: Rect) -> None:
        painter.hotspots.append(rect)
        super().draw(painter, rect)

    def explanation(self) -> str:
        if not self.explains:
            return ""
        if self.refusal:
            return self.refusal
        return f"{self.tip} ({key_label(self.key)})" if self.tip and self.key else self.tip


def key_label(key: str) -> str:
    return "+".join({"control": "Ctrl", "escape": "Esc"}.get(part, part.title()) for part in key.split("-"))


def button(
    label: str,
    action: Action,
    *,
    icon: str | None = None,
    key: str | None = None,
    tip: str = "",
    refusal: str | None = None,
    color: Color = theme.RAISED,
    name: str | None = None,
    default: bool = False,
    grow: float = 0,
    height: float = theme.BUTTON_HEIGHT,
    points: float = theme.BODY,
) -> Button:
    """With no label, it is named by its tip. With no tip, it shows its key."""
    ink = theme.DISABLED if refusal else theme.TEXT
    shows_key = key and label and not tip
    face = [
        Icon(icon, ink) if icon else None,
        Text(label, points, ink, bold=color == theme.ACCENT) if label else None,
        Text(key_label(key), theme.SMALL, theme.faded(ink, 0.65)) if key and shows_key else None,
    ]
    return Button(
        Row([spring(), Row(face, 6), spring()], 0),
        theme.mixed(theme.RAISED, theme.PANEL, 0.55) if refusal else color,
        (2 if grow else 10 if label else 8, 0),
        name=name or label or tip, action=action, key=key, tip=tip, refusal=refusal,
        default=default, grow=grow, height=height,
    )  # fmt: skip


def main_button(
    label: str,
    action: Action,
    *,
    key: str | None = None,
    refusal: str | None = None,
    grow: float = 0,
    name: str | None = None,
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
    title: str,
    labels: Mapping[Value, str],
    chosen: Value,
    choose: Callable[[Value], object],
    tips: Mapping[Value, str] | None = None,
    color: Color = theme.MUTED,
    name: str | None = None,
) -> Widget:
    """One of a few values."""
    options = [
        button(
            label, partial(choose, value), name=f"{name or title}: {label}",
            tip=(tips or {}).get(value, ""),
            color=theme.ACCENT if value == chosen else theme.RAISED,
            grow=1, height=30, points=theme.SMALL,
        )
        for value, label in labels.items()
    ]  # fmt: skip
    return Column([Text(title, theme.SMALL, color), Row(options, 4)], 3)


def switch(title: str, on: bool, turn: Callable[[bool], object]) -> Widget:
    return choice(title, {True: "Yes", False: "No"}, on, turn)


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


def explained(widget: Widget, name: str, tip: str) -> Button:
    """Shows a tip under the pointer, and does nothing else."""
    return Button(widget, name=name, action=lambda: None, tip=tip, takes_focus=False)
