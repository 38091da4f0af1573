"""Opens the window, for the commands that need one."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.exits import CommandError, UsageError
from game.cli.terminal import tell
from game.content import Library
from game.translation.languages import code_of, languages_of, nearest

if TYPE_CHECKING:
    from game.view.app import App


def show(library: Library, begin: Callable[["App"], None], language: str | None = None) -> None:
    """A `language` is for this run only."""
    codes = languages_of(library.mods.loaded) if language else []
    if language and not (language := nearest(code_of(language), codes)):
        raise UsageError(f"--language: there is no such language; choose from {', '.join(codes)}")
    from game.view.display import DisplayError
    from game.view.window import run_window

    try:
        crashes = run_window(library, begin, tell, language)
    except DisplayError as error:
        raise CommandError(error) from None
    if crashes:
        raise CommandError("\n".join(crashes))
