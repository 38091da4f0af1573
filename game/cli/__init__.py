"""The `tilefront` command. Each command is a module with `add_arguments` and `run`, listed in parser.py."""

# As in `game`, imports wait until a Ctrl+C can be caught.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_OBJECTS_OF_START_UP = 250_000


def main(argv: "Sequence[str] | None" = None) -> int:
    try:
        from game.cli.interrupts import imports_end_quietly

        with imports_end_quietly():
            return _run_command(argv)
    except KeyboardInterrupt:
        return 130


def _run_command(argv: "Sequence[str] | None") -> int:
    import os

    from game.stand_ins import stand_in

    _put_off_first_collection()
    # Finding pydantic's plug-ins would read every package's metadata. Even when told not to, it imports
    # all that this takes. The variable is for workers.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    stand_in("pydantic.plugin._loader", get_plugins=tuple)
    from game.cli.exits import exit_code_of
    from game.cli.parser import parse
    from game.cli.terminal import prepare_streams

    def run() -> None:
        arguments = parse(argv)
        arguments.run(arguments)

    prepare_streams()
    return exit_code_of(run)


def _put_off_first_collection() -> None:
    """Start-up makes many objects and no garbage; looking for some would take a tenth of its time."""
    import gc

    usual = gc.get_threshold()

    def restore(phase: str, details: object) -> None:
        gc.set_threshold(*usual)
        gc.callbacks.remove(restore)

    if usual[0] < _OBJECTS_OF_START_UP:
        gc.set_threshold(_OBJECTS_OF_START_UP)
        gc.callbacks.append(restore)
