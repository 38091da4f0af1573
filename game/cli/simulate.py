"""`tilefront simulate`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping

from game.balance import Contender, Series, Summary, play_series
from game.battle.bots import Bot
from game.cli.bots import take_bots
from game.cli.levels import add_level_arguments, add_players_argument, read_levels
from game.cli.results import Result, as_comparison, as_data, as_report
from game.cli.series import add_series_arguments, playing
from game.cli.sweeps import variants_of
from game.content import Level, Side

SUMMARY = "have AIs play a level many times, and tell how balanced it is"


def add_arguments(parser: ArgumentParser) -> None:
    add_level_arguments(parser)
    parser.epilog = "To compare values, give several: --set unit.tank.max_health=20,30,40"
    add_players_argument(
        parser, "the AIs or bots of sides 1 and 2 (default: the level's, with easy for a human)"
    )
    add_series_arguments(parser, 100, "how many to play")


def run(arguments: Namespace) -> None:
    variants = variants_of(dict(arguments.settings))
    seated = [take_bots(dict(arguments.settings) | swept) for swept in variants]
    _, levels = read_levels(arguments, [settings for settings, _ in seated])
    runs = [
        Series(level, _players_of(level, bots), arguments.seed, arguments.games)
        for level, (_, bots) in zip(levels, seated, strict=True)
    ]
    results = [Result(*parts) for parts in zip(variants, runs, _play(runs, arguments.jobs), strict=True)]
    if len(results) > 1:
        print(
            json.dumps([as_data(result) for result in results]) if arguments.json else as_comparison(results)
        )
    else:
        print(json.dumps(as_data(results[0])) if arguments.json else as_report(results[0]))


def _players_of(level: Level, bots: Mapping[Side, Bot]) -> tuple[Contender, Contender]:
    first, second = ("easy" if name == "human" else name for name in level.options.players)
    return bots.get(1, first), bots.get(2, second)


def _play(runs: list[Series], jobs: int | None) -> list[Summary]:
    summaries: list[Summary] = []
    with playing(sum(run.games for run in runs)) as show:
        for series in runs:
            summaries.append(
                play_series(series, jobs, lambda done: show(sum(past.games for past in summaries) + done))
            )
    return summaries
