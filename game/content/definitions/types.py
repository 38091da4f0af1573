"""Checked, frozen definitions: what the rest of the game knows of unit types, races and levels."""

from itertools import pairwise
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, model_validator

from game.content.definitions.fields import (
    Definition,
    Description,
    Id,
    Name,
    Percent,
    Pos,
    Positive,
    Side,
    Stat,
    Story,
    Symbol,
    checked_icon,
)
from game.content.definitions.roster import MAX_UNITS, Recruit, draw_up
from game.content.definitions.scenario import MAX_MOVE_TAGS, Placement, Scenario
from game.content.definitions.vocabulary import Many, Owner, Rules, check_level_limits
from game.content.definitions.workload import check_fights, check_workload
from game.content.user_text import quoted

MAX_SIDE_TILES = 1024
MAX_REWARDS = 200
ICON_ENDING = ".png"

WALL = "*"
FLOOR = "."
MOUNTAIN = "^"
FIELD = "$"
CASTLES = "12"
CONQUEST_CELLS = FLOOR + MOUNTAIN + FIELD + CASTLES

Mode = Literal["battle", "conquest"]
Player = Literal["human", "easy", "normal", "hard"]
# Only the command line seats a bot. A running game and its save know that much, and never whose code it is.
Seat = Literal[Player, "bot"]
TurnOrder = Literal["sides", "alternate", "initiative"]
SIDES: tuple[Side, Side] = (1, 2)


def opponent(side: int) -> Side:
    return 2 if side == 1 else 1


def gap(pos: Pos, other: Pos) -> int:
    """Steps in any of the eight directions, with nothing in the way."""
    return max(abs(pos[0] - other[0]), abs(pos[1] - other[1]))


class ModFile(Definition):
    """A file of a mod, named so that it can be found again on another machine."""

    mod: str  # the name of the mod's folder; "" for the game's own
    path: str  # relative to that folder, with forward slashes


_Inside = Annotated[str, Field(max_length=200)]  # the name of something in a model's file


class ModelLook(Definition):
    """How a unit shows its model."""

    scale: float = Field(default=1, ge=0.1, le=4, description="Its size, where 1 fits its circle.")
    turn: float = Field(default=0, ge=-360, le=360, description="Degrees to its left, if it faces amiss.")
    hide: Many[_Inside] = Field(default=(), description="The names of nodes to leave out.")
    idle: _Inside | None = Field(default=None, description='Its clip for standing; "" for none.')
    walk: _Inside | None = Field(default=None, description='Its clip for walking; "" for none.')
    attack: _Inside | None = Field(default=None, description='Its clip for a blow or a shot; "" for none.')
    death: _Inside | None = Field(default=None, description='Its clip for dying; "" for none.')


class ModelFile(ModelLook, ModFile):
    """A glTF file."""


def icon_file(icon: str) -> ModFile | None:
    """A mod's own icon is spelled "mod/path.png"; a prepared one has no slash."""
    mod, slash, path = icon.partition("/")
    return ModFile(mod=mod, path=path) if slash else None


def _checked_unit_icon(icon: str) -> str:
    return icon if "/" in icon and icon.lower().endswith(ICON_ENDING) else checked_icon(icon)


class Stats(Definition):
    """The numbers of a unit type."""

    movement_speed: Stat = Field(description="Movement points a turn: a step costs 5, or 7 diagonally.")
    max_health: Positive = Field(description="The health it starts with.")
    attack_damage: Stat = Field(description="The health that its blow takes away.")
    attack_range: Stat = Field(description="Its reach in movement points: 7 is the eight neighbours.")
    critical_chance: Percent = Field(default=0, description="The percent chance to do double damage.")
    armor: Percent = Field(default=0, description="The percent taken off blows at it; at most 90 counts.")
    evasion: Percent = Field(default=0, description="The percent chance to take only a tenth of a blow.")
    pi_factor: Percent = Field(default=0, description="The percent chance that its blow hits a friend.")
    initiative: Stat = Field(default=1, description="In initiative order, the lowest acts first.")
    cost: Positive | None = Field(default=None, description="The gold that hires it in Conquest.")
    flies: bool = Field(
        default=False, description="Gives it the tag flier; an army of fliers crosses mountains."
    )


class UnitType(Stats, Rules):
    id: Id
    name: Name
    symbol: Symbol  # a warrior that gives none gets its name's first letter
    icon: Annotated[str, AfterValidator(_checked_unit_icon)] | None = None  # never a number here
    model: ModelFile | None = None

    @property
    def all_tags(self) -> frozenset[str]:
        """Its id is one, without the name of its mod."""
        written = (tag for part in self.parts for tag in part.tags)
        return frozenset([self.id.rpartition("/")[2], *["flier"] * self.flies, *written])


class Race(Definition):
    id: Id
    name: Name
    castle: ModelFile | None = None
    warriors: tuple[str, ...] = Field(min_length=1)  # unit type ids, cheapest first


