"""What the hard AI would do with one unit."""

from dataclasses import dataclass

from game.battle.battle import Battle
from game.battle.bridge.players import NODES_IN_A_SLICE, AiRunner
from game.battle.bridge.refusals import explain
from game.battle.slices import Slices
from game.battle.values import IllegalOrder, Plan, Unit
from game.content import Pos
from game.content.words import pos_text
from game.engine.ai.hard import Hard
from game.engine.mechanics.legality import turn_refusal
from game.engine.mechanics.order import Refusal
from game.engine.model.unit import NOBODY
from game.engine.model.words import END_TURN, NO_ACTION
from game.messages import Message, named, say

_STALE = say("That hint is out of date.")
STAY = Plan(walk=(), rest=(), cost=0, target=None, action=None, line=())


@dataclass(frozen=True, slots=True)
class Hint:
    """Legal as the battle stands: walk to `tile`, then use `action`, if any, on `target`."""

    unit: Unit
    plan: Plan  # to draw, as a preview is drawn
    target: Unit | None  # it may be a fallen one
    title: Message | None = None  # of the action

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

    def message(self) -> Message:
        target = named(self.target.name) if self.target else self.plan.target and pos_text(self.plan.target)
        words = {
            "unit": named(self.unit.name),
            "tile": pos_text(self.tile),
            "action": self.title,
            "target": target,
        }
        if not self.action:
            return (
                say("{unit}: walk to {tile}.", **words)
                if self.plan.walk
                else say("{unit}: stay put.", **words)
            )
        if self.plan.walk:
            if target:
                return say("{unit}: walk to {tile}, then use {action} on {target}.", **words)
            return say("{unit}: walk to {tile}, then use {action}.", **words)
        return (
            say("{unit}: use {action} on {target}.", **words)
            if target
            else say("{unit}: use {action}.", **words)
        )

    def __str__(self) -> str:
        return str(self.message())


Hinting = Slices[Hint]


class Hinter:
    """Thinks on a copy of the battle, about one hint at a time."""

    def __init__(self, battle: Battle) -> None:
        self.original = battle.engine  # a battle gets a new one when its unit types are reloaded
        self._battle = battle
        self._clerk = AiRunner(battle.adapter).adapter
        self._player = Hard(self._clerk.engine)
        self._hints = 0

    def hint(self, unit_id: int) -> Hinting:
        battle, state = self._battle, self._clerk.state
        self._hints += 1
        begun = self._hints, battle.revision
        if battle.engine is not self.original:
            raise IllegalOrder(_STALE)
        state.copy_from(self.original.state)
        unit = battle.unit(unit_id)
        refusal = turn_refusal(state, state.units[unit_id])
        if refusal is not Refusal.NONE:
            raise IllegalOrder(explain(battle.reader, refusal, unit_id, NO_ACTION))
        self._player.start_with(state.units[unit_id])
        while not self._player.think(NODES_IN_A_SLICE):
            yield
            if (self._hints, battle.revision) != begun:
                raise IllegalOrder(_STALE)
        order = self._player.next_order()
        if order.action is END_TURN:
            return Hint(unit, STAY, None)
        plan = self._clerk.plan()
        target = battle.unit(order.target) if plan.target and order.target != NOBODY else None
        return Hint(
            unit,
            plan,
            target,
            self._clerk.book.names.actions[order.action.index].title if plan.action else None,
        )
