"""A random map as a level file's text, and as a level."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.content import MAX_SIDE_TILES, Level, Library
from game.content.definitions import Mode
from game.generator.battlefields import LEGEND, draw_battlefield
from game.generator.chance import Chance
from game.generator.realms import CASTLE_STEPS, draw_realm

Size = tuple[int, int]
DEFAULT_SIZES: dict[Mode, Size] = {"battle": (21, 19), "conquest": (9, 9)}
_SHORTEST_SIDES: dict[Mode, int] = {"battle": 8, "conquest": 5}
_ROUNDS_PER_TILE = 20  # what a Conquest map needs for each tile of its longer side
_CONQUEST_ROUNDS = 200


class SizeError(ValueError):
    """No good map has this size."""


@dataclass(frozen=True)
class RandomMap:
    mode: Mode
    seed: int
    landscape: str
    rows: tuple[str, ...]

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
        return "\n".join([*lines, f"map = '''\n{self.grid}'''\n"])


def random_map(mode: Mode, seed: int, size: Size | None = None) -> RandomMap:
    """Raises SizeError."""
    width, height = size or DEFAULT_SIZES[mode]
    _check_size(mode, width, height)
    if mode == "conquest":
        return RandomMap(mode, seed, "Realm", draw_realm(Chance(seed), width, height))
    return RandomMap(mode, seed, *draw_battlefield(Chance(seed), width, height))


def random_level(
    library: Library,
    mode: Mode,
    seed: int,
    options: Mapping[str, object] | None = None,
    size: Size | None = None,
) -> Level:
    """The level that `tilefront generate` would write. Raises as `Library.level` does, and SizeError."""
    return library.level_from_text(f"random-{mode}-{seed}", random_map(mode, seed, size).toml, options)


def _check_size(mode: Mode, width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE_TILES:
        raise SizeError(f"a map can be at most {MAX_SIDE_TILES}x{MAX_SIDE_TILES} tiles")
    if mode == "conquest" and max(width, height) < CASTLE_STEPS:
        raise SizeError(
            f"{width}x{height} is too small to keep the castles {CASTLE_STEPS} steps apart; "
            f"make the longer side at least {CASTLE_STEPS}"
        )
    if min(width, height) < _SHORTEST_SIDES[mode]:
        raise SizeError(
            f"{width}x{height} leaves no room to move; make each side at least {_SHORTEST_SIDES[mode]}"
        )
