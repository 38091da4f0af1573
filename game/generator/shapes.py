"""Obstacles. Each function gives the tiles of one, with 0,0 the corner of a plot of this width and height."""

from collections.abc import Callable

from game.content import Pos
from game.generator.chance import Chance

Shape = Callable[[Chance, int, int], list[Pos]]


def box(left: int, top: int, width: int, height: int) -> list[Pos]:
    return [(x, y) for y in range(top, top + height) for x in range(left, left + width)]


def block(chance: Chance, width: int, height: int) -> list[Pos]:
    across, down = min(width, chance.between(2, 4)), min(height, chance.between(2, 3))
    return box(chance.between(0, width - across), chance.between(0, height - down), across, down)


def fence(chance: Chance, width: int, height: int) -> list[Pos]:
    if chance.percent(65):
        return box(0, chance.between(0, height - 1), width, 1)
    return box(chance.between(0, width - 1), 0, 1, height)


def corner(chance: Chance, width: int, height: int) -> list[Pos]:
    x, y = chance.pick((0, width - 1)), chance.pick((0, height - 1))
    return box(0, y, width, 1) + box(x, 0, 1, height)


def cross(chance: Chance, width: int, height: int) -> list[Pos]:
    return box(0, height // 2, width, 1) + box(width // 2, 0, 1, height)


def pillars(chance: Chance, width: int, height: int) -> list[Pos]:
    step = chance.between(2, 3)
    return [(x, y) for y in range(0, height, step) for x in range(0, width, step)]


def ruin(chance: Chance, width: int, height: int) -> list[Pos]:
    """A room with two or three doors."""
    if min(width, height) < 4:
        return corner(chance, width, height)
    x, y = chance.between(1, width - 2), chance.between(1, height - 2)
    doors = chance.shuffled([(x, 0), (width - 1 - x, height - 1), (0, y), (width - 1, height - 1 - y)])
    gaps = {*box(1, 1, width - 2, height - 2), *doors[: chance.between(2, 3)]}
    return [tile for tile in box(0, 0, width, height) if tile not in gaps]


def crag(chance: Chance, width: int, height: int) -> list[Pos]:
    """A rounded rock: rows that widen and then narrow."""
    tiles = []
    for y in range(height):
        inset = max(0, min(2, width // 2) - min(y, height - 1 - y))
        left, right = chance.between(inset // 2, inset), chance.between(inset // 2, inset)
        tiles += box(left, y, width - left - right, 1)
    return tiles


def chain(chance: Chance, width: int, height: int) -> list[Pos]:
    """A winding line from one side of the plot to the other."""
    is_across = chance.percent(50)
    length, breadth = (width, height) if is_across else (height, width)
    tiles, offset = [], chance.between(0, breadth - 1)
    for along in range(length):
        tiles.append((along, offset))
        if along < length - 1 and chance.percent(45):
            offset = min(max(offset + chance.pick((-1, 1)), 0), breadth - 1)
            tiles.append((along, offset))
    return tiles if is_across else [(x, y) for y, x in tiles]
