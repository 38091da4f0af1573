"""`tilefront play`."""

from argparse import ArgumentParser, Namespace

from game.cli.bots import take_bots
from game.cli.levels import add_level_arguments, add_players_argument, read_levels, single_settings
from game.cli.values import whole_number
from game.cli.window import show
from game.content import SIDES
from game.content.sources import named_source
from game.opening import start

SUMMARY = "play a level"


def add_arguments(parser: ArgumentParser) -> None:
    add_level_arguments(parser)
    add_players_argument(
        parser, "who plays sides 1 and 2, as in human,easy or bot.py:function,hard (default: the level's)"
    )
    parser.add_argument(
        "--seed", type=whole_number, metavar="N", help="fixes the dice (default: random, or a mission's own)"
    )


def run(arguments: Namespace) -> None:
    settings, bots = take_bots(single_settings(arguments))
    library, [level] = read_levels(arguments, [settings])
    seed = library.mission_seed(level) if arguments.seed is None else arguments.seed
    game, source = start(level, seed), named_source(arguments.level, settings)
    game.set_players(["bot" if side in bots else level.options.players[side - 1] for side in SIDES])
    show(library, lambda app: app.play(game, source, bots=bots), arguments.language)
