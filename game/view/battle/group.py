"""Several selected units, and what an order at the cursor would do with them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from time import perf_counter

from game.battle import IllegalOrder, Unit
from game.battle.events import Event
from game.battle.groups.group_orders import GroupMove, GroupOrders, Planning
from game.battle.slices import finish
from game.content import Pos
from game.messages import Message, named, say, say_count, sentences
from game.view.battle import cards
from game.view.battle.board import BattleBoard
from game.view.battle.trails import march_marks
from game.view.paint import theme
from game.view.play.thinking import THINKING_SECONDS, think_until
from game.view.scene.layers import Marks
from game.view.ui import Action, Portrait, Row, Text, Widget, button, explained

_KINDS_SHOWN = 5


@dataclass(frozen=True)
class _Assault:
    enemy: Unit
    attackers: list[Unit]


class Group:
    """Its members are the board's `group`. A large group's preview is worked out over several frames."""

    def __init__(self, board: BattleBoard, changed: Action) -> None:
        self.preview: GroupMove | _Assault | Message | None = None  # a message is the reason for a refusal
        self.layer = board.stage.add_layer()
        self._board = board
        self._battle = board.battle
        self._group_orders = GroupOrders(board.battle, board.adviser)
        self._changed = changed
        self._planning: Planning | None = None
        self._about: object = None
        self._card: tuple[frozenset[int], Widget] = frozenset(), Widget()

    def point_at(self, tile: Pos | None) -> None:
        members = self._board.group
        about = (tile, self._battle.revision, members) if members and tile else None
        if about == self._about:
            return
        self._about, self._planning = about, None
        if tile and members and (assault := self._assault(tile)):
            self._show(assault)
        else:
            self._show(None)
            self._planning = self._group_orders.plan(members, tile) if tile and members else None
            self.think()

    def think(self) -> None:
        try:
            march = self._planning and think_until(perf_counter() + THINKING_SECONDS, self._planning)
        except IllegalOrder as refused:
            self._show(refused.message)
            return
        if march:
            self._show(march)

    def order(self, tile: Pos) -> list[Event]:
        """Raises IllegalOrder."""
        self.point_at(tile)
        planning, preview, self._planning, self._about = self._planning, self.preview, None, None
        if isinstance(preview, Message):
            raise IllegalOrder(preview)
        if isinstance(preview, _Assault):
            return self._group_orders.attack(preview.attackers, preview.enemy)
        march = preview or (planning and finish(planning))
        assert march
        return self._group_orders.carry_out(march)

    def text(self) -> Message:
        """For the line under the board."""
        preview = self.preview
        if isinstance(preview, _Assault):
            return say_count(
                "{count} of them can attack {enemy}.",
                "{count} of them can attack {enemy}. They do so in turn, the nearest first, until it falls.",
                len(preview.attackers), enemy=named(preview.enemy.name),
            )  # fmt: skip
        if isinstance(preview, GroupMove):
            return _march_text(preview)
        return preview or say("Right click a tile to march there in this shape, or an enemy to attack it.")

    def card(self, deselect: Action) -> Widget:
        if self._card[0] is not self._board.group:
            self._card = self._board.group, self._new_card(deselect)
        return self._card[1]

    def _new_card(self, deselect: Action) -> Widget:
        units = [self._battle.unit(each) for each in sorted(self._board.group)]
        types = self._battle.level.unit_types
        faces: list[Widget] = []
        for type_id, count in Counter(unit.type for unit in units).most_common(_KINDS_SHOWN):
            kind = types[type_id]
            face = Row(
                [Portrait(kind.icon, kind.symbol, units[0].side, 24), Text(str(count), theme.SMALL)], 3
            )
            faces.append(explained(face, f"Group {type_id}", named(kind.name)))
        title = Text(
            say_count("{count} unit", "{count} units", len(units)), theme.BODY + 2, bold=True, grow=1
        )
        leave = partial(button, name="deselect", key="escape", height=24, points=theme.SMALL)
        how = Text(say("Shift+click adds a unit, or takes it out."), theme.SMALL, theme.MUTED, lines=2)
        return cards.card([Row([title, leave(say("Deselect"), deselect)]), Row(faces, 8), how], gap=4)

    def _assault(self, tile: Pos) -> _Assault | None:
        enemy = self._battle.unit_at(tile)
        if enemy is None or enemy.side == self._battle.side:
            return None
        attackers = self._group_orders.attackers(self._board.group, enemy)
        return _Assault(enemy, attackers) if attackers else None

    def _show(self, preview: GroupMove | _Assault | Message | None) -> None:
        self.preview, self._planning, marks = preview, None, Marks()
        if isinstance(preview, GroupMove):
            marks = march_marks(preview, self._tiles(preview, preview.exposed))
        elif isinstance(preview, _Assault):
            for unit in preview.attackers:
                marks.line((unit.pos, preview.enemy.pos), theme.BLACK, 0.14)
                marks.line((unit.pos, preview.enemy.pos), theme.TARGET, 0.08)
            marks.frame([preview.enemy.pos], theme.TARGET, 0.1)
        self.layer.show(marks)
        if preview:
            self._changed()

    def _tiles(self, march: GroupMove, units: Iterable[int]) -> set[Pos]:
        return {march.stops.get(each) or self._battle.unit(each).pos for each in units}


def _march_text(march: GroupMove) -> Message:
    now = say_count("{count} unit walks now.", "{count} units walk now.", len(march.stops))
    if not march.stops:
        now = say("None of them can walk now.")
    if exposed := len(march.exposed):
        later = None if march.is_whole else say("They go no further by themselves.")
        warning = say_count("{count} would stand in danger.", "{count} would stand in danger.", exposed)
        return sentences([now, warning, later])
    if march.is_whole:
        return sentences([now, say("All arrive in this turn.")])
    return sentences([now, say("The group marches on in later turns, and stops short of danger.")])
