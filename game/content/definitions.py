"""Checked, frozen definitions: what the rest of the game knows of unit types, races and levels."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

MAX_SIDE_TILES = 1024
MAX_UNITS = 2_000
MAX_STAT = 1_000_000

WALL = "*"
FLOOR = "."

Pos = tuple[int, int]
Side = Literal[1, 2]
Player = Literal["human", "easy", "normal", "hard"]
TurnOrder = Literal["sides", "alternate", "initiative"]
Stat = Annotated[int, Field(ge=0, le=MAX_STAT)]
Positive = Annotated[int, Field(ge=1, le=MAX_STAT)]
Percent = Annotated[int, Field(ge=0, le=100)]


class Definition(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)


class Shoot(Definition):
    arrows: Stat
    shots: Positive = 1
    full_damage_tiles: Stat = 6
    melee_divisor: Positive = 5


class Shield(Definition):
    armor_factor: Positive = 2


class Vanish(Definition):
    evasion: Percent = 100


class Magic(Definition):
    mana: Positive
    smite: Literal["one", "all"] = "one"
    meditation: Stat = 60


class Resupply(Definition):
    pass


class Abilities(Definition):
    shoot: Shoot | None = None
    shield: Shield | None = None
    vanish: Vanish | None = None
    magic: Magic | None = None
    resupply: Resupply | None = None


class ModelFile(Definition):
    """A glTF file, named so that it can be found again on another machine."""

    mod: str  # the name of the mod's folder; "" for the game's own
    path: str  # relative to that folder, with forward slashes


class UnitType(Definition):
    id: str
    name: str
    symbol: str  # one character; a warrior that gives none gets its name's first letter
    icon: str | None = None  # always by name here
    model: ModelFile | None = None
    movement_speed: Stat
    max_health: Positive
    attack_damage: Stat
    attack_range: Stat
    critical_chance: Percent = 0
    armor: Percent = 0
    evasion: Percent = 0
    pi_factor: Percent = 0
    initiative: Stat = 1
    abilities: Abilities = Abilities()
    cost: Positive | None = None
    flies: bool = False


class Race(Definition):
    id: str
    name: str
    castle: ModelFile | None = None
    warriors: tuple[str, ...]  # unit type ids, cheapest first


class Options(Definition):
    turn_order: TurnOrder = "sides"
    move_after_attack: bool = True
    cut_corners: bool = True
    shoot_over_units: bool = False
    max_rounds: Positive = 500
    players: tuple[Player, Player] = ("human", "easy")
    races: tuple[str, str] | None = None


class Placement(Definition):
    type: str
    side: Side
    pos: Pos


class Level(Definition):
    """Everything that a game needs, with no reference back to a mod but for models."""

    id: str
    name: str
    description: str = ""
    mode: Literal["battle", "conquest"] = "battle"
    terrain: tuple[str, ...]  # equal rows of WALL and FLOOR; on a Conquest map, of . ^ $ 1 2
    placements: tuple[Placement, ...] = ()  # in reading order
    unit_types: dict[str, UnitType]  # those placed, or the warriors of the two races
    races: dict[str, Race] = {}
    options: Options = Options()

    @property
    def width(self) -> int:
        return len(self.terrain[0])

    @property
    def height(self) -> int:
        return len(self.terrain)
