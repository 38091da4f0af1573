"""A language that needs no catalogue, and is 40% longer than English, and has no Latin letter."""

import re
from string import ascii_letters

_LETTERS = "абцдефгхийклмнопярстувшжыз"
_CYRILLIC = str.maketrans(ascii_letters, _LETTERS + _LETTERS.upper())


def _longer(word):
    """Each word grows, for itself and its space, so that there are no more places to break a line at."""
    more = int(0.4 * (len(word) + 1) + 0.6)
    return (word + word.lower()[-more:]).translate(_CYRILLIC)


class PseudoLanguage:
    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[A-Za-z]+", lambda part: part[1] or _longer(part[0]), message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)
