"""What never changes on a Conquest map: mountains, fields, castles and the numbers along its edges."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from panda3d.core import CollisionSphere, NodePath

from game.conquest import Conquest
from game.content import SIDES, ModelFile, Pos, Side
from game.content.definitions.types import CASTLES, FIELD, FLOOR, MOUNTAIN
from game.view.paint import theme
from game.view.paint.mesh import Sprites, number_width
from game.view.scene.diorama import PLINTH_ORDER
from game.view.scene.ground import CHUNK, scatter, thickness, tile_center
from game.view.scene.models import own_model
from game.view.scene.picker import make_pickable
from game.view.scene.stage import Stage
from game.view.scene.tokens import lie_flat

# A field leaves the edge of its cell bare, for the colour of its owner.
_SIZES = {MOUNTAIN: 1.08, FIELD: 0.82} | dict.fromkeys(CASTLES, 0.95)
_DIGIT, _CARVED = 0.15, theme.rgb(0xF0E2C4)


def build_scenery(stage: Stage, conquest: Conquest) -> None:
    place_statues(stage, conquest.level.terrain, castles_of(conquest))
    _number_edges(stage)


def castles_of(conquest: Conquest) -> dict[Side, ModelFile | None]:
    return {side: conquest.races[side].castle for side in SIDES}


def place_statues(
    stage: Stage,
    rows: Sequence[str],
    castles: Mapping[Side, ModelFile | None],
    chunks: Iterable[Pos] | None = None,
) -> None:
    """In these chunks, or else in all, in the place of any that stand there."""
    models, (width, height) = stage.models, stage.size
    statues = {MOUNTAIN: models.get(own_model("mountain")), FIELD: models.get(own_model("field"))}
    for side in SIDES:
        statues[str(side)] = models.get(castles[side]) or models.get(own_model("castle-humans"))
    if chunks is None:
        stage.pieces.find_all_matches("scenery").detach()
    for column, row in product(range(0, width, CHUNK), range(0, height, CHUNK)) if chunks is None else ():
        _place_chunk(stage, rows, statues, column, row)
    for x, y in chunks or ():
        stage.pieces.find_all_matches(f"=corner={x * CHUNK},{y * CHUNK}").detach()
        _place_chunk(stage, rows, statues, x * CHUNK, y * CHUNK)


def _place_chunk(
    stage: Stage, rows: Sequence[str], statues: Mapping[str, NodePath | None], left: int, top: int
) -> None:
    chunk = stage.pieces.attach_new_node("scenery")
    chunk.set_tag("corner", f"{left},{top}")
    for y, row in enumerate(rows[top : top + CHUNK], top):
        for x, cell in enumerate(row[left : left + CHUNK], left):
            if cell != FLOOR and (statue := statues[cell]):
                node = chunk.attach_new_node("place")
                turn = scatter(x, y) % 120 - 60 if cell == MOUNTAIN else 0
                node.set_pos_hpr_scale(tile_center((x, y)), (turn, 0, 0), (_SIZES[cell],) * 3)
                statue.instance_to(node)
                if cell != FIELD:
                    make_pickable(node, CollisionSphere(0, 0, 0.3, 0.42))


def _number_edges(stage: Stage) -> None:
    """The log names cells by these."""
    mesh, (width, height) = Sprites(), stage.size
    rim = thickness(stage.size) * 0.3
    for x in range(width):
        mesh.number(x, x + 0.5 - number_width(x, _DIGIT) / 2, -height - rim, _DIGIT, _CARVED)
    for y in range(height):
        mesh.number(y, -rim - number_width(y, _DIGIT) / 2, -y - 0.5, _DIGIT, _CARVED)
    numbers = mesh.show(stage.root)
    numbers.set_z(-thickness(stage.size))
    lie_flat(numbers, PLINTH_ORDER + 1)
