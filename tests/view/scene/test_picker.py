import random

import pytest
from panda3d.core import Point3

from game.view.scene.camera import HIGHEST_PITCH, LOWEST_PITCH
from game.view.scene.faces import HEIGHT, RADIUS
from game.view.scene.ground import WALL_HEIGHT, tile_center
from tests.support.boards import board

PICTURE = "m......../........./..***..../........./........./.....*.../........./...M...../........."
VIEWS = [
    (heading, pitch, distance)
    for heading in (0, 37, 90, 200, 315)
    for pitch in (LOWEST_PITCH, 45, HIGHEST_PITCH)
    for distance in (15, 40, 80)
]


@pytest.fixture
def stage(desk):
    return desk.open(board(PICTURE)).stage


def views(camera):
    for camera.heading, camera.pitch, camera.distance in VIEWS:
        camera.pan(0, 0)
        yield camera


def test_a_unit_is_picked_anywhere_on_its_circle(desk, stage):
    for camera in views(stage.camera):
        desk.screen.camera_moved()
        quat, size = camera.node.get_quat(), desk.screen.board.troops.tokens[1].look.size
        for x, z in ((0, 0), (0.85, 0), (-0.85, 0), (0, 0.85), (0, -0.85)):
            point = (
                tile_center((3, 7), HEIGHT * size)
                + (quat.get_right() * x + quat.get_up() * z) * RADIUS * size
            )
            assert stage.picker.pick(camera.project(point)) == ((3, 7), 1)


def test_a_wall_is_picked_by_its_top_even_at_its_far_edge(stage):
    for camera in views(stage.camera):
        for dx, dy in ((0.45, 0.45), (-0.45, 0.45), (0.45, -0.45), (-0.45, -0.45)):
            assert stage.picker.pick(camera.project(tile_center((5 + dx, 5 + dy), WALL_HEIGHT))).tile == (
                5,
                5,
            )


def test_the_floor_is_picked_unless_a_wall_hides_it(stage):
    chance, hidden = random.Random(1), 0
    for camera in views(stage.camera):
        for _ in range(20):
            point = Point3(chance.uniform(4, 7), -chance.uniform(4, 7), 0)
            sight = camera.node.get_pos() - point
            passed = (point + sight * (step / 400 * WALL_HEIGHT / sight.z) for step in range(401))
            behind_wall = any(5 <= each.x < 6 and 5 <= -each.y < 6 for each in passed)
            hit = stage.picker.pick(camera.project(point))
            if hit.token is None:
                assert hit.tile == ((5, 5) if behind_wall else (int(point.x), int(-point.y)))
                hidden += behind_wall and (int(point.x), int(-point.y)) != (5, 5)
    assert hidden > 20


def test_nothing_is_picked_off_the_board(stage):
    assert stage.picker.pick(stage.camera.project(tile_center((-2, 4)))) is None
