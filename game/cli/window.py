"""Opens the window, for the commands that need one."""

from collections.abc import Sequence

from game.battle import Game
from game.cli.exits import CommandError


def show(mods: Sequence[str], game: Game | None = None) -> None:
    from game.view.app import run_window
    from game.view.display import DisplayError

    try:
        run_window(mods, game)
    except DisplayError as error:
        raise CommandError(error) from None
