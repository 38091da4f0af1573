"""The fonts that mods bring, for the letters that the game's typeface lacks."""

import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from panda3d.core import DynamicTextFont, DynamicTextGlyph

from game.content import ContentError
from game.view.paint.font_files import read_font
from game.view.paint.fonts import own_face


def _has(face: DynamicTextFont, letter: str) -> bool:
    return isinstance(face.get_glyph(ord(letter)), DynamicTextGlyph)


@cache
def _own_probe() -> DynamicTextFont:
    """Asking for a letter draws it, so that is done in a copy."""
    return DynamicTextFont(own_face(False))


@cache
def is_own_letter(letter: str) -> bool:
    """Spaces and joiners need no glyph."""
    return letter.isascii() or unicodedata.category(letter) in ("Cf", "Zs") or _has(_own_probe(), letter)


def is_own_text(text: str) -> bool:
    return text.isascii() or all(map(is_own_letter, text))


class ModFonts:
    """They are found and loaded only when a letter needs one."""

    def __init__(self, paths: Callable[[], Sequence[Path]]) -> None:
        self._paths = paths

    @cached_property
    def _faces(self) -> list[tuple[bool, DynamicTextFont]]:
        faces = []
        for path in self._paths():
            with suppress(ContentError):  # `check` and the Mods screen tell of it
                faces.append(("bold" in path.stem.lower(), read_font(path)))
        return faces

    def face_for(self, letter: str, bold: bool) -> DynamicTextFont | None:
        best_first = sorted(self._faces, key=lambda each: each[0] != bold)
        return next((face for _, face in best_first if _has(face, letter)), None)

    def lacking(self, text: str) -> list[str]:
        """The letters that cannot be drawn, each once."""
        letters = dict.fromkeys(text)
        return [
            letter for letter in letters if not is_own_letter(letter) and not self.face_for(letter, False)
        ]
