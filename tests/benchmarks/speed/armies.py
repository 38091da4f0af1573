"""Large levels to measure on."""

import random

from game.content import FLOOR, WALL, Level, Library, Options, Placement

TYPES = ("melee", "ranged", "tank", "cavalry")
ROOM = 16


def open_ground(size):
    return [FLOOR * size] * size


def rubble(size):
    """One tile in ten is a wall, so few tiles are in the open and every jump is short."""
    dice = random.Random(size)
    return ["".join(dice.choices(FLOOR + WALL, [9, 1], k=size)) for _ in range(size)]


def rooms(size):
    """With a door in the middle of every wall."""

    def is_wall(x, y):
        return 0 in (x % ROOM, y % ROOM) and ROOM // 2 not in (x % ROOM, y % ROOM)

    return ["".join(WALL if is_wall(x, y) else FLOOR for x in range(size)) for y in range(size)]


TERRAINS = {"open": open_ground, "rooms": rooms, "rubble": rubble}


def massed(floor, size, soldiers):
    """A block in the middle of the top edge and one in the middle of the bottom edge."""
    top, bottom = (
        sorted(floor, key=lambda pos: max(abs(pos[0] - size // 2), 2 * abs(pos[1] - y)))[:soldiers]
        for y in (0, size - 1)
    )
    return bottom, top


def scattered(floor, size, soldiers):
    places = random.Random(size).sample(floor, 2 * soldiers)
    return places[:soldiers], places[soldiers:]


def battlefield(terrain, deploy, soldiers):
    """A square level with this many units a side."""
    floor = [(x, y) for y, row in enumerate(terrain) for x, char in enumerate(row) if char == FLOOR]
    placements = [
        Placement(type=TYPES[number % len(TYPES)], side=side, pos=pos)
        for side, army in enumerate(deploy(floor, len(terrain), soldiers), 1)
        for number, pos in enumerate(army)
    ]
    types = Library().unit_types
    return Level(
        id="battlefield",
        name="Battlefield",
        terrain=tuple(terrain),
        placements=tuple(sorted(placements, key=lambda placed: placed.pos[::-1])),
        unit_types={name: types[name] for name in TYPES},
        options=Options(),
    )
