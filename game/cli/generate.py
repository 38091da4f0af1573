"""`tilefront generate`."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import get_args

from game.cli.exits import CommandError, UsageError
from game.cli.terminal import print_written
from game.cli.values import size, whole_number
from game.content import Fault
from game.content.files.folders import expanded
from game.content.levels.level_list import LEVEL_ENDINGS
from game.content.sources import fresh_seed
from game.generator import DEFAULT_SIZES, ArmySize, GoalSort, MapError, random_map
from game.puzzles.grades import GRADES, USUAL_GRADE
from game.saves.disk import write_file

SUMMARY = "write a random level, the same for both sides, or a puzzle"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", type=_level_path, required=True, metavar="FILE", help="the .toml or .txt to write"
    )
    parser.add_argument(
        "--mode",
        choices=[*DEFAULT_SIZES, "puzzle"],
        type=str.lower,
        default="battle",
        help="the kind of level (default: %(default)s)",
    )
    sizes = ", ".join(f"{width}x{height} for {mode}" for mode, (width, height) in DEFAULT_SIZES.items())
    parser.add_argument("--size", type=size, metavar="WxH", help=f"in tiles (default: {sizes})")
    parser.add_argument("--seed", type=whole_number, metavar="N", help="fixes the map (default: random)")
    parser.add_argument("--terrain", action="store_true", help="add forests, hills, water, roads and forts")
    parser.add_argument(
        "--goal",
        choices=get_args(GoalSort),
        type=str.lower,
        help="either side also wins if it holds the middle, or kills the other's warlord",
    )
    parser.add_argument(
        "--armies",
        choices=get_args(ArmySize),
        type=str.lower,
        default="usual",
        help="how many units a battle has (default: %(default)s)",
    )
    parser.add_argument("--specialists", action="store_true", help="make every other unit a specialist")
    parser.add_argument(
        "--grade", choices=GRADES, type=str.lower, help=f"how hard a puzzle is (default: {USUAL_GRADE})"
    )
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def run(arguments: Namespace) -> None:
    path: Path = arguments.output
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    draw = _puzzle if arguments.mode == "puzzle" else _map
    text, about = draw(arguments, seed, is_bare=path.suffix.lower() == ".txt")
    if os.path.lexists(path) and not arguments.force:
        raise CommandError(Fault(path, None, "this exists already; choose another name, or add --force"))
    write_file(path, text.encode())
    print_written(path, f"{about}, seed {seed}")


def _map(arguments: Namespace, seed: int, is_bare: bool) -> tuple[str, str]:
    if is_bare and arguments.mode == "conquest":
        raise UsageError("a .txt file can hold only a battle; write a Conquest map to a .toml file")
    if is_bare and arguments.goal:
        raise UsageError("a .txt file can hold only a grid; write a level with a goal to a .toml file")
    if arguments.grade:
        raise UsageError("only a puzzle has a grade; add --mode puzzle")
    try:
        made = random_map(
            arguments.mode,
            seed,
            arguments.size,
            terrain=arguments.terrain,
            goal=arguments.goal,
            armies=arguments.armies,
            specialists=arguments.specialists,
        )
    except MapError as error:
        raise UsageError(error) from None
    return made.grid if is_bare else made.toml, f"{len(made.rows[0])}x{len(made.rows)}"


def _puzzle(arguments: Namespace, seed: int, is_bare: bool) -> tuple[str, str]:
    from game.battle.slices import finish
    from game.puzzles.generator import draw_puzzle  # which loads the engine

    if is_bare:
        raise UsageError("a .txt file can hold only a grid; write a puzzle to a .toml file")
    given = {key: getattr(arguments, key) for key in ("size", "terrain", "goal", "specialists")}
    for key, value in (given | {"armies": arguments.armies != "usual"}).items():
        if value:
            raise UsageError(f"a puzzle takes no --{key}; it follows from --seed and --grade")
    puzzle = finish(draw_puzzle(seed, arguments.grade or USUAL_GRADE))
    return puzzle.toml, f"{puzzle.level.width}x{puzzle.level.height}, {puzzle.grade}"


def _level_path(text: str) -> Path:
    if Path(text).suffix.lower() not in LEVEL_ENDINGS or text.lower().endswith(".toml.txt"):
        raise ArgumentTypeError(f'must end in either .toml or .txt, not "{text}"')
    return expanded(text)
