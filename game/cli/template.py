"""`tilefront template`."""

from argparse import ArgumentParser, Namespace
from os.path import lexists
from pathlib import Path

from game.cli import values
from game.cli.exits import CommandError
from game.cli.pack import one_mod
from game.cli.terminal import print_written
from game.content import Fault
from game.content.catalog import Catalog
from game.content.files.folders import expanded
from game.content.files.tree import outermost
from game.content.mods.mod_list import ModList
from game.content.words import counted
from game.saves.disk import write_file
from game.translation.texts import template, texts_of

SUMMARY = "write the texts of a mod as a template to translate"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "mod", type=values.mod_path, metavar="MOD", help="a folder, a zip, or an installed mod's id"
    )
    parser.add_argument(
        "-o", "--output", type=expanded, metavar="FILE", help="default: the mod's assets/locale/template.pot"
    )


def run(arguments: Namespace) -> None:
    folder = one_mod(arguments.mod).folder
    mods = ModList(arguments.mods).including(folder)
    mod = mods.at(folder)
    assert mod
    output: Path = arguments.output or mod.part("assets/locale") / "template.pot"
    if outermost(output) != output:
        raise CommandError(
            Fault(arguments.mod, None, "nothing can be written into a zip; name a file with -o")
        )
    if output.suffix.lower() != ".pot" and lexists(output):
        raise CommandError(
            Fault(output, None, "this may hold translations; write a .pot file, and merge the two")
        )
    entries = template(texts_of(mod, Catalog(mods.loaded)), mod)
    write_file(output, str(entries).encode())
    print_written(output, counted(len(entries), "text"))
