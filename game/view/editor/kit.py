"""What a draft can be painted with, and what each is called."""

from collections.abc import Mapping
from typing import Any

from game.content import FLOOR, SIDES, WALL, Level, ModelFile, Side, UnitType, printable
from game.content.definitions.fields import MAX_NAME_LENGTH
from game.content.definitions.types import CASTLES, FIELD, MOUNTAIN, Mode
from game.content.levels.conquest_maps import default_races
from game.content.levels.lineup import Lineup
from game.editor.draft import Draft, Piece
from game.messages import Message, named, say, say_as
from game.view.paint import theme
from game.view.scene.landscape import covers_of
from game.view.sides import SideNames, side_names
from game.view.ui import Box, Pane, Rect, Widget
from game.view.ui.canvas import SMALLEST

STANCES: dict[str | None, Message] = {
    None: say_as("stance", "Free"),
    "guard": say_as("stance", "Guard"),
    "charge": say_as("stance", "Charge"),
}
_FIRST_LETTER = 0xE000  # of those for private use


class Kit:
    def __init__(self, lineup: Lineup, mode: Mode) -> None:
        self.mode = mode
        self.lineup = lineup
        files = lineup.terrains.slots.items() if mode == "battle" else ()
        self._terrains = {name: slot.file.terrain for name, slot in files if slot.file.terrain}
        kinds = [(name, file.unit_type) for name, file in lineup.unit_files.items() if file.unit_type]
        of_the_game = {name for name, slot in lineup.units.slots.items() if not slot.owner.name}
        kinds.sort(key=lambda each: _place(each[1], each[0] in of_the_game))
        self.kinds = dict(kinds) if mode == "battle" else {}
        self.letters = {name: chr(_FIRST_LETTER + number) for number, name in enumerate(self._terrains)}

    @property
    def grounds(self) -> list[str]:
        return [FLOOR, WALL, *self._terrains] if self.mode == "battle" else [FLOOR, MOUNTAIN, FIELD, *CASTLES]

    def stand_in(self, rows: tuple[str, ...]) -> Level:
        """As much of a level as a board needs. The rows are in `letters`."""
        terrains = {self.letters[name]: terrain for name, terrain in self._terrains.items()}
        return Level.model_construct(
            id="", name="", unit_types={}, mode=self.mode, terrain=rows, terrains=terrains
        )

    def castles(self, draft: Draft) -> dict[Side, ModelFile | None]:
        names = (self.lineup.races.find(word) for word in draft.get("races") or default_races(self.lineup))
        rosters = (self.lineup.rosters.get(name or "") for name in names)
        models = [roster.race.castle if roster else None for roster in rosters]
        return dict.fromkeys(SIDES) | dict(zip(SIDES, models, strict=False))

    def color(self, ground: str) -> theme.Color:
        cover = covers_of(self.stand_in(()), theme.PALETTE.land).get(self.letters.get(ground, ground))
        return cover.color if cover else theme.PALETTE.land.floor

    def title(self, ink: str | Piece, sides: SideNames) -> Message:
        if isinstance(ink, Piece):
            kind = self.kinds.get(ink.type)
            return named(ink.name or (kind.name if kind else ink.type))
        if self.mode == "conquest" and ink in CASTLES:
            return say("{side}'s castle", side=sides[int(ink)])
        if terrain := self._terrains.get(ink):
            return named(terrain.title)
        names = {
            WALL: say_as("ground", "Wall"),
            MOUNTAIN: say_as("ground", "Mountain"),
            FIELD: say_as("ground", "Field"),
        }
        return names.get(ink, say("Open ground"))


def shown(value: object, limit: int = MAX_NAME_LENGTH) -> str:
    """A draft's keys are as the file has them, and unchecked."""
    return printable(str(value), limit)


def arriving(entry: Mapping[str, Any], side: Side) -> Piece:
    """As much as a token shows of a unit that an event brings."""
    name, health = entry.get("name"), entry.get("health")
    return Piece(
        shown(entry.get("type")),
        side,
        shown(name) if name else None,
        (),
        health if isinstance(health, int) else None,
    )


def fitted(name: str, widget: Widget, area: Rect) -> Pane:
    """A panel as high as the window. With large text, it is drawn smaller rather than cut."""
    zoom = min(1, area.height / SMALLEST[1])
    return Pane(name, Box(widget, theme.PANEL, (10, 10), 0), Rect(*(each / zoom for each in area)), zoom=zoom)


def sides_of(draft: Draft) -> SideNames:
    names = draft.get("side_names")
    return side_names(Level.model_construct(side_names=tuple(map(shown, names)) if names else None))


def _place(kind: UnitType, is_the_games: bool) -> tuple[bool, bool, int, bool, str]:
    """The mods' first and Conquest's warriors last; then the fewest rules, and the easiest letter."""
    rules = sum(map(bool, _rules(kind)))
    return kind.cost is not None, is_the_games, rules, not kind.symbol.isascii(), kind.name


def _rules(kind: UnitType) -> tuple[object, ...]:
    return kind.abilities, kind.actions, kind.passives, kind.flies
