"""`tilefront pack`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import values
from game.cli.check import tell_findings
from game.cli.exits import CommandError, UsageError
from game.cli.terminal import print_written
from game.content import Fault
from game.content.dependencies import needed_mods
from game.content.files.folders import expanded
from game.content.mods.mod import Mod
from game.content.mods.mod_list import ModList
from game.content.mods.packing import contents_of, pack
from game.content.review import Review
from game.content.words import counted
from game.saves.disk import write_file

SUMMARY = "check a mod, and pack it into a zip to share"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("mod", type=values.mod_path, metavar="MOD", help="a folder, or an installed mod's id")
    parser.add_argument(
        "-o", "--output", type=expanded, metavar="FILE", help="the .zip to write (default: MOD.zip, here)"
    )


def run(arguments: Namespace) -> None:
    if arguments.output and arguments.output.suffix.lower() != ".zip":
        raise UsageError(
            Fault(arguments.output, None, "the name must end in .zip, or the game will not read it")
        )
    mod = Mod.at(one_mod(arguments.mod).folder)
    output: Path = arguments.output or Path(f"{mod.name}.zip")
    mods = ModList(arguments.mods).including(mod.folder)
    review = Review(mods)
    review.add(mod.folder)
    if not tell_findings(review):
        raise CommandError("Nothing is packed; mend the errors first.")
    needed = needed_mods(mods.at(mod.folder) or Mod.own(), mods)
    contents = {each.name: contents_of(each) for each in (mod, *needed)}
    write_file(output, pack(mod.folder, contents))
    print_written(output, counted(sum(map(len, contents.values())), "file"))
    if needed:
        print(f"It includes the mods that it needs: {', '.join(each.title for each in needed)}")


def one_mod(path: Path) -> Mod:
    found = ModList([path]).given
    if len(found) != 1:
        problem = f"holds {len(found)} mods" if found else "has no mod.toml, unittypes/, levels/ or rules/"
        raise CommandError(Fault(path, None, f"this {problem}; name the folder of one mod"))
    return found[0]
