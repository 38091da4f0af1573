"""`tilefront rate`."""

import json
from argparse import ArgumentParser, Namespace

from game.balance import Rating
from game.balance.rating import CONTENDERS, GAMES, WINNING_SHARE
from game.cli.levels import add_level_arguments, read_level
from game.cli.results import table
from game.cli.series import add_series_arguments, playing
from game.content import SIDES, Side

SUMMARY = "tell how hard a level is, and whether waiting wins it"


def add_arguments(parser: ArgumentParser) -> None:
    add_level_arguments(parser)
    add_series_arguments(parser, GAMES, "games for each AI; hard plays a tenth as many")


def run(arguments: Namespace) -> None:
    rating = Rating(read_level(arguments)[1], arguments.seed, arguments.games)
    total, done = sum(series.games for series in rating.series.values()), 0
    with playing(total) as show:
        for _, batch in rating.play(arguments.jobs):
            show(done := done + batch.games)
    print(json.dumps(_as_data(rating)) if arguments.json else _as_report(rating))


def _as_data(rating: Rating) -> dict[str, object]:
    verdict, races = rating.verdict(), rating.level.options.races
    return {
        "level": rating.level.id,
        **({"races": races} if races else {}),
        "seed": rating.seed,
        "opponent": rating.opponent,
        "pairings": [
            {
                "players": players,
                "games": summary.games,
                "wins": {"1": summary.wins[0], "2": summary.wins[1]},
                "draws": summary.draws,
                "mean_rounds": summary.mean_rounds,
            }
            for players, summary in rating.summaries.items()
        ],
        "waiting_wins": verdict.waiting_wins,
        "weakest_winner": verdict.weakest_winner,
        "difficulty": verdict.difficulty,
        "verdict": str(verdict.sentence),
    }


def _as_report(rating: Rating) -> str:
    verdict = rating.verdict()
    rows = [(name, *(cell for side in SIDES for cell in _cells(rating, name, side))) for name in CONTENDERS]
    parts = [
        f"{rating.level.name}: against {rating.opponent}, seed {rating.seed}",
        table(("Player", "Wins as side 1", "Draws", "Wins as side 2", "Draws"), rows, text_columns=1),
        f"Waiting wins as side 1: {'yes' if verdict.waiting_wins else 'no'}\n"
        f"The weakest AI that wins as side 1: {verdict.weakest_winner or 'none'}\n"
        f"To win is to take at least {WINNING_SHARE:.0%} of the games.",
        str(verdict.sentence),
    ]
    return "\n\n".join(parts)


def _cells(rating: Rating, contender: str, side: Side) -> tuple[str, str]:
    summary = rating.summaries[rating.pairing(contender, side)]
    return f"{summary.wins[side - 1]:,} of {summary.games:,}", f"{summary.draws:,}"
