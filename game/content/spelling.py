"""What a mistyped or look-alike word was meant to be."""

import difflib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_CYRILLIC, _LATIN_FOR_CYRILLIC = "АВСЕНІЈКМОРЅТХУԚԜ", "ABCEHIJKMOPSTXYQW"
_GREEK, _LATIN_FOR_GREEK = "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEZHIKMNOPTYX"
_FOREIGN, _LATIN = _CYRILLIC + _GREEK, _LATIN_FOR_CYRILLIC + _LATIN_FOR_GREEK
_LOOK_ALIKES = str.maketrans(_FOREIGN + _FOREIGN.lower(), _LATIN + _LATIN.lower())
_LONGEST_WORD = 300
MAX_HINTS = 20  # for one file, since each takes a search of all the names


def latin(text: str) -> str:
    """`text` with each Cyrillic or Greek letter that looks like a Latin one replaced by it."""
    return text.translate(_LOOK_ALIKES)


def capital(symbol: str) -> str:
    """The upper case of one character, where that is one character too (ß has none)."""
    return symbol.upper() if len(symbol.upper()) == 1 else symbol


def _plain(word: str) -> str:
    return _folded(word[:_LONGEST_WORD])


@lru_cache(maxsize=1024)
def _folded(word: str) -> str:
    word = unicodedata.normalize("NFKC", word)  # full-width letters become plain ones
    words = latin(word).casefold().replace("-", " ").replace("_", " ").split()
    return "_".join(words).replace("armour", "armor")


def recognize(word: str, choices: Iterable[str]) -> str | None:
    """The one choice that `word` spells, whatever its case, hyphens, look-alike letters or dialect."""
    choices = list(choices)
    if word in choices:
        return word
    matches = [choice for choice in choices if _plain(choice) == _plain(word)]
    return matches[0] if len(matches) == 1 else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """An ending for an error message, or "" when no choice is close.

    >>> suggest("tnak", ["melee", "tank"])
    '; did you mean "tank"?'
    """
    by_spelling = {_plain(choice): choice for choice in choices}
    plain = _plain(word)
    longer = [spelling for spelling in by_spelling if plain in spelling.split("_")]
    # A slip seldom changes the first letter: "damage" is not a mistyped "name".
    alike = [spelling for spelling in by_spelling if spelling[:1] == plain[:1]]
    typos = [
        *difflib.get_close_matches(plain, by_spelling, n=1, cutoff=0.85 if longer else 0.75),
        *difflib.get_close_matches(plain, [] if longer else alike, n=1, cutoff=0.6),
    ]
    close = typos or difflib.get_close_matches(plain, longer, n=1, cutoff=0)
    return f'; did you mean "{by_spelling[close[0]]}"?' if close else ""


def suggest_or_list(word: str, choices: Iterable[str], other_way: str = "") -> str:
    """Like `suggest`, but when none is close it names all the choices, and what else can be done."""
    choices = list(choices)
    ways = filter(None, [f"choose from {', '.join(choices)}" if choices else "", other_way])
    return suggest(word, choices) or "".join(f"; {'or ' * index}{way}" for index, way in enumerate(ways))
