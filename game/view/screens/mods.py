"""The Mods screen: what is installed, what is wrong with it, and what it replaces."""

from contextlib import suppress
from functools import partial

from game.content import ContentError, printable
from game.content.mods.mod import Mod
from game.content.mods.mod_list import mods_folder, switched_off_file
from game.messages import named, say, say_as, sentences
from game.saves.disk import write_file
from game.view.assets import Assets
from game.view.desktop import open_folder
from game.view.notices import Notices
from game.view.paint import theme
from game.view.screens.mod_entries import ModEntry, mod_entries
from game.view.ui import (
    Action,
    Box,
    Button,
    Column,
    Pager,
    Pane,
    Rect,
    Row,
    Screen,
    Text,
    Widget,
    button,
    spring,
    switch,
)

_LIST_WIDTH = 440
_MODS_SHOWN, _FINDINGS_SHOWN = 7, 6
_HOW_TO_INSTALL = say(
    "To install a mod, put its zip or its folder into the mods folder, and press Look again."
)


class ModsScreen(Screen):
    def __init__(self, assets: Assets, notices: Notices, back: Action) -> None:
        self._assets = assets
        self._notices = notices
        self._back = back
        self.entries: list[ModEntry] = []
        self.chosen: ModEntry | None = None
        self._pager = Pager("mods", _MODS_SHOWN, has_keys=True)
        self._look_again()

    def panes(self, bounds: Rect) -> list[Pane]:
        left = bounds._replace(width=_LIST_WIDTH)
        right = Rect(_LIST_WIDTH, 0, bounds.width - _LIST_WIDTH, bounds.height)
        mods = Box(Column(self._list(), 8), theme.SUNKEN, (20, 14), 0)
        details = Box(Column(self._details(), 10), theme.PANEL, (28, 18), 0)
        return [
            Pane("mods", mods, left, focusable=True, wheel=lambda steps: self._pager.turn(-steps)),
            Pane("mod", details, right, focusable=True, wheel=lambda steps: self._findings.turn(-steps)),
        ]

    def _look_again(self) -> None:
        self._reread()
        self.entries, last = mod_entries(self._assets.library), self.chosen
        same = (entry for entry in self.entries if last and entry.path == last.path)
        self._choose(next(same, self.entries[0] if self.entries else None))

    def _reread(self) -> None:
        with suppress(ContentError):  # a mod given with --mods has gone; the rest stay as they were read
            self._assets.reread()

    def _choose(self, entry: ModEntry | None) -> None:
        self.chosen, self._findings = entry, Pager("findings", _FINDINGS_SHOWN)

    def _switch(self, mod: Mod, on: bool) -> None:
        self._reread()  # another window may have switched one
        library = self._assets.library
        off = library.mods.off - {mod.name} if on else library.mods.off | {mod.name}
        try:
            write_file(switched_off_file(), "".join(f"{name}\n" for name in sorted(off)).encode())
            library.keep_off(None)
        except ContentError as error:
            library.keep_off(off)
            self._notices.show(
                say("{fault}\nThis choice lasts only until you quit.", fault=str(error)), is_error=True
            )
        self._look_again()

    def _open_folder(self) -> None:
        try:
            open_folder(mods_folder())
        except OSError as error:
            text = say("The folder {path} cannot be opened: {fault}", path=_folder_name(), fault=str(error))
            self._notices.show(text, is_error=True)

    def _list(self) -> list[Widget | None]:
        cards = [self._card(entry) for entry in self._pager.page(self.entries)]
        back = button(say("Back"), self._back, name="back", key="escape", default=not self.entries)
        opens = button(say("Open the mods folder"), self._open_folder, name="open the mods folder", grow=3)
        return [
            Row([Text(say("Mods"), theme.TITLE, bold=True, grow=1), back]),
            *cards,
            spring(),
            self._pager.buttons(),
            Row([opens, button(say("Look again"), self._look_again, name="look again", grow=2)]),
            Text(_folder_name(), theme.SMALL, theme.MUTED, lines=2),
        ]

    def _card(self, entry: ModEntry) -> Widget:
        state = say_as("mod", "On") if entry.is_on else say_as("mod", "Off") if entry.mod else say("Not read")
        ink = theme.TEXT if entry.is_on else theme.MUTED
        name = Column([Text(entry.title, color=ink, bold=True), entry.verdict()], 0, grow=1)
        is_chosen = entry is self.chosen
        return Button(
            Row([name, Text(state, theme.SMALL, ink)]), theme.CHOSEN if is_chosen else theme.PANEL, (14, 10),
            name=f"Mod {entry.mod.name if entry.mod else entry.path}", action=partial(self._choose, entry),
            default=is_chosen,
        )  # fmt: skip

    def _details(self) -> list[Widget | None]:
        entry = self.chosen
        if entry is None:
            title = Text(say("No mods are installed"), theme.HEADING + 4, bold=True)
            return [title, Text(_HOW_TO_INSTALL, color=theme.MUTED, lines=2)]
        findings = self._findings.page(entry.findings())
        return [
            Text(entry.title, theme.HEADING + 4, bold=True),
            *(self._about(entry, entry.mod) if entry.mod else []),
            Widget(height=4),
            *(findings or [Text(say("It has no faults, and replaces nothing."), theme.SMALL, theme.MUTED)]),
            spring(),
            self._findings.buttons(),
        ]

    def _about(self, entry: ModEntry, mod: Mod) -> list[Widget | None]:
        about = mod.about
        facts = [
            say("Version {version}", version=about.version) if about.version else None,
            say("By {author}", author=about.author) if about.author else None,
            say("Id: {id}", id=mod.name),
        ]
        given = Text(say("It was given with --mods, so it is on."), theme.SMALL, theme.MUTED)
        turn = Column(
            [switch(say("Use this mod"), entry.is_on, partial(self._switch, mod), name="use this mod")],
            width=240,
        )
        return [
            Text(sentences(facts, " · "), theme.SMALL, theme.MUTED),
            Text(named(about.description), 14, lines=4) if about.description else None,
            given if entry.is_given else Row([turn]),
        ]


def _folder_name() -> str:
    return printable(str(mods_folder()), 500)
