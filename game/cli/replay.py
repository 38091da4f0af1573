"""`tilefront replay`."""

from argparse import ArgumentParser, Namespace

from game.cli.window import show
from game.content import Library
from game.content.files.folders import expanded
from game.saves.files import load

SUMMARY = "watch a saved game"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=expanded, metavar="FILE", help="the save")


def run(arguments: Namespace) -> None:
    game = load(arguments.file)
    show(Library(arguments.mods), lambda app: app.watch(game), arguments.language)
