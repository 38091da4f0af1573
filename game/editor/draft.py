"""A level as it is being drawn. It need not be playable."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from game.content import MAX_UNITS, Pos, Side
from game.content.definitions.types import Mode

# A tile's ground is FLOOR, WALL or a terrain's id; on a Conquest map, one of its cells.
Rows = tuple[tuple[str, ...], ...]
KeyPath = tuple[str | int, ...]
TILE_LISTS = {"goals": ("reach", "hold"), "events": ("reached",)}


@dataclass(frozen=True)
class Piece:
    """A unit."""

    type: str
    side: Side
    name: str | None = None
    tags: tuple[str, ...] = ()
    health: int | None = None
    stance: str | None = None

    @property
    def is_plain(self) -> bool:
        return self == Piece(self.type, self.side)

    def entry(self, pos: Pos) -> dict[str, Any]:
        """As one of [[units]]."""
        traits = {"name": self.name, "tags": list(self.tags), "health": self.health, "stance": self.stance}
        given = {key: value for key, value in traits.items() if value}
        return {"type": self.type, "side": self.side, "at": list(pos), **given}


@dataclass(frozen=True)
class Draft:
    """Nothing in it is ever changed in place, so an edit shares all that it leaves alone."""

    mode: Mode
    rows: Rows
    units: Mapping[Pos, Piece] = field(default_factory=dict)
    keys: Mapping[str, Any] = field(default_factory=dict)  # the others that the editor knows, as TOML values

    @property
    def size(self) -> Pos:
        return len(self.rows[0]), len(self.rows)

    def holds(self, pos: Pos) -> bool:
        return 0 <= pos[0] < len(self.rows[0]) and 0 <= pos[1] < len(self.rows)

    def ground(self, pos: Pos) -> str:
        return self.rows[pos[1]][pos[0]]

    def with_ground(self, ground: Mapping[Pos, str]) -> "Draft":
        changed: dict[int, list[str]] = {}
        for (x, y), cover in ground.items():
            if self.rows[y][x] != cover:
                if y not in changed:
                    changed[y] = list(self.rows[y])
                changed[y][x] = cover
        rows = (tuple(changed[y]) if y in changed else row for y, row in enumerate(self.rows))
        return replace(self, rows=tuple(rows)) if changed else self

    def with_runs(self, runs: Iterable[tuple[Pos, tuple[str, ...]]]) -> "Draft":
        """Each goes to the right from its tile, and must fit."""
        changed: dict[int, list[str]] = {}
        for (x, y), covers in runs:
            if y not in changed:
                changed[y] = list(self.rows[y])
            changed[y][x : x + len(covers)] = covers
        rows = (
            new if y in changed and (new := tuple(changed[y])) != row else row
            for y, row in enumerate(self.rows)
        )
        return replace(self, rows=tuple(rows))

    def with_units(self, units: Mapping[Pos, Piece | None]) -> "Draft":
        """None clears a tile. It stays as it is if that would give it more than a level can have."""
        if all(self.units.get(pos) == piece for pos, piece in units.items()):
            return self
        kept = {pos: piece for pos, piece in {**self.units, **units}.items() if piece}
        return replace(self, units=kept) if len(kept) <= MAX_UNITS else self

    def get(self, *path: str | int) -> Any:
        """None for a key that it does not have."""
        value: Any = self.keys
        for part in path:
            is_there = part in value if isinstance(value, Mapping) else part in range(len(value or ()))
            value = value[part] if is_there else None
        return value

    def with_key(self, path: KeyPath, value: object) -> "Draft":
        """None, "" and an empty list take the key or the entry away. The index after the last adds one."""
        return replace(self, keys=_with(self.keys, path, value))

    def tiles(self, *path: str | int) -> list[Pos]:
        return [(x, y) for x, y in self.get(*path) or ()]

    def arrivals(self) -> list[tuple[KeyPath, Pos]]:
        """Of the units that events bring."""
        return [
            (("events", index, "spawn", number), tuple(entry["at"]))
            for index, event in enumerate(self.get("events") or ())
            for number, entry in enumerate(event.get("spawn", ()))
        ]

    def tile_paths(self) -> list[KeyPath]:
        """Of every list of tiles."""
        paths: list[KeyPath] = [("start",)]
        for name, keys in TILE_LISTS.items():
            paths += [(name, index, key) for index in range(len(self.get(name) or ())) for key in keys]
        return [path for path in paths if self.get(*path)]

    def with_tiles_moved(self, move: Callable[[Pos], Pos | None]) -> "Draft":
        """Those of the units, the start zone, the goals and the events. None drops what is there."""
        draft = replace(self, units={to: piece for pos, piece in self.units.items() if (to := move(pos))})
        for path in self.tile_paths():
            draft = draft.with_key(path, [list(to) for pos in self.tiles(*path) if (to := move(pos))])
        for index, event in reversed(list(enumerate(self.get("events") or ()))):
            moved = ((entry, move(tuple(entry["at"]))) for entry in event.get("spawn", ()))
            spawn = [entry | {"at": list(to)} for entry, to in moved if to]
            draft = draft.with_key(("events", index, "spawn"), spawn) if "spawn" in event else draft
        return draft


def _with(old: Any, path: KeyPath, value: object) -> Any:
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        items = list(old or ())
        inner = _with(items[key] if key < len(items) else None, rest, value)
        items[key : key + 1] = [] if inner is None else [inner]
        return items
    table = dict(old or {})
    table[key] = _with(table.get(key), rest, value)
    if table[key] in (None, "", []):
        del table[key]
    return table
