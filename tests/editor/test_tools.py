from itertools import product
from random import Random

import pytest

from game.content import MAX_UNITS
from game.editor import tools
from game.editor.draft import Draft, Piece
from game.editor.spans import region, tiles_of
from game.editor.tools import Box

GROUNDS = {"%": "forest"}


def blank(width, height):
    return Draft("battle", ((".",) * width,) * height)


def drawn(picture, mode="battle", **keys):
    """`M` is side 1's melee and `m` side 2's."""
    rows = picture.split("/")
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark.isalpha()}
    ground = tuple(tuple("." if mark.isalpha() else GROUNDS.get(mark, mark) for mark in row) for row in rows)
    return Draft(mode, ground, {pos: Piece("melee", 1 + mark.islower()) for pos, mark in marks.items()}, keys)


@pytest.mark.parametrize(
    ("mirror", "before", "after"),
    [
        ("left-right", "M*%m./*.M..", "M*%*m/*.M.*"),
        ("left-right", "M*m.", "M**m"),
        ("top-bottom", "mm*/M%./*.M", "*.m/M%./*.M"),
        ("turned", "mm./*M%/M%.", ".%m/*M*/M%."),
        ("turned", "m*/M.", ".m/M."),
    ],
)
def test_a_half_is_mirrored_for_the_other_side_and_the_middle_stays(mirror, before, after):
    assert tools.mirrored(drawn(before), mirror) == drawn(after)


def test_a_mirrored_stroke_swaps_sides_but_not_on_a_tile_that_is_its_own_image():
    painted = tools.painted(drawn(".../.../..."), [(0, 2), (1, 1)], Piece("melee", 1), "turned")
    assert painted == drawn("..m/.M./M..")


def test_a_conquest_map_keeps_one_castle_for_each_side():
    painted = tools.painted(drawn("1../.../..2", "conquest"), [(0, 1), (0, 2)], "1", "turned")
    assert painted == drawn("..2/.../1..", "conquest")
    assert tools.mirrored(drawn(".../.../1.$", "conquest"), "turned") == drawn("$.2/.../1.$", "conquest")


def test_a_wall_and_a_unit_replace_each_other_and_the_eraser_takes_a_unit_first():
    assert tools.painted(drawn("M*"), [(0, 0)], "*") == drawn("**")
    assert tools.painted(drawn("M*"), [(1, 0)], Piece("melee", 2)) == drawn("Mm")
    in_woods = tools.painted(drawn("M*"), [(0, 0)], "forest")
    assert tools.painted(in_woods, [(0, 0), (1, 0)], None) == drawn("%.")


def test_lines_and_fills():
    assert tools.line((0, 0), (4, 2)) == [(0, 0), (1, 1), (2, 1), (3, 2), (4, 2)]
    assert sorted(tiles_of(region(drawn(".*./*../..."), (1, 1)))) == sorted(
        [(2, 0), (1, 1), (2, 1), (0, 2), (1, 2), (2, 2)]
    )


def test_a_moved_part_leaves_floor_and_loses_what_falls_off():
    assert tools.moved(drawn("M*./%../..m"), Box(0, 0, 1, 1), 2, 1) == drawn(".../..M/..%")


def test_resizing_takes_along_all_that_names_a_tile():
    spawn = {"type": "tank", "side": 2}
    events = [{"reached": [[0, 0]], "spawn": [spawn | {"at": [0, 1]}, spawn | {"at": [1, 1]}]}]
    draft = drawn("M*/.m", start=[[0, 0], [1, 1]], goals=[{"side": 1, "hold": [[1, 1]]}], events=events)
    assert tools.resized(draft, left=-1, top=2, right=1) == drawn(
        "../../*./m.",
        start=[[0, 3]],
        goals=[{"side": 1, "hold": [[0, 3]]}],
        events=[{"spawn": [spawn | {"at": [0, 3]}]}],
    )
    assert tools.resized(draft, right=-2) is draft and tools.resized(draft, top=1023) is draft


def test_it_never_has_more_units_than_a_level_may():
    draft = blank(50, 50)
    assert len(tools.painted(draft, product(range(50), range(40)), Piece("melee", 1)).units) == MAX_UNITS
    assert not tools.painted(draft, product(range(50), range(41)), Piece("melee", 1)).units


@pytest.mark.parametrize("seed", range(40))
def test_an_area_is_painted_and_mirrored_as_its_tiles_would_be_one_by_one(seed):
    dice = Random(seed)
    draft = blank(dice.randint(1, 7), dice.randint(1, 7))
    tiles = list(product(*map(range, draft.size)))
    for tile in tiles:
        draft = tools.painted(draft, [tile], dice.choice([".", ".", "*", "hill", Piece("tank", 1)]))
    mirror, ink = dice.choice(["left-right", "top-bottom", "turned"]), dice.choice(["*", "water"])
    joined = [dice.choice(tiles)]
    for x, y in joined:
        near = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}.intersection(tiles).difference(joined)
        joined += [tile for tile in near if draft.ground(tile) == draft.ground((x, y))]
    spans = region(draft, joined[0])
    assert sorted(tiles_of(spans)) == sorted(joined)
    assert tools.covered(draft, spans, ink, mirror) == tools.painted(draft, joined, ink, mirror)
    after = tools.mirrored(draft, mirror)
    for pos in tiles:
        to = tools.image(pos, draft.size, mirror)
        if (-pos[1], pos[0]) < (-to[1], to[0]):
            assert after.ground(to) == after.ground(pos) == draft.ground(pos)
            pieces = (Piece("tank", 1), Piece("tank", 2)) if pos in draft.units else (None, None)
            assert (after.units.get(pos), after.units.get(to)) == pieces
