"""The far orders of whoever must decide: their trails, their buttons, and what is said of them."""

from collections.abc import Callable, Collection
from functools import partial
from time import perf_counter

from game.battle.events import Event
from game.battle.groups.group_orders import GroupMove, GroupOrders, Planning
from game.battle.slices import finish
from game.messages import Message, named, say, say_count, sentences
from game.view.battle.board import BattleBoard
from game.view.battle.trails import march_marks
from game.view.play.orders import Attempt
from game.view.play.thinking import THINKING_SECONDS, think_until
from game.view.scene.layers import Marks
from game.view.ui import Action, Button, button

Halted = Callable[[Collection[int], Message], object]  # takes the units at fault, and what to say


class Marches:
    """They go on when the person ends the turn, or asks for it sooner, so a turn never plays itself."""

    def __init__(self, board: BattleBoard, attempt: Attempt, halted: Halted, changed: Action) -> None:
        self.group_orders = GroupOrders(board.battle, board.adviser)
        self.layer = board.stage.add_layer()
        self._board = board
        self._battle = board.battle
        self._attempt = attempt
        self._halted = halted
        self._changed = changed
        self._marchers: set[int] = set()
        self._due: set[int] = set()
        self._next: GroupMove | None = None
        self._planning: Planning | None = None
        self._about: object = None

    @property
    def would_halt(self) -> bool:
        """Whether ending the turn would bring some to a halt, which leaves the turn open."""
        return bool(self._due and self._next_stage().halts)

    def follow(self, awaits_order: bool) -> None:
        """Call after any change of the battle or of the selection."""
        selected, side = self._board.selected, self._battle.side
        self._marchers = {each.unit for each in self.group_orders.far_orders(side)} if awaits_order else set()
        self._due = self.group_orders.due(selected.id if selected else None) if self._marchers else set()
        about = (self._battle.revision, self._due) if self._marchers else None
        if about != self._about:
            self._about, self._next = about, None
            self._planning = self.group_orders.plan_going_on(self._due) if about else None
            self.layer.show(Marks())
            self.think()

    def think(self) -> None:
        if self._planning and (march := think_until(perf_counter() + THINKING_SECONDS, self._planning)):
            self._planning, self._next = None, march
            self.layer.show(march_marks(march))
            self._changed()

    def make_way(self, for_preview: bool) -> None:
        """A group's own preview takes the trails' place."""
        (self.layer.root.hide if for_preview else self.layer.root.show)()

    def end_turn(self) -> list[Event]:
        if self._due:
            return self.group_orders.carry_out(self._next_stage(), ends_turn=True)
        return self._battle.end_turn(self._board.selected.pos if self._board.selected else None)

    def go_on(self) -> None:
        march = self._next_stage()
        news = self._halt_text(march, is_done=True)
        if self._attempt(partial(self.group_orders.carry_out, march)) and news:
            self._halted(march.halts.keys(), news)

    def buttons(self) -> list[Button]:
        if not self._marchers:
            return []
        own = self._marchers & self._board.chosen
        small = partial(button, height=42, points=14)
        return [
            small(
                say("March"), self.go_on, name="march", key="m", grow=3,
                tip=say("Have the far orders go on now, and keep the turn"),
                refusal=None if self._due else say("No far order can go on in this turn."),
            ),
            small(
                say("Halt"), lambda: self._attempt(partial(self.group_orders.cancel, own or self._marchers)),
                name="halt", key="backspace", grow=2.4,
                tip=say("Cancel the selected units' far orders") if own else say("Cancel all far orders"),
            ),
        ]  # fmt: skip

    def text(self) -> Message | None:
        """For the line under the board, when that has nothing more pressing to say."""
        march, selected = self._next, self._board.selected
        if not (march and self._due) or (selected and selected.id not in self._due):
            return None
        if march.halts or not march.stops:
            return self._halt_text(march, is_done=False)
        return say_count(
            "End Turn first marches {count} unit on. M does so now; Backspace halts.",
            "End Turn first marches {count} units on. M does so now; Backspace halts.",
            len(march.stops),
        )

    def _next_stage(self) -> GroupMove:
        if self._next is None:
            assert self._planning
            self._next, self._planning = finish(self._planning), None
        return self._next

    def _halt_text(self, march: GroupMove, is_done: bool) -> Message | None:
        if not march.halts:
            return None
        unit_id, cause = next(iter(march.halts.items()))
        unit = named(self._battle.unit(unit_id).name)
        why = {
            "wounded": say("{unit} has been hurt.", unit=unit),
            "threatened": say("The enemy could attack {unit} where it stands.", unit=unit),
            "danger": say("The way on leads where the enemy could attack."),
            "blocked": say("The way is blocked."),
        }[cause]
        if is_done:
            return sentences([say("The march has stopped."), why])
        return sentences([say("The march stops in this turn."), why])
