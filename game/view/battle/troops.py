"""The tokens of a battle's units, and the graves of its fallen."""

from collections.abc import Set
from functools import partial
from typing import Any

from game.battle import Battle, Unit
from game.content import Pos, UnitType
from game.view.paint import theme
from game.view.paint.mesh import Sprites
from game.view.scene.faces import Look
from game.view.scene.ground import tile_center
from game.view.scene.picker import Hit
from game.view.scene.stage import Stage
from game.view.scene.tokens import Token, lie_flat


class Troops:
    def __init__(self, stage: Stage, battle: Battle) -> None:
        self.stage = stage
        self.battle = battle
        self.tokens: dict[int, Token] = {}
        self.tiles: list[Pos] = []  # where the living stood at the last redraw
        self.graves: dict[int, tuple[Pos, int]] = {}  # with the side, by unit id
        self._graveyard = stage.root.attach_new_node("graves")
        self._small = stage.is_far()

    def kind(self, unit_id: int) -> UnitType:
        level = self.battle.level
        return level.unit_types[level.placements[unit_id].type]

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
        self.graves = {unit.id: (unit.pos, unit.side) for unit in self.battle.fallen}
        self.draw_graves()

    def clear(self) -> None:
        while self.tokens:
            self.tokens.popitem()[1].node.remove_node()

    def add(self, unit: Unit, pos: Pos, **gauges: Any) -> Token:
        kind = self.kind(unit.id)
        look = partial(Look, unit.side, kind.icon, kind.symbol, max_health=kind.max_health, small=self._small)
        statue = self.stage.models.get(kind.model)
        token = Token(self.stage.pieces, unit.id, pos, look(**self._gauges(unit) | gauges), statue)
        self.tokens[unit.id] = token
        return token

    def bury(self, unit_id: int, pos: Pos, side: int) -> None:
        self.tokens.pop(unit_id).node.remove_node()
        self.graves[unit_id] = pos, side
        self.draw_graves()

    def draw_graves(self) -> None:
        mesh = Sprites()
        for (x, y), side in self.graves.values():
            color = theme.mixed(theme.PALETTE[side].token, theme.rgb(0x30343A), 0.5)
            mesh.sprite("grave", x + 0.5, -y - 0.5, 0.6, theme.faded(color, 0.7))
        self._graveyard.node().remove_all_children()
        lie_flat(mesh.show(self._graveyard), order=15)

    def mark(self, selected: int | None, targets: Set[int], threats: Set[int]) -> None:
        for unit_id, token in self.tokens.items():
            look, marks = token.look, (unit_id == selected, unit_id in targets, unit_id in threats)
            if (look.selected, look.targeted, look.threatening) != marks:
                token.change(selected=marks[0], targeted=marks[1], threatening=marks[2])

    def dim(self, dimmed: Set[int], among: Set[int]) -> None:
        for unit_id in among & self.tokens.keys():
            self.tokens[unit_id].change(dim=unit_id in dimmed)

    def follow_zoom(self) -> None:
        if self._small != self.stage.is_far():
            self._small = not self._small
            for token in self.tokens.values():
                token.change(small=self._small)

    def repaint(self) -> None:
        """After a change of palette."""
        for token in self.tokens.values():
            token.draw()
        self.draw_graves()

    def _gauges(self, unit: Unit) -> dict[str, Any]:
        abilities = self.kind(unit.id).abilities
        return {
            "health": unit.health,
            "arrows": unit.arrows if abilities.shoot else None,
            "mana": unit.mana if abilities.magic else None,
            "shielded": unit.guarded and abilities.shield is not None,
            "vanished": unit.guarded and abilities.vanish is not None,
        }
