"""`tilefront simulate`."""

import json
from argparse import ArgumentParser, Namespace

from game.balance import Series, Summary, WorkerError, play_series
from game.cli.exits import CommandError
from game.cli.levels import add_level_arguments, add_players_argument, check_ais, read_level
from game.cli.terminal import instant_interrupt, progress_bar
from game.cli.values import count, whole_number

SUMMARY = "have AIs play a level many times, and count the wins"


def add_arguments(parser: ArgumentParser) -> None:
    add_level_arguments(parser)
    add_players_argument(parser, "the AIs of sides 1 and 2 (default: the level's, with easy for a human)")
    parser.add_argument(
        "--games", type=count, default=100, metavar="N", help="how many to play (default: %(default)s)"
    )
    parser.add_argument(
        "--seed", type=whole_number, default=0, metavar="N", help="fixes the dice (default: %(default)s)"
    )
    parser.add_argument(
        "--jobs", type=count, metavar="N", help="how many processes (default: one a core, in a long run)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def run(arguments: Namespace) -> None:
    _, level = read_level(arguments)
    first, second = ("easy" if name == "human" else name for name in level.options.players)
    check_ais((first, second))
    series = Series(level, (first, second), arguments.seed, arguments.games)
    try:
        with progress_bar("Playing", series.games) as show_progress, instant_interrupt():
            summary = play_series(series, arguments.jobs, show_progress)
    except WorkerError as error:
        raise CommandError(f"{error}; try fewer --jobs") from None
    print(_as_json(series, summary) if arguments.json else _as_table(series, summary))


def _as_json(series: Series, summary: Summary) -> str:
    races = series.level.options.races
    return json.dumps(
        {
            "level": series.level.id,
            "players": series.players,
            **({"races": races} if races else {}),
            "seed": series.seed,
            "games": summary.games,
            "wins": {"1": summary.wins[0], "2": summary.wins[1]},
            "draws": summary.draws,
            "mean_rounds": summary.mean_rounds,
        }
    )


def _as_table(series: Series, summary: Summary) -> str:
    from rich.console import Console
    from rich.markup import escape
    from rich.table import Column, Table

    figures = (Column(title, justify="right") for title in ("Games", "Share", "95% interval"))
    table = Table("Result", *figures, box=None, pad_edge=False)
    results = [escape(f"Side {side} ({_seat(series, side)}) wins") for side in (1, 2)]
    for result, games in zip([*results, "Draw"], [*summary.wins, summary.draws], strict=True):
        low, high = summary.interval(games)
        table.add_row(result, f"{games:,}", f"{games / summary.games:.1%}", f"{low:.1%} to {high:.1%}")
    console = Console(emoji=False)
    with console.capture() as drawn:
        console.print(table)
    played = f"{summary.games:,} game{'' if summary.games == 1 else 's'}"
    heading = f"{series.level.name}: {played}, seed {series.seed}"
    return f"{heading}\n\n{drawn.get()}\nMean length: {summary.mean_rounds:.1f} rounds"


def _seat(series: Series, side: int) -> str:
    player, races = series.players[side - 1], series.level.options.races
    return f"{series.level.races[races[side - 1]].name}, {player}" if races else player
