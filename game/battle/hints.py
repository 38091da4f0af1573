"""What the hard AI would do with one unit."""

from collections.abc import Generator
from dataclasses import dataclass

from game.battle.battle import Battle
from game.battle.players import NODES_IN_A_SLICE
from game.battle.reader import Reader
from game.battle.values import IllegalOrder, Plan, Unit
from game.content import Pos
from game.content.words import pos_text
from game.engine.ai.hard import Hard
from game.engine.engine import Engine
from game.engine.legality import turn_refusal
from game.engine.order import Action, Refusal

_STALE = "That hint is out of date."
_STAY = Plan(walk=(), rest=(), cost=0, target=None, action=None, line=())


@dataclass(frozen=True, slots=True)
class Hint:
    """One order, legal as the battle stands: walk to `tile`, then use `action`, if any, on `target`."""

    unit: Unit
    plan: Plan  # to draw, as a preview is drawn
    target: Unit | None  # it may be a fallen one

    @property
    def tile(self) -> Pos:
        return self.plan.walk[-1] if self.plan.walk else self.unit.pos

    @property
    def action(self) -> str | None:
        """As `Battle.act` names it."""
        return self.plan.action

    @property
    def stays(self) -> bool:
        """Whether the advice is to do nothing more with the unit in this turn."""
        return not self.plan.walk and not self.action

    def __str__(self) -> str:
        steps = [f"walk to {pos_text(self.tile)}"] if self.plan.walk else []
        if self.action:
            steps.append(f"{self.action} {self.target.name}" if self.target else self.action)
        return f"{self.unit.name}: {', then '.join(steps) or 'stay put'}."


Hinting = Generator[None, None, Hint]


class Hinter:
    """Thinks on a copy of the battle, about one hint at a time."""

    def __init__(self, battle: Battle) -> None:
        self.original = battle.engine  # a battle gets a new one when its unit types are reloaded
        self._battle = battle
        self._engine = Engine(battle.engine.state.duplicate())
        self._reader = Reader(battle.level, self._engine)
        self._player = Hard(self._engine)
        self._hints = 0

    def hint(self, unit_id: int) -> Hinting:
        battle, state = self._battle, self._engine.state
        self._hints += 1
        begun = self._hints, battle.revision
        if battle.engine is not self.original:
            raise IllegalOrder(_STALE)
        state.copy_from(self.original.state)
        unit = battle.unit(unit_id)
        refusal = turn_refusal(state, state.units[unit_id])
        if refusal is not Refusal.NONE:
            raise IllegalOrder(refusal.value.format(unit=unit.name))
        self._player.start_with(state.units[unit_id])
        while not self._player.think(NODES_IN_A_SLICE):
            yield
            if (self._hints, battle.revision) != begun:
                raise IllegalOrder(_STALE)
        order = self._player.next_order()
        if order.action is Action.END_TURN:
            return Hint(unit, _STAY, None)
        plan = self._reader.plan()
        return Hint(unit, plan, battle.unit(order.target) if plan.target else None)
