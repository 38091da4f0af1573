import pytest

import game
from game.view.scene.ground import tile_center
from tests.support.boards import board

# Red has a fight far to the east, and a walker far to the south.
ROWS = ["M" + "." * 75 + "T..m", *["." * 80] * 58, "." * 40 + "m" + "." * 39]


def open_near_home(desk, rows=ROWS, **options):
    screen = desk.open(board("/".join(rows), players=("human", "easy"), **options))
    screen.stage.camera.look_at((0, 0), tile_pixels=40)
    return screen, screen.stage.camera


def watch_turn(desk, screen):
    """Gives for each event of the AI's whether it was in sight as it began."""
    seen, cue_for = {}, screen.cue

    def cue(event):
        made, sight = cue_for(event), screen.sight(event)
        begin = made.begin

        def noted():
            seen[str(event)] = screen.stage.camera.shows(tile_center(sight.tile))
            return begin()

        made.begin = noted if sight else begin
        return made

    screen.cue = cue
    desk.keys("space")
    return seen


def test_all_of_the_enemys_turn_is_seen_and_the_camera_comes_back(desk):
    screen, camera = open_near_home(desk)
    home, zoom = tuple(camera.focus), camera.distance
    seen = watch_turn(desk, screen)
    desk.wait()
    assert list(seen.values()) == [True] * 3
    assert tuple(camera.focus) == pytest.approx(home, abs=1e-3) and camera.distance == zoom
    assert screen.status().backlog == 0


def test_it_stays_on_a_blow_that_came_last(desk):
    _, camera = open_near_home(desk, ROWS[:-1])
    desk.keys("space")
    desk.wait()
    assert camera.shows(tile_center((76, 0)))


def test_a_player_who_moves_the_camera_keeps_it(desk):
    screen, camera = open_near_home(desk)
    desk.keys("space")
    desk.run(0.2)
    assert screen.playback.is_busy and camera.focus.x > 1
    desk.drag((400, 300), 30, 30, "middle")
    taken = tuple(camera.focus)
    desk.wait()
    assert tuple(camera.focus) == taken
    seen = watch_turn(desk, screen)
    desk.wait()
    assert seen and all(seen.values())


@pytest.mark.parametrize("setting", [{"follow_action": False}, {"speed": "Instant"}])
def test_it_can_be_turned_off(desk, setting):
    vars(desk.services.settings).update(setting)
    _, camera = open_near_home(desk, ROWS[:-1])
    home = tuple(camera.focus)
    desk.keys("space")
    desk.wait()
    assert tuple(camera.focus) == home


def test_by_initiative_it_ends_on_the_unit_to_command(desk):
    screen, camera = open_near_home(desk, turn_order="initiative")
    for _ in range(4):
        desk.wait()
        assert camera.shows(tile_center(screen.game.active.pos))
        desk.keys("space")


def test_it_follows_the_armies_of_a_conquest(desk):
    screen = desk.open(game.open_level("two-castles", seed=1, options={"players": ["human", "easy"]}))
    screen.stage.camera.look_at(screen.home_tile(), tile_pixels=190)
    seen = watch_turn(desk, screen)
    for _ in range(2):
        desk.wait()
        desk.keys("space")
    desk.wait()
    assert seen and all(seen.values())
