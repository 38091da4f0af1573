"""The next step of a solution, from wherever the player has got to."""

from dataclasses import dataclass, replace

from game.battle import Battle
from game.battle.advice.hints import Hint
from game.battle.orders import Act, Walk
from game.battle.slices import Slices
from game.puzzles.simulator import Attack, Simulator, position_of
from game.puzzles.solver import Line, solve


@dataclass(frozen=True)
class DeadEnd:
    """The puzzle can no longer be won."""

    way_back: int  # the latest position of the history at which it could


def find_hint(battle: Battle) -> Slices[Hint | DeadEnd]:
    """It thinks on a copy. The puzzle is not yet won."""
    battle, sim = battle.clone(), Simulator(battle.level)
    if line := (yield from solve(sim, position_of(battle.engine.state))):
        return _first_step(battle, sim, line)
    while battle.undo() and not (yield from solve(sim, position_of(battle.engine.state))):
        pass
    return DeadEnd(battle.history.position)


def _first_step(battle: Battle, sim: Simulator, line: Line) -> Hint:
    """A walk, a blow, or a walk and then that unit's blow."""
    unit, order = battle.unit(line[0].unit), sim.order(line[0])
    if isinstance(order, Act):
        return _blow(battle, order)
    assert isinstance(order, Walk)
    walk = battle.plan(order.pos, order.to)
    if not (isinstance(line[1], Attack) and line[1].unit == unit.id):
        return Hint(unit, walk, None)
    battle.apply(order)
    act = sim.order(line[1])
    assert isinstance(act, Act)
    blow = _blow(battle, act)
    return replace(
        blow, unit=unit, plan=replace(blow.plan, walk=walk.walk, cost=walk.cost, orders=(order, act))
    )


def _blow(battle: Battle, act: Act) -> Hint:
    unit, plan = battle.unit_at(act.pos), battle.plan_act(act.pos, act.action, act.target)
    assert unit and isinstance(act.target, int)
    title = battle.adapter.book.names.actions[battle.engine.planner.order.action.index].title
    return Hint(unit, plan, battle.unit(act.target), title)
