"""What `simulate` prints."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import NamedTuple

from game.balance import Series, Summary
from game.content import SIDES, printable

_WIDEST_CELL = 60
# Wider than any table, so that no figure is ever cut or folded.
_PAGE_WIDTH = 10_000


class Result(NamedTuple):
    swept: dict[str, str]  # the values that set this series apart from the others of a sweep
    series: Series
    summary: Summary


def as_data(result: Result) -> dict[str, object]:
    swept, series, summary = result
    races = series.level.options.races
    outcomes = {"1": summary.wins[0], "2": summary.wins[1], "draws": summary.draws}
    return {
        "level": series.level.id,
        **({"set": swept} if swept else {}),
        "players": series.names,
        **({"races": races} if races else {}),
        "seed": series.seed,
        "games": summary.games,
        "wins": {"1": summary.wins[0], "2": summary.wins[1]},
        "draws": summary.draws,
        "intervals": {key: [round(end, 4) for end in summary.interval(n)] for key, n in outcomes.items()},
        "mean_rounds": summary.mean_rounds,
        "shortest_rounds": summary.shortest,
        "longest_rounds": summary.longest,
        "units": [
            {"side": side, "type": kind, **asdict(totals)}
            for (side, kind), totals in sorted(summary.units.items())
        ],
    }


def as_report(result: Result) -> str:
    _, series, summary = result
    outcomes = [f"Side {side} ({_seat(series, side)}) wins" for side in SIDES] + ["Draw"]
    rows = [
        (
            outcome,
            f"{games:,}",
            f"{games / summary.games:.1%}",
            "{:.1%} to {:.1%}".format(*summary.interval(games)),
        )
        for outcome, games in zip(outcomes, [*summary.wins, summary.draws], strict=True)
    ]
    unit_titles = ("Side", "Unit", "Per game", "Dealt", "Taken", "Kills", "Survival")
    parts = [
        f"{series.level.name}: {_games(series)}, seed {series.seed}",
        table(("Result", "Games", "Share", "95% interval"), rows, text_columns=1),
        f"Mean length: {summary.mean_rounds:.1f} rounds ({summary.shortest:,} to {summary.longest:,})",
        table(unit_titles, _unit_rows(series, summary), text_columns=2),
        "Damage dealt, damage taken and kills are averages for one unit.",
    ]
    return "\n\n".join(parts)


def as_comparison(results: Sequence[Result]) -> str:
    swept, series, _ = results[0]
    rows = [
        (
            *values.values(),
            *(_share(summary, wins) for wins in summary.wins),
            f"{summary.draws / summary.games:.1%}",
            f"{summary.mean_rounds:.1f}",
        )
        for values, _, summary in results
    ]
    pairings = {" against ".join(_seat(result.series, side) for side in SIDES) for result in results}
    pairing = f", {pairings.pop()}" if len(pairings) == 1 else ""
    parts = [
        f"{series.level.name}: {_games(series)} a row, seed {series.seed}{pairing}",
        table((*swept, "Side 1 wins", "Side 2 wins", "Draws", "Rounds"), rows, text_columns=len(swept)),
        "The 95% intervals are in brackets.",
    ]
    return "\n\n".join(parts)


def _unit_rows(series: Series, summary: Summary) -> Iterable[tuple[str, ...]]:
    kinds = series.level.unit_types
    namesakes = Counter(kind.name for kind in kinds.values())
    for (side, kind), totals in sorted(summary.units.items()):
        name, count = kinds[kind].name, totals.fielded
        figures = ["-"] * 4  # a warrior that was never hired
        if count:
            figures = [f"{totals.damage_dealt / count:,.1f}", f"{totals.damage_taken / count:,.1f}"]
            figures += [f"{totals.kills / count:,.2f}", f"{totals.survived / count:.1%}"]
        label = name if namesakes[name] == 1 else f"{name} ({kind})"
        yield str(side), label, f"{count / summary.games:,.1f}", *figures


def _share(summary: Summary, games: int) -> str:
    low, high = summary.interval(games)
    return f"{games / summary.games:.1%} ({low * 100:.1f} to {high * 100:.1f})"


def _games(series: Series) -> str:
    return f"{series.games:,} game{'' if series.games == 1 else 's'}"


def _seat(series: Series, side: int) -> str:
    player, races = series.names[side - 1], series.level.options.races
    return f"{series.level.races[races[side - 1]].name}, {player}" if races else player


def table(titles: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int) -> str:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for number, title in enumerate(titles):
        table.add_column(
            Text(printable(title, _WIDEST_CELL)), justify="left" if number < text_columns else "right"
        )
    for row in rows:
        table.add_row(*(Text(printable(cell, _WIDEST_CELL)) for cell in row))
    # A classic Windows console would show a style's escape codes as they are.
    console = Console(width=_PAGE_WIDTH, height=1, color_system=None, legacy_windows=False)
    with console.capture() as drawn:
        console.print(table)
    return drawn.get().rstrip("\n")
