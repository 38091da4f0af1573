"""The committed art is what its generators make, and it fits where the game puts it."""

import math
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

import game.content
from game.view.gltf.document import Document
from game.view.gltf.nodes import NodeTree
from game.view.gltf.surfaces import SurfaceReader
from tools.art.export import MODELS, write_art
from tools.art.glyphs import GLYPHS
from tools.art.icons import ICONS
from tools.art.outline import trace
from tools.art.solids import box, paired

ROOT = Path(__file__).resolve().parents[2]
PICTURES = [f"assets/icons/{name}.png" for name in ICONS] + [f"assets/glyphs/{name}.png" for name in GLYPHS]
HEIGHTS = {"mountain": 0.65, "field": 0.12, "castle-humans": 0.8, "castle-elves": 0.8, "castle-orcs": 0.8}


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    root = tmp_path_factory.mktemp("art")
    write_art(root)
    return root


def picture(path):
    with Image.open(path) as image:
        return image.copy()


def vertices(root, name):
    """The position, normal and colour of each vertex, in Panda3D's axes: z up and -y to the front."""
    document = Document(root / "assets/models" / f"{name}.glb", root, lambda _: None)
    for part in SurfaceReader(document, NodeTree(document)).surfaces():
        for n in part.indices:
            yield (
                part.positions[3 * n : 3 * n + 3],
                part.normals[3 * n : 3 * n + 3],
                part.colours[4 * n : 4 * n + 3],
            )


@pytest.mark.parametrize("folder", ["assets/icons", "assets/glyphs", "assets/logo", "assets/models"])
def test_every_committed_file_has_a_generator(fresh, folder):
    assert {path.name for path in (ROOT / folder).iterdir()} == {p.name for p in (fresh / folder).iterdir()}


def test_the_committed_pictures_are_up_to_date(fresh):
    for path in PICTURES:
        difference = ImageChops.difference(picture(ROOT / path), picture(fresh / path))
        assert difference.getchannel("A").getextrema()[1] <= 48, path


@pytest.mark.parametrize("name", ["tilefront.png", "tilefront.ico"])
def test_the_committed_logo_is_up_to_date(fresh, name):
    committed, made = (picture(root / "assets/logo" / name) for root in (ROOT, fresh))
    assert ImageChops.difference(committed.reduce(4), made.reduce(4)).convert("L").getextrema()[1] <= 16


def test_the_committed_sheet_is_up_to_date(fresh):
    committed, made = (picture(root / "docs/images/icons.png") for root in (ROOT, fresh))
    assert committed.size == made.size
    # Averaged over blocks, because font rendering varies a little between versions of Pillow.
    assert ImageChops.difference(committed.reduce(16), made.reduce(16)).convert("L").getextrema()[1] <= 16


def test_pictures_are_white_with_a_bold_smooth_shape_inside_the_circle():
    outside = [(x, y) for x in range(128) for y in range(128) if math.hypot(x - 63.5, y - 63.5) > 64]
    for path in PICTURES:
        image = picture(ROOT / path)
        assert (image.mode, image.size) == ("RGBA", (128, 128)), path
        assert image.getextrema() == ((255, 255), (255, 255), (255, 255), (0, 255)), path
        alpha = image.getchannel("A")
        assert ImageStat.Stat(alpha).mean[0] > 0.1 * 255, path
        assert any(alpha.histogram()[1:255]), path
        assert not any(alpha.getpixel(pixel) for pixel in outside), path


def test_any_two_icons_differ_in_a_fifth_of_their_ink_at_16_pixels():
    small = {name: picture(ROOT / f"assets/icons/{name}.png").getchannel("A").reduce(8) for name in ICONS}
    for (one, a), (other, b) in combinations(small.items(), 2):
        different = ImageStat.Stat(ImageChops.difference(a, b)).sum[0]
        assert different > ImageStat.Stat(ImageChops.lighter(a, b)).sum[0] / 5, (one, other)


@pytest.mark.parametrize("name", MODELS)
def test_a_committed_model_is_up_to_date(fresh, name):
    committed, made = (
        [number for vertex in vertices(root, name) for part in vertex for number in part]
        for root in (ROOT, fresh)
    )
    assert committed == pytest.approx(made, abs=1e-4)


@pytest.mark.parametrize("name", MODELS)
def test_a_model_stands_on_its_tile(name):
    xs, ys, zs = zip(*(position for position, _, _ in vertices(ROOT, name)), strict=True)
    assert min(zs) == pytest.approx(0, abs=1e-6)
    assert HEIGHTS[name] * 0.8 < max(zs) <= HEIGHTS[name]
    assert all(0.4 < reach <= 0.5 for reach in (-min(xs), -min(ys), max(xs), max(ys)))


@pytest.mark.parametrize("name", MODELS)
def test_a_model_shows_the_colours_that_it_was_given(name):
    given = {ImageColor.getrgb(face.colour) for face in MODELS[name]()}
    assert {tuple(colour) for _, _, colour in vertices(ROOT, name)} == given


@pytest.mark.parametrize("name", [name for name in MODELS if name.startswith("castle")])
def test_a_castle_leaves_its_front_clear_for_an_army(name):
    corners = [position for position, _, _ in vertices(ROOT, name)]
    assert max(z for x, y, z in corners if abs(x) < 0.24 and y < -0.1) < 0.1


def test_the_faces_of_a_solid_and_of_its_mirror_image_look_outwards():
    for face in paired(box("white", (2, 0, 0), (2, 2, 2))):
        centre = (math.copysign(2, face.corners[0][0]), 1, 0)
        assert sum(n * (p - c) for n, p, c in zip(face.normal, face.corners[0], centre, strict=True)) == 1


def test_a_path_joins_lines_and_curves():
    points = trace("0,0 4,0 Q 8,0 8,4 8,9")
    assert points[:2] == [0, 4] and points[-2:] == [8 + 4j, 8 + 9j]
    assert 7 + 1j in points


def test_an_unfinished_curve_is_refused():
    with pytest.raises(ValueError, match="lacks a point"):
        trace("0,0 C 1,1 2,2")


def test_unit_files_know_the_drawn_icons_by_the_same_numbers():
    assert list(game.content.ICONS) == list(ICONS)
