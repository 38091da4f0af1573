"""`tilefront edit`."""

from argparse import ArgumentParser, Namespace

from game.cli.values import level_name
from game.cli.window import show
from game.content import Library
from game.editor.document import Document

SUMMARY = "open the level editor"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "level",
        nargs="?",
        type=level_name,
        metavar="LEVEL",
        help="a level's id, or the path of its file (default: a new one)",
    )


def run(arguments: Namespace) -> None:
    library = Library(arguments.mods)
    if arguments.level is None:
        show(library, lambda app: app.offer_new_level(), arguments.language)
        return
    document = Document.open(library, library.level_file(arguments.level))
    show(library, lambda app: app.edit(lambda library: document), arguments.language)
