"""What a battle has beside its walls and its unit types: terrain, placed units, goals and events."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field, model_validator

from game.content.definitions.fields import Definition, Id, Name, Pos, Positive, Side, Symbol
from game.content.definitions.ids import name_from
from game.content.definitions.operands import Color, Label, MoveCost, Sign, Tag, Text, Word
from game.content.definitions.vocabulary import MAX_LIST, MAX_NAMES, Body, Many, Status
from game.content.user_text import quoted

MAX_TERRAINS = 32  # of one level; so are the next
MAX_MOVE_TAGS = 8  # the different tags in all `move_cost_for`
MAX_GOALS = 16
MAX_EVENTS = 64
MAX_TILES = 1024  # of one goal or event
MAX_START_TILES = 256
MAX_SPAWN = 200  # of one event
PLAIN_GROUND = ("floor", "wall")  # what tiles with no terrain are called

Tiles = Annotated[tuple[Pos, ...], Field(max_length=MAX_TILES)]


class TerrainRules(Body):
    name: Label | None = Field(default=None, description="What players see; its id by default.")
    move_cost: MoveCost = Field(default=5, description='The MP of a straight step onto it, or "impassable".')
    move_cost_for: Annotated[dict[Tag, MoveCost], Field(max_length=MAX_LIST)] = Field(
        default={}, description="Another cost for units with a tag; of several, the cheapest."
    )
    look: Literal["plain", "trees", "water", "road", "hill", "fort"] = Field(
        default="plain", description="The shape that it is drawn with."
    )
    color: Color | None = Field(
        default=None, description='Its colour, as "#3a7d44"; that of its look by default.'
    )
    icon: Sign | None = Field(default=None, description="An icon that is drawn on it.")

    def cost_for(self, tags: frozenset[str] | set[str]) -> int | None:
        """Of a straight step; None if it is impassable."""
        costs = [cost for tag, cost in self.move_cost_for.items() if tag in tags] or [self.move_cost]
        return min((cost for cost in costs if isinstance(cost, int)), default=None)


class Terrain(TerrainRules):
    id: Id
    symbol: Symbol
    statuses: Annotated[
        dict[Word, Status], Field(max_length=MAX_NAMES)
    ] = {}  # all that it names, however far

    @property
    def title(self) -> str:
        return self.name or name_from(self.id.rpartition("/")[2])

    @property
    def bodies(self) -> list[Body]:
        return [self, *self.statuses.values()]

    @model_validator(mode="after")
    def _check_names(self) -> "Terrain":
        for status in (status for body in self.bodies for status in body.named_statuses()):
            if status not in self.statuses:
                raise ValueError(f"the status {quoted(status)} is not defined")
        return self


class Traits(Definition):
    """What sets one unit apart from the others of its type."""

    name: Label | None = Field(default=None, description="What players see; its type's name by default.")
    tags: Many[Tag] = Field(default=(), description="Tags of its own, for goals, events and conditions.")
    health: Positive | None = Field(default=None, description="What it starts with, up to its maximum.")
    stance: Literal["guard", "charge"] | None = Field(
        default=None, description="An AI keeps it in place until it can attack, or sends it in at once."
    )


class Placement(Traits):
    type: str
    side: Side
    pos: Pos


class Goal(Definition):
    side: Side = Field(description="Who wins by it.")
    kill: Tag | None = Field(default=None, description="Every enemy with this tag has fallen.")
    reach: Tiles = Field(default=(), description="Its unit comes to stand on one of these tiles.")
    survive: Positive | None = Field(default=None, description="This round ends.")
    hold: Tiles = Field(default=(), description="Its unit is on one of these tiles, and no enemy on any.")
    rounds: Positive = Field(default=1, description="At the end of this many rounds running.")
    unit: Tag | None = Field(default=None, description="Only a unit with this tag can reach or hold.")

    @property
    def sort(self) -> str:
        return next(key for key in _GOALS if getattr(self, key))

    @property
    def tiles(self) -> tuple[Pos, ...]:
        return self.reach + self.hold

    @model_validator(mode="after")
    def _check_sort(self) -> "Goal":
        if sum(bool(getattr(self, key)) for key in _GOALS) != 1:
            raise ValueError(f"must have exactly one of the keys {', '.join(_GOALS)}")
        if self.rounds != 1 and not self.hold:
            raise ValueError('has "rounds", which is only for "hold"')
        if self.unit and not self.tiles:
            raise ValueError('has "unit", which is only for "reach" and "hold"')
        return self


_GOALS = ("kill", "reach", "survive", "hold")


class Cue(Definition):
    """When a level's event happens. It happens once."""

    round: Positive | None = Field(default=None, description="At the start of this round.")
    died: Tag | None = Field(default=None, description="When a unit with this tag first falls.")
    reached: Tiles = Field(default=(), description="When a unit first stands on one of these tiles.")
    side: Side | None = Field(default=None, description="Only a unit of this side counts.")
    say: Text = Field(default="", description="What the player is told.")
    speaker: Label | None = Field(default=None, description="Who says it.")

    @model_validator(mode="after")
    def _check_moment(self) -> "Cue":
        if sum(map(bool, (self.round, self.died, self.reached))) != 1:
            raise ValueError("must have exactly one of the keys round, died, reached")
        if self.side and self.round:
            raise ValueError('has "side", which is only for "died" and "reached"')
        if self.speaker and not self.say:
            raise ValueError('has a "speaker", and nothing to "say"')
        return self


class LevelEvent(Cue):
    spawn: Annotated[tuple[Placement, ...], Field(max_length=MAX_SPAWN)] = ()


class Scenario(Definition):
    side_names: tuple[Name, Name] | None = None
    terrains: Annotated[dict[Symbol, Terrain], Field(max_length=MAX_TERRAINS)] = {}  # by letter in the rows
    start: Annotated[tuple[Pos, ...], Field(max_length=MAX_START_TILES)] = ()
    goals: Annotated[tuple[Goal, ...], Field(max_length=MAX_GOALS)] = ()
    events: Annotated[tuple[LevelEvent, ...], Field(max_length=MAX_EVENTS)] = ()

    @property
    def move_tags(self) -> list[str]:
        return sorted({tag for terrain in self.terrains.values() for tag in terrain.move_cost_for})

    @property
    def spawns(self) -> list[Placement]:
        return [placed for event in self.events for placed in event.spawn]

    def named_tiles(self) -> Iterator[Pos]:
        yield from self.start
        yield from (tile for goal in self.goals for tile in goal.tiles)
        yield from (tile for event in self.events for tile in event.reached)
        yield from (placed.pos for placed in self.spawns)
