"""The dialogs that save a game and list the saves."""

from functools import partial
from typing import TYPE_CHECKING

from game.content import ContentError
from game.messages import Message, named, quoted_fault, say
from game.saves.codec.heading import MAX_SAVE_NAME_LENGTH
from game.saves.disk import SaveError
from game.saves.listing import SaveEntry
from game.saves.store import save_name
from game.view.dates import moment_text
from game.view.dialogs.elsewhere import offer_elsewhere
from game.view.dialogs.questions import ask
from game.view.keeper import title_of
from game.view.paint import theme
from game.view.routes import Routes
from game.view.services import Services
from game.view.ui import (
    RIGHT,
    Button,
    Column,
    Dialog,
    Pager,
    Row,
    Text,
    TextEntry,
    Widget,
    button,
    main_button,
    spring,
    text_field,
)

if TYPE_CHECKING:
    from game.battle import Game

_ROWS, _ROW_HEIGHT = 8, 50


def _progress(entry: SaveEntry) -> Message:
    if entry.over:
        return say("{level}, ended in round {round}", level=named(entry.level_name), round=entry.round)
    return say("{level}, round {round}", level=named(entry.level_name), round=entry.round)


def save_dialog(services: Services, game: "Game") -> Dialog:
    store = services.keeper.store
    name = TextEntry(title_of(game), MAX_SAVE_NAME_LENGTH)

    def write() -> None:
        try:
            services.keeper.save_named(game, name.text)
        except SaveError as error:
            offer_elsewhere(services, game, error)
            return
        services.dialogs.close_all()
        services.notices.show(say("Saved as “{save}”.", save=save_name(name.text)))

    def save() -> None:
        if store.exists(name.text):
            ask(
                services.dialogs,
                say("Replace it?"),
                say("There is a save called “{save}” already.", save=save_name(name.text)),
                say("Replace"),
                write,
            )
        else:
            write()

    def body() -> list[Widget]:
        back = button(say("Go back"), services.dialogs.close, name="go back", key="escape", grow=1, height=42)
        return [
            Text(say("Type a name, or keep this one."), 14, theme.MUTED),
            text_field(name, name="save name"),
            Row([main_button(say("Save"), save, name="save", grow=1), back]),
        ]

    return Dialog(say("Save the game"), body, 520, name="save")


def load_dialog(services: Services, routes: Routes) -> Dialog:
    store, pager = services.keeper.store, Pager("saves", _ROWS, has_keys=True)
    entries = store.entries()

    def delete(entry: SaveEntry) -> None:
        try:
            store.delete(entry.path)
        except ContentError as error:
            services.notices.show(quoted_fault(error), is_error=True)
        entries[:] = store.entries()

    def row(number: int, entry: SaveEntry) -> Widget:
        problem = quoted_fault(entry.problem) if entry.problem else None
        about = Text(problem or _progress(entry), theme.SMALL, theme.WARNING if problem else theme.MUTED)
        date = Text(moment_text(entry.date), theme.SMALL, theme.MUTED, align=RIGHT)
        face = Row([Column([spring(), Text(entry.name, bold=True), about, spring()], 0, grow=1), date])
        small = partial(button, height=_ROW_HEIGHT, points=14)
        load, watch = partial(routes.load, entry.path), partial(routes.watch_save, entry.path)
        warning = say("“{save}” will be gone for good.", save=entry.name)
        confirm = partial(
            ask, services.dialogs, say("Delete it?"), warning, say("Delete"), partial(delete, entry)
        )
        return Row(
            [
                Button(
                    face, theme.RAISED, (12, 0), name=f"Load {number}", action=load,
                    refusal=problem, grow=1, height=_ROW_HEIGHT,
                ),
                small(say("Watch"), watch, name=f"Watch {number}", refusal=problem),
                small(say("Delete"), confirm, name=f"Delete {number}"),
            ],
            4,
        )  # fmt: skip

    def body() -> list[Widget | None]:
        rows = [row(*pair) for pair in pager.page(list(enumerate(entries, 1)))]
        folder = Text(str(store.folder), theme.SMALL, theme.MUTED, grow=1)
        return [
            Column(rows or [Text(say("No game has been saved yet."), color=theme.MUTED)], 4),
            Row(
                [
                    folder,
                    pager.buttons(),
                    button(say("Go back"), services.dialogs.close, name="go back", key="escape"),
                ]
            ),
        ]

    return Dialog(say("Saved games"), body, 760, name="saves")
