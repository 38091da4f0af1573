from itertools import combinations

import pytest

from game.view.paint import theme
from tests.support.colour_vision import deuteranopic, difference


def palette(colour_blind=False, high_contrast=False):
    chosen = theme.Palette()
    chosen.colour_blind, chosen.high_contrast = colour_blind, high_contrast
    return chosen


def seen_apart(first, second):
    return difference(deuteranopic(first), deuteranopic(second))


def on_floor(land, color):
    return theme.mixed(land.floor, theme.faded(color, 1), color[3])


@pytest.mark.parametrize("part", ["token", "text", "walk"])
def test_with_deuteranopia_the_sides_differ_only_in_the_colour_blind_palette(part):
    usual, safe = (seen_apart(*(getattr(palette(on)[side], part) for side in (1, 2))) for on in (False, True))
    assert safe > 40 and safe > 2 * usual


@pytest.mark.parametrize("high_contrast", [False, True])
def test_with_deuteranopia_safe_reach_and_the_marks_of_danger_differ_from_what_they_lie_on(high_contrast):
    land = palette(high_contrast=high_contrast).land
    safe, risky = on_floor(land, land.reach), on_floor(land, theme.REACH_IN_DANGER)
    assert min(seen_apart(*pair) for pair in combinations((land.floor, safe, theme.REACH_EDGE), 2)) > 15
    assert min(seen_apart(theme.DANGER, under) for under in (land.floor, safe, risky)) > 30


def test_the_sides_also_differ_by_shape():
    assert palette(True)[1].square != palette(True)[2].square
