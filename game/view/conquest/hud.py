"""Everything around a Conquest's board."""

from functools import partial
from typing import TYPE_CHECKING

from game.content import SIDES, Side
from game.content.words import SIDE_NAMES, counted
from game.view.battle import bars, cards
from game.view.battle.board import BattleBoard
from game.view.battle.forecasts import deed_text
from game.view.battle.selection import Preview
from game.view.conquest.popup import odds_text
from game.view.conquest.rosters import gold, side_roster
from game.view.paint import theme
from game.view.play import panels
from game.view.ui import Box, Column, Frame, Pane, Rect, Row, Text, Widget, button, spring

if TYPE_CHECKING:
    from game.view.conquest.screen import ConquestScreen

_ROSTER_WIDTH, _BAR_HEIGHT, _BORDER = 244, 62, 5


class Hud:
    def __init__(self, screen: "ConquestScreen") -> None:
        self.screen = screen

    def board_area(self, bounds: Rect) -> Rect:
        area, top = self._middle(bounds), bars.QUEUE_HEIGHT * bool(self.screen.fight)
        return Rect(area.x, top, area.width, area.height - top - panels.foot_height(self.screen)).inset(
            24, 12
        )

    def panes(self, bounds: Rect) -> list[Pane]:
        screen, middle = self.screen, self._middle(bounds)
        left = Column(
            self._fighters(screen.fight) if screen.fight and not screen.haggling else self._rosters(), 10
        )
        panes = [
            Pane("rosters", Box(left, theme.PANEL, (10, 10), 0), Rect(0, 0, middle.x, middle.height)),
            *self._log(bounds),
            Pane("bar", self._bar(), Rect(0, middle.bottom, middle.right, _BAR_HEIGHT)),
            *panels.foot_panes(screen, middle.inset(_BORDER, _BORDER), self._hint(), self._is_besieged()),
        ]
        if screen.fight and screen.queue:
            queue = bars.queue_bar(screen.fight.battle.level, screen.queue, lambda unit: None)
            panes.append(
                Pane("queue", queue, middle.inset(_BORDER, _BORDER)._replace(height=bars.QUEUE_HEIGHT))
            )
        panes.append(Pane("border", Frame(panels.banner_color(screen), _BORDER), middle, solid=False))
        if screen.haggling:
            panes.append(screen.haggling.pane(middle))
        if screen.popup:
            panes.append(screen.popup.pane())
        return panes

    def _middle(self, bounds: Rect) -> Rect:
        return Rect(
            _ROSTER_WIDTH, 0, bounds.width - _ROSTER_WIDTH - theme.SIDEBAR_WIDTH, bounds.height - _BAR_HEIGHT
        )

    def _rosters(self) -> list[Widget]:
        """Red above and green below, as on the map."""
        screen = self.screen
        return [
            side_roster(screen.map, side, lambda army: screen.go_to(army.pos)) for side in reversed(SIDES)
        ]

    def _fighters(self, fight: BattleBoard) -> list[Widget]:
        screen, battle = self.screen, fight.battle
        hovered = battle.unit_at(screen.cursor) if screen.cursor else None
        units = {unit.id: unit for unit in (screen.queue[0][1] if screen.queue else None, hovered) if unit}
        rule = "Each warrior strikes one enemy a round. Nobody moves, and wounds last."
        return [
            Text("Battle", theme.HEADING + 4, bold=True),
            Text(rule, theme.SMALL, theme.MUTED, lines=3),
            *(
                cards.unit_card(unit, battle.level.unit_types[unit.type], False, in_duel=True)
                for unit in units.values()
            ),
        ]

    def _log(self, bounds: Rect) -> list[Pane]:
        screen = self.screen
        ground, inner = panels.sidebar(bounds)
        tools = inner._replace(y=inner.bottom - theme.BUTTON_HEIGHT, height=theme.BUTTON_HEIGHT)
        log = inner._replace(y=inner.y + 34, height=tools.y - inner.y - 34 - theme.GAP)
        return [
            ground,
            Pane("seats", panels.seat_buttons(screen), inner._replace(height=26)),
            screen.log.pane(log, screen.playback.backlog, 14),
            Pane("controls", panels.tools(screen), tools),
        ]

    def _bar(self) -> Widget:
        screen, conquest = self.screen, self.screen.game
        side = panels.shown_side(screen)
        income = screen.map.adviser.income(side)
        due = f"+{income.amount} in round {income.next_round}" if income.amount else "no fields yet"
        parts = [
            _figure(panels.turn_title(screen), panels.round_text(screen), theme.HEADING + 2, 214),
            _figure(conquest.races[side].name, f"{SIDE_NAMES[side]}'s race", theme.BODY, 124),
            Box(gold(screen.map.gold[side], theme.HEADING), theme.SUNKEN, (10, 0), height=36),
            _figure("Income", due, theme.BODY, 128),
            spring(),
            Box(self._buttons(), theme.PANEL, (4, 4), 9, width=340 if screen.fight else 250, height=50),
        ]
        return Box(Row(parts, 12), panels.banner_color(screen), (14, 0), 0)

    def _buttons(self) -> Widget:
        screen, seats = self.screen, self.screen.seats
        if not (screen.fight and seats.humans and screen.game.phase == "battle") or seats.paused:
            refusal = "The ransom must be settled first." if screen.game.ransom else None
            return panels.turn_buttons(screen, screen.end_turn, refusal)

        def hand_over(side: Side) -> Widget:
            name, handed = SIDE_NAMES[side], side in seats.handed_over
            return button(
                f"{name}: take back" if handed else f"{name}: AI fights", partial(screen.hand_over, side),
                key=str(side), name=f"Hand over {side}", color=theme.CHOSEN if handed else theme.RAISED,
                tip=f"Whether the AI picks {name}'s targets until this battle ends",
                grow=1, height=42, points=14,
            )  # fmt: skip

        may_pass = seats.human_decides and screen.map.adviser.may_pass()
        rest = (
            button("Pass", screen.end_turn, key="space", tip="Strike nobody", height=42) if may_pass else None
        )
        return Row([*map(hand_over, seats.humans), rest], 4)

    def _hint(self) -> str:
        screen, conquest = self.screen, self.screen.game
        if conquest.over:
            return "The game is over. Esc opens the menu."
        if screen.shown_ai_side or not screen.seats.human_decides:
            return panels.watching_hint(screen)
        if conquest.ransom:
            return "Set or type a sum and name it, accept the last one, or refuse."
        return self._fight_hint(screen.fight) if screen.fight else self._map_hint()

    def _fight_hint(self, fight: BattleBoard) -> str:
        if not fight.selected:
            return ""
        if isinstance(fight.preview, Preview):
            return f"Click to {deed_text(fight.preview)}"
        return f"{fight.selected.name} strikes: click one of the marked enemies."

    def _is_besieged(self) -> bool:
        adviser, screen = self.screen.map.adviser, self.screen
        is_deciding = screen.seats.human_decides and screen.game.phase == "map" and not screen.shown_ai_side
        return is_deciding and any(each.pos == adviser.castle(adviser.turn) for each in adviser.captures())

    def _map_hint(self) -> str:
        screen, adviser, army = self.screen, self.screen.map.adviser, self.screen.selected
        if army and screen.cursor and screen.cursor != army.pos:
            command, enemy = adviser.command(army, screen.cursor), screen.game.army_at(screen.cursor)
            if not command.refusal:
                odds = (
                    odds_text(adviser.win_chance(army, enemy)) if enemy and command.deed == "attack" else ""
                )
                return f"Right click to {command.deed}. {odds}"
        for capture in sorted(adviser.captures(), key=lambda capture: capture.side == adviser.turn):
            turns = counted(capture.turns_left, "turn")
            if capture.pos == adviser.castle(adviser.turn):
                return f"Your castle falls in {turns}, and the game with it: beat the army that stands on it!"
            if army and capture.pos == army.pos:
                return f"Keep this army here for {turns} to capture the cell. Leaving resets the count."
        if not any(each.side == adviser.turn for each in screen.game.armies):
            return "Click your castle to hire warriors."
        if ready := adviser.ready_armies():
            if army in ready:
                return "Right click a marked cell to go there, or click any cell to see what can be done."
            return "Click an army to command it, or any cell to see what can be done."
        return "Your armies have done all they can. Hire in your castle, or end the turn."


def _figure(title: str, caption: str, points: float, width: float) -> Widget:
    words = [Text(title, points, bold=True), Text(caption, theme.SMALL, theme.faded(theme.TEXT, 0.85))]
    return Column([spring(), *words, spring()], 0, width=width)
