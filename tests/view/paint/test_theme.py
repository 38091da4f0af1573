from itertools import combinations

import pytest

from game.view.paint import theme
from tests.support.colour_vision import deuteranopic, difference


def palette(colour_blind):
    sides = theme.Palette()
    sides.colour_blind = colour_blind
    return sides


def seen_apart(first, second):
    return difference(deuteranopic(first), deuteranopic(second))


def on_floor(color):
    return theme.mixed(theme.FLOOR, color, color[3])


@pytest.mark.parametrize("part", ["token", "text", "walk", "reach", "zone"])
def test_with_deuteranopia_the_sides_differ_only_in_the_colour_blind_palette(part):
    usual, safe = (
        seen_apart(*(on_floor(getattr(palette(on)[side], part)) for side in (1, 2))) for on in (False, True)
    )
    assert safe > 40 and safe > 2 * usual


@pytest.mark.parametrize("side", [1, 2])
def test_with_deuteranopia_a_sides_overlays_differ_from_one_another(side):
    colors = palette(True)[side]
    layers = [theme.FLOOR, *map(on_floor, (colors.walk, colors.reach, colors.zone))]
    assert min(seen_apart(*pair) for pair in combinations(layers, 2)) > 15


def test_the_sides_also_differ_by_shape():
    assert palette(True)[1].square != palette(True)[2].square
