"""A unit on the board: a billboard circle with its gauges, drawn from the atlas."""

from dataclasses import replace
from typing import Any

from panda3d.core import CollisionSphere, GeomNode, NodePath, Point3, TextNode, TransparencyAttrib

from game.messages import Words
from game.view.paint import theme
from game.view.paint.fonts import BOARD_STYLE, own_font
from game.view.paint.language import LANGUAGE
from game.view.paint.mesh import Mesh, Sprites
from game.view.paint.mod_fonts import is_own_text
from game.view.paint.mod_icons import MOD_ICONS, prepared
from game.view.paint.theme import PALETTE, Color
from game.view.paint.typesetting import TYPESETTER
from game.view.scene.faces import HEIGHT, RADIUS, Look, face_geoms, health_plate, ink
from game.view.scene.ground import tile_center
from game.view.scene.picker import make_pickable

_NAME_SIZE = 0.26
_ONE_ROW, _LONGEST_NAME = 18, 20  # in letters; the second is for each row
_WIDEST_NAME = 1.5  # in tiles
# All are drawn over every circle, so that no neighbour hides a name, a tag or, above all, a health.
_NAME_ORDER, _TAG_ORDER, _GAUGE_ORDER = -3, -2, -1
ARROW_ORDER = -4  # over the circles, and under those
_PICTURE = 0.29  # half its side
_STATUE_SIZE = 0.9
_STATUE_HEADINGS = {1: 140, 2: -40}  # toward the other side, but turned enough to show a shape from above


class Token:
    """With a statue, the circle lies on the floor and the statue stands on it."""

    def __init__(
        self,
        parent: NodePath,
        token_id: int,
        pos: tuple[float, float],
        look: Look,
        statue: NodePath | None = None,
    ) -> None:
        self.node = parent.attach_new_node("token")
        self.node.set_pos(tile_center(pos))
        self.look = look
        self._stand = self.node.attach_new_node("stand")
        self._scale = 1.0
        make_pickable(self._stand, CollisionSphere(0, 0, HEIGHT, RADIUS), token_id)
        self.title: NodePath | None = None
        self._name: Words = ""
        self.shown_name = ""
        self.face = face = billboard(self._stand, HEIGHT)
        circle, gauges = _atlas_node(self.node if statue else face), _atlas_node(face)
        self._circle, self._gauges = circle.node(), gauges
        self._tags = _atlas_node(face)
        self._tags.set_bin("fixed", _TAG_ORDER)
        gauges.set_bin("fixed", _GAUGE_ORDER)
        self._letter = None if prepared(look.icon) or statue else _emblem(face, look)
        self._statue = statue.copy_to(self.node) if statue else None
        if self._statue:
            low, high = self._statue.get_tight_bounds() or (Point3(), Point3(1))
            # Some of the circle must show, as it alone tells the side.
            self._statue.set_scale(_STATUE_SIZE / max(1, 1.15 * (high - low).xy.length()))
            self._statue.set_h(_STATUE_HEADINGS[look.side])
            self._statue.set_transparency(TransparencyAttrib.M_alpha)
            lie_flat(circle, order=16)
            circle.set_scale(0.92)  # so that its base keeps to its tile
            gauges.set_z(-0.22)  # clear of its feet
            make_pickable(self.node, CollisionSphere(0, 0, 0.55, 0.3), token_id)
        self.draw()

    def entitle(self, name: Words) -> None:
        """Writes a name under it."""
        self._name = name
        self.draw()

    def _write_name(self, name: str) -> None:
        if self.title:
            self.title.remove_node()
        self.shown_name = name
        self.title = board_text(self.face, name_rows(name), theme.WHITE, _NAME_SIZE)
        low, high = self.title.get_tight_bounds(self.face) or (Point3(), Point3())
        self.title.set_scale(_NAME_SIZE * _WIDEST_NAME / max(_WIDEST_NAME, high.x - low.x))
        self.title.set_bin("fixed", _NAME_ORDER)

    def stand(self, scale: float, x: float, y: float) -> None:
        """At another size, and off the middle of its tile."""
        self._scale = scale
        self._stand.set_pos(x, y, 0)
        self.draw()

    def change(self, **changes: Any) -> None:
        if any(getattr(self.look, name) != value for name, value in changes.items()):
            self.look = replace(self.look, **changes)
            self.draw()

    def draw(self) -> None:
        look = self.look
        circle, tags, gauges = face_geoms(look, PALETTE[look.side], has_icon=not self._statue)
        self._circle.set_geom(0, circle)
        self._gauges.node().set_geom(0, gauges)
        self._stand.set_scale(look.size * self._scale)
        (self._tags.show if tags else self._tags.hide)()
        if tags:
            self._tags.node().set_geom(0, tags)
        if self._statue:
            shade = 0.55 if look.dim else 1
            self._statue.set_color_scale(shade, shade, shade, 0.4 if look.faint else 1)
        if self._letter:
            self._letter.set_color_scale(ink(look))
        if self._name and (name := LANGUAGE.render(self._name)) != self.shown_name:
            self._write_name(name)
        if self.title:  # under the health, which grows as the camera draws back
            top = min(-RADIUS - 0.15, health_plate(look)[1] + self._gauges.get_z())
            self.title.set_z(top - self.title.get_sz() * 0.85)


