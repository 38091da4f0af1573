"""Every tile on which the enemy could strike a unit before its next order, were nobody in the way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from game.battle.advice.bounds import UnitBounds
from game.battle.advice.horizon import Horizon, PossibleEffect
from game.engine.engine import Engine
from game.engine.grid.board import NOWHERE, STRAIGHT, Board
from game.engine.grid.flood import NO_UNITS, UNREACHED, Flood
from game.engine.grid.move_type import IMPASSABLE, PLAIN_MOVE_TYPE, MoveType
from game.engine.mechanics import effects
from game.engine.model.rules import TurnOrder
from game.engine.model.state import State
from game.engine.model.words import ANYWHERE, RANGE, TURN_START, Action, Party, Passive, Target
from game.engine.planning.zones import is_unbounded


class PlainDistance:
    """Measures plain distance, over a board of the same size with no walls."""

    def __init__(self, state: State) -> None:
        self.state = state

    @cached_property
    def _flood(self) -> Flood:
        width, height = self.state.board.width, self.state.board.height
        return Flood(Board(width, height, bytes(width * height), True), self.state.sides)

    def around(self, tiles: Iterable[int], distance: int) -> set[int]:
        if distance < STRAIGHT:
            return set(tiles)
        walls = self.state.board.walls
        return {tile for tile in _spread(self._flood, tiles, distance, PLAIN_MOVE_TYPE) if not walls[tile]}


class Exposure:
    """Valid until the battle changes. Attacks that reach every tile are listed apart, in `from_afar`."""

    def __init__(self, engine: Engine, plain: PlainDistance, horizon: Horizon) -> None:
        self._state, self._threats = engine.state, engine.threats
        self._plain = plain
        self._horizon = horizon
        self._enemies = [each for each in horizon.all_bounds if each.unit.side != horizon.side]
        self._zones: dict[UnitBounds, set[int]] = {}

    def tiles(self) -> set[int]:
        return set().union(*map(self._zone, self._enemies))

    def reaching(self, tile: int) -> list[UnitBounds]:
        return [each for each in self._enemies if self._is_near(each, tile) and tile in self._zone(each)]

    @cached_property
    def from_afar(self) -> list[UnitBounds]:
        """Those that could strike on any tile."""
        return [each for each in self._enemies if any(map(_is_everywhere, self._harms(each)))]

    def _harms(self, enemy: UnitBounds) -> list[Action | Passive]:
        """Its attacks, and the passives that hurt those who have not attacked it."""
        rules: dict[Action | Passive, None] = {action: None for action in enemy.actions() if action.is_attack}
        for possible in self._hurtful:
            if possible.source is enemy:
                rules[possible.rule] = None
        return list(rules)

    @cached_property
    def _hurtful(self) -> list[PossibleEffect]:
        horizon = self._horizon
        harms = [possible for possible in horizon.possible_effects if possible.effect.verb == effects.HARM]
        # A unit whose aura kills from afar is the other party of that death.
        has_aura = any(
            possible.source.unit.side == horizon.side
            and isinstance(possible.rule, Passive)
            and possible.rule.radiates
            for possible in harms
        )
        return [
            possible
            for possible in harms
            if horizon.side in possible.sides and (possible.effect.party is not Party.OTHER or has_aura)
        ]

    def _is_near(self, enemy: UnitBounds, tile: int) -> bool:
        if enemy.is_new or enemy in self._zones:
            return True
        spans = (
            enemy.range(rule) + rule.area if isinstance(rule, Action) else rule.within
            for rule in self._harms(enemy)
        )
        most, distance = enemy.roam() + max(spans, default=0), self._state.board.distance
        return any(distance(start, tile) <= most for start in enemy.starts)

    def _zone(self, enemy: UnitBounds) -> set[int]:
        if enemy not in self._zones:
            self._zones[enemy] = set().union(*self._parts(enemy))
        return self._zones[enemy]

    def _parts(self, enemy: UnitBounds) -> Iterator[set[int]]:
        harms = self._harms(enemy)
        if not harms:
            return
        starts = self._starts(enemy)
        stands = self._stands(enemy, starts, enemy.jumps(False))
        if enemy.is_new and enemy.turns:
            yield starts  # whoever stands there has it for a neighbour
        for rule in harms:
            if isinstance(rule, Action):
                if not is_unbounded(self._state, rule):
                    yield from (
                        self._struck(enemy, rule, *each) for each in self._by_ground(enemy, rule, stands)
                    )
            elif not _is_everywhere(rule):
                is_still = rule.moment == TURN_START and enemy.turns == 1 and not (enemy.drift or enemy.leap)
                is_still &= self._state.rules.turn_order is not TurnOrder.ALTERNATE
                places = starts if is_still else self._stands(enemy, starts, enemy.jumps(True))
                yield self._plain.around(places, rule.within)

    def _starts(self, bounds: UnitBounds) -> set[int]:
        if not bounds.is_new or bounds.leap:
            return set(bounds.starts)
        return set().union(*(self._room(bounds, tile) for tile in bounds.starts))

    def _room(self, newcomer: UnitBounds, tile: int) -> set[int]:
        """Where it could come to be, as it takes the free tile nearest to this one."""
        state, board, flood = self._state, self._state.board, self._threats.walk
        others = [(each, each.roam()) for each in self._horizon.all_bounds if each is not newcomer]
        gaps = [
            board.distance(start, tile) - roam - radius
            for each, roam in others
            for start in each.starts
            for radius in [STRAIGHT * len(others) * each.is_new]
        ]
        flood.begin(UNREACHED, NO_UNITS, NOWHERE)
        flood.add_source(tile)
        radius = 0
        while True:
            flood.spread(radius)
            near = set(map(int, flood.reached[: flood.count]))
            costs = (newcomer.unit.kind.move_type.cost(board.terrain_at(each), 0) for each in near)
            if sum(cost != IMPASSABLE for cost in costs) > sum(gap <= radius for gap in gaps) + (radius > 0):
                return near
            if flood.is_finished():
                return self._plain.around([tile], STRAIGHT * state.board.size)
            radius += max(1, radius // 4)

    def _stands(self, bounds: UnitBounds, starts: set[int], jumps: int) -> set[int]:
        flood, move_types = self._threats.walk, bounds.move_types()
        if jumps:
            return self._plain.around(starts, jumps + bounds.stride())
        if bounds.drift or len(move_types) > 1:
            return _spread(flood, starts, bounds.stride(), PLAIN_MOVE_TYPE)
        for _ in range(bounds.turns):
            starts = _spread(flood, starts, bounds.speed(), move_types[0])
        return starts

    def _by_ground(
        self, enemy: UnitBounds, action: Action, stands: set[int]
    ) -> list[tuple[int | None, set[int]]]:
        """The stands from which it could use the action, by their terrain if that matters."""
        if not (action.is_placed or action.place_conditions or enemy.unit.kind.changed & RANGE):
            return [(None, stands)]
        grounds = defaultdict[int, set[int]](set)
        for tile in stands:
            grounds[self._state.board.terrain_at(tile)].add(tile)
        return [(ground, tiles) for ground, tiles in grounds.items() if action in enemy.actions(ground)]

    def _struck(self, enemy: UnitBounds, action: Action, ground: int | None, stands: set[int]) -> set[int]:
        if not action.needs_target():
            return self._plain.around(stands, action.area)
        threats, aimed = self._threats, Action(action.index)
        aimed.least, aimed.range, aimed.over = action.least, enemy.range(action, ground), action.over
        aimed.full_damage_tiles = action.full_damage_tiles
        threats.zone.clear()
        threats.stands.clear()
        for tile in stands:
            threats.stands.add(tile)
        threats.zones.add(enemy.unit, aimed, NO_UNITS, NOWHERE)
        aims = set(threats.zone.tiles[: threats.zone.count])
        if not action.area:
            return aims
        centres = aims & self._friends if action.target is Target.ENEMY else aims | stands
        return aims | self._plain.around(centres, action.area)

    @cached_property
    def _friends(self) -> set[int]:
        """Where the side's other units could be, for a blow at one of them to splash from."""
        horizon, places = self._horizon, set[int]()
        home = horizon.unit.tile if horizon.unit else NOWHERE
        for each in (each for each in horizon.all_bounds if each.unit.side == horizon.side):
            starts = self._starts(each) - (set() if each.is_new else {home})
            places |= self._stands(each, starts, each.leap)
        return places


def _is_everywhere(rule: Action | Passive) -> bool:
    if isinstance(rule, Passive):
        is_at_other = any(each.verb == effects.HARM and each.party is Party.OTHER for each in rule.effects)
        return rule.within == ANYWHERE or is_at_other
    return rule.area == ANYWHERE or (rule.range == ANYWHERE and rule.needs_target())


def _spread(flood: Flood, tiles: Iterable[int], limit: int, move_type: MoveType) -> set[int]:
    flood.begin_walk(limit, NO_UNITS, NOWHERE, move_type, False)
    for tile in tiles:
        flood.add_source(tile)
    flood.spread(limit)
    return set(flood.reached[: flood.count])
