"""`tilefront render`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from game.cli.exits import CommandError
from game.cli.levels import add_level_arguments, read_level
from game.cli.terminal import tell
from game.cli.values import picture_size
from game.content import Fault
from game.content.files.folders import expanded
from game.opening import start

SUMMARY = "draw a level to a picture, with no display needed"
_ENDINGS = (".png", ".jpg", ".jpeg")


def add_arguments(parser: ArgumentParser) -> None:
    add_level_arguments(parser)
    parser.add_argument(
        "-o", "--output", type=_picture_path, required=True, metavar="FILE", help="the .png or .jpg to write"
    )
    parser.add_argument(
        "--size", type=picture_size, default="1280x720", metavar="WxH", help="pixels (default: %(default)s)"
    )


def run(arguments: Namespace) -> None:
    library, level = read_level(arguments)
    from game.view.picture import render_picture

    try:
        render_picture(start(level, seed=0), library, arguments.output, arguments.size, tell)
    except OSError as error:
        reason = f"cannot be written: {error.strerror or error}"
        raise CommandError(Fault(arguments.output, None, reason)) from None


def _picture_path(text: str) -> Path:
    if Path(text).suffix.lower() not in _ENDINGS:
        raise ArgumentTypeError(f'must end in .png or .jpg, not "{text}"')
    return expanded(text)
