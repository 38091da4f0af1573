"""The keys of a level's [[units]], [[goals]] and [[events]], as a file writes them."""

from collections.abc import Callable
from typing import Annotated

from pydantic import BeforeValidator, Field

from game.content.definitions.fields import Definition, Pos, Side
from game.content.definitions.operands import Label, UnitId, listed
from game.content.definitions.roster import MAX_UNITS
from game.content.definitions.scenario import (
    MAX_EVENTS,
    MAX_GOALS,
    MAX_SPAWN,
    MAX_START_TILES,
    MAX_TILES,
    Cue,
    Goal,
    LevelEvent,
    Placement,
    Traits,
)

TypeOf = Callable[[str], str]  # from a unit type as it is written to its key in the level


def one_tile(value: object) -> object:
    """One tile is a list of one."""
    is_flat = isinstance(value, list | tuple) and value and not isinstance(value[0], list | tuple)
    return [value] if is_flat else value


TileList = Annotated[tuple[Pos, ...], Field(strict=False, max_length=MAX_TILES), BeforeValidator(one_tile)]


def _tiles(model: type[Definition], key: str) -> tuple[Pos, ...]:
    return Field(default=(), description=model.model_fields[key].description)


class UnitEntry(Traits):
    type: UnitId = Field(description="The id of its unit type.")
    side: Side = Field(description="Whose it is.")
    at: Pos = Field(description="Its tile, as [x, y]; [0, 0] is the map's top left corner.")

    def placed(self, type_of: TypeOf) -> Placement:
        traits = {key: getattr(self, key) for key in Traits.model_fields}
        return Placement(type=type_of(self.type), side=self.side, pos=self.at, **traits)


class GoalEntry(Goal):
    reach: TileList = _tiles(Goal, "reach")
    hold: TileList = _tiles(Goal, "hold")

    def goal(self) -> Goal:
        return Goal(**dict(self))


class EventEntry(Cue):
    reached: TileList = _tiles(Cue, "reached")
    spawn: Annotated[
        tuple[UnitEntry, ...], Field(strict=False, max_length=MAX_SPAWN), BeforeValidator(listed)
    ] = Field(default=(), description="The units that it brings, each written like one of [[units]].")

    def event(self, type_of: TypeOf) -> LevelEvent:
        return LevelEvent.model_validate(
            dict(self) | {"spawn": tuple(each.placed(type_of) for each in self.spawn)}
        )


class ScenarioForm(Definition):
    side_names: tuple[Label, Label] | None = Field(default=None, description="What players see them called.")
    units: Annotated[
        tuple[UnitEntry, ...], Field(strict=False, max_length=MAX_UNITS), BeforeValidator(listed)
    ] = Field(default=(), description="Units beside those in the grid. These may stand on terrain.")
    start: Annotated[
        tuple[Pos, ...], Field(strict=False, max_length=MAX_START_TILES), BeforeValidator(one_tile)
    ] = Field(default=(), description="The tiles on which side 1 may arrange its units before the battle.")
    goals: Annotated[
        tuple[GoalEntry, ...], Field(strict=False, max_length=MAX_GOALS), BeforeValidator(listed)
    ] = Field(default=(), description="More ways to win than by killing every enemy.")
    events: Annotated[
        tuple[EventEntry, ...], Field(strict=False, max_length=MAX_EVENTS), BeforeValidator(listed)
    ] = Field(default=(), description="What is said, and who arrives, as the battle goes on.")


def in_reading_order(placements: list[Placement]) -> tuple[Placement, ...]:
    return tuple(sorted(placements, key=lambda each: each.pos[::-1]))
