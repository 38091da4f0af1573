"""What the commands that play many games have in common."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.balance import WorkerError
from game.battle.bots import BotError
from game.cli.exits import CommandError
from game.cli.terminal import instant_interrupt, progress_bar
from game.cli.values import count, whole_number


def add_series_arguments(parser: ArgumentParser, games: int, explanation: str) -> None:
    parser.add_argument(
        "--games", type=count, default=games, metavar="N", help=f"{explanation} (default: %(default)s)"
    )
    parser.add_argument(
        "--seed", type=whole_number, default=0, metavar="N", help="fixes the dice (default: %(default)s)"
    )
    parser.add_argument(
        "--jobs", type=count, metavar="N", help="how many processes (default: one a core, in a long run)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")


@contextmanager
def playing(games: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to tell how many have been played."""
    try:
        with progress_bar("Playing", games) as show, instant_interrupt():
            yield show
    except WorkerError as error:
        raise CommandError(f"{error}; try fewer --jobs") from None
    except BotError as error:
        raise CommandError(error) from None
