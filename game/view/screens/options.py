"""The options of a level, as the player has chosen them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.content import ContentError, Level, Library
from game.content.sources import Source
from game.engine import COMPILED
from game.messages import Message, quoted_fault, say, say_as
from game.saves.settings import Settings
from game.view.option_names import PLAYER_NAMES, TURN_ORDERS
from game.view.paint import theme
from game.view.screens.level_cards import LevelEntry
from game.view.sides import side_names
from game.view.ui import Widget, choice, switch

_PLAYER_TIPS = {
    "easy": say("Heads for the nearest enemy"),
    "normal": say("Focuses its fire, and avoids giving away the first strike"),
    "hard": say("Looks ahead through your reply"),
}
_CONQUEST_TIPS = {
    "easy": say("Takes fields as it pleases, and walks into danger"),
    "normal": say("Reads your armies and gold, raids your fields, and guards its castle"),
    "hard": say("Plays its plans out ten rounds ahead"),
}
_TURN_ORDER_TIPS = {
    "sides": say("A side moves all of its units, then the other does"),
    "alternate": say("The sides take turns, one unit at a time"),
    "initiative": say("Units act one at a time, the lowest initiative first"),
}


class LevelOptions:
    def __init__(
        self,
        entry: LevelEntry,
        level: Level,
        settings: Settings,
        library: Library,
        begin: Callable[[Level, Source], object],
        warn: Callable[[Message], object],
    ) -> None:
        self._entry = entry
        self._level = level
        self._settings = settings
        self._library = library
        self._begin = begin
        self._warn = warn

    def __getitem__(self, option: str) -> Any:
        return self._chosen().get(option, getattr(self._level.options, option))

    def set(self, option: str, value: object) -> None:
        self._settings.level_options[self._entry.id] = self._chosen() | {option: value}

    def set_for_side(self, option: str, side: int, value: str) -> None:
        pair = list(self[option])
        pair[side - 1] = value
        self.set(option, pair)

    def play(self) -> None:
        source = self._entry.source(self._chosen())
        try:
            level = source(self._library)
        except ContentError as error:
            self._warn(quoted_fault(error))
            return
        self._settings.last_level = self._entry.id
        self._begin(level, source)

    def seat(self, side: int) -> Widget:
        choose = partial(self.set_for_side, "players", side)
        title = say("Who plays {side}", side=side_names(self._level)[side])
        color = theme.PALETTE[side].text
        tips = _PLAYER_TIPS if self._level.mode == "battle" else _CONQUEST_TIPS
        labels = PLAYER_NAMES if COMPILED else PLAYER_NAMES | {"hard": say_as("player", "Hard (slow)")}
        return choice(title, labels, self["players"][side - 1], choose, tips, color, name=f"Player {side}")

    def battle_rules(self) -> list[Widget]:
        return [
            choice(
                say("Turn order"),
                TURN_ORDERS,
                self["turn_order"],
                partial(self.set, "turn_order"),
                _TURN_ORDER_TIPS,
                name="turn_order",
            ),
            switch(
                say("Move after attacking"),
                self["move_after_attack"],
                partial(self.set, "move_after_attack"),
                name="move_after_attack",
            ),
        ]

    def _chosen(self) -> dict[str, Any]:
        """Without the races of a mod that has gone since they were chosen."""
        chosen: dict[str, Any] = dict(self._settings.level_options.get(self._entry.id, {}))
        races = self._library.rosters(self._level) if self._level.mode == "conquest" else {}
        if not all(race in races for race in chosen.get("races", ())):
            del chosen["races"]
        return chosen
