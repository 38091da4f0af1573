"""The map as far as it has been shown: armies, owners, gold and countdowns."""

from collections.abc import Iterable

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from game.conquest import Army, Conquest
from game.conquest.adviser import Adviser
from game.content import SIDES, Pos, Side
from game.content.definitions.types import CASTLES, FIELD
from game.view.conquest.scenery import build_scenery
from game.view.paint import theme
from game.view.paint.atlas import atlas
from game.view.paint.mesh import Sprites
from game.view.paint.theme import PALETTE
from game.view.scene.faces import Look
from game.view.scene.ground import tile_center
from game.view.scene.layers import Marks
from game.view.scene.models import Models
from game.view.scene.picker import Hit
from game.view.scene.stage import Stage
from game.view.scene.tokens import Token, billboard

# An army's size, and its place in its cell: at a castle's gate or a field's corner, so that these still show.
_IN_THE_OPEN = 0.86, 0.0, 0.0
_STANDS = {FIELD: (0.8, 0.12, -0.2)} | dict.fromkeys(CASTLES, (0.58, 0.27, -0.42))


class MapBoard:
    def __init__(self, base: ShowBase, conquest: Conquest, models: Models) -> None:
        self.conquest = conquest
        self.adviser = Adviser(conquest)
        self.stage = Stage(base, conquest.level, models)
        self.armies: dict[int, Army] = {}
        self.tokens: dict[int, Token] = {}
        self.owners: dict[Pos, Side] = {}
        self.gold: dict[Side, int] = {}
        self.countdowns: dict[int, int] = {}  # the turns left, by army
        self._owned, self._steps, self._cursor = (self.stage.add_layer() for _ in range(3))
        self._flags = self.stage.root.attach_new_node("flags")
        build_scenery(self.stage, conquest)
        self.redraw()

    def tile_of(self, hit: Hit) -> Pos:
        return next((army.pos for army in self.conquest.armies if army.id == hit.token), hit.tile)

    def redraw(self) -> None:
        conquest = self.conquest
        for army_id in list(self.tokens):
            self.remove(army_id)
        left = {capture.pos: capture.turns_left for capture in self.adviser.captures()}
        for army in [*conquest.armies, *([conquest.ransom.army] if conquest.ransom else [])]:
            self.show_army(army, left.get(army.pos))
        self.gold = conquest.gold
        self.owners = self.adviser.owners()
        self.draw_owners()

    def show_army(self, army: Army, countdown: int | None = None) -> Token:
        """Its token bears the icon of its costliest warrior."""
        kind = self.conquest.level.unit_types[max(army.warriors, key=lambda warrior: warrior.cost).type]
        self.remove(army.id)
        look = Look(army.side, kind.icon, kind.symbol, army.health, army.max_health, count=len(army.warriors))
        token = self.tokens[army.id] = Token(self.stage.pieces, army.id, army.pos, look)
        cell = self.conquest.level.terrain[army.pos[1]][army.pos[0]]
        token.change(pitch=self.stage.token_pitch(), small=cell in CASTLES)
        token.stand(*_STANDS.get(cell, _IN_THE_OPEN))
        self.armies[army.id] = army
        if countdown:
            self.countdowns[army.id] = countdown
            _draw_countdown(token.face, countdown)
        return token

    def follow_camera(self) -> None:
        for token in self.tokens.values():
            token.change(pitch=self.stage.token_pitch())

    def remove(self, army_id: int) -> None:
        if token := self.tokens.pop(army_id, None):
            token.node.remove_node()
            del self.armies[army_id]
            self.countdowns.pop(army_id, None)

    def draw_owners(self) -> None:
        marks = Marks()
        self._flags.node().remove_all_children()
        for side in SIDES:
            cells = [pos for pos, owner in self.owners.items() if owner == side]
            color = PALETTE[side].token
            marks.tint(cells, theme.faded(color, 0.4))
            marks.outline(set(cells), color, 0.07).outline(set(cells), theme.WHITE, 0.015, 0.07)
            for x, y in cells:
                _draw_flag(self._flags, (x - 0.36, y + 0.36), side)
        self._owned.show(marks)

    def mark(self, selected: Army | None, dimmed: Iterable[int]) -> None:
        steps, targets = (
            (self.adviser.steps(selected), self.adviser.targets(selected)) if selected else ((), ())
        )
        marks = Marks().tint(steps, theme.faded(PALETTE.land.reach, 0.42), inset=0.07)
        for step in steps:
            marks.outline({step}, theme.REACH_EDGE, 0.035, 0.02).outline({step}, theme.WHITE, 0.045, 0.055)
        self._steps.show(marks)
        dim = set(dimmed)
        for army_id, token in self.tokens.items():
            targeted = self.armies[army_id].pos in targets
            token.change(
                selected=bool(selected and selected.id == army_id), targeted=targeted, dim=army_id in dim
            )

    def point_at(self, cursor: Pos | None, opened: Pos | None) -> None:
        marks = Marks().frame([cursor] if cursor else [], theme.WHITE, 0.04)
        self._cursor.show(marks.frame([opened] if opened else [], theme.GOLD, 0.05))


def _draw_flag(parent: NodePath, place: tuple[float, float], side: Side) -> None:
    """A pennant, or a square banner for a side with square tokens."""
    mesh, node, colors = Sprites(), parent.attach_new_node("flag"), PALETTE[side]
    for grown, color in ((0.018, theme.WHITE), (0, colors.token)):
        bottom, top, fly = 0.22 - grown * 1.4, 0.42 + grown * 1.4, 0.24 + grown * 2
        low, high = (bottom, top) if colors.square else (0.32, 0.32)
        mesh.quad(((0, 0, bottom), (fly, 0, low), (fly, 0, high), (0, 0, top)), color, atlas().solid)
    mesh.box(-0.022, 0, 0.004, 0.46, theme.INK)
    node.set_pos(tile_center(place))
    mesh.show(billboard(node, 0))


def _draw_countdown(face: NodePath, turns: int) -> None:
    mesh = Sprites()
    mesh.box(-0.62, 0.2, -0.1, 0.54, theme.BLACK, 0.08)
    mesh.box(-0.595, 0.225, -0.125, 0.515, theme.GOLD, 0.06)
    mesh.sprite("hourglass", -0.47, 0.37, 0.23, theme.BLACK)
    mesh.number(turns, -0.35, 0.37, 0.2, theme.BLACK)
    plate = mesh.show(face)
    plate.set_pos(-0.08, 0, 0.1)  # clear of the icon
    plate.set_bin("fixed", -1)
