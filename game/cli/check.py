"""`tilefront check`."""

from argparse import ArgumentParser, Namespace

from game.cli import values
from game.cli.exits import FAILURE
from game.content.mods.mod_list import ModList
from game.content.review import Review
from game.content.words import counted
from game.solutions.review import stale_solutions
from game.view.inspection import all_faults

SUMMARY = "list every fault of mods, levels and unit files"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=values.mod_path,
        metavar="PATH",
        help="a folder, a zip, a file, or an installed mod's id (default: the game and all its mods)",
    )


def run(arguments: Namespace) -> None:
    review = Review(ModList(arguments.mods))
    for path in arguments.paths:
        review.add(path)
    if not arguments.paths:
        review.add_everything()
    if not tell_findings(review):
        raise SystemExit(FAILURE)


def tell_findings(review: Review) -> bool:
    """Returns whether there is no error."""
    faults = [*all_faults(review), *dict.fromkeys(stale_solutions(review))]
    for fault in faults:
        print(fault)
    for replacement in review.replacements:
        print(replacement)
    warnings = sum(fault.is_warning for fault in faults)
    errors = len(faults) - warnings
    found = f"{counted(errors, 'error')}, {counted(warnings, 'warning')}" if faults else "no faults"
    print(f"Checked {counted(len(review.files), 'file')}: {found}")
    return not errors
