"""A level's terrain costs, goals, events and roster, in the engine's words."""

from collections.abc import Collection, Iterable

from librt.vecs import vec
from mypy_extensions import i64

from game.battle.compiling.names import Numbering
from game.content import Level, Pos
from game.content.definitions.roster import Recruit
from game.engine.grid.board import STRAIGHT
from game.engine.grid.move_type import IMPASSABLE, MAX_STEP_COST, MoveType
from game.engine.model.rules import Rules
from game.engine.model.scenario import Goal, GoalKind, LevelEvent, Origin
from game.engine.model.words import NONE


def tile_of(level: Level, pos: Pos) -> int:
    """The position as a tile of the engine's board."""
    return (pos[1] + 1) * (level.width + 2) + pos[0] + 1


class MoveTypes:
    """Makes one MoveType for each different table of costs, the commonest first."""

    def __init__(self, level: Level, rules: Rules, usual_tags: Iterable[frozenset[str]]) -> None:
        self._terrains = list(level.terrains.values())
        self._rules = rules
        self._known: dict[tuple[int, ...], MoveType] = {}
        rules.move_types, rules.barrier_free = [], []
        for tags in usual_tags or [frozenset[str]()]:
            self.of(tags)

    def of(self, tags: Collection[str]) -> MoveType:
        costs = (STRAIGHT, *(terrain.cost_for({*tags}) or IMPASSABLE for terrain in self._terrains))
        if costs not in self._known:
            self._known[costs] = MoveType(len(self._known), list(costs))
            self._rules.move_types.append(self._known[costs])
            self._rules.barrier_free.append(
                MoveType(len(self._rules.barrier_free), [min(cost, MAX_STEP_COST) for cost in costs])
            )
        return self._known[costs]

    def allow_lending(self, move_tags: list[str], tags: Numbering) -> None:
        """Prepares for a status or a terrain that gives a tag on which costs depend."""
        rules = self._rules
        rules.lends_move_tags, rules.move_tags = True, vec[i64]([tags[tag] for tag in move_tags])
        rules.move_types_by_tags = [
            self.of([tag for bit, tag in enumerate(move_tags) if mask >> bit & 1])
            for mask in range(1 << len(move_tags))
        ]


def goals_of(level: Level, tags: Numbering) -> list[Goal]:
    goals = []
    for index, rule in enumerate(level.goals):
        goal, tag = Goal(index, rule.side, GoalKind(rule.sort)), rule.kill or rule.unit
        goal.tag, goal.rounds = tags[tag] if tag else NONE, rule.survive or rule.rounds
        goal.tiles = vec[i64]([tile_of(level, pos) for pos in rule.tiles])
        goals.append(goal)
    return goals


def events_of(level: Level, tags: Numbering) -> list[LevelEvent]:
    events = []
    for index, rule in enumerate(level.events):
        event = LevelEvent(index)
        event.round, event.side, event.died = (
            rule.round or 0,
            rule.side or 0,
            tags[rule.died] if rule.died else NONE,
        )
        event.tiles = vec[i64]([tile_of(level, pos) for pos in rule.reached])
        events.append(event)
    return events


def origins_of(level: Level, roster: list[Recruit]) -> list[Origin]:
    origins: list[Origin] = []
    for recruit in roster:
        origin, traits = Origin(), recruit.traits
        if recruit.pos:
            origin.tile = tile_of(level, recruit.pos)
        origin.health = min(traits.health or 0, level.unit_types[recruit.type].max_health)
        origin.event = NONE if recruit.event is None else recruit.event
        origin.summoner = None if recruit.summoner is None else origins[recruit.summoner]
        origin.guards, origin.charges = traits.stance == "guard", traits.stance == "charge"
        origins.append(origin)
    return origins
