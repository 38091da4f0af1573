"""Opens the window, for the commands that need one."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.exits import CommandError
from game.cli.terminal import tell
from game.content import Library

if TYPE_CHECKING:
    from game.view.app import App


def show(library: Library, begin: Callable[["App"], None]) -> None:
    from game.view.display import DisplayError
    from game.view.window import run_window

    try:
        crashes = run_window(library, begin, tell)
    except DisplayError as error:
        raise CommandError(error) from None
    if crashes:
        raise CommandError("\n".join(crashes))
