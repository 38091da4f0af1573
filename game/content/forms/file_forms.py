"""The keys of each kind of TOML file. `model_json_schema()` turns a form into a JSON Schema."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from game.content.definitions.fields import (
    Definition,
    Description,
    Name,
    Positive,
    Stat,
    Story,
    Symbol,
    checked_icon,
)
from game.content.definitions.icons import ICONS
from game.content.definitions.operands import Text
from game.content.definitions.scenario import TerrainRules
from game.content.definitions.types import ICON_ENDING, Mode, ModelLook, Options, Player, Stats
from game.content.definitions.vocabulary import MAX_LIST, Scripted, Status, Table
from game.content.forms.parameters import ParameterEntry
from game.content.forms.scenario_forms import ScenarioForm
from game.content.spelling import capital, recognize
from game.content.user_text import quoted

WALL_MARKS = "*#"
FLOOR_MARKS = ". "
_OTHER_PICTURES = (".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".svg", ".ico", ".tga")
MAX_LETTERS = 5_000  # of a legend


def map_symbol(symbol: str) -> str:
    if symbol in WALL_MARKS + FLOOR_MARKS:
        raise ValueError(f"cannot be {quoted(symbol)}, which is a wall or floor in a map; choose a letter")
    return capital(symbol)


def icon_name(icon: object) -> str:
    if isinstance(icon, str) and icon.lower().endswith(ICON_ENDING):
        return icon
    if isinstance(icon, str) and icon.lower().endswith(_OTHER_PICTURES):
        raise ValueError(f"must be a PNG file, not {quoted(icon)}; save it as one")
    by_number = {str(number): name for number, name in enumerate(ICONS, start=1)}
    if not isinstance(icon, str) or (icon.lstrip("-").isdigit() and icon not in by_number):
        raise ValueError(f"must be an icon's name or a number from 1 to {len(ICONS)}, not {quoted(icon)}")
    return by_number.get(icon) or checked_icon(recognize(icon, ICONS) or icon)


def only_file(value: object) -> object:
    return value if isinstance(value, dict | list | bool) else {"file": value}


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


MapSymbol = Annotated[
    Symbol, AfterValidator(map_symbol), WithJsonSchema({"type": "string", "pattern": "^[^*#. ]$"})
]
Icon = Annotated[
    str,
    BeforeValidator(icon_name),
    WithJsonSchema(
        {
            "anyOf": [
                {"enum": [*ICONS, *range(1, len(ICONS) + 1)]},
                {"type": "string", "pattern": r"\.[pP][nN][gG]$"},
            ]
        }
    ),
]
Split = Literal["top-bottom", "left-right", "case"]


class BodyForm(Scripted):
    """The rules that unit files and ability files have in common."""

    statuses: Table[Status] = Field(default={}, description="Statuses that only this file needs.")


class RulesForm(BodyForm):
    abilities: Annotated[dict[str, Any], Field(max_length=MAX_LIST)] = Field(
        default={}, description="What else it can do: files of rules/abilities/, each with its parameters."
    )


class AbilityHeading(Definition):
    description: Text = Field(default="", description="A sentence about it, for those who write units.")
    order: Stat = Field(default=100, description="Of a unit's abilities, the lowest comes first.")
    parameters: Table[ParameterEntry] = Field(
        default={}, description='What a unit may set. In the rules, "$name" stands for one.'
    )


class AbilityForm(BodyForm, AbilityHeading):
    """An ability: rules/abilities/ID.toml."""


class StatusForm(Status):
    """A status: rules/statuses/ID.toml."""


class TerrainForm(TerrainRules):
    """A terrain: rules/terrain/ID.toml."""

    symbol: MapSymbol = Field(description="Its character in levels.")
    statuses: Table[Status] = Field(default={}, description="Statuses that only this file needs.")


class NumbersForm(RulesForm, Stats):
    """The keys of a unit that can also be set when a level is opened."""


class ModelForm(ModelLook):
    file: str = Field(description="A .glb or .gltf file of this mod.")


class FighterForm(NumbersForm):
    """The keys that units and warriors have in common."""

    name: Name | None = Field(default=None, description="What players see; the file's name by default.")
    symbol: MapSymbol | None = Field(default=None, description="Its letter in levels, if it is to have one.")
    icon: Icon | None = Field(default=None, description="A prepared icon's name or number, or a .png.")
    model: Annotated[ModelForm, BeforeValidator(only_file)] | None = Field(
        default=None, description="A .glb or .gltf file of this mod, for its look; or a table with more."
    )


class UnitForm(FighterForm):
    """A unit type: unittypes/**/ID.toml."""

    symbol: MapSymbol = Field(description="Its letter in levels.")


class WarriorForm(FighterForm):
    """A warrior: a unit file beside a race.toml."""

    cost: Positive = Field(description="The gold that hires it.")
    movement_speed: Stat = Field(default=21, description="Movement points a turn, outside Conquest.")
    attack_range: Stat = Field(default=7, description="Its reach in movement points, outside Conquest.")


class RaceForm(Definition):
    """A race: unittypes/ID/race.toml."""

    name: Name | None = Field(default=None, description="What players see; the folder's name by default.")
    castle: str | None = Field(default=None, description="A .glb or .gltf file of this mod, for its castle.")


class ModForm(Definition):
    """A mod: mod.toml."""

    name: Name | None = Field(default=None, description="What players see; the folder's name by default.")
    author: Description = Field(default="", description="Who made it.")
    version: Description = Field(default="", description='Its version, in quotes, such as "1.2".')
    description: Description = Field(default="", description="A sentence about it, for the Mods screen.")
    changes: Annotated[list[str], BeforeValidator(_listed)] = Field(
        default=[], max_length=100, description='The mods whose files it replaces; "tilefront" is the game.'
    )


class OptionsForm(Options):
    """The keys of a level that can also be set when it is opened."""

    players: tuple[Player, Player] = Field(
        default=("human", "normal"), description="Who plays sides 1 and 2; two humans by default in Conquest."
    )
    split: Split = Field(
        default="top-bottom", description="Side 1 is the lower half, the left half, or the UPPER CASE."
    )


class LevelForm(ScenarioForm, OptionsForm):
    """A level: levels/ID.toml."""

    name: Name | None = Field(default=None, description="What players see; the file's name by default.")
    description: Description = Field(default="", description="A sentence about it, for the menu.")
    briefing: Story = Field(default="", description="What the player reads before it, as a mission.")
    closing: Story = Field(default="", description="What the player reads after winning it as side 1.")
    order: int | None = Field(default=None, description="Its place among its mod's levels in the menu.")
    mode: Mode = Field(default="battle", description="Whether the map is a battlefield or a Conquest map.")
    legend: dict[str, str] = Field(
        default={}, max_length=MAX_LETTERS, description="This level's own letters, each with a unit id."
    )
    terrain: dict[str, str] = Field(
        default={}, max_length=MAX_LETTERS, description="Likewise, each with a terrain's id."
    )
    map: str = Field(
        description="The grid. * or # is a wall, a space or . is floor, and a symbol is a unit or a terrain. "
        "In Conquest, . is empty, ^ a mountain, $ a field, and 1 and 2 are the castles."
    )
