"""`tilefront solve`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress

from game.cli.exits import CommandError, UsageError
from game.cli.levels import add_level_arguments, read_level
from game.cli.terminal import instant_interrupt, progress_bar
from game.cli.values import count, whole_number
from game.content import Fault, Level
from game.content.files.tree import outermost
from game.content.levels.solutions import OPPONENTS, Opponent, Solution, solutions_text
from game.content.words import counted
from game.saves.disk import write_file
from game.solutions.replays import Stale, proven
from game.solutions.solver import Solver

SUMMARY = "search for a win for side 1"


def add_arguments(parser: ArgumentParser) -> None:
    add_level_arguments(parser)
    parser.add_argument(
        "--opponent",
        choices=OPPONENTS,
        type=str.lower,
        help="the AI of side 2 (default: the level's; with --save, all three for a mission)",
    )
    parser.add_argument(
        "--seed",
        type=whole_number,
        default=0,
        metavar="N",
        help="the first seed to try (default: %(default)s)",
    )
    parser.add_argument("--effort", type=count, default=1, metavar="N", help="search N times as long")
    parser.add_argument("--save", action="store_true", help="keep the solution beside the level's file")
    parser.add_argument("--json", action="store_true", help="print JSON, a line for each opponent")


def run(arguments: Namespace) -> None:
    if arguments.save and arguments.settings:
        raise UsageError("--save keeps a solution of the level as its file has it; leave out --set")
    library, level = read_level(arguments)
    path = library.solution_file(arguments.level)
    if arguments.save and outermost(path) != path:
        raise CommandError(
            Fault(outermost(path), None, "a solution cannot be kept in a zip; unpack the mod first")
        )
    kept = library.solutions(arguments.level) if arguments.save else {}
    is_mission = library.campaign_of(library.lasting_id(level.id)) is not None
    usual = OPPONENTS if arguments.save and is_mission else [_own_opponent(level)]
    unbeaten = []
    for opponent in [arguments.opponent] if arguments.opponent else usual:
        if not (solution := _solve(level, opponent, kept.get(opponent), arguments)):
            unbeaten.append(opponent)
            continue
        if arguments.save:
            kept[opponent] = solution
            write_file(path, solutions_text(kept).encode())
        lines = [f"Kept in {path}"] if arguments.save else solution.orders
        print(_as_json(level, solution) if arguments.json else _as_report(level, solution, lines), flush=True)
    if unbeaten:
        raise CommandError(
            f"{level.name}: no win for side 1 was found against {' or '.join(unbeaten)}. "
            "There may still be one: try a greater --effort."
        )


def _own_opponent(level: Level) -> Opponent:
    return next((name for name in OPPONENTS if name == level.options.players[1]), "normal")


def _solve(level: Level, opponent: Opponent, kept: Solution | None, arguments: Namespace) -> Solution | None:
    solver = Solver(level, opponent, arguments.seed, arguments.effort)
    with progress_bar(f"Solving against {opponent}", solver.budget) as show, instant_interrupt():
        if kept:
            with suppress(Stale):
                solver.improve_on(proven(level, kept))
        for spent in solver.search():
            show(spent)
    return solver.solution


def _as_json(level: Level, solution: Solution) -> str:
    keys = {"seed", "opponent", "rounds", "losses", "orders"}
    return json.dumps({"level": level.id, **solution.model_dump(mode="json", include=keys)})


def _as_report(level: Level, solution: Solution, lines: Sequence[str]) -> str:
    result = f"a win in {counted(solution.rounds, 'round')}, losing {counted(solution.losses, 'unit')}"
    heading = f"{level.name}: {result}, against {solution.opponent} with seed {solution.seed}"
    return "\n".join([heading, *(f"  {line}" for line in lines)])
