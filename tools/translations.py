"""Brings assets/locale up to date with the code and the game's own files. Run: python -m tools.translations

It needs xgettext and msgmerge, of GNU gettext. New entries are left empty, and unused ones are dropped.
"""

import subprocess
from pathlib import Path

import polib

from game.content.catalog import Catalog
from game.content.mods import Mod
from game.generator.levels import TEXTS
from game.messages import CONTENT
from game.translation.texts import Source, template, texts_of

ROOT = Path(__file__).resolve().parents[1]
TEMPLATE = ROOT / "assets/locale/tilefront.pot"
KEYWORDS = ("say", "say_as:1c,2", "say_count:1,2")


def current_template() -> polib.POFile:
    """It names files and no lines, so that it changes only with the texts."""
    sources = sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "game").rglob("*.py"))
    options = ["--language=Python", "--from-code=UTF-8", "--add-location=file", "--output=-", "--keyword"]
    command = ["xgettext", *options, *(f"--keyword={keyword}" for keyword in KEYWORDS), *sources]
    in_code = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True).stdout
    game = Mod.own()
    generated = dict.fromkeys(map(Source, TEXTS), game.folder / "game/generator/levels.py")
    entries = template(texts_of(game, Catalog([game])) | generated, game, CONTENT)
    entries.extend(polib.pofile(in_code))
    for entry in entries:
        entry.flags = []  # msgfmt would hold a plural's first form to the placeholders of the English one
    return entries


def main() -> None:
    TEMPLATE.write_bytes(str(current_template()).encode())
    for path in sorted(TEMPLATE.parent.glob("*.po")):
        options = ["--quiet", "--update", "--backup=none", "--no-fuzzy-matching", "--no-wrap"]
        subprocess.run(["msgmerge", *options, path, TEMPLATE], check=True)
        subprocess.run(["msgattrib", "--no-obsolete", "--no-wrap", "-o", path, path], check=True)
        print(f"{path.name}: {len(polib.pofile(path).untranslated_entries())} entries to translate")


if __name__ == "__main__":
    main()
