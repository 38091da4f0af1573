"""Everything around a battle's board."""

from collections import Counter
from typing import TYPE_CHECKING

from game.battle import Unit
from game.content.words import SIDE_NAMES, counted
from game.view.battle import bars, cards, lessons
from game.view.battle.forecasts import preview_chip, preview_text
from game.view.battle.overlays import legend
from game.view.battle.selection import Preview, Selection
from game.view.paint import theme
from game.view.play import panels
from game.view.play.callouts import beside
from game.view.ui import Box, Column, Pane, Rect, Row, Text, Widget, button

if TYPE_CHECKING:
    from game.view.battle.screen import BattleScreen

_TOP_HEIGHT, _BOTTOM_HEIGHT = 76, 132


class Hud:
    def __init__(self, screen: "BattleScreen") -> None:
        self.screen = screen
        self.board = screen.board
        self.lessons = lessons.Lessons(screen)
        self._described = -1
        self._steady_panes: list[Pane] = []
        self._cards: dict[Unit | None, Pane] = {}
        self.fit_to_level()

    def fit_to_level(self) -> None:
        level = self.screen.game.level
        self._has_queue = level.options.turn_order == "initiative"
        self._has_actions = not self.screen.is_replay and any(
            map(cards.ability_text, level.unit_types.values())
        )
        tall = any(map(cards.needs_tall_card, level.unit_types.values()))
        self._card_height = cards.CARD_HEIGHT + cards.ABILITY_ROOM * tall

    def board_area(self, bounds: Rect) -> Rect:
        top = bars.QUEUE_HEIGHT * self._has_queue + lessons.HEIGHT * self.lessons.are_shown
        bottom = panels.foot_height(self.screen) + bars.ACTION_BAR_HEIGHT * self._has_actions
        return Rect(0, top, bounds.width - theme.SIDEBAR_WIDTH, bounds.height - top - bottom)

    def panes(self, bounds: Rect) -> list[Pane]:
        screen, selection = self.screen, self.board.selection
        left = bounds._replace(width=bounds.width - theme.SIDEBAR_WIDTH)
        panes = [*self._sidebar(bounds), *self._chip()]
        if self._has_queue:
            queue = bars.queue_bar(screen.game.level, screen.queue, screen.inspect)
            panes.append(Pane("queue", queue, left._replace(height=bars.QUEUE_HEIGHT)))
        if self.lessons.are_shown:
            area = left._replace(y=bars.QUEUE_HEIGHT * self._has_queue, height=lessons.HEIGHT)
            panes.append(Pane("lesson", self.lessons.prompt(), area))
        panes += panels.foot_panes(screen, left, self._hint())
        if self._has_actions and selection and selection.commanded:
            bar = bars.action_bar(selection, screen.choose_action, lambda: screen.aim(None))
            panes.append(
                Pane("actions", bar, left._replace(height=left.height - panels.HINT_HEIGHT - 3), (0.5, 1))
            )
        return panes

    def _sidebar(self, bounds: Rect) -> list[Pane]:
        """Only the card follows the cursor, so a hover keeps the rest."""
        if self._described != self.screen.app.changes:
            self._described, self._steady_panes = self.screen.app.changes, self._describe_sidebar(bounds)
            self._cards.clear()
        screen = self.screen
        hovered = screen.game.unit_at(screen.cursor) if screen.cursor else None
        unit = hovered or self.board.selected or (screen.queue[0][1] if screen.queue else None)
        if unit not in self._cards:
            self._cards[unit] = Pane("card", self._card(unit), self._card_area(bounds))
        return [*self._steady_panes, self._cards[unit]]

    def _card_area(self, bounds: Rect) -> Rect:
        _, inner = panels.sidebar(bounds)
        return inner._replace(y=inner.y + _TOP_HEIGHT + theme.GAP, height=self._card_height)

    def _describe_sidebar(self, bounds: Rect) -> list[Pane]:
        screen, card = self.screen, self._card_area(bounds)
        ground, inner = panels.sidebar(bounds)
        top = inner._replace(height=_TOP_HEIGHT)
        bottom = inner._replace(y=inner.bottom - _BOTTOM_HEIGHT, height=_BOTTOM_HEIGHT)
        log = inner._replace(y=card.bottom + theme.GAP, height=bottom.y - card.bottom - 2 * theme.GAP)
        danger = button(
            "", screen.toggle_danger, icon="skull", key="x", tip="Show danger",
            color=theme.CHOSEN if screen.app.settings.show_danger else theme.RAISED,
        )  # fmt: skip
        selected = self.board.selected
        controls = [
            Box(legend(selected.side if selected else screen.viewer or 1), grow=1),
            panels.tools(screen, screen.advice.button(), danger),
            panels.turn_buttons(screen, screen.end_turn),
        ]
        return [
            ground,
            Pane("turn", Column([panels.banner(screen), panels.seat_buttons(screen)], 6), top),
            screen.log.pane(log, screen.playback.backlog),
            Pane("controls", Column(controls, 6), bottom),
        ]

    def _card(self, unit: Unit | None) -> Widget:
        battle = self.screen.game
        if unit:
            return cards.unit_card(
                unit, battle.level.unit_types[unit.type], self.board.adviser.is_on_turn(unit)
            )
        sizes = Counter(token.look.side for token in self.board.troops.tokens.values())
        armies = [
            Text(f"{name}: {counted(sizes[side], 'unit')}", theme.SMALL, theme.PALETTE[side].text, grow=1)
            for side, name in SIDE_NAMES.items()
        ]
        about = Text(battle.level.description, theme.SMALL, theme.MUTED, lines=3)
        return cards.card([Text(battle.level.name, theme.BODY + 2, bold=True), Row(armies), about], gap=2)

    def _chip(self) -> list[Pane]:
        screen, preview, unit = self.screen, self.board.preview, self.board.selected
        if not (unit and screen.cursor and isinstance(preview, Preview)):
            return []
        if (chip := preview_chip(unit, preview)) is None:
            return []
        taken = [*self.board.troops.tiles, *preview.plan.walk]
        return [Pane("chip", chip, beside(screen, screen.cursor, chip, taken), solid=False)]

    def _hint(self) -> str:
        screen, selection, preview = self.screen, self.board.selection, self.board.preview
        if selection and isinstance(preview, Preview):
            lead = "" if selection.commanded else "On its turn it could: "
            return lead + preview_text(selection.unit, preview)
        if selection and selection.aiming:
            return f"{selection.aiming.action.title()}: click one of the marked units. Esc cancels."
        if selection and selection.commanded:
            is_refused = isinstance(preview, str) and screen.cursor != selection.unit.pos
            return str(preview) if is_refused else self._how_to_command(selection)
        if selection:
            return f"The tiles show where {selection.unit.name} can go and what it can hit on its turn."
        if screen.game.over:
            return "The battle is over. Esc opens the menu."
        if screen.seats.human_decides and not screen.shown_ai_side:
            return "Left click a unit to select it. Drag to turn the camera; F1 lists the controls."
        return panels.watching_hint(screen)

    def _how_to_command(self, selection: Selection) -> str:
        battle, unit = self.screen.game, selection.unit
        if battle.level.options.turn_order == "alternate":
            if battle.active:
                return f"{unit.name} is this turn's unit. Space passes the turn to the other side."
            return f"The sides move one unit each. A right click makes {unit.name} this turn's."
        if unit.id not in self.board.ready:
            return f"{unit.name} can do no more. Tab selects the next unit; Space ends the turn."
        if unit.acted and all(offer.refusal for offer in selection.offers):
            return f"{unit.name} has acted, but can still walk: right click a tile."
        if self._has_actions:
            return (
                "Right click a tile to walk, an enemy to attack or a friend to help. "
                "Long shots and spells reach even the unhatched tiles."
            )
        return f"Right click a tile to walk {unit.name} there, or an enemy to attack it."
