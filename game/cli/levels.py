"""The arguments that choose a level and change it, for every command that takes one."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Mapping

from game.cli.exits import UsageError
from game.cli.sweeps import sweeps_among
from game.cli.terminal import tell
from game.cli.values import level_name, setting
from game.content import Level, Library
from game.content.user_text import quoted


def add_level_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "level", type=level_name, metavar="LEVEL", help="a level's id, or the path of its file"
    )
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        type=setting,
        dest="settings",
        metavar="KEY=VALUE",
        help="change an option or a stat, as in turn_order=alternate or unit.tank.max_health=40; repeatable",
    )


def add_players_argument(parser: ArgumentParser, explanation: str) -> None:
    parser.add_argument(
        "--players",
        action="append",
        type=lambda names: ("players", names),
        dest="settings",
        metavar="ONE,TWO",
        help=explanation,
    )


def single_settings(arguments: Namespace) -> dict[str, str]:
    for key in sweeps_among(dict(arguments.settings)):
        raise UsageError(f"{quoted(key)} has several values, which only simulate can compare; give one")
    return dict(arguments.settings)


def read_level(arguments: Namespace) -> tuple[Library, Level]:
    library, [level] = read_levels(arguments, [single_settings(arguments)])
    return library, level


def read_levels(arguments: Namespace, variants: Iterable[Mapping[str, str]]) -> tuple[Library, list[Level]]:
    """Also tells, once each, of the warnings and of broken files that this level does without."""
    library = Library(arguments.mods)
    levels = [library.level(arguments.level, settings) for settings in variants]
    for fault in dict.fromkeys([*library.faults, *library.warnings(arguments.level)]):
        tell(fault)
    return library, levels
