"""The mods as the Mods screen shows them."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from game.content import Fault, Library, printable
from game.content.catalog import Replacement
from game.content.mods.mod import Mod
from game.content.mods.mod_list import mods_folder
from game.content.review import Review
from game.messages import Message, Words, listing, named, quoted_fault, say, say_as, say_count
from game.view.inspection import all_faults
from game.view.paint import theme
from game.view.ui import Text


class ModEntry:
    """A mod, which is checked when it is first shown; or, with no `mod`, a file that gives none."""

    def __init__(self, library: Library, path: Path, mod: Mod | None, faults: Sequence[Fault] = ()) -> None:
        self.path = path
        self.mod = mod
        self.title: Words = named(mod.title) if mod else printable(path.name, 60)
        self.is_on = bool(mod and library.mods.is_on(mod))
        self.is_given = mod in library.mods.given
        self._mods = library.mods
        self._known = list(faults)

    @cached_property
    def _review(self) -> Review:
        review = Review(self._mods)
        if self.mod:
            review.add(self.path)
        return review

    @cached_property
    def faults(self) -> list[Fault]:
        """Errors first."""
        return sorted(self._known + all_faults(self._review), key=lambda fault: fault.is_warning)

    def verdict(self) -> Text:
        warnings = sum(fault.is_warning for fault in self.faults)
        if not self.faults:
            return Text(say("No faults"), theme.SMALL, theme.MUTED)
        found = [
            say_count("{count} error", "{count} errors", len(self.faults) - warnings),
            say_count("{count} warning", "{count} warnings", warnings),
        ]
        return Text(listing(found), theme.SMALL, theme.WARNING)

    def findings(self) -> list[Text]:
        told = [str(fault).replace(f"{mods_folder()}{os.sep}", "") for fault in self.faults]
        faults = [Text(quoted_fault(text), theme.SMALL, theme.WARNING, lines=3) for text in told]
        return faults + [Text(self._told(each), theme.SMALL, lines=2) for each in self._review.replacements]

    def _told(self, each: Replacement) -> Message:
        thing = _thing(each)
        if each.new_mod.folder != self.path:
            return say("{mod} replaces its {thing}.", mod=named(each.new_mod.title), thing=thing)
        if each.old_mod.name:
            return say("It replaces the {thing} of {mod}.", mod=named(each.old_mod.title), thing=thing)
        return say("It replaces the game's {thing}.", thing=thing)


def _thing(each: Replacement) -> Message:
    """It is the object of every sentence that it stands in, so one form of it does for all."""
    return {
        "unit type": say_as("what is replaced", "unit type “{id}”", id=each.id),
        "race": say_as("what is replaced", "race “{id}”", id=each.id),
        "level": say_as("what is replaced", "level “{id}”", id=each.id),
        "ability": say_as("what is replaced", "ability “{id}”", id=each.id),
        "status": say_as("what is replaced", "status “{id}”", id=each.id),
        "terrain": say_as("what is replaced", "terrain “{id}”", id=each.id),
    }[each.noun]


def mod_entries(library: Library) -> list[ModEntry]:
    mods = [ModEntry(library, mod.folder, mod) for mod in library.mods.all]
    return mods + [ModEntry(library, path, None, faults) for path, faults in library.mods.unusable.items()]
