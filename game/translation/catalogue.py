"""One language, from the catalogues of the game and of all its mods."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from game.content.files.tree import outermost
from game.content.mods.mod import Mod
from game.messages import CONTENT, ENGLISH
from game.saves.disk import Stamp, stamp_of
from game.translation.languages import OWN_NAMES, catalogue_files, code_of
from game.translation.po_files import PoFile, read_po

_NUMBER = re.compile("[0-9]+")
_PLACE = re.compile(r"\{([0-9])\}")


def own_file(code: str) -> PoFile | None:
    return next((_read(path, None, None) for path in catalogue_files(Mod.own()) if path.stem == code), None)


def file_at(path: Path) -> PoFile:
    """A mod's."""
    return _read(path, stamp_of(outermost(path)), (code_of(path.stem) or "").partition("_")[0])


@lru_cache(maxsize=64)
def _read(path: Path, stamp: Stamp, like: str | None) -> PoFile:
    return read_po(path, own_file(like) if like else None)


class Catalogue:
    """A later mod's entry goes before an earlier one's, and the game's last. What none has stays English."""

    def __init__(self, code: str, mods: Sequence[Mod]) -> None:
        codes = list(dict.fromkeys([code, code.partition("_")[0]]))
        paths = [path for mod in reversed(mods) if mod.name for path in catalogue_files(mod)]
        self.files = [file_at(path) for each in codes for path in paths if code_of(path.stem) == each]
        own = list(filter(None, map(own_file, codes)))
        self.name = OWN_NAMES.get(code) or next((file.name for file in self.files if file.name), code)
        # The game keeps its names apart from its buttons' words; a mod need not.
        self._names = {
            _plain(text): forms[0]
            for file in reversed([*self.files, *own])
            for (context, text), forms in file.texts.items()
            if context == CONTENT or (context is None and file in self.files)
        }
        self._exact = [(file, (CONTENT, None)) for file in self.files] + [(file, (CONTENT,)) for file in own]
        self.files += own
        self._content = cache(self._find_content)

    def gettext(self, message: str, /) -> str:
        return self.find(None, message) or message

    def pgettext(self, context: str, message: str, /) -> str:
        return self.find(context, message) or message

    def ngettext(self, one: str, many: str, count: int, /) -> str:
        for file in self.files:
            if len(forms := file.texts.get((None, one), ())) == file.forms:
                form = _form(file, abs(count))
                if 0 <= form < len(forms):
                    return forms[form]
        return ENGLISH.ngettext(one, many, count)

    def find(self, context: str | None, text: str) -> str | None:
        if context == CONTENT:
            return self._content(text)
        return next(
            (file.texts[context, text][0] for file in self.files if (context, text) in file.texts), None
        )

    def _find_content(self, text: str) -> str | None:
        """An id goes by the name that it spells, and a text with numbers by one with {1} and {2}."""
        for file, contexts in self._exact:
            if forms := next(filter(None, (file.texts.get((each, text)) for each in contexts)), None):
                return forms[0]
        if name := self._names.get(_plain(text)):
            return (name[0].lower() if text[0].islower() else name[0].upper()) + name[1:]
        numbers, places = _NUMBER.findall(text), iter(range(1, len(text) + 1))
        if numbers and (name := self._names.get(_plain(_NUMBER.sub(lambda _: f"{{{next(places)}}}", text)))):
            return _PLACE.sub(lambda place: numbers[(int(place[1]) - 1) % len(numbers)], name)
        return None


def _plain(text: str) -> str:
    return text.casefold().replace("-", " ").replace("_", " ")


def _form(file: PoFile, count: int) -> int:
    try:
        return file.rule(count) if file.rule else int(count != 1)
    except ArithmeticError:
        return -1
