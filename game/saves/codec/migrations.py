"""The way from every released format to today's."""

from collections.abc import Callable

from game.content.files.soundness import Unsound, require
from game.content.user_text import printable, quoted
from game.saves.codec import layout
from game.saves.codec.format1 import layout as layout_1
from game.saves.codec.format1.migration import migrate as migrate_1
from game.saves.codec.heading import FORMAT, Document
from game.saves.codec.requirements import lacking_words

LAYOUTS = {1: layout_1.LAYOUT, FORMAT: layout.LAYOUT}
# The first turns a parsed file of format 1 into one of format 2, and so on. None is ever taken out.
# The steps of a long file are an iterator, and a migration must keep them one.
MIGRATIONS: list[Callable[[Document], Document]] = [migrate_1]


def check_version(document: object) -> Document:
    """Raises Unsound for a file that is no save, or one that only a newer game can open."""
    if not isinstance(document, dict) or type(document.get("format")) is not int or document["format"] < 1:
        raise Unsound("this is not a Tilefront save: it has no format number")
    require(
        document["format"] <= FORMAT,
        f"this save is from a newer Tilefront (format {quoted(document['format'])}; this one reads up to "
        f"{FORMAT}): update the game to open it",
    )
    if lacking := lacking_words(document.get("requires")):
        told = printable(", ".join(lacking[:20]), 200)
        raise Unsound(f"this save is from a newer Tilefront, and needs {told}: update the game to open it")
    return document


def upgraded(document: Document) -> Document:
    """A parsed file of any format so far, in today's. Raises Unsound."""
    for migrate in MIGRATIONS[document["format"] - 1 :]:
        document = migrate(document)
    return document
