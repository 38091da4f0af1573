"""Draws a random board and units for a puzzle's idea."""

from collections.abc import Iterator
from itertools import product

from game.content import FLOOR, WALL, Pos
from game.generator.chance import Chance
from game.puzzles.grades import Grade
from game.puzzles.ideas import Idea
from game.puzzles.sketches import HILL, WATER, Piece, Sketch

# None of these can hurt anybody in the enemy's turn, so the win cannot come after End Turn.
# One that is named twice is drawn more often.
_FRIENDS = ("warlord", "warlord", "brute", "brute", "frost-mage", "medic", "eagle", "wolf", "catapult")
_ENEMIES = ("medic", "assassin", "brute", "eagle")
_KEY_UNITS: dict[Idea, tuple[str, ...]] = {
    "shove": ("brute",),
    "area": ("catapult",),
    "banner": ("banner",),
    "rage": ("warlord", "catapult"),
    "sacrifice": ("wolf",),
}
_RAGING_HEALTHS = 15, 19  # from which one stray boulder takes a warlord below half
_AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


def draw_scene(chance: Chance, grade: Grade, idea: Idea) -> Sketch:
    """Its units stand on the first free tiles, in their order."""
    rows = _board(chance, grade, idea)
    return Sketch(rows, _cast(chance, grade, idea, _floor_of(rows)))


def pinches(rows: tuple[str, ...]) -> list[Pos]:
    """The walls that touch another only by a corner. The gap looks shut, though a unit can step through."""
    walls = {(x, y) for y, row in enumerate(rows) for x, ground in enumerate(row) if ground == WALL}
    return [
        (x, y)
        for x, y in sorted(walls)
        for dx, dy in product((-1, 1), repeat=2)
        if (x + dx, y + dy) in walls and walls.isdisjoint([(x + dx, y), (x, y + dy)])
    ]


def paved(rows: tuple[str, ...], pos: Pos, ground: str) -> tuple[str, ...]:
    x, y = pos
    return *rows[:y], rows[y][:x] + ground + rows[y][x + 1 :], *rows[y + 1 :]


def _floor_of(rows: tuple[str, ...]) -> list[Pos]:
    return [(x, y) for y, row in enumerate(rows) for x, ground in enumerate(row) if ground == FLOOR]


def _cast(chance: Chance, grade: Grade, idea: Idea, tiles: list[Pos]) -> tuple[Piece, ...]:
    keys = _KEY_UNITS.get(idea, ())
    # The solver leaves a medic's bandages out, so it never joins those whose wounds count.
    others = (kind for kind in _FRIENDS if kind != "medic" or idea not in ("rage", "sacrifice"))
    friends = [*dict.fromkeys([*keys, *chance.shuffled(others)])][: grade.friends]
    wanted = ["spearman"] * (idea == "sacrifice")
    has_leader = idea in ("path", "shove") and chance.percent(40)
    enemies = [*["warlord"] * has_leader, *wanted, *chance.shuffled(_ENEMIES)]
    places = iter(tiles)
    pieces = [Piece(kind, 1, next(places)) for kind in friends]
    if idea == "rage":
        pieces[0] = pieces[0]._replace(health=chance.between(*_RAGING_HEALTHS))
    pieces += (
        Piece(kind, 2, next(places), is_leader=kind == "warlord")
        for kind in enemies[: 2 if has_leader else chance.between(*grade.enemies)]
    )
    return tuple(pieces)


def _board(chance: Chance, grade: Grade, idea: Idea) -> tuple[str, ...]:
    """Cramped, and all of it within a walk."""
    width, height = grade.size
    everything = [(x, y) for y in range(height) for x in range(width)]
    while True:
        ground = dict.fromkeys(everything, FLOOR)
        while sum(each == FLOOR for each in ground.values()) > grade.floor:
            (x, y), (dx, dy) = chance.pick(everything), chance.pick(((0, 1), (1, 0)))
            stretch = [(x + dx * step, y + dy * step) for step in range(chance.between(1, 3))]
            ground |= dict.fromkeys(filter(ground.__contains__, stretch), chance.pick((WALL, WALL, WATER)))
        floor = [pos for pos in everything if ground[pos] == FLOOR]
        if len(set(_walked_from(floor[0], set(floor)))) == len(floor):
            break
    if idea == "hill":
        ground |= dict.fromkeys(chance.shuffled(floor)[:2], HILL)
    rows = tuple("".join(ground[x, y] for x in range(width)) for y in range(height))
    while walls := pinches(rows):
        rows = paved(rows, chance.pick(walls), WATER)
    return rows


def _walked_from(start: Pos, floor: set[Pos]) -> Iterator[Pos]:
    """It takes the tiles out of `floor`."""
    floor.discard(start)
    yield start
    for dx, dy in _AROUND:
        if (step := (start[0] + dx, start[1] + dy)) in floor:
            yield from _walked_from(step, floor)
