"""How a file's name gives an id, and an id a name."""

import unicodedata

from game.content.definitions.fields import MAX_ID_LENGTH
from game.content.user_text import printable


def id_from(name: str) -> str:
    # macOS stores accented letters in two parts; people type them in one.
    return printable(unicodedata.normalize("NFC", name), MAX_ID_LENGTH) or "unnamed"


def name_from(identifier: str) -> str:
    words = identifier.replace("-", " ").replace("_", " ").strip() or identifier
    return words[0].upper() + words[1:]
