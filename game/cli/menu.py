"""`tilefront`, with no command."""

from argparse import Namespace

from game.cli.terminal import tell
from game.cli.window import show
from game.content import Fault, Library


def run(arguments: Namespace) -> None:
    library = Library(arguments.mods, tell_later=_tell_each)
    show(library, lambda app: app.show_menu(reread=False), arguments.language)


def _tell_each(faults: list[Fault]) -> None:
    for fault in dict.fromkeys(faults):
        tell(fault)
