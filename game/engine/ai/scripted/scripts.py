"""How the easy AI plays one unit: by the script in its rules, or else by going for the nearest enemy."""

from typing import Final

from mypy_extensions import i64

from game.engine.ai.goals import FAR, HOLDING, MAX_MOVE_TYPES, VICTORY, GoalFields, field_number, is_hunted
from game.engine.ai.scripted.distance_field import DistanceField
from game.engine.ai.scripted.unscripted import UnscriptedActions, has_unscripted_actions
from game.engine.engine import Engine
from game.engine.grid.board import DIAGONAL, NOWHERE
from game.engine.grid.flood import UNREACHED, Flood
from game.engine.mechanics.conditions import holds
from game.engine.mechanics.legality import can_use, target_refusal
from game.engine.mechanics.movement import can_step, move_type_of
from game.engine.mechanics.order import Refusal
from game.engine.mechanics.ranges import max_range, reaches_anywhere
from game.engine.model.state import gap
from game.engine.model.unit import NOBODY, Unit
from game.engine.model.words import NO_ACTION, Action, Attempt, Script, Target, TargetChoice

TIE_SHARES: Final = 1 << 10
NO_CHOICE: Final = 1 << 62


class Scripts:
    """Each way to play fills the planner's order and returns True, or returns False to do nothing.

    The seed picks among equally near enemies. Other ties go to the first unit or tile in reading order.
    """

    def __init__(self, engine: Engine) -> None:
        self.state = engine.state
        self.planner = engine.planner
        rules = engine.state.rules
        self.fields = [
            DistanceField(engine.state, move_type, True) for move_type in rules.move_types[:MAX_MOVE_TYPES]
        ]
        self.open_fields = [
            DistanceField(engine.state, move_type, False) for move_type in rules.barrier_free[:MAX_MOVE_TYPES]
        ]
        self.goals = GoalFields(engine.state)
        self.unscripted = (
            UnscriptedActions(engine) if any(map(has_unscripted_actions, engine.state.kinds)) else None
        )

    def forget(self) -> None:
        for index in range(len(self.fields)):
            self.fields[index].forget()
            self.open_fields[index].forget()

    def field_of(self, unit: Unit) -> DistanceField:
        return self.fields[field_number(self.state, unit)]

    def rank(self, value: i64) -> i64:
        """Sorts like the value, with ties broken by the match's seed."""
        return value * TIE_SHARES + self.state.ai_dice.below(TIE_SHARES)

    def play(self, unit: Unit) -> bool:
        if len(self.goals.goals) > 0 and self.walk_to_goal(unit, True):
            return True
        unscripted = self.unscripted
        if unscripted is not None and unscripted.play(unit):
            return True
        for script in unit.kind.scripts:
            if holds(self.state, script.conditions, unit, None):
                return self.follow(unit, script)
        holds_goal = self.goals.worth(self.state, unit, unit.tile, 0) >= HOLDING and self.is_where_wanted(
            unit
        )
        if self.attack_nearest(unit, unit.kind.strike, i64(0) if holds_goal else unit.mp):
            return True
        if unit.guarding or holds_goal:
            return False
        if self.goals.goal_distance(self.state, unit, unit.tile) != FAR and not (
            unit.origin.charges or self.is_where_wanted(unit)
        ):
            return self.walk_to_goal(unit, False)
        return not self.hangs_back(unit) and self.advance(unit)

    def is_where_wanted(self, unit: Unit) -> bool:
        return self.goals.goal_distance(self.state, unit, unit.tile) == 0

    def hangs_back(self, unit: Unit) -> bool:
        """A unit that must live leaves the advance to the others, while there are any."""
        if unit.origin.charges or not is_hunted(self.state, unit):
            return False
        for friend in self.state.units:
            if friend.is_ally_of(unit) and not is_hunted(self.state, friend):
                return True
        return False

    def walk_to_goal(self, unit: Unit, only_to_win: bool) -> bool:
        """Walks as near as it can to where a goal wants it."""
        state, planner, best = self.state, self.planner, unit.tile
        if unit.guarding or not can_step(state, unit):
            return False
        planner.survey(unit, unit.mp)
        nearest = self.goals.goal_distance(state, unit, best)
        for index in range(planner.reach.count):
            tile = planner.reach.tile(index)
            if planner.reach.is_open(tile) and self.goals.goal_distance(state, unit, tile) < nearest:
                best, nearest = tile, self.goals.goal_distance(state, unit, tile)
        if only_to_win and self.goals.worth(state, unit, best, 0) < VICTORY:
            return False
        planner.order.reset(unit.id, NO_ACTION, NOBODY)
        planner.order.walk.ascend(planner.reach, best)
        return best != unit.tile

    def follow(self, unit: Unit, script: Script) -> bool:
        for attempt in script.attempts:
            action = attempt.action
            if not action.needs_target():
                is_planned = self.planner.plan_action(unit, action, unit.id, NOWHERE, 0) is Refusal.NONE
            elif (
                attempt.choice is TargetChoice.NEAREST
                and action.target is Target.ENEMY
                and len(attempt.who) == 0
            ):
                is_planned = self.attack_nearest(unit, action, 0)
            else:
                is_planned = can_use(self.state, unit, action) and self.use(
                    unit, action, self.choose(unit, attempt), 0
                )
            if is_planned:
                return True
        return False

    def use(self, unit: Unit, action: Action, target: i64, mp: i64) -> bool:
        return (
            target != NOBODY
            and self.planner.plan_on(unit, action, self.state.units[target], mp) is Refusal.NONE
        )

    def choose(self, unit: Unit, attempt: Attempt) -> i64:
        """An action on a tile is aimed at an enemy's."""
        state, action = self.state, attempt.action
        best, lowest = i64(NOBODY), i64(NO_CHOICE)
        for other in state.units:
            rank = rank_for(attempt, unit, other)
            is_wanted = rank < lowest and (action.target is not Target.TILE or other.is_enemy_of(unit))
            if is_wanted and holds(state, attempt.who, other, unit) and self.use(unit, action, other.id, 0):
                best, lowest = other.id, rank
        return best

    def attack_nearest(self, unit: Unit, action: Action, mp: i64) -> bool:
        """The enemy nearest by path among those that a walk of `mp` brings into range."""
        state, planner = self.state, self.planner
        if not can_use(state, unit, action) or action.target is not Target.ENEMY:
            return False
        move_type, is_anywhere = move_type_of(state, unit), reaches_anywhere(state, action)
        span = move_type.plain_span(mp) + max_range(state, unit, action)
        best, best_rank, surveyed = i64(NOBODY), i64(NO_CHOICE), False
        for enemy in state.units:
            if not enemy.is_enemy_of(unit) or gap(unit, enemy) > span:
                continue
            if target_refusal(state, planner.probe, unit, action, enemy.id, NOWHERE) is not Refusal.NONE:
                continue
            distance = gap(unit, enemy)
            if not is_anywhere:
                if not surveyed:
                    planner.survey(unit, unit.mp, span)
                    planner.reach.spread(span)
                    surveyed = True
                if move_type.is_plain:  # else a walk tells nothing of what is in range
                    if not (planner.reach.has(enemy.tile) or state.rules.shoot_over_units or action.over):
                        continue
                    distance = min(planner.reach.cost(enemy.tile), span + distance)
            rank = self.rank(distance)
            if rank < best_rank and (
                is_anywhere or planner.firing_tile(unit, action, enemy.id, NOWHERE, mp) != NOWHERE
            ):
                best, best_rank = enemy.id, rank
        return self.use(unit, action, best, mp)

    def advance(self, unit: Unit) -> bool:
        if not can_step(self.state, unit):
            return False
        field = self.field_of(unit)
        if field.distance(unit) == UNREACHED:
            field = self.open_fields[field_number(self.state, unit)]
            if field.distance(unit) == UNREACHED:
                return False
        planner = self.planner
        planner.survey(unit, unit.mp)
        stop = self.stop_on_the_way(unit, field.flood)
        if stop == unit.tile:
            stop = self.closest_stop(unit, field.flood)
        planner.order.reset(unit.id, NO_ACTION, NOBODY)
        planner.order.walk.ascend(planner.reach, stop)
        return stop != unit.tile

    def stop_on_the_way(self, unit: Unit, distances: Flood) -> i64:
        """A whole turn's walk along a cheapest path to a nearest enemy; its own tile if friends block that.

        The tile closest to any enemy will not do: a diagonal step gains more on one that is further off.
        """
        reach, distance = self.planner.reach, distances.cost(unit.tile)
        best, ties = unit.tile, i64(0)
        for index in range(i64(1), reach.count):
            tile = reach.tile(index)
            walked = reach.cost(tile)
            if walked + DIAGONAL <= unit.mp or walked + distances.cost(tile) != distance:
                continue
            if reach.is_open(tile):
                ties = ties + 1 if walked == reach.cost(best) else i64(1)
                if self.state.ai_dice.below(ties) == 0:
                    best = tile
        return best

    def closest_stop(self, unit: Unit, distances: Flood) -> i64:
        """The tile with the least distance left. Tiles come cheapest first, so a tie goes to the cheaper."""
        reach, best = self.planner.reach, unit.tile
        for index in range(reach.count):
            tile = reach.tile(index)
            gain = distances.cost(best) - distances.cost(tile)
            earlier = reach.cost(tile) == reach.cost(best) and tile < best
            if (gain > 0 or (gain == 0 and earlier)) and reach.is_open(tile):
                best = tile
        return best


def rank_for(attempt: Attempt, unit: Unit, other: Unit) -> i64:
    """The lowest is chosen."""
    match attempt.choice:
        case TargetChoice.MOST_WOUNDED:
            return -other.missing_health()
        case TargetChoice.LAST_FALLEN:
            return -other.fell
        case TargetChoice.EMPTIEST:
            return other.amount(attempt.pool)
    return gap(unit, other)
