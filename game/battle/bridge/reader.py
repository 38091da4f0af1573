"""Copies the engine's units, tiles and paths out into frozen values."""

from typing import cast

from game.battle.compiling.rulebook import Rulebook
from game.battle.events import Who
from game.battle.values import Amounts, Unit
from game.content import Pos, Side
from game.content.definitions.scenario import Terrain
from game.engine.grid.route import Route
from game.engine.grid.tileset import TileSet
from game.engine.mechanics import stats
from game.engine.model.state import State
from game.engine.model.unit import Unit as EngineUnit

_NOTHING = Amounts()


class StateReader:
    def __init__(self, book: Rulebook, state: State) -> None:
        self.book = book
        self.state = state
        self._stride = state.board.stride
        self._can_lend = bool(state.rules.slots or state.rules.bodies)

    def pos(self, tile: int) -> Pos:
        return tile % self._stride - 1, tile // self._stride - 1

    def path(self, route: Route) -> tuple[Pos, ...]:
        return tuple(map(self.pos, route.tiles[: route.length]))

    def area(self, tiles: TileSet) -> set[Pos]:
        return set(map(self.pos, tiles.tiles[: tiles.count]))

    def name(self, unit_id: int) -> str:
        book = self.book
        return book.roster[unit_id].traits.name or book.types[book.kind_numbers[unit_id]].name

    def terrain_at(self, tile: int) -> Terrain | None:
        number = self.state.board.terrain_at(tile)
        return self.book.names.terrains[number - 1] if number else None

    def who(self, unit_id: int, tile: int) -> Who:
        return Who(unit_id, self.name(unit_id), cast(Side, self.state.units[unit_id].side), self.pos(tile))

    def unit(self, unit: EngineUnit) -> Unit:
        state, index = self.state, unit.kind.index
        kind = self.book.types[index]
        pools, statuses, tags = (
            self._lent(unit) if self._can_lend else (_NOTHING, _NOTHING, self.book.tags[index])
        )
        return Unit(
            unit.id, kind.id, self.name(unit.id), cast(Side, unit.side), (unit.x, unit.y),
            unit.health, unit.mp, unit.acted, unit.spent, pools, statuses, tags, kind.max_health,
            stats.speed_of(state, unit), stats.damage_of(state, unit, None), stats.range_of(state, unit),
            stats.critical_of(state, unit, None), stats.armor_of(state, unit, None),
            stats.evasion_of(state, unit, None),
        )  # fmt: skip

    def _lent(self, unit: EngineUnit) -> tuple[Amounts, Amounts, frozenset[str]]:
        """Its pools, statuses and tags, with those that its statuses and its terrain bring."""
        names, index = self.book.names, unit.kind.index
        pools, statuses, tags = list(self.book.types[index].all_pools), {}, self.book.tags[index]
        for status, body in zip(names.statuses, self.state.rules.statuses, strict=True):
            if turns := unit.turns_of(body):
                statuses[status.id] = turns
                pools += status.rule.pools
                tags = tags.union(status.rule.tags)
        if unit.is_alive() and (terrain := self.terrain_at(unit.tile)):
            pools += terrain.pools
            tags = tags.union(terrain.tags)
        return (
            Amounts({pool: unit.amount(names.pools.index(pool)) for pool in pools}),
            Amounts(statuses),
            tags,
        )
