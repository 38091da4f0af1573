"""`tilefront play`."""

from argparse import ArgumentParser, Namespace

from game.cli.levels import add_level_arguments, add_players_argument, read_level
from game.cli.values import whole_number
from game.cli.window import show
from game.content.sources import named_source
from game.opening import start

SUMMARY = "play a level"


def add_arguments(parser: ArgumentParser) -> None:
    add_level_arguments(parser)
    add_players_argument(parser, "who plays sides 1 and 2, as in human,easy (default: the level's)")
    parser.add_argument("--seed", type=whole_number, metavar="N", help="fixes the dice (default: random)")


def run(arguments: Namespace) -> None:
    library, level = read_level(arguments)
    game, source = start(level, arguments.seed), named_source(arguments.level, dict(arguments.settings))
    show(library, lambda app: app.play(game, source))
