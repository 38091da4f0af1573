"""`tilefront pack`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.check import tell_findings
from game.cli.exits import CommandError, UsageError
from game.content import printable
from game.content.files.folders import expanded
from game.content.mods.mod import Mod
from game.content.mods.mod_list import ModList
from game.content.mods.packing import pack
from game.content.review import Review
from game.content.words import counted
from game.saves.disk import write_file

SUMMARY = "check a mod, and pack it into a zip to share"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("mod", type=expanded, metavar="MOD", help="the mod's folder")
    parser.add_argument("-o", "--output", type=expanded, required=True, metavar="FILE", help="a .zip file")


def run(arguments: Namespace) -> None:
    output: Path = arguments.output
    if output.suffix.lower() != ".zip":
        raise UsageError(f"{_shown(output)}: the name must end in .zip, or the game will not read it")
    folder, review = one_mod(arguments.mod).folder, Review(ModList(arguments.mods))
    review.add(folder)
    if not tell_findings(review):
        raise CommandError("Nothing is packed; mend the errors first.")
    data, files = pack(Mod.at(folder))
    write_file(output, data)
    print(f"Wrote {_shown(output)}: {counted(files, 'file')}")


def one_mod(path: Path) -> Mod:
    found = ModList([path]).given
    if len(found) != 1:
        problem = f"holds {len(found)} mods" if found else "has no mod.toml, unittypes/, levels/ or rules/"
        raise CommandError(f"{_shown(path)}: this {problem}; name the folder of one mod")
    return found[0]


def _shown(path: Path) -> str:
    return printable(str(path), 500)
