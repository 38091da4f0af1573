"""A random map as a level file's text, and as a level."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.content import MAX_SIDE_TILES, SIDES, Level, Library, Pos
from game.content.definitions.types import Mode
from game.generator.battlefields import LANDSCAPES, LEGEND, ArmySize, GoalSort, draw_battlefield
from game.generator.chance import Chance
from game.generator.country import TERRAINS
from game.generator.realms import CASTLE_STEPS, draw_realm

Size = tuple[int, int]
DEFAULT_SIZES: dict[Mode, Size] = {"battle": (21, 19), "conquest": (9, 9)}
_SHORTEST_SIDES: dict[Mode, int] = {"battle": 8, "conquest": 5}
_ROUNDS_PER_TILE = 20  # what a Conquest map needs for each tile of its longer side
_CONQUEST_ROUNDS = 200
_ROUNDS_TO_HOLD = 3
# A random map's name and description, as catalogues have them.
TEXTS = (
    *(f"Random {landscape} {{1}}" for landscape in (*LANDSCAPES, "Realm")),
    "A random {1}x{2} map, the same for both sides.",
)


class MapError(ValueError):
    """No good map is as it was asked for."""


@dataclass(frozen=True)
class RandomMap:
    mode: Mode
    seed: int
    landscape: str
    rows: tuple[str, ...]
    prize: Sequence[Pos] = ()
    goal: GoalSort | None = None

    @property
    def grid(self) -> str:
        return "\n".join(self.rows) + "\n"

    @property
    def toml(self) -> str:
        width, height = len(self.rows[0]), len(self.rows)
        lines = [
            f'name = "Random {self.landscape} {self.seed}"',
            f'description = "A random {width}x{height} map, the same for both sides."',
        ]
        if self.mode == "conquest":
            lines.append('mode = "conquest"')
            if (rounds := _ROUNDS_PER_TILE * max(width, height)) > _CONQUEST_ROUNDS:
                lines.append(f"max_rounds = {rounds}")
        else:
            entries = (f'{symbol} = "{unit}"' for symbol, unit in LEGEND.items() if symbol in self.grid)
            lines.append(f"legend = {{ {', '.join(entries)} }}")
            if ground := [
                f'"{symbol}" = "{name}"' for symbol, name in TERRAINS.items() if symbol in self.grid
            ]:
                lines.append(f"terrain = {{ {', '.join(ground)} }}")
        return "\n".join([*lines, f"map = '''\n{self.grid}'''\n", *self._goals()])

    def _goals(self) -> list[str]:
        aim = f'kill = "{LEGEND["L"]}"'
        if self.goal == "hold":
            aim = f"hold = {[list(tile) for tile in self.prize]}\nrounds = {_ROUNDS_TO_HOLD}"
        return [f"[[goals]]\nside = {side}\n{aim}\n" for side in SIDES if self.goal]


def random_map(
    mode: Mode,
    seed: int,
    size: Size | None = None,
    *,
    terrain: bool = False,
    goal: GoalSort | None = None,
    armies: ArmySize = "usual",
    specialists: bool = False,
) -> RandomMap:
    """Raises MapError."""
    width, height = size or DEFAULT_SIZES[mode]
    _check_size(mode, width, height)
    if mode == "conquest":
        if terrain or goal:
            raise MapError("terrain and goals are for battles; a Conquest map has neither")
        if specialists or armies != "usual":
            raise MapError("armies are for battles; in Conquest they are hired")
        return RandomMap(mode, seed, "Realm", draw_realm(Chance(seed), width, height))
    return RandomMap(
        mode, seed, *draw_battlefield(Chance(seed), width, height, terrain, goal, armies, specialists), goal
    )


def random_level(
    library: Library,
    mode: Mode,
    seed: int,
    options: Mapping[str, object] | None = None,
    size: Size | None = None,
    *,
    terrain: bool = False,
    goal: GoalSort | None = None,
    armies: ArmySize = "usual",
    specialists: bool = False,
) -> Level:
    """The level that `tilefront generate` would write. Raises as `Library.level` does, and MapError."""
    made = random_map(mode, seed, size, terrain=terrain, goal=goal, armies=armies, specialists=specialists)
    return library.level_from_text(f"random-{mode}-{seed}", made.toml, options)


def _check_size(mode: Mode, width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE_TILES:
        raise MapError(f"a map can be at most {MAX_SIDE_TILES}x{MAX_SIDE_TILES} tiles")
    if mode == "conquest" and max(width, height) < CASTLE_STEPS:
        raise MapError(
            f"{width}x{height} is too small to keep the castles {CASTLE_STEPS} steps apart; "
            f"make the longer side at least {CASTLE_STEPS}"
        )
    if min(width, height) < _SHORTEST_SIDES[mode]:
        raise MapError(
            f"{width}x{height} leaves no room to move; make each side at least {_SHORTEST_SIDES[mode]}"
        )
