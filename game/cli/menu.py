"""`tilefront`, with no command."""

from argparse import Namespace

from game.cli.terminal import tell
from game.cli.window import show
from game.content import Library


def run(arguments: Namespace) -> None:
    library = Library(arguments.mods)
    for fault in dict.fromkeys(library.faults):
        tell(fault)
    show(library, lambda app: app.show_menu(reread=False))
