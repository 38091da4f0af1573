"""`tilefront`, with no command."""

from argparse import Namespace

from game.cli.terminal import tell
from game.cli.window import show
from game.content import Library


def run(arguments: Namespace) -> None:
    for fault in dict.fromkeys(Library(arguments.mods).faults):
        tell(fault)
    show(arguments.mods)
