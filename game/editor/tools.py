"""What can be done to a draft's map. Each gives a new draft."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import product
from typing import Literal, NamedTuple

from game.content import FLOOR, MAX_SIDE_TILES, WALL, Pos, opponent
from game.content.definitions import CASTLES
from game.editor.draft import Draft, Piece, Rows

Ink = str | Piece | None  # a ground or a unit; None erases
Mirror = Literal["left-right", "top-bottom", "turned"]


class Box(NamedTuple):
    left: int
    top: int
    right: int  # these two are inside it
    bottom: int

    @staticmethod
    def between(first: Pos, second: Pos) -> "Box":
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(first, second, strict=True))
        return Box(left, top, right, bottom)

    @property
    def tiles(self) -> list[Pos]:
        return list(product(range(self.left, self.right + 1), range(self.top, self.bottom + 1)))

    def holds(self, pos: Pos) -> bool:
        return self.left <= pos[0] <= self.right and self.top <= pos[1] <= self.bottom

    def shifted(self, dx: int, dy: int) -> "Box":
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)


class Clip(NamedTuple):
    """A copied part of a map, with its top left corner at 0,0."""

    rows: Rows
    units: Mapping[Pos, Piece]

    def box(self, at: Pos) -> Box:
        return Box(*at, at[0] + len(self.rows[0]) - 1, at[1] + len(self.rows) - 1)


def line(start: Pos, end: Pos) -> list[Pos]:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    shares = range(steps + 1)
    tiles = (
        (x + (2 * dx * n + steps) // (2 * steps), y + (2 * dy * n + steps) // (2 * steps)) for n in shares
    )
    return list(dict.fromkeys(tiles))


def region(draft: Draft, start: Pos) -> list[Pos]:
    """The tiles of one ground that join this one by their sides."""
    cover, tiles, seen = draft.ground(start), [start], {start}
    for x, y in tiles:  # which grows on the way
        for tile in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if tile not in seen and draft.holds(tile) and draft.ground(tile) == cover:
                seen.add(tile)
                tiles.append(tile)
    return tiles


def image(pos: Pos, size: Pos, mirror: Mirror) -> Pos:
    x, y = pos
    return x if mirror == "top-bottom" else size[0] - 1 - x, y if mirror == "left-right" else size[1] - 1 - y


def painted(draft: Draft, tiles: Iterable[Pos], ink: Ink, mirror: Mirror | None = None) -> Draft:
    """A wall and a unit each take the other's place. The eraser takes a unit, or else the ground."""
    inks = dict.fromkeys(filter(draft.holds, tiles), ink)
    if mirror:
        inks = {image(pos, draft.size, mirror): _swapped(draft, ink) for pos in inks} | inks
    ground: dict[Pos, str] = {}
    units: dict[Pos, Piece | None] = {}
    for pos, each in inks.items():
        if isinstance(each, Piece):
            units[pos] = each
            ground[pos] = FLOOR if draft.ground(pos) == WALL else draft.ground(pos)
        elif pos in draft.units and each in (None, WALL):
            units[pos], ground[pos] = None, each or draft.ground(pos)
        else:
            ground[pos] = each or FLOOR
    return draft.with_ground(_with_one_castle_each(draft, ground)).with_units(units)


def mirrored(draft: Draft, mirror: Mirror) -> Draft:
    """The left half, or else the lower one, is copied onto the other for the other side."""
    width, height = draft.size
    ground: dict[Pos, str] = {}
    units: dict[Pos, Piece | None] = {}
    for pos in product(range(width), range(height)):
        to = image(pos, draft.size, mirror)
        if (-pos[1], pos[0]) < (-to[1], to[0]):
            ground[to] = _other_ground(draft, draft.ground(pos))
            units[to] = _other_side(draft.units[pos]) if pos in draft.units else None
    return draft.with_ground(ground).with_units(units)


def copied(draft: Draft, box: Box) -> Clip:
    rows = tuple(row[box.left : box.right + 1] for row in draft.rows[box.top : box.bottom + 1])
    units = {(x - box.left, y - box.top): piece for (x, y), piece in draft.units.items() if box.holds((x, y))}
    return Clip(rows, units)


def cleared(draft: Draft, box: Box) -> Draft:
    tiles = list(filter(draft.holds, box.tiles))
    return draft.with_ground(dict.fromkeys(tiles, FLOOR)).with_units(dict.fromkeys(tiles))


def pasted(draft: Draft, clip: Clip, at: Pos) -> Draft:
    """What falls off the board is left out."""
    inner = {(x, y): (x - at[0], y - at[1]) for x, y in clip.box(at).tiles if draft.holds((x, y))}
    ground = {pos: clip.rows[y][x] for pos, (x, y) in inner.items()}
    units = {pos: clip.units.get(within) for pos, within in inner.items()}
    return draft.with_ground(_with_one_castle_each(draft, ground)).with_units(units)


def moved(draft: Draft, box: Box, dx: int, dy: int) -> Draft:
    return pasted(cleared(draft, box), copied(draft, box), (box.left + dx, box.top + dy))


def resized(draft: Draft, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0) -> Draft:
    """By so many tiles more at each edge, or fewer. It stays as it is if that is too small or too large."""
    width, height = draft.size[0] + left + right, draft.size[1] + top + bottom
    if not (1 <= width <= MAX_SIDE_TILES and 1 <= height <= MAX_SIDE_TILES):
        return draft
    margin, bare = (FLOOR,) * width, (FLOOR,) * draft.size[0]
    old = (draft.rows[y - top] if 0 <= y - top < draft.size[1] else bare for y in range(height))
    rows = tuple((margin[: max(left, 0)] + row[max(-left, 0) :] + margin)[:width] for row in old)
    larger = replace(draft, rows=rows)
    return larger.with_tiles_moved(
        lambda pos: to if larger.holds(to := (pos[0] + left, pos[1] + top)) else None
    )


def _swapped(draft: Draft, ink: Ink) -> Ink:
    return _other_side(ink) if isinstance(ink, Piece) else ink and _other_ground(draft, ink)


def _other_side(piece: Piece) -> Piece:
    """A name is one unit's alone."""
    return replace(piece, side=opponent(piece.side), name=None)


def _other_ground(draft: Draft, cover: str) -> str:
    is_castle = draft.mode == "conquest" and cover in CASTLES
    return CASTLES.replace(cover, "") if is_castle else cover


def _with_one_castle_each(draft: Draft, ground: dict[Pos, str]) -> dict[Pos, str]:
    """The last that is painted stays."""
    for castle in CASTLES if draft.mode == "conquest" else ():
        if new := [pos for pos, cover in ground.items() if cover == castle]:
            old = ((row.index(castle), y) for y, row in enumerate(draft.rows) if castle in row)
            ground = dict.fromkeys(old, FLOOR) | ground | dict.fromkeys(new[:-1], FLOOR)
    return ground
