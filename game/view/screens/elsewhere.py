"""The dialog that saves a game outside the data folder, when that cannot be written."""

import os
from collections.abc import Callable
from pathlib import Path

from game.saves.disk import SaveError
from game.saves.elsewhere import spare_path, typed_path
from game.view.paint import theme
from game.view.ui import Action, Dialog, Row, Text, TextEntry, Widget, button, main_button

_LONGEST_PATH = 1024


def elsewhere_dialog(
    title: str, cause: SaveError, save: Callable[[Path], object], back: Action, leave: Action | None = None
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
        problem = "There is a file of that name already. Choose another." if is_taken else None
        problem = problem or (str(refused[entry.text]) if entry.text in refused else None)
        return [
            Text(str(cause), 14, theme.WARNING, lines=4),
            Text("You can save it elsewhere. Type a folder or a file, or keep this one.", lines=2),
            entry.widget(),
            Text(problem, 14, theme.WARNING, lines=4)
            if problem
            else Text(f'To play on from there, run: tilefront load "{path}"', 14, theme.MUTED, lines=4),
            Row(
                [
                    main_button("Save there", attempt, refusal=problem if is_taken else None, grow=1),
                    button("Leave without saving", leave, grow=1, height=42) if leave else None,
                    button("Go back", back, key="escape", grow=1, height=42),
                ]
            ),
        ]

    return Dialog("This game is not saved", body, 720, entry=entry)
