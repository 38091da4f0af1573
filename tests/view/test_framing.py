"""The window fits its screen, and a level opens with what matters in view."""

from itertools import product

import pytest

from game import open_level
from game.view.display import fitted
from tests.support.boards import board

SIZES = [(1280, 720), (720, 1280), (1024, 600), (2560, 720)]


def is_in_view(desk, pos):
    x, y = (length / desk.services.canvas.scale for length in desk.tile(pos))
    return desk.screen.board_area(desk.services.canvas.bounds).contains(x, y)


def corners(level):
    return product((0, level.width - 1), (0, level.height - 1))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["two-castles", "open-field", "first-steps"])
def test_a_level_opens_whole_and_home_shows_it_whole_again(desk, name, size):
    desk.app.resize(*size)
    level = desk.open(open_level(name)).game.level
    assert all(is_in_view(desk, corner) for corner in corners(level))
    desk.screen.stage.camera.look_at((0, 0), 200)
    desk.keys("home")
    assert all(is_in_view(desk, corner) for corner in corners(level))


@pytest.mark.parametrize("enemy", [(30, 80), (110, 2)])
def test_a_vast_level_opens_on_the_army_with_the_enemy_if_it_fits_and_no_void(desk, enemy):
    units = [{"type": "M", "side": 1, "at": [1, 98]}, {"type": "M", "side": 2, "at": list(enemy)}]
    screen = desk.open(board("/".join(["." * 120] * 100), units=units))
    assert is_in_view(desk, (1, 98)) and is_in_view(desk, enemy) == (enemy == (30, 80))
    assert not is_in_view(desk, (-4, 95)) and not is_in_view(desk, (5, 103))
    desk.keys("home")
    assert all(is_in_view(desk, corner) for corner in corners(screen.game.level))


@pytest.mark.parametrize(
    ("size", "screen", "zoom", "expected"),
    [
        ((1280, 720), (1920, 1080), 1, (1280, 720)),
        ((1280, 720), (1280, 720), 1, (1264, 624)),
        ((1280, 720), (1366, 768), 1, (1280, 672)),
        ((1280, 720), (3840, 2160), 2, (2560, 1440)),
        ((1280, 720), (1920, 1080), 1.5, (1896, 936)),
        ((1600, 900), (3840, 2160), 2, (1600, 900)),
        ((3000, 2000), (1920, 1080), 1, (1904, 984)),
        ((1280, 720), (0, 0), 1, (1280, 720)),
    ],
)
def test_the_window_fits_the_screen_and_scales_with_its_zoom(size, screen, zoom, expected):
    assert fitted(size, screen, zoom) == expected
