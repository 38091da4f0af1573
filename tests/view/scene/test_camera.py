import pytest

from game.view.scene.camera import HIGHEST_PITCH, LOWEST_PITCH
from tests.support.boards import board

FIELD = "/".join(["m........", *["........."] * 7, "....M...."])


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (700, 1200)])
@pytest.mark.parametrize("picture", ["M" + "." * 30 + "m", "/".join("M" + "." * 30 + "m"), FIELD])
def test_home_shows_the_whole_board_beside_the_panels(desk, picture, size):
    screen = desk.open(board(picture))
    desk.app.resize(*size)
    desk.drag((300, 300), 90, 40)
    desk.keys("home")
    area, level = screen.board_area(desk.services.canvas.bounds), screen.game.level
    for corner in ((0, 0), (level.width - 1, level.height - 1), (0, level.height - 1)):
        assert area.contains(*(length / desk.services.canvas.scale for length in desk.tile(corner)))


def test_a_drag_orbits_within_limits_and_never_selects(desk):
    screen = desk.open(board(FIELD))
    desk.drag(desk.tile((4, 8)), 40, -600)
    assert (screen.stage.camera.pitch, screen.board.selected) == (LOWEST_PITCH, None)
    assert screen.stage.camera.heading != 0
    desk.drag((300, 10), 0, 700)
    assert screen.stage.camera.pitch == HIGHEST_PITCH


def test_a_middle_drag_carries_the_board_along(desk):
    desk.open(board(FIELD))
    x, y = desk.tile((4, 4))
    desk.drag((x, y), 60, 30, "middle")
    assert desk.tile((4, 4)) == pytest.approx((x + 60, y + 30), abs=3)


def test_the_wheel_zooms_on_the_tile_under_the_pointer(desk):
    camera = desk.open(board(FIELD)).stage.camera
    before, place = camera.distance, desk.tile((2, 3))
    desk.point(place)
    desk.keys("wheel_up", "wheel_up")
    assert camera.distance < before
    assert desk.tile((2, 3)) == pytest.approx(place, abs=1)


@pytest.mark.parametrize("heading", [0, 80, 185, 270])
def test_the_arrow_keys_follow_the_screen_however_the_board_is_turned(desk, heading):
    screen = desk.open(board(FIELD))
    screen.stage.camera.heading = heading
    screen.stage.camera.pan(0, 0)
    screen.put_cursor((4, 4))
    x, y = desk.tile((4, 4))
    desk.keys("arrow_up")
    assert desk.tile(screen.cursor)[1] < y - 30
    desk.keys("arrow_down", "arrow_right")
    assert desk.tile(screen.cursor)[0] > x + 30
