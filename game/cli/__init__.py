"""The `tilefront` command. Each command is a module with `add_arguments` and `run`, listed in parser.py."""

from collections.abc import Sequence

from game.cli.exits import exit_code_of
from game.cli.parser import parse
from game.cli.terminal import prepare_streams


def main(argv: Sequence[str] | None = None) -> int:
    def run() -> None:
        arguments = parse(argv)
        arguments.run(arguments)

    prepare_streams()
    return exit_code_of(run)
