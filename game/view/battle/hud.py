"""Everything around a battle's board."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from game.battle import Unit
from game.content import Pos, Side, opponent
from game.messages import Message, Words, named, say, say_count, sentences
from game.view.battle import bars, cards, ground_card, lessons
from game.view.battle.board import BattleBoard
from game.view.battle.commands import Commands, aiming_text
from game.view.battle.forecasts import own_chip, preview_chip, preview_texts
from game.view.battle.goals import Goals
from game.view.battle.overlays import legend
from game.view.battle.placing import placing_hint
from game.view.battle.selection import Preview, Selection
from game.view.battle.stakes import is_last_round
from game.view.battle.traits import has_actions
from game.view.board.callouts import Beside
from game.view.paint import theme
from game.view.paint.language import sidebar_width
from game.view.play.log import Log
from game.view.play.panels import Panels, sidebar
from game.view.play.status import Status
from game.view.sides import side_names
from game.view.ui import Action, Box, Button, Column, Pane, Rect, Row, Text, Widget, spring

_TOP_HEIGHT, _BOTTOM_HEIGHT = 76, 132
_LEGEND_HEIGHT, _LOW_WINDOW = 44, 680  # in a lower window, as with large text, the log has the legend's room
_GOALS_WIDTH = 900  # in less, they are drawn smaller


@dataclass(frozen=True, kw_only=True)
class HudActions:
    inspect: Callable[[Unit], object]
    commands: Commands
    end_turn: Action
    open_goals: Action


class Hud:
    def __init__(
        self,
        board: BattleBoard,
        panels: Panels,
        log: Log,
        lessons: lessons.Lessons,
        actions: HudActions,
        is_replay: bool,
    ) -> None:
        self._board = board
        self._battle = board.battle
        self._panels = panels
        self._log = log
        self._lessons = lessons
        self._actions = actions
        self._is_replay = is_replay
        self.title: Words | None = None  # in the place of the level's name
        self._steady_panes: list[Pane] = []
        self._cards: dict[Unit | None, Pane] = {}
        self.fit_to_level()

    def fit_to_level(self) -> None:
        level = self._battle.level
        self._has_queue = level.options.turn_order == "initiative"
        self._has_actions = not self._is_replay and has_actions(level)
        actions = (rule for kind in level.owners for body in kind.bodies for rule in body.actions.values())
        self._reaches_anywhere = any(rule.range == "any" or rule.area == "all" for rule in actions)
        self.goals = Goals(level)
        self._ground_room = (ground_card.HEIGHT + theme.GAP) * bool(level.terrains)
        tall = (
            bool(level.terrains)
            or self._has_queue
            or any(map(cards.needs_tall_card, level.unit_types.values()))
        )
        self._card_height = cards.CARD_HEIGHT + cards.ABILITY_ROOM * tall

    @property
    def _strips_height(self) -> float:
        return bars.QUEUE_HEIGHT * self._has_queue + self.goals.height

    def board_area(self, bounds: Rect) -> Rect:
        top = self._strips_height + lessons.HEIGHT * self._lessons.are_shown
        bottom = self._panels.foot_height + bars.ACTION_BAR_HEIGHT * self._has_actions
        return Rect(0, top, bounds.width - sidebar_width(), bounds.height - top - bottom)

    def free_area(self, bounds: Rect) -> Rect:
        """The board's, and that of the action bar while there is none."""
        area = self.board_area(bounds)
        is_spare = self._has_actions and not self._commanded
        return area._replace(height=area.height + bars.ACTION_BAR_HEIGHT * is_spare)

    @property
    def _commanded(self) -> Selection | None:
        selection = self._board.selection
        return selection if selection and selection.commanded else None

    def describe_sidebar(
        self, bounds: Rect, status: Status, tools: list[Button], marching: list[Button]
    ) -> None:
        """Call after any change but a move of the cursor, which only the card follows.

        The `tools` join those of every game. The buttons for `marching` stand beside End Turn.
        """
        panels, card = self._panels, self._card_area(bounds)
        ground, inner = sidebar(bounds)
        top = inner._replace(height=_TOP_HEIGHT)
        has_legend = bounds.height >= _LOW_WINDOW
        foot = _BOTTOM_HEIGHT - _LEGEND_HEIGHT * (not has_legend)
        bottom = inner._replace(y=inner.bottom - foot, height=foot)
        above = card.bottom + self._ground_room
        log = inner._replace(y=above + theme.GAP, height=bottom.y - above - 2 * theme.GAP)
        controls = [
            Box(legend(), grow=1) if has_legend else spring(),
            panels.tools(*tools),
            Row([*marching, replace(panels.turn_buttons(status, self._actions.end_turn), grow=5.4)], 4),
        ]
        self._cards.clear()
        self._steady_panes = [
            ground,
            Pane("turn", Column([panels.banner(status), panels.seat_buttons()], 6), top),
            self._log.pane(log, status.backlog),
            Pane("controls", Column(controls, 6), bottom),
        ]
        if height := self.goals.height:
            area = Rect(0, self._strips_height - height, bounds.width - sidebar_width(), height)
            strip = self.goals.strip(self._board.progress, self._actions.open_goals)
            zoom = min(1, area.width / _GOALS_WIDTH)
            area = Rect(*(length / zoom for length in area))
            self._steady_panes.append(Pane("goals", strip, area, zoom=zoom))

    def panes(
        self, bounds: Rect, status: Status, beside: Beside, group_card: Widget | None, orders: Words | None
    ) -> list[Pane]:
        """`orders` is what there is to say of a group's order, or of far orders."""
        selection, actions = self._board.selection, self._actions
        left = bounds._replace(width=bounds.width - sidebar_width())
        card = self._card_pane(bounds, status.cursor)
        card = replace(card, widget=group_card) if group_card else card
        panes = [*self._steady_panes, card, *self._chip(status.cursor, beside)]
        if self._ground_room:
            panes.append(self._ground_pane(card.area, status.cursor))
        if self._has_queue:
            queue = bars.queue_bar(self._battle.level, self._board.queue, actions.inspect)
            panes.append(Pane("queue", queue, left._replace(height=bars.QUEUE_HEIGHT)))
        if self._lessons.are_shown:
            area = left._replace(y=self._strips_height, height=lessons.HEIGHT)
            panes.append(Pane("lesson", self._lessons.prompt(selection), area))
        alarm = None if selection else self._alarm(status)
        hint, *shorter = self.forecasts() or [alarm or orders or self._hint(status)]
        panes += self._panels.foot_panes(status, left, hint, bool(alarm), shorter)
        if self._has_actions and (commanded := self._commanded):
            panes.append(bars.action_bar(commanded, left, actions.commands.choose, actions.commands.aim))
        return panes

    def forecasts(self) -> Sequence[Words]:
        """Of the order at the cursor, if there is one: in full, and then ever shorter."""
        selection, preview = self._board.selection, self._board.preview
        if not (selection and isinstance(preview, Preview)):
            return []
        texts = preview_texts(selection, preview)
        if selection.is_aimed:
            return [sentences([text, aiming_text(selection)], "  ") for text in texts]
        if selection.commanded:
            return texts
        return [say("On its turn it could: {forecast}", forecast=text) for text in texts]

    def _card_pane(self, bounds: Rect, cursor: Pos | None) -> Pane:
        unit = self._board.described(cursor)
        if unit not in self._cards:
            self._cards[unit] = Pane("card", self._card(unit), self._card_area(bounds))
        return self._cards[unit]

    def _ground_pane(self, card: Rect, cursor: Pos | None) -> Pane:
        board, unit = self._board, self._board.described(cursor)
        tile, walker = cursor or (unit.pos if unit else None), board.selected or unit
        ground = ground_card.ground_card(self._battle.level, board.adviser, board.traits, tile, walker)
        return Pane("ground", ground, card._replace(y=card.bottom + theme.GAP, height=ground_card.HEIGHT))

    def _card_area(self, bounds: Rect) -> Rect:
        _, inner = sidebar(bounds)
        return inner._replace(y=inner.y + _TOP_HEIGHT + theme.GAP, height=self._card_height)

    def _card(self, unit: Unit | None) -> Widget:
        board, level = self._board, self._battle.level
        if unit:
            return cards.unit_card(
                unit, board.traits, side_names(level)[unit.side], board.adviser.is_on_turn(unit)
            )
        sizes = Counter(token.look.side for token in board.troops.tokens.values())
        armies = [
            Text(
                say_count("{side}: {count} unit", "{side}: {count} units", sizes[side], side=name),
                theme.SMALL, theme.PALETTE[side].text, grow=1,
            )
            for side, name in side_names(level).items()
        ]  # fmt: skip
        about = Text(named(level.description), theme.SMALL, theme.MUTED, lines=3)
        title = Text(self.title or named(level.name), theme.BODY + 2, bold=True)
        return cards.card([title, Row(armies), about], gap=2)

    def _chip(self, cursor: Pos | None, beside: Beside) -> list[Pane]:
        preview, selection = self._board.preview, self._board.selection
        if not (selection and cursor and isinstance(preview, Preview)):
            return []
        taken = [*self._board.troops.tiles, *preview.plan.walk, *preview.area]
        taken += [end for _, end in preview.landings]
        jumps = (each.tile for each in preview.forecasts if each.target.id == selection.unit.id)
        panes: list[Pane] = []
        for name, chip, tile in (
            ("chip", preview_chip(selection, preview), cursor),
            ("own chip", own_chip(selection, preview), next(filter(None, jumps), preview.stop)),
        ):
            if chip:
                panes.append(
                    Pane(name, *beside(tile, chip, taken, [each.area for each in panes]), solid=False)
                )
        return panes

    def _hint(self, status: Status) -> Words:
        selection, preview = self._board.selection, self._board.preview
        if status.is_placing and status.awaits_order and not (selection and selection.unit.side == 2):
            return placing_hint(self._battle, self._board.selected, status.cursor)
        if selection and selection.traits.loses_turn(selection.unit):
            return say("{unit} can neither move nor act on its turn.", unit=named(selection.unit.name))
        if selection and (aiming := aiming_text(selection)):
            return aiming
        if selection and selection.commanded:
            if isinstance(preview, Message) and status.cursor != selection.unit.pos:
                return preview
            return self._how_to_command(selection)
        if selection:
            unit = named(selection.unit.name)
            if selection.unit.spent and selection.unit.side == status.side and status.awaits_order:
                return say("{unit} has had its turn.", unit=unit)
            return say("The tiles show where {unit} can go and what it can hit on its turn.", unit=unit)
        if self._battle.over:
            return say("The battle is over. Esc opens the menu.")
        if status.awaits_order and (due := self._awaited(opponent(status.side))):
            return say("No enemy is left, but more will arrive in round {round}.", round=due)
        if status.awaits_order:
            return say("Left click a unit to select it, or Shift+drag round several. F1 lists the controls.")
        return self._panels.watching_hint(status)

    def _alarm(self, status: Status) -> Message | None:
        due = (each.goal for each in self._board.progress if is_last_round(each))
        goal = next((goal for goal in due if goal.side != status.side), None)
        if not (goal and status.awaits_order and self._board.tells_risks):
            return None
        if goal.hold:
            return say("The enemy wins when this round ends, unless you break its hold on the marked tiles.")
        return say("This is the last round: the enemy wins when it ends.")

    def _awaited(self, side: Side) -> int | None:
        """The round in which a side that has no units gets new ones."""
        has_units = any(token.look.side == side for token in self._board.troops.tokens.values())
        return None if has_units else self._board.adviser.next_arrival(side)

    def _how_to_command(self, selection: Selection) -> Message:
        battle, unit = self._battle, named(selection.unit.name)
        if battle.level.options.turn_order == "alternate":
            if battle.active:
                return say("{unit} is this turn's unit. Space passes the turn to the other side.", unit=unit)
            return say("The sides move one unit each. A right click makes {unit} this turn's.", unit=unit)
        if selection.unit.id not in self._board.ready:
            return say("{unit} can do no more. Tab selects the next unit; Space ends the turn.", unit=unit)
        if selection.unit.acted and all(offer.refusal for offer in selection.offers):
            return say("{unit} has acted, but can still walk: right click a tile.", unit=unit)
        if self._has_actions and not self._reaches_anywhere:
            return say("Right click a tile to walk or an enemy to attack, or choose an action on the bar.")
        if self._has_actions:
            return say(
                "Right click a tile to walk, an enemy to attack or a friend to help. "
                "Long shots and spells reach even the unhatched tiles."
            )
        return say("Right click a tile to walk {unit} there, or an enemy to attack it.", unit=unit)
