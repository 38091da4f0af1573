"""Where typed text may be cut: between whole letters, and between words."""

import re
import unicodedata
from functools import lru_cache

_JOINER, _NON_JOINER = "\u200d", "\u200c"  # invisible, but part of the spelling of Persian words and of emoji
_BREAKS = re.compile("\r\n|[\n-\r\x85\u2028\u2029]")
_SKIN_TONES, _FLAG_HALVES = range(0x1F3FB, 0x1F400), range(0x1F1E6, 0x1F200)
_HANGUL_ENDINGS = range(0x1160, 0x1200)


def cleaned(text: str, has_lines: bool) -> str:
    """Without anything that a font would obey."""
    text = _BREAKS.sub("\n" if has_lines else " ", text).replace("\t", " ")
    return "".join(each for each in text if each == "\n" or is_typable(each))


def is_typable(character: str) -> bool:
    hidden = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return character in (_JOINER, _NON_JOINER) or unicodedata.category(character) not in hidden


@lru_cache(maxsize=32)
def stops(text: str) -> tuple[int, ...]:
    r"""The places where a cursor may stand: never inside a letter with its marks, an emoji or a flag.

    >>> stops("e\u0301a")
    (0, 2, 3)
    """
    found = [0]
    for index in range(1, len(text)):
        if not _continues(text[found[-1] : index], text[index]):
            found.append(index)
    return (*found, len(text)) if text else (0,)


def _continues(letter: str, character: str) -> bool:
    code, category = ord(character), unicodedata.category(character)
    if letter == "\n":
        return False
    if code in _FLAG_HALVES:
        return len(letter) == 1 and ord(letter) in _FLAG_HALVES
    if category[0] == "M" or character in (_JOINER, _NON_JOINER):
        return True
    return code in _SKIN_TONES or code in _HANGUL_ENDINGS or (letter[-1] == _JOINER and category == "So")


def shortened(text: str, limit: int) -> str:
    return text[: max(stop for stop in stops(text[: limit + 1]) if stop <= limit)]


def letter_stop(text: str, index: int, step: int) -> int:
    """The next stop forward (1) or back (-1), if there is one."""
    places = stops(text)
    return places[min(max(0, places.index(index) + step), len(places) - 1)]


def word_stop(text: str, index: int, step: int) -> int:
    """Past any spaces, and then past one word or one run of punctuation."""
    passed = " "
    while (following := letter_stop(text, index, step)) != index:
        kind = _kind(text[min(index, following)])
        if passed not in (" ", kind):
            break
        index, passed = following, kind
    return index


def word_around(text: str, index: int) -> tuple[int, int]:
    places = stops(text)
    if not text:
        return 0, 0
    first = last = min(places.index(index), len(places) - 2)
    kind = _kind(text[places[first]])
    while first and _kind(text[places[first - 1]]) == kind:
        first -= 1
    while last < len(places) - 1 and _kind(text[places[last]]) == kind:
        last += 1
    return places[first], places[last]


def _kind(character: str) -> str:
    return " " if character.isspace() else "a" if character.isalnum() or character in "_'’" else "."


def is_right_to_left(text: str) -> bool:
    directions = set(map(unicodedata.bidirectional, text))
    return "L" not in directions and bool(directions & {"R", "AL"})
