"""The single levels, sorted by game."""

from functools import cached_property

from game.content import Library
from game.generator import DEFAULT_SIZES
from game.messages import Message, say
from game.view.screens.level_cards import GAME_NAMES, LevelEntry
from game.view.screens.random_maps import RandomEntry

OTHERS = "others"  # the levels of mods, and those whose game is not known as they have a fault
TITLES = GAME_NAMES | {OTHERS: say("More levels")}
BLURBS: dict[str, Message] = {
    "skirmish": say("Move your whole army each turn. Play against the AI or a friend."),
    "light and dark": say("Fight with arrows, shields and spells. Watch, or take command."),
    "conquest": say("Hire armies and storm a castle. Play against a friend or the AI."),
    OTHERS: say("From your mods and from the level editor."),
}
_COVERS = ("river-crossing", "champions", "two-castles")


class Shelves:
    def __init__(self, library: Library, random_choices: dict[str, str]) -> None:
        self._entries = [LevelEntry(library, level_id) for level_id in library.single_levels]
        self._entries += [RandomEntry(library, mode, random_choices) for mode in DEFAULT_SIZES]

    @property
    def expected(self) -> list[str]:
        """As far as can be told with no level read."""
        return [*GAME_NAMES, *[OTHERS] * any(entry.mod for entry in self._entries)]

    @cached_property
    def filled(self) -> dict[str, list[LevelEntry]]:
        """Reads the game's own levels."""
        shelves: dict[str, list[LevelEntry]] = {name: [] for name in TITLES}
        for entry in self._entries:
            shelves[entry.game or OTHERS].append(entry)
        return {name: entries for name, entries in shelves.items() if entries}

    def holding(self, level_id: str | None) -> str | None:
        found = (name for name, entries in self.filled.items() if level_id in [each.id for each in entries])
        return next(found, None)


def cover(entries: list[LevelEntry]) -> LevelEntry:
    """The level whose picture stands for the shelf."""
    return next((each for each in entries if each.id in _COVERS), entries[0])
