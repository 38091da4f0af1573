"""A puzzle's level as plain values, and as the text of its file."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game.content import Level, Pos, Side
from game.content.catalog import Catalog
from game.content.levels.level_files import LevelReader, LevelText
from game.content.levels.lineup import Lineup
from game.content.mods.mod import GAME, Mod

WATER, HILL = "~", "^"
TERRAINS = {WATER: "water", HILL: "hill"}
LEADER = "leader"
TASKS = {  # by whether the enemy has a leader
    False: "Defeat every enemy in this turn. A unit that attacks cannot move on.",
    True: "Kill the enemy's Warlord in this turn. A unit that attacks cannot move on.",
}


class Piece(NamedTuple):
    type: str
    side: Side
    pos: Pos
    health: int | None = None  # None for all of it
    is_leader: bool = False

    @property
    def toml(self) -> str:
        keys = [f'type = "{GAME}/{self.type}"', f"side = {self.side}", f"at = {list(self.pos)}"]
        keys += [f"health = {self.health}"] * bool(self.health) + [f'tags = ["{LEADER}"]'] * self.is_leader
        return f"{{ {', '.join(keys)} }}"


@dataclass(frozen=True)
class Sketch:
    """Its file has only full ids, and none of those that a mod replaces just by having it."""

    rows: tuple[str, ...]
    pieces: tuple[Piece, ...]

    def toml(self, name: str) -> str:
        grid, has_leader = "\n".join(self.rows), any(piece.is_leader for piece in self.pieces)
        ground = [f'"{symbol}" = "{GAME}/{kind}"' for symbol, kind in TERRAINS.items() if symbol in grid]
        lines = [
            f'name = "{name}"',
            f'description = "{TASKS[has_leader]}"',
            "move_after_attack = false",
            *([f"terrain = {{ {', '.join(ground)} }}"] if ground else []),
            f"map = '''\n{grid}\n'''",
            "units = [",
            *(f"    {piece.toml}," for piece in sorted(self.pieces, key=lambda piece: piece.pos[::-1])),
            "]",
            *([f'\n[[goals]]\nside = 1\nkill = "{LEADER}"'] if has_leader else []),
            "\n[[goals]]\nside = 2\nsurvive = 1\n",
        ]
        return "\n".join(lines)

    def level(self, name: str = "Puzzle") -> Level:
        """As the game reads it with no mods."""
        return LevelReader(LevelText("puzzle", self.toml(name)), _own_lineup()).read({})


@cache
def _own_lineup() -> Lineup:
    return Catalog([Mod.own()]).seen_from(Mod.own())
