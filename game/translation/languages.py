"""Which languages there are, and which the system asks for. It reads no catalogue."""

import locale
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from game.content.files.tree import entries
from game.content.mods.mod import Mod

ENGLISH_CODE = "en"
OWN_NAMES = {"en": "English", "ru": "Русский", "bg": "Български"}
_CODE = re.compile(r"([a-z]{2,3})(?:[_-]([a-z0-9]{2,4}))?", re.IGNORECASE)
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order


def code_of(text: str) -> str | None:
    """As in `pt_BR`, from `pt-br` or `pt_BR.UTF-8`."""
    match = _CODE.fullmatch(re.split("[.@]", text.strip())[0])
    return match and "_".join(filter(None, (match[1].lower(), match[2] and match[2].upper())))


def catalogue_files(mod: Mod) -> list[Path]:
    return [path for path in entries(mod.part("assets/locale"), []) if path.suffix.lower() == ".po"]


def languages_of(mods: Iterable[Mod]) -> list[str]:
    codes = (code_of(path.stem) for mod in mods for path in catalogue_files(mod))
    return list(dict.fromkeys([ENGLISH_CODE, *filter(None, codes)]))


def nearest(code: str | None, among: list[str]) -> str | None:
    """Itself, or else its language with no country."""
    return next((each for each in (code, (code or "").partition("_")[0]) if each in among), None)


def system_languages() -> list[str]:
    """The most wanted first."""
    wanted = next(filter(None, map(os.environ.get, _VARIABLES)), "").split(":")
    if sys.platform == "win32" and not any(wanted):
        import ctypes

        wanted = [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return list(filter(None, map(code_of, wanted)))


def language_for(chosen: str, mods: Iterable[Mod]) -> str:
    """The one that is `chosen`, or with "" the system's; English if there is no such."""
    wanted = [chosen] if chosen else system_languages()
    if not wanted or wanted[0].partition("_")[0] == ENGLISH_CODE:
        return ENGLISH_CODE
    codes = languages_of(mods)
    return next(filter(None, (nearest(code, codes) for code in wanted)), ENGLISH_CODE)
