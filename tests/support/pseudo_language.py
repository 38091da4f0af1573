"""A language that needs no catalogue, and in which no Latin letter is left of a message."""

import re
from string import ascii_letters

_LETTERS = "абцдефгхийклмнопярстувшжыз"
_CYRILLIC = str.maketrans(ascii_letters, _LETTERS + _LETTERS.upper())


class PseudoLanguage:
    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[^{]+", lambda part: part[1] or part[0].translate(_CYRILLIC), message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)
