"""Opens the window, for the commands that need one."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.exits import CommandError
from game.content import Library

if TYPE_CHECKING:
    from game.view.app import App


def show(library: Library, begin: Callable[["App"], None]) -> None:
    from game.view.display import DisplayError
    from game.view.window import run_window

    try:
        troubles = run_window(library, begin)
    except DisplayError as error:
        raise CommandError(error) from None
    if troubles:
        raise CommandError("\n".join(troubles))
