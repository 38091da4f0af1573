"""The mountain and the wheat field of a Conquest map."""

from random import Random

from tools.art.solids import Face, Point, band, box, horn, loft, ring

SCREE, ROCK, SNOW = "#77716b", "#8b8c96", "#f6f8fc"
SOIL, STRAW, WHEAT, RIPE_WHEAT = "#9a7040", "#cf9f38", "#f6d469", "#ebbd48"


def mountain() -> list[Face]:
    dice = Random(4)
    return [
        *_peak(dice, (0.0, 0.64, -0.1), 0.37, SNOW),
        *_peak(dice, (-0.23, 0.4, 0.1), 0.25, SNOW),
        *_peak(dice, (0.24, 0.33, 0.14), 0.24, ROCK),
        *_peak(dice, (-0.02, 0.15, 0.3), 0.17, ROCK),
    ]


def field() -> list[Face]:
    dice = Random(1)
    faces = box(SOIL, (0, 0, 0), (0.9, 0.015, 0.9))
    for row in range(5):
        z = (row - 2) * 0.172
        faces += box(STRAW, (0, 0.015, z), (0.83, 0.025, 0.09))
        for column in range(12):
            x = (column - 5.5) * 0.069
            faces += _ear(dice, x, z + (0.022 if column % 2 else -0.022))
    return faces


def _peak(dice: Random, summit: Point, radius: float, cap: str) -> list[Face]:
    x, height, z = summit
    sides = 7

    def contour(level: float, spread: float, roughness: float) -> list[Point]:
        points = []
        for px, py, pz in ring((0, height * level, 0), radius * spread, sides):
            reach = dice.uniform(0.8, 1.06)
            points.append((x + px * reach, py + height * dice.uniform(-roughness, roughness), z + pz * reach))
        return points

    foot, shoulder, snow_line = contour(0, 1, 0), contour(0.26, 0.76, 0.09), contour(0.62, 0.41, 0.1)
    top = [summit] * sides
    return band(SCREE, foot, shoulder) + band(ROCK, shoulder, snow_line) + loft(cap, [snow_line, top])


def _ear(dice: Random, x: float, z: float) -> list[Face]:
    lean, height = dice.uniform(0.005, 0.025), dice.uniform(0.1, 0.118)
    spine = {(x, 0.03, z): 0.0, (x + lean / 2, 0.065, z): 0.034, (x + lean, height, z - 0.015): 0.0}
    return horn(WHEAT if dice.random() < 0.6 else RIPE_WHEAT, spine, sides=3)