def name_rows(name: str) -> str:
    r"""A long name takes two rows, as even as its words allow.

    >>> name_rows("Captain of the Night Watch")
    'Captain of the\nNight Watch'
    """
    rows, words = [name], name[: 4 * _LONGEST_NAME].split()
    if len(name) > _ONE_ROW and len(words) > 1:
        splits = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
        rows = min(splits, key=lambda rows: (len(rows[0]) > _LONGEST_NAME, max(map(len, rows))))
    return "\n".join(row if len(row) <= _LONGEST_NAME else row[: _LONGEST_NAME - 1] + "…" for row in rows)


def _emblem(face: NodePath, look: Look) -> NodePath:
    """A mod's own icon, or else the unit's letter."""
    if picture := MOD_ICONS.get(look.icon):
        mesh = Sprites()
        mesh.patch(-_PICTURE, -_PICTURE, _PICTURE, _PICTURE, theme.WHITE, (0, 0, 1, 1))
        emblem: NodePath = mesh.attach(face, picture)
        emblem.set_transparency(TransparencyAttrib.M_alpha)
    else:
        emblem = board_text(face, look.symbol, theme.WHITE, 0.56)
    emblem.set_pos(0, -0.01, 0.04 if picture else -0.09)
    return emblem


def _atlas_node(parent: NodePath) -> "NodePath[GeomNode]":
    path = Sprites().show(parent)
    path.node().add_geom(Mesh().geom())
    return path


def billboard(parent: NodePath, z: float) -> NodePath:
    """A node that faces the camera and is drawn over the board, the nearer over the farther."""
    node = parent.attach_new_node("billboard")
    node.set_z(z)
    node.set_billboard_point_eye()
    node.set_depth_test(False)
    node.set_depth_write(False)
    return node


def lie_flat(node: NodePath, order: int) -> None:
    node.set_p(-90)
    node.set_bin("background", order)
    node.set_depth_write(False)


def board_text(parent: NodePath, text: str, color: Color, size: float) -> NodePath:
    if is_own_text(text):
        node = TextNode("text")
        node.font, node.align, node.text = own_font(BOARD_STYLE), TextNode.A_center, text
        node.set_text_color(color)
        path = parent.attach_new_node(node.generate())
    else:
        path = parent.attach_new_node("text")
        for index, row in enumerate(text.split("\n")):
            line = TYPESETTER.line(row, BOARD_STYLE)
            line.node.copy_to(path).set_pos(-line.width / 2, 0, -index * own_font(BOARD_STYLE).line_height)
        path.set_color(color, 1)
    path.set_scale(size)
    return path
