"""What never changes on a Conquest map: mountains, fields, castles and the numbers along its edges."""

from panda3d.core import CollisionSphere, NodePath

from game.conquest import Conquest
from game.content import SIDES, Pos
from game.content.definitions import CASTLES, FIELD, FLOOR, MOUNTAIN
from game.view.paint import theme
from game.view.paint.mesh import Sprites, number_width
from game.view.scene.ground import CHUNK, tile_center
from game.view.scene.models import own_model
from game.view.scene.picker import make_pickable
from game.view.scene.stage import Stage
from game.view.scene.tokens import lie_flat

# Each leaves the edge of its cell bare, for the colour of its owner.
_SIZES = {MOUNTAIN: 0.94, FIELD: 0.72} | dict.fromkeys(CASTLES, 0.86)
_DIGIT = 0.17


def build_scenery(stage: Stage, conquest: Conquest) -> None:
    place_statues(stage, conquest)
    _number_edges(stage)


def place_statues(stage: Stage, conquest: Conquest) -> None:
    """In the place of any that stand there."""
    stage.pieces.find_all_matches("scenery").detach()
    models = stage.models
    statues = {MOUNTAIN: models.get(own_model("mountain")), FIELD: models.get(own_model("field"))}
    for side in SIDES:
        statues[str(side)] = models.get(conquest.races[side].castle) or models.get(own_model("castle-humans"))
    chunks: dict[Pos, NodePath] = {}
    for y, row in enumerate(conquest.level.terrain):
        for x, cell in enumerate(row):
            if cell != FLOOR and (statue := statues[cell]):
                if (chunk := (x // CHUNK, y // CHUNK)) not in chunks:
                    chunks[chunk] = stage.pieces.attach_new_node("scenery")
                node = chunks[chunk].attach_new_node("place")
                node.set_pos_hpr_scale(tile_center((x, y)), (0, 0, 0), (_SIZES[cell],) * 3)
                statue.instance_to(node)
                if cell != FIELD:
                    make_pickable(node, CollisionSphere(0, 0, 0.3, 0.42))


def _number_edges(stage: Stage) -> None:
    """The log names cells by these."""
    mesh, (width, height) = Sprites(), stage.size
    for x in range(width):
        mesh.number(x, x + 0.5 - number_width(x, _DIGIT) / 2, 0.32, _DIGIT, theme.MUTED)
    for y in range(height):
        mesh.number(y, -0.08 - number_width(y, _DIGIT), -y - 0.5, _DIGIT, theme.MUTED)
    lie_flat(mesh.show(stage.root), order=0)
