"""Brings assets/locale up to date with the code and the game's own files. Run: python -m tools.translations

It needs xgettext and msgmerge, of GNU gettext. New entries are left empty, and unused ones are dropped.
"""

import subprocess
from pathlib import Path

import polib

from game.content.catalog import Catalog
from game.content.mods.mod import Mod
from game.editor.document import OWN_DESCRIPTION, OWN_NAME
from game.generator.levels import TEXTS
from game.messages import CONTENT
from game.puzzles.grades import GRADES
from game.puzzles.sketches import TASKS
from game.translation.texts import Source, template, texts_of

ROOT = Path(__file__).resolve().parents[1]
TEMPLATE = ROOT / "assets/locale/tilefront.pot"
KEYWORDS = ("say", "say_as:1c,2", "say_count:1,2")
# Content that the code writes, by the file that does.
_GENERATED = {
    "game/generator/levels.py": TEXTS,
    "game/puzzles/sketches.py": [
        *TASKS.values(),
        *(f"{grade.capitalize()} puzzle {{1}}" for grade in GRADES),
    ],
    "game/editor/document.py": [OWN_NAME, OWN_DESCRIPTION],
}


def current_template() -> polib.POFile:
    """It names files and no lines, so that it changes only with the texts."""
    sources = sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "game").rglob("*.py"))
    options = ["--language=Python", "--from-code=UTF-8", "--add-location=file", "--output=-", "--keyword"]
    command = ["xgettext", *options, *(f"--keyword={keyword}" for keyword in KEYWORDS), *sources]
    in_code = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True).stdout
    game = Mod.own()
    generated = {Source(text): game.folder / path for path, texts in _GENERATED.items() for text in texts}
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
