from itertools import combinations, product

import pytest
from panda3d.core import Point3
from PIL import Image, ImageChops

import game
from game.conquest.orders import Hire
from game.view.paint import theme
from game.view.scene.camera import LOWEST_PITCH
from game.view.scene.effects import floating_label, label_box
from game.view.scene.faces import health_plate
from game.view.scene.ground import CHUNK, tile_center
from game.view.scene.landscape import covers_of, plots
from game.view.screens.thumbnails import thumbnail
from game.view.ui import CENTER, Box, Pane, Rect, Text
from tests.support.boards import board, level
from tests.support.colour_vision import deuteranopic, difference


def photograph(desk):
    desk.app.settle()
    desk.app.base.graphicsEngine.render_frame()
    pixels = bytes(desk.app.window.get_screenshot().get_ram_image_as("RGB"))
    return Image.frombytes("RGB", desk.app.size, pixels, "raw", "RGB", 0, -1)


def colour_at(desk, picture, place):
    pixel = tuple(map(int, desk.screen.stage.camera.project(tile_center(place))))
    return (*(channel / 255 for channel in picture.getpixel(pixel)), 1)


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


@pytest.mark.parametrize("distance", [40, 70, 150], ids=["near", "far", "very far"])
def test_no_health_covers_another_from_any_angle(desk, distance):
    rows = ["." * 20] * 8 + ["........MRT........."] * 3 + ["." * 20] * 8 + ["m" + "." * 19]
    screen = desk.open(board("/".join(rows)))
    camera, tokens = screen.stage.camera, screen.board.troops.tokens.values()
    for number, token in enumerate(tokens):
        token.change(health=(7, 15, 300, 12345)[number % 4])

    def plate(token):
        left, bottom, right, top = health_plate(token.look)
        quat, middle = camera.node.get_quat(), token.face.get_pos(screen.stage.root)
        (x0, y0), (x1, y1) = (
            camera.project(Point3(middle + (quat.get_right() * x + quat.get_up() * z) * token.look.size))
            for x, z in ((left, top), (right, bottom))
        )
        return Rect(x0, y0, x1 - x0, y1 - y0)

    for camera.pitch, camera.heading in product((LOWEST_PITCH, 32, 38, 52, 89), range(0, 180, 5)):
        camera.distance = distance
        camera.pan(0, 0)
        screen.camera_moved()
        assert not any(overlap(*pair) for pair in combinations(map(plate, tokens), 2))


@pytest.mark.parametrize("level_id", ["salt-thieves", "korr-the-chieftain"])
def test_a_name_is_clear_of_its_units_health_from_near_and_far(desk, level_id):
    tokens = desk.open(game.open_level(level_id)).board.troops.tokens.values()
    gaps = [health_plate(each.look)[1] - each.title.get_z() for each in tokens if each.title]
    assert gaps and min(gaps) > 0.2  # the height of its capitals


def test_a_label_is_in_the_middle_of_its_place_and_each_word_is_on_whole_pixels(desk):
    place = Rect(100, 100, 100, 40)
    label = Box(Text("H H H", align=CENTER, color=theme.WHITE), theme.BLACK, radius=0)
    desk.screen.panes = lambda bounds: [Pane("label", label, place)]
    desk.services.refresh()
    picture = photograph(desk).convert("L").crop((place.x, place.y, place.right, place.bottom))
    left, top, right, bottom = picture.getbbox()
    assert (left, right) == (30, 70)
    first, last = (picture.crop((x, top, x + 10, bottom)) for x in (left, right - 10))
    assert ImageChops.difference(first, last).getextrema()[1] < 16  # of 255


def test_numbers_that_rise_together_do_not_overlap(desk):
    stage = desk.open(board("/".join(["M" + "." * 29] + ["." * 30] * 20 + ["m" + "." * 29]))).stage
    rising = []
    for tile in [(5, 5), (5, 5), (6, 5), (5, 4), (7, 6), (5, 5)]:
        rising.append([floating_label(stage, tile, "−120", theme.WHITE, "critical", 1.3), 0])
        for each in rising:
            each[1] += 0.1
            each[0].set_t(each[1])
        boxes = [label_box(stage, label) for label in stage.effects.find_all_matches("label")]
        assert len(boxes) == len(rising) and not any(overlap(*pair) for pair in combinations(boxes, 2))


