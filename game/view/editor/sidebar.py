"""The editor's sidebar, its menu and the list of its keys."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from game.content.definitions.ids import name_from
from game.editor.document import Document
from game.editor.verdicts import Findings
from game.messages import Message, Words, named, say, say_as
from game.view.dialogs.help import key_grid
from game.view.editor.kit import fitted, shown, sides_of
from game.view.editor.verdict import verdict_panel
from game.view.paint import theme
from game.view.paint.language import sidebar_width
from game.view.ui import (
    Action,
    Column,
    Dialog,
    DialogStack,
    Pane,
    Rect,
    Row,
    Text,
    Widget,
    button,
    grid,
    main_button,
)

_FORMS = {
    "texts": (say("Name, story"), "n"),
    "options": (say("Options"), "o"),
    "size": (say("Size, random"), "r"),
    "unit": (say("Unit"), "u"),
    "goals": (say("Goals"), "g"),
    "events": (say("Events"), "v"),
    "start": (say("Start zone"), "z"),
}
_KEYS: dict[Words, Message] = {
    say_as("keys", "Left drag"): say_as("control", "use the tool"),
    say_as("keys", "Right click"): say_as("control", "pick what is there"),
    say_as("keys", "Arrows"): say_as("control", "move the tile cursor"),
    say_as("keys", "Enter"): say_as("control", "use the tool; set a corner"),
    say_as("keys", "Shift+arrows"): say_as("control", "drag the tool"),
    say_as("keys", "Shift+Enter"): say_as("control", "pick what is there"),
    say_as("keys", "1 to 7"): say_as("control", "choose a tool"),
    say_as("keys", "Tab, Shift+Tab"): say_as("control", "choose what to paint"),
    "X, C": say_as("control", "units: the other side; a stance"),
    say_as("keys", "M, Shift+M"): say_as("control", "choose a mirror; mirror now"),
    say_as("keys", "Ctrl+A, Delete"): say_as("control", "select all; clear the selection"),
    say_as("keys", "Ctrl+C, Ctrl+X, Ctrl+V"): say_as("control", "copy, cut, paste at the cursor"),
    say_as("keys", "Right drag, Q E"): say_as("control", "turn the camera"),
    say_as("keys", "Middle drag, W A S D"): say_as("control", "pan"),
    say_as("keys", "Wheel, + −"): say_as("control", "zoom"),
    say_as("keys", "Home"): say_as("control", "show the whole board"),
    say_as("keys", "Ctrl+Z, Ctrl+Y"): say_as("control", "undo, redo"),
    say_as("keys", "Ctrl+S, Esc"): say_as("control", "save, menu"),
}


@dataclass(frozen=True, kw_only=True)
class Sidebar:
    document: Document
    dialogs: DialogStack
    forms: Mapping[str, Action]  # those that this kind of level has
    undo: Action
    redo: Action
    toggle_heat: Action
    playtest: Action
    save: Action
    pack: Action
    settings: Action
    leave: Action
    quit: Action

    def pane(self, bounds: Rect, findings: Findings | None, shows_heat: bool) -> Pane:
        small = partial(button, height=30, points=theme.SMALL, grow=1)
        forms = [
            small(_FORMS[name][0], action, name=name, key=_FORMS[name][1])
            for name, action in self.forms.items()
        ]
        heat = small(
            say("Fight map"),
            self.toggle_heat,
            name="heat",
            key="h",
            color=theme.ACCENT if shows_heat else theme.RAISED,
        )
        parts = [
            self._title(),
            grid([*forms, heat], 2, 4),
            verdict_panel(findings, shows_heat, sides_of(self.document.draft)),
            self._tools(),
            main_button(say("Playtest"), self.playtest, name="playtest", key="p"),
        ]
        area = Rect(bounds.width - sidebar_width(), 0, sidebar_width(), bounds.height)
        return fitted("sidebar", Column(parts), area)

    def open_menu(self) -> None:
        def after_closing(action: Action) -> Action:
            return partial(self.dialogs.close_and, action)

        parts = [
            main_button(say("Resume"), self.dialogs.close, name="resume", key="escape"),
            button(say("Save"), after_closing(self.save), name="save"),
            button(say("Pack a zip to share"), after_closing(self.pack), name="pack"),
            button(say("Controls"), after_closing(self._open_help), name="controls"),
            button(say("Settings"), self.settings, name="settings"),
            button(say("Main menu"), after_closing(self.leave), name="main menu"),
            button(say("Quit"), after_closing(self.quit), name="quit"),
        ]
        self.dialogs.open(Dialog(say("Editor"), lambda: parts, name="menu"))

    def _title(self) -> Widget:
        document, name = self.document, self.document.draft.get("name")
        state = say("Not saved") if document.is_dirty or not document.path else say("Saved")
        if document.origin and not document.path:
            state = say("It will be saved as a copy")
        size = Text("{}×{}".format(*document.draft.size), theme.SMALL, theme.MUTED)
        name = name or (document.path and name_from(document.path.stem))
        title = named(shown(name)) if name else say("New level")
        return Column(
            [
                Text(title, theme.HEADING, bold=True),
                Row([Text(state, theme.SMALL, theme.MUTED, grow=1), size]),
            ],
            0,
        )

    def _tools(self) -> Widget:
        document = self.document
        no_undo = None if document.can_undo else say("There is nothing to undo.")
        no_redo = None if document.can_redo else say("There is nothing to redo.")
        tools = [
            button(
                "", self.undo, name="undo", icon="undo", key="control-z", tip=say("Undo"), refusal=no_undo
            ),
            button(
                "", self.redo, name="redo", icon="redo", key="control-y", tip=say("Redo"), refusal=no_redo
            ),
            button(say("Save"), self.save, name="save", key="control-s", grow=1, points=14),
            button("?", self._open_help, key="f1", tip=say("Controls"), name="Help"),
            button("", self.open_menu, name="menu", icon="menu", tip=say("Menu")),
        ]
        return Row(tools, 4)

    def _open_help(self) -> None:
        done = button(say("Close"), self.dialogs.close, name="close", key="f1", color=theme.ACCENT)
        self.dialogs.open(Dialog(say("Controls"), lambda: [key_grid(_KEYS), done], 860, name="controls"))
