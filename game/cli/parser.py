"""Reads the command line."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from game.cli import menu, values
from game.cli.exits import UsageError
from game.content import printable, suggest
from game.content.mods.mod_list import mods_folder
from game.engine import COMPILED
from game.version import VERSION

COMMANDS = (
    "play",
    "simulate",
    "rate",
    "solve",
    "render",
    "check",
    "pack",
    "template",
    "generate",
    "edit",
    "load",
    "replay",
)
_LONGEST_MESSAGE = 500


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break when an option is added.
        super().__init__(allow_abbrev=False, **settings)

    def format_help(self) -> str:
        folder = printable(str(mods_folder()), _LONGEST_MESSAGE)
        return f"{super().format_help()}\nInstalled mods are in {folder}\n"

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{self.prog}: {printable(message, _LONGEST_MESSAGE)} (see {self.prog} --help)")

    def _check_value(self, action: argparse.Action, value: Any) -> None:
        if action.dest == "command" and value not in COMMANDS:
            hint = suggest(value, COMMANDS) or f"; choose from {', '.join(COMMANDS)}"
            self.error(f'unknown command "{value}"{hint}')
        super()._check_value(action, value)


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = Parser(
        prog="tilefront", description="A 3D turn-based tactics game. With no command, opens the level menu."
    )
    version = f"tilefront {VERSION} ({'compiled' if COMPILED else 'interpreted'})"
    parser.add_argument("--version", action="version", version=version, help="show the version and exit")
    _add_mods(parser, "mods")
    _add_language(parser, default=None)
    parser.set_defaults(run=menu.run, later_mods=[], parser=parser)
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    words = sys.argv[1:] if argv is None else argv
    # Only the commands that are named are imported, so the menu waits for none.
    for name in (name for name in COMMANDS if {name, "-h", "--help"} & set(words)):
        module = import_module(f"game.cli.{name}")
        command = commands.add_parser(name, help=module.SUMMARY, description=module.SUMMARY)
        module.add_arguments(command)
        # Under the same name, a command's own list would replace the one given before it.
        _add_mods(command, "later_mods")
        _add_language(command, default=argparse.SUPPRESS)
        command.set_defaults(run=module.run, parser=command)
    arguments, unknown = parser.parse_known_args(argv)
    if unknown:
        arguments.parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    arguments.mods += arguments.later_mods
    return arguments


def _add_mods(parser: argparse.ArgumentParser, dest: str) -> None:
    parser.add_argument(
        "--mods",
        action="append",
        type=values.mod_path,
        default=[],
        dest=dest,
        metavar="MOD",
        help="also load this mod, a folder or a zip; repeatable",
    )


def _add_language(parser: argparse.ArgumentParser, default: str | None) -> None:
    parser.add_argument(
        "--language",
        default=default,
        metavar="CODE",
        help="the window's language, such as ru (default: as in Settings)",
    )