@pytest.mark.parametrize("palette", [{}, {"colour_blind": True}, {"high_contrast": True}], ids=str)
@pytest.mark.parametrize("row", ["M.......m.", "m.......M."], ids=["Green", "Red"])
def test_danger_shows_under_the_walk_and_where_it_stops(desk, palette, row):
    battle = board(f"........../{row}/..........", players=("human", "human"))
    if row[0] == "m":
        battle.end_turn()
    screen = desk.open(battle)
    desk.services.change_look(**palette)
    desk.click((0, 1))
    desk.hover((4, 1))
    assert {(1, 1), (3, 1), (4, 1)} & screen.board.overlays.danger.tiles == {(3, 1), (4, 1)}
    picture = photograph(desk)

    def contrast(x):
        """Along a line beside the walk's, as a colour-blind player sees it."""
        seen = [deuteranopic(colour_at(desk, picture, (x + step / 50, 0.76))) for step in range(-14, 15)]
        return max(difference(*pair) for pair in combinations(seen, 2))

    assert contrast(1) < 8 and contrast(3) > 18 and contrast(4) > 18


def test_the_high_contrast_board_is_white_and_black_and_comes_at_once(desk):
    desk.open(board("M..../..*../....m"))
    for is_on in (False, True, False):
        desk.services.change_look(high_contrast=is_on, show_danger=False)
        picture = photograph(desk)
        floor, wall = (colour_at(desk, picture, tile)[:3] for tile in ((1, 2), (2, 1)))
        assert (min(floor) > 0.95) == (max(wall) < 0.15) == is_on


def test_a_road_between_waters_is_a_bridge_that_the_river_runs_under():
    river, land = level("M=./~=~/.=m"), theme.PALETTE.land
    found = {
        (x, y): plot for x, y, plot in plots(river.terrain, covers_of(river, land), land, *[range(3)] * 2)
    }
    assert [found[1, y].cover.look for y in range(3)] == ["road", "bridge", "road"]
    assert (1, 0) in found[0, 1].joined and (0, -1) in found[1, 0].joined


def test_a_large_board_is_built_as_it_is_seen_and_is_a_chart_from_afar(desk):
    screen = desk.open(board("/".join(["M" + "." * 299, *["%*" * 150] * 298, "." * 299 + "m"])))
    stage, far_corner = screen.stage, (299 // CHUNK, 299 // CHUNK)
    assert (0, 0) in stage.diorama.chunks and len(stage.diorama.chunks) < 20
    desk.keys("home")
    assert stage.is_chart and far_corner not in stage.diorama.chunks
    picture = photograph(desk)
    for unit in screen.game.units:
        assert difference(colour_at(desk, picture, unit.pos), theme.PALETTE[unit.side].token) < 3
    stage.camera.look_at((299, 299), 40)
    screen.camera_moved()
    assert far_corner in stage.diorama.chunks and not stage.pieces.is_hidden()


def test_an_army_leaves_its_castle_in_sight(desk):
    conquest = game.open_level("two-castles", options={"players": ["human", "human"]})
    desk.open(conquest)
    places = [(dx / 20, 7 + dy / 20) for dx in range(-8, 9) for dy in range(-14, 7)]
    bare = photograph(desk)
    conquest.apply(next(order for order in conquest.legal_orders() if isinstance(order, Hire)))
    assert desk.open(conquest).map.tokens
    manned = photograph(desk)
    changed = [
        at for at in places if difference(*(colour_at(desk, each, at) for each in (bare, manned))) > 10
    ]
    assert 0 < len(changed) < len(places) / 3


def test_a_thumbnail_has_the_colours_of_the_board():
    river = level("M~~~/.~~~/.~~~/*..m")
    pixels = bytes(thumbnail(river).texture.get_ram_image_as("RGBA"))
    colours = {tuple(pixels[at : at + 4]) for at in range(0, len(pixels), 4)}
    land = theme.PALETTE.land
    for wanted in (land.floor, land.wall, covers_of(river, land)["~"].color, theme.PALETTE[2].token):
        assert tuple(round(255 * channel) for channel in wanted) in colours


def test_the_menu_paints_its_pictures_after_its_first_frame(desk):
    entries = desk.choose("sample").entries
    assert not any(entry.is_painted for entry in entries)
    desk.run(1)
    assert all(entry.is_painted for entry in entries)
    desk.services.change_look(high_contrast=True)
    assert not any(entry.is_painted for entry in entries)
