import pytest

import game
from tests.support.boards import board


def test_a_large_map_has_one_while_part_of_it_is_out_of_sight(desk):
    screen = desk.open(game.open_level("open-field", seed=1))
    desk.keys("home")
    assert "minimap" not in desk.buttons()
    screen.stage.camera.look_at((3, 3), tile_pixels=60)
    desk.keys("x")
    assert "minimap" in desk.buttons()
    desk.services.settings.show_minimap = False
    desk.keys("x")
    assert "minimap" not in desk.buttons()
    desk.services.settings.show_minimap = True
    desk.open(game.open_level("first-steps")).stage.camera.look_at((3, 3), tile_pixels=150)
    desk.keys("x")
    assert "minimap" not in desk.buttons()


def test_a_click_or_a_drag_goes_there_and_the_dots_follow_the_game(desk):
    battle = board("/".join(["M" + "." * 99, *["." * 100] * 48, "." * 99 + "m"]))
    screen, drawn = desk.open(battle), desk.services.canvas.drawn
    camera = screen.stage.camera
    camera.look_at((0, 0), tile_pixels=40)
    desk.order((0, 0), (2, 0))
    desk.wait()
    assert drawn["minimap pieces"].pane.widget.dots == {((0.025, 0.01), 1), ((0.995, 0.99), 2)}
    desk.click("minimap")
    assert (camera.focus.x, -camera.focus.y) == pytest.approx((50, 25), abs=1)
    xs, ys = zip(*drawn["minimap view"].pane.widget.corners, strict=True)
    assert 0.3 < min(xs) < 0.5 < max(xs) < 0.7 and 0.2 < min(ys) < 0.5 < max(ys) < 0.8
    desk.drag(desk.button("minimap"), 500, 500)
    assert (camera.focus.x, -camera.focus.y, camera.heading) == (99.5, 49.5, 0)
    assert screen.board.selected.pos == (2, 0)
