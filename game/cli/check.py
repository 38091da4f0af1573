"""`tilefront check`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from game.cli.exits import FAILURE
from game.content import Fault
from game.content.mod_list import ModList
from game.content.review import Review
from game.content.tree import on_disk
from game.content.unit_files import ModelUse
from game.content.user_text import quoted
from game.content.words import counted

SUMMARY = "list every fault of mods, levels and unit files"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="a mod, zip or file (default: the game and all its mods)"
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
    faults = [*review.faults, *_model_faults(review.models)]
    for fault in sorted(faults, key=lambda fault: (str(fault.path), fault.line or 0)):
        print(fault)
    for replacement in review.replacements:
        print(replacement)
    warnings = sum(fault.is_warning for fault in faults)
    errors = len(faults) - warnings
    found = f"{counted(errors, 'error')}, {counted(warnings, 'warning')}" if faults else "no faults"
    print(f"Checked {counted(len(review.files), 'file')}: {found}")
    return not errors


def _model_faults(uses: list[ModelUse]) -> Iterator[Fault]:
    """The game's own models are left out, so that most checks need not load Panda3D."""
    for use in (use for use in uses if use.model.mod):
        from game.view.scene.statues import ModelError, read_statue

        flaws: list[str] = []
        try:
            folder = on_disk(use.mod_folder)
            read_statue(folder / use.model.path, folder, flawed=flaws.append)
        except ModelError as error:
            message = f"the model {quoted(use.model.path)} cannot be loaded: {error}"
            yield Fault(use.named_in, use.line, message, is_warning=True)
        for flaw in flaws:
            message = f"the model {quoted(use.model.path)} is not shown in full: {flaw}"
            yield Fault(use.named_in, use.line, message, is_warning=True)
