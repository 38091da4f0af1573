"""Users' text, made safe to show."""

import re
import unicodedata

_BREAKS = re.compile("[\t-\r\x85\u2028\u2029]+")
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling of Persian words and of emoji
_HIDDEN_CATEGORIES = ("Cc", "Cf", "Cs")  # controls; bidi and zero-width marks; halves of a character


def printable(text: str, limit: int) -> str:
    """`text` as one line of at most `limit` characters, with nothing that a terminal or font would obey.

    >>> printable("Sir\\nLancelot of the Lake", 13)
    'Sir Lancelot…'
    """
    if not text.isprintable():
        text = _BREAKS.sub(" ", text)
        hidden = {char for char in set(text) if unicodedata.category(char) in _HIDDEN_CATEGORIES}
        if any(char not in hidden and not char.isspace() for char in set(text)):
            hidden -= set(_JOINERS)
        text = text.translate(dict.fromkeys(map(ord, hidden)))
    text = text.strip()
    if len(text) <= limit:
        return text
    return text[: limit - 1].rstrip() + "…" if limit > 0 else ""


def quoted(value: object) -> str:
    """A value as an error message shows it: short, and spelled as in a TOML file."""
    if isinstance(value, str):
        visible = "".join(char if char.isprintable() else f"<U+{ord(char):04X}>" for char in value[:61])
        return f'"{visible}"' if len(visible) <= 60 else f'"{visible[:59]}…"'
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and abs(value) >= 10**30:
        return "a huge number"
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}"
    return printable(str(value), 60)
