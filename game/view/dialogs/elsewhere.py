"""The dialog that saves a game outside the data folder, when that cannot be written."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.messages import quoted_fault, say
from game.saves.disk import SaveError
from game.saves.elsewhere import spare_path, typed_path
from game.view.keeper import title_of
from game.view.paint import theme
from game.view.services import Services
from game.view.ui import Action, Dialog, Row, Text, TextEntry, Widget, button, main_button, text_field

if TYPE_CHECKING:
    from game.battle import Game

_LONGEST_PATH = 1024


def offer_elsewhere(services: Services, game: "Game", cause: SaveError, then: Action | None = None) -> None:
    """`then` leaves the game, saved there or not."""
    keeper, dialogs, notices = services.keeper, services.dialogs, services.notices
    go_on = then or dialogs.close_all

    def leave() -> None:
        keeper.put_away()
        go_on()

    def save(path: Path) -> None:
        keeper.save_to(game, path)
        go_on()
        notices.show(say("The game is saved in {path}", path=path))

    notices.withdraw("autosave")
    dialogs.open_once(_dialog(title_of(game), cause, save, dialogs.close, leave if then else None))


def _dialog(
    title: str, cause: SaveError, save: Callable[[Path], object], back: Action, leave: Action | None
) -> Dialog:
    """`title` names the game, and `save` raises SaveError. With `leave`, the player is on the way out."""
    entry = TextEntry(str(spare_path(title)), _LONGEST_PATH)
    refused: dict[str, SaveError] = {}  # by what was typed

    def attempt() -> None:
        try:
            save(typed_path(entry.text, title))
        except SaveError as error:
            refused[entry.text] = error

    def body() -> list[Widget | None]:
        path = typed_path(entry.text, title)
        is_taken = os.path.lexists(path)
        problem = say("There is a file of that name already. Choose another.") if is_taken else None
        problem = problem or (quoted_fault(refused[entry.text]) if entry.text in refused else None)
        return [
            Text(quoted_fault(cause), 14, theme.WARNING, lines=4),
            Text(say("You can save it elsewhere. Type a folder or a file, or keep this one."), lines=2),
            text_field(entry, name="save path"),
            Text(problem, 14, theme.WARNING, lines=4)
            if problem
            else Text(
                say('To play on from there, run: tilefront load "{path}"', path=path),
                14,
                theme.MUTED,
                lines=4,
            ),
            Row(
                [
                    main_button(
                        say("Save there"),
                        attempt,
                        name="save there",
                        refusal=problem if is_taken else None,
                        grow=1,
                    ),
                    button(say("Leave without saving"), leave, name="leave without saving", grow=1, height=42)
                    if leave
                    else None,
                    button(say("Go back"), back, name="go back", key="escape", grow=1, height=42),
                ]
            ),
        ]

    return Dialog(say("This game is not saved"), body, 720, name="save elsewhere")