class Options(Definition):
    turn_order: TurnOrder = Field(default="sides", description="Whole sides, unit by unit, or by initiative.")
    move_after_attack: bool = Field(default=True, description="Whether a unit may move on after it attacks.")
    cut_corners: bool = Field(default=True, description="Whether a diagonal may pass the corner of a wall.")
    shoot_over_units: bool = Field(default=False, description="Whether attacks pass over other units.")
    max_rounds: Positive = Field(default=500, description="Rounds until a draw; 200 by default in Conquest.")
    players: tuple[Seat, Seat] = ("human", "normal")
    lessons: bool = Field(default=False, description="Whether short prompts teach the controls of a battle.")
    races: tuple[str, str] | None = Field(default=None, description="In Conquest, the two sides' races.")


class Level(Scenario):
    """Everything that a game needs, with no reference back to a mod but for models."""

    id: Id
    name: Name
    description: Description = ""
    briefing: Story = ""
    closing: Story = ""
    rewards: Annotated[tuple[Id, ...], Field(max_length=MAX_REWARDS)] = ()  # that side 1 has brought along
    mode: Mode = "battle"
    # Equal rows of WALL, FLOOR and the letters of `terrains`; on a Conquest map, of CONQUEST_CELLS.
    terrain: tuple[str, ...] = Field(min_length=1, max_length=MAX_SIDE_TILES)
    placements: tuple[Placement, ...] = Field(default=(), max_length=MAX_UNITS)  # in reading order
    unit_types: dict[str, UnitType]  # those that can come into the battle, or the warriors of the two races
    races: dict[str, Race] = {}
    options: Options = Field(default_factory=Options)

    @property
    def width(self) -> int:
        return len(self.terrain[0])

    @property
    def height(self) -> int:
        return len(self.terrain)

    @property
    def owners(self) -> list[Owner]:
        return [*self.unit_types.values(), *self.terrains.values()]

    @property
    def roster(self) -> list[Recruit]:
        return draw_up(self.placements, self.events, self.unit_types, self.terrains.values())

    @property
    def changes_speed(self) -> bool:
        """Whether any passive can make a unit faster or slower than its type."""
        passives = (each for kind in self.owners for body in kind.bodies for each in body.passives)
        return any("movement_speed" in each.add | each.percent | each.times | each.set for each in passives)

    def is_floor(self, pos: Pos) -> bool:
        """Whether the tile is on the board, and no wall."""
        x, y = pos
        return 0 <= x < self.width and 0 <= y < self.height and self.terrain[y][x] != WALL

    @model_validator(mode="after")
    def _check_playable(self) -> "Level":
        """Saves hold levels too, so the engine's assumptions are checked here and not only in the readers."""
        self._check_terrain()
        self._check_placements()
        self._check_ids()
        check_level_limits(self.owners)
        if self.mode == "conquest":
            self._check_conquest()
            check_fights(self.unit_types)
        else:
            check_workload(self.unit_types, self.terrains.values(), [each.type for each in self.roster])
        return self

    def _check_terrain(self) -> None:
        if not 1 <= self.width <= MAX_SIDE_TILES or any(len(row) != self.width for row in self.terrain):
            raise ValueError(f"the terrain's rows must be equal, and 1 to {MAX_SIDE_TILES} tiles long")
        if self.terrains.keys() & {FLOOR, WALL} or len(self.move_tags) > MAX_MOVE_TAGS:
            raise ValueError(
                f"a terrain cannot be {FLOOR} or {WALL}, and their costs may name {MAX_MOVE_TAGS} tags"
            )
        tiles = CONQUEST_CELLS if self.mode == "conquest" else FLOOR + WALL + "".join(self.terrains)
        if any(row.strip(tiles) for row in self.terrain):
            raise ValueError(f"the terrain may hold only {' '.join(tiles)}")

    def _check_placements(self) -> None:
        if not all(self.is_floor(placement.pos) for placement in self.placements):
            raise ValueError("a unit stands on a wall or off the board")
        if not all(map(self.is_floor, self.named_tiles())):
            raise ValueError("a goal, an event or the start zone names a wall or a tile off the board")
        for recruit in self.roster:
            if (recruit.traits.health or 0) > self.unit_types[recruit.type].max_health:
                raise ValueError("a unit starts with more than its type's max_health")
        if any(first.pos[::-1] >= second.pos[::-1] for first, second in pairwise(self.placements)):
            raise ValueError("units must stand on different tiles and be listed in reading order")

    def _check_ids(self) -> None:
        if len(self.unit_types) > MAX_UNITS:
            raise ValueError(f"a level may define at most {MAX_UNITS:,} unit types")
        if any(key != kind.id for key, kind in self.unit_types.items()):
            raise ValueError("each unit type must be listed under its own id")
        for key, race in self.races.items():
            if key != race.id:
                raise ValueError("each race must be listed under its own id")
            for warrior in race.warriors:
                if warrior not in self.unit_types or self.unit_types[warrior].cost is None:
                    raise ValueError(f"the warrior {quoted(warrior)} must be defined, with a cost")

    def _check_conquest(self) -> None:
        if self.placements or self.terrains or self.goals or self.events or self.start:
            raise ValueError("a Conquest map starts with no units, and has no terrain, goals or events")
        if any(sum(row.count(castle) for row in self.terrain) != 1 for castle in CASTLES):
            raise ValueError("a Conquest map needs exactly one castle for each side")
        if self.options.races is None or any(race not in self.races for race in self.options.races):
            raise ValueError("a Conquest map needs a defined race for each side")
