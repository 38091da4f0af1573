"""The tokens of a battle's units, and the graves of its fallen."""

from collections.abc import Mapping, Sequence, Set
from functools import partial
from typing import Any

from panda3d.core import NodePath

from game.battle import Battle, Unit
from game.content import Pos
from game.messages import named
from game.view.battle.traits import Traits
from game.view.paint import theme
from game.view.paint.mesh import Mesh, Sprites
from game.view.scene.faces import Badge, HealthPreview, Look
from game.view.scene.ground import tile_center
from game.view.scene.picker import Hit
from game.view.scene.stage import Stage
from game.view.scene.tokens import Token, lie_flat

_PIP = 4  # pixels


class Troops:
    def __init__(self, stage: Stage, battle: Battle, traits: Traits) -> None:
        self.stage = stage
        self.battle = battle
        self.traits = traits
        self.tokens: dict[int, Token] = {}
        self.tiles: list[Pos] = []  # where the living stood at the last redraw
        self.graves: dict[int, tuple[Pos, int]] = {}  # with the side, by unit id
        self._graveyard = stage.root.attach_new_node("graves")
        self._pips = stage.root.attach_new_node("pips")
        self._view = self._seen()

    def tile_of(self, hit: Hit) -> Pos:
        unit = None if hit.token is None else self.battle.unit(hit.token)
        return unit.pos if unit and unit.health else hit.tile

    def redraw(self) -> None:
        living = {unit.id: unit for unit in self.battle.units}
        self.tiles = [unit.pos for unit in living.values()]
        for unit_id in self.tokens.keys() - living.keys():
            self.tokens.pop(unit_id).node.remove_node()
        for unit in living.values():
            token = self.tokens.get(unit.id) or self.add(unit, unit.pos)
            token.node.set_pos(tile_center(unit.pos))
            token.node.clear_color_scale()
            token.change(**self._gauges(unit))
        self.stage.figures.rest()
        self.graves = {unit.id: (unit.pos, unit.side) for unit in self.battle.fallen}
        self.draw_graves()
        self.draw_pips()

    def clear(self) -> None:
        self.stage.figures.clear()
        while self.tokens:
            self.tokens.popitem()[1].node.remove_node()

    def add(self, unit: Unit, pos: Pos, **gauges: Any) -> Token:
        kind = self.traits.kind(unit)
        look = partial(Look, unit.side, kind.icon, kind.symbol, max_health=kind.max_health, **self._view)
        statue = self.stage.models.get(kind.model)
        token = Token(self.stage.pieces, unit.id, pos, look(**self._gauges(unit) | gauges), statue)
        if kind.model and statue:
            puppet = self.stage.models.puppet(kind.model)
            self.stage.figures.add(unit.id, token.node.find("**/statue"), kind.model, puppet)
        if unit.name != kind.name:
            token.entitle(named(unit.name))
        self.tokens[unit.id] = token
        return token

    def nodes(self, *unit_ids: int) -> list[NodePath]:
        """Of those that are on the board."""
        return [self.tokens[each].node for each in unit_ids if each in self.tokens]

    def set_health(self, unit_id: int, health: int) -> None:
        if token := self.tokens.get(unit_id):
            token.change(health=health)

    def set_pool(self, unit_id: int, pool: str, amount: int) -> None:
        if token := self.tokens.get(unit_id):
            gauges = (each._replace(amount=amount) if each.id == pool else each for each in token.look.gauges)
            token.change(gauges=tuple(gauges))

    def add_badges(self, unit_id: int, badges: Sequence[Badge]) -> None:
        if token := self.tokens.get(unit_id):
            token.change(
                badges=tuple(sorted({each.id: each for each in (*token.look.badges, *badges)}.values()))
            )

    def remove_badges(self, unit_id: int, statuses: Set[str]) -> None:
        if token := self.tokens.get(unit_id):
            token.change(badges=tuple(each for each in token.look.badges if each.id not in statuses))

    def bring(self, unit_id: int, pos: Pos, health: int, dim: bool = True) -> NodePath:
        """A unit that is revived or summoned, or that arrives."""
        self.graves.pop(unit_id, None)
        self.draw_graves()
        if unit_id not in self.tokens:
            self.add(self.battle.unit(unit_id), pos, health=health, badges=(), dim=dim)
        return self.tokens[unit_id].node

    def bury(self, unit_id: int, pos: Pos, side: int) -> None:
        if token := self.tokens.pop(unit_id, None):
            token.node.remove_node()
        self.graves[unit_id] = pos, side
        self.draw_graves()

    def draw_graves(self) -> None:
        mesh = Sprites()
        for (x, y), side in self.graves.values():
            color = theme.mixed(theme.PALETTE[side].token, theme.rgb(0x30343A), 0.5)
            mesh.sprite("grave", x + 0.5, -y - 0.5, 0.6, theme.faded(color, 0.7))
        self._graveyard.node().remove_all_children()
        lie_flat(mesh.show(self._graveyard), order=15)

    def mark(self, selected: Set[int], targets: Set[int], threats: Set[int]) -> None:
        for unit_id, token in self.tokens.items():
            look, marks = token.look, (unit_id in selected, unit_id in targets, unit_id in threats)
            if (look.selected, look.targeted, look.threatening) != marks:
                token.change(selected=marks[0], targeted=marks[1], threatening=marks[2])

    def foretell(self, health_previews: Mapping[int, HealthPreview]) -> None:
        for unit_id, token in self.tokens.items():
            if token.look.health_preview != health_previews.get(unit_id):
                token.change(health_preview=health_previews.get(unit_id))

    def mark_goals(self, icons: Mapping[int, str]) -> None:
        for unit_id, token in self.tokens.items():
            token.change(goal=icons.get(unit_id))

    def dim(self, dimmed: Set[int], among: Set[int], walking: Set[int]) -> None:
        for unit_id in among & self.tokens.keys():
            self.tokens[unit_id].change(dim=unit_id in dimmed, only_walks=unit_id in walking)

    def follow_zoom(self) -> None:
        if not self.stage.is_chart and self._view != self._seen():
            self._view = self._seen()
            for token in self.tokens.values():
                token.change(**self._view)
        self.draw_pips()

    def draw_pips(self) -> None:
        """On a chart, a dot of a few pixels stands in for each token."""
        self._pips.node().remove_all_children()
        (self.stage.pieces.hide if self.stage.is_chart else self.stage.pieces.show)()
        if self.stage.is_chart:
            mesh, size = Mesh(), max(0.9, _PIP / self.stage.camera.tile_pixels())
            for token in self.tokens.values():
                x, y, _ = token.node.get_pos()
                mesh.tiles(
                    x - size / 2,
                    -y - size / 2,
                    size,
                    size,
                    theme.GOLD if token.look.selected else theme.PALETTE[token.look.side].token,
                )
            mesh.attach(self._pips).set_bin("background", 16)

    def repaint(self) -> None:
        """After a change of palette."""
        for token in self.tokens.values():
            token.draw()
        self.draw_graves()

    def _seen(self) -> dict[str, Any]:
        return {
            "small": self.stage.is_far(),
            "tiny": self.stage.is_very_far(),
            "pitch": self.stage.token_pitch(),
        }

    def _gauges(self, unit: Unit) -> dict[str, Any]:
        return {
            "health": unit.health,
            "gauges": tuple(self.traits.gauge(unit.id, *pool) for pool in unit.pools.items()),
            "badges": tuple(self.traits.badge(*status) for status in unit.statuses.items()),
        }
