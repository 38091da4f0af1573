"""The `tilefront` command. Each command is a module with `add_arguments` and `run`, listed in parser.py."""

import gc
from collections.abc import Sequence

# Start-up makes many objects and no garbage; at the usual 700, the collector would take a tenth of its time.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from game.cli.exits import exit_code_of
    from game.cli.parser import parse
    from game.cli.terminal import prepare_streams

    def run() -> None:
        arguments = parse(argv)
        arguments.run(arguments)

    prepare_streams()
    return exit_code_of(run)
