"""What can be done to a draft's map. Each gives a new draft."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from game.content import FLOOR, MAX_SIDE_TILES, MAX_UNITS, WALL, Pos, opponent
from game.content.definitions.types import CASTLES
from game.editor.draft import Draft, Piece, Rows
from game.editor.spans import Span, tiles_of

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

    def spans_on(self, draft: Draft) -> list[Span]:
        width, height = draft.size
        start, end = max(self.left, 0), min(self.right + 1, width)
        return [
            Span(y, start, end) for y in range(max(self.top, 0), min(self.bottom + 1, height)) if start < end
        ]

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


def covered(draft: Draft, spans: list[Span], ink: str | Piece, mirror: Mirror | None = None) -> Draft:
    """As `painted`, for an area."""
    if isinstance(ink, Piece):
        is_too_many = sum(end - start for _, start, end in spans) > MAX_UNITS
        return draft if is_too_many else painted(draft, tiles_of(spans), ink, mirror)
    if draft.mode == "conquest" and ink in CASTLES:
        return painted(draft, [(end - 1, y) for y, _, end in spans[-1:]], ink, mirror)
    spans = [*spans, *(_image_of(span, draft.size, mirror) for span in spans)] if mirror else spans
    draft = draft.with_runs(((start, y), (ink,) * (end - start)) for y, start, end in spans)
    return draft.with_units({pos: None for pos in draft.units if ink == WALL == draft.ground(pos)})


def mirrored(draft: Draft, mirror: Mirror) -> Draft:
    """The left half, or else the lower one, is copied onto the other for the other side."""
    width, runs = draft.size[0], []
    swaps = {castle: _other_ground(draft, castle) for castle in CASTLES}
    for y, row in enumerate(draft.rows):
        to = image((0, y), draft.size, mirror)[1]
        turned = tuple(map(swaps.get, row, row))[:: 1 if mirror == "top-bottom" else -1]
        if to < y:
            runs.append(((0, to), turned))
        elif to == y and mirror != "top-bottom":
            runs.append((((width + 1) // 2, y), turned[(width + 1) // 2 :]))
    units: dict[Pos, Piece | None] = {}
    for pos, piece in draft.units.items():
        other = image(pos, draft.size, mirror)
        if (-pos[1], pos[0]) < (-other[1], other[0]):
            units[other] = _other_side(piece)
        elif pos != other:
            units.setdefault(pos, None)
    return draft.with_runs(runs).with_units(units)


def copied(draft: Draft, box: Box) -> Clip:
    rows = tuple(row[box.left : box.right + 1] for row in draft.rows[box.top : box.bottom + 1])
    units = {(x - box.left, y - box.top): piece for (x, y), piece in draft.units.items() if box.holds((x, y))}
    return Clip(rows, units)


def cleared(draft: Draft, box: Box) -> Draft:
    bare = covered(draft, box.spans_on(draft), FLOOR)
    return bare.with_units(dict.fromkeys(filter(box.holds, draft.units)))


def pasted(draft: Draft, clip: Clip, at: Pos) -> Draft:
    """What falls off the board is left out."""
    box, (left, top) = clip.box(at), at
    runs = [((x, y), clip.rows[y - top][x - left : end - left]) for y, x, end in box.spans_on(draft)]
    castles = {
        (x + covers.index(castle), y): castle
        for (x, y), covers in (runs if draft.mode == "conquest" else ())
        for castle in CASTLES
        if castle in covers
    }
    units: dict[Pos, Piece | None] = dict.fromkeys(filter(box.holds, draft.units))
    units |= {to: piece for (x, y), piece in clip.units.items() if draft.holds(to := (x + left, y + top))}
    return draft.with_ground(_with_one_castle_each(draft, castles)).with_runs(runs).with_units(units)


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


def _image_of(span: Span, size: Pos, mirror: Mirror) -> Span:
    (left, y), (right, _) = sorted(image((x, span.y), size, mirror) for x in (span.start, span.end - 1))
    return Span(y, left, right + 1)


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
