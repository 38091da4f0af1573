"""Everything around a Conquest's board."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.conquest import Army
from game.content import SIDES, Pos, Side
from game.messages import Message, Words, named, say, say_count, sentences
from game.view.battle import bars, cards
from game.view.battle.board import BattleBoard
from game.view.battle.commands import Commands, aiming_text
from game.view.battle.forecasts import deed_text
from game.view.battle.selection import Preview
from game.view.battle.traits import has_actions
from game.view.conquest.board import MapBoard
from game.view.conquest.popup import odds_text
from game.view.conquest.rosters import gold, side_roster
from game.view.paint import theme
from game.view.paint.language import roomier, sidebar_width
from game.view.play.log import Log
from game.view.play.panels import Panels, sidebar
from game.view.play.seats import Seats
from game.view.play.status import Status
from game.view.sides import side_names
from game.view.ui import Action, Box, Column, Frame, Pane, Rect, Row, Text, Widget, button, spring

_ROSTER_WIDTH, _BAR_HEIGHT, _BORDER = 244, 62, 5
_FULL_BAR = 975
_FIRST_ACTION_KEY = 3  # 1 and 2 hand a side over
_RIGHT_CLICKS = {
    "move": say("Right click to move."),
    "merge": say("Right click to merge."),
    "attack": say("Right click to attack."),
}


@dataclass(frozen=True, kw_only=True)
class HudActions:
    go_to: Callable[[Pos], object]
    hand_over: Callable[[Side], object]
    end_turn: Action
    commands: Commands


def middle_area(bounds: Rect) -> Rect:
    """Between the rosters and the sidebar, above the bar."""
    width = bounds.width - roomier(_ROSTER_WIDTH) - sidebar_width()
    return Rect(roomier(_ROSTER_WIDTH), 0, width, bounds.height - _BAR_HEIGHT)


class Hud:
    def __init__(self, board: MapBoard, panels: Panels, log: Log, seats: Seats, actions: HudActions) -> None:
        self._map = board
        self._conquest = board.conquest
        self._sides = side_names(board.conquest.level)
        self._panels = panels
        self._log = log
        self._seats = seats
        self._actions = actions

    def board_area(self, bounds: Rect, fight: BattleBoard | None) -> Rect:
        area, top = middle_area(bounds), bars.QUEUE_HEIGHT * bool(fight)
        has_bar = bool(fight and has_actions(fight.battle.level) and not self._seats.is_replay)
        bottom = self._panels.foot_height + bars.ACTION_BAR_HEIGHT * has_bar
        return Rect(area.x, top, area.width, area.height - top - bottom).inset(24, 12)

    def panes(
        self,
        bounds: Rect,
        status: Status,
        fight: BattleBoard | None,
        selected: Army | None,
        is_haggling: bool,
    ) -> list[Pane]:
        middle = middle_area(bounds)
        inner, hint = middle.inset(_BORDER, _BORDER), self._hint(status, fight, selected)
        left = self._fighters(fight, status.cursor) if fight and not is_haggling else self._rosters()
        rosters = Box(Column(left, 10), theme.PANEL, (10, 10), 0)
        bar = Rect(0, middle.bottom, middle.right, _BAR_HEIGHT)
        panes = [
            Pane("rosters", rosters, Rect(0, 0, middle.x, middle.height)),
            *self._sidebar(bounds, status),
            Pane("bar", self._bar(status, bool(fight), bar.width), bar),
            *self._panels.foot_panes(status, inner, hint, status.awaits_order and self._is_besieged()),
        ]
        if fight and fight.queue:
            queue = bars.queue_bar(fight.battle.level, fight.queue, lambda unit: None)
            panes.append(Pane("queue", queue, inner._replace(height=bars.QUEUE_HEIGHT)))
        if fight and fight.selection and fight.selection.commanded and has_actions(fight.battle.level):
            commands = self._actions.commands
            panes.append(
                bars.action_bar(fight.selection, inner, commands.choose, commands.aim, _FIRST_ACTION_KEY)
            )
        panes.append(Pane("border", Frame(self._panels.banner_color(status), _BORDER), middle, solid=False))
        return panes

    def _rosters(self) -> list[Widget]:
        """Red above and green below, as on the map."""
        go_to = self._actions.go_to
        return [side_roster(self._map, side, lambda army: go_to(army.pos)) for side in reversed(SIDES)]

    def _fighters(self, fight: BattleBoard, cursor: Pos | None) -> list[Widget]:
        battle = fight.battle
        hovered = battle.unit_at(cursor) if cursor else None
        units = {unit.id: unit for unit in (fight.acting, hovered) if unit}
        rule = say("Each warrior strikes one enemy a round. Nobody moves. Wounds remain afterwards.")
        return [
            Text(say("Battle"), theme.HEADING + 4, bold=True),
            Text(rule, theme.SMALL, theme.MUTED, lines=3),
            *(
                cards.unit_card(unit, fight.traits, self._sides[unit.side], False, in_duel=True)
                for unit in units.values()
            ),
        ]

    def _sidebar(self, bounds: Rect, status: Status) -> list[Pane]:
        ground, inner = sidebar(bounds)
        tools = inner._replace(y=inner.bottom - theme.BUTTON_HEIGHT, height=theme.BUTTON_HEIGHT)
        log = inner._replace(y=inner.y + 34, height=tools.y - inner.y - 34 - theme.GAP)
        return [
            ground,
            Pane("seats", self._panels.seat_buttons(), inner._replace(height=26)),
            self._log.pane(log, status.backlog, 14),
            Pane("controls", self._panels.tools(), tools),
        ]

    def _bar(self, status: Status, in_fight: bool, width: float) -> Widget:
        conquest, panels, side = self._conquest, self._panels, status.side
        income = self._map.adviser.income(side)
        due = say("+{gold} in round {round}", gold=income.amount, round=income.next_round)
        race = named(conquest.races[side].name)
        buttons = self._buttons(status, in_fight)
        # Where there is room, each part has a place of its own, and stays there as the words change.
        widths = (214, 124, 128, 340 if in_fight else 250) if width >= _FULL_BAR else (None,) * 4
        parts = [
            _figure(panels.turn_title(status), panels.round_text(status), theme.HEADING + 2, widths[0]),
            _figure(race, say("{side}'s race", side=self._sides[side]), theme.BODY, widths[1]),
            Box(gold(self._map.gold[side], theme.HEADING), theme.SUNKEN, (10, 0), height=36),
            _figure(say("Income"), due if income.amount else say("no fields yet"), theme.BODY, widths[2]),
            spring(),
            Box(buttons, theme.PANEL, (4, 4), 9, width=widths[3], height=50),
        ]
        return Box(Row(parts, 12), panels.banner_color(status), (14, 0), 0)

    def _buttons(self, status: Status, in_fight: bool) -> Widget:
        seats, actions = self._seats, self._actions
        if not (in_fight and seats.humans and self._conquest.phase == "battle") or seats.paused:
            refusal = say("The ransom must be settled first.") if self._conquest.ransom else None
            return self._panels.turn_buttons(status, actions.end_turn, refusal)

        def hand_over(side: Side) -> Widget:
            name, handed = self._sides[side], side in seats.handed_over
            label = say("{side}: take back", side=name) if handed else say("{side}: AI fights", side=name)
            if len(seats.humans) == 1:
                label = say("Take command again") if handed else say("Let the AI fight this battle")
            return button(
                label,
                partial(actions.hand_over, side),
                key=str(side), name=f"Hand over {side}", color=theme.CHOSEN if handed else theme.RAISED,
                tip=say("Whether the AI picks {side}'s targets until this battle ends", side=name),
                grow=1, height=42, points=14,
            )  # fmt: skip

        may_pass = seats.human_decides and self._map.adviser.may_pass()
        rest = (
            button(
                say("Pass"), actions.end_turn, name="pass", key="space", tip=say("Strike nobody"), height=42
            )
            if may_pass
            else None
        )
        return Row([*map(hand_over, seats.humans), rest], 4)

    def _hint(self, status: Status, fight: BattleBoard | None, selected: Army | None) -> Words:
        conquest = self._conquest
        if conquest.over:
            return say("The game is over. Esc opens the menu.")
        if not status.awaits_order:
            return self._panels.watching_hint(status)
        if conquest.ransom:
            return say("Set or type a sum and name it, accept the last one, or refuse.")
        return self._fight_hint(fight) if fight else self._map_hint(selected, status.cursor)

    def _fight_hint(self, fight: BattleBoard) -> Words:
        selection = fight.selection
        if not selection:
            return ""
        if isinstance(fight.preview, Preview):
            deed = deed_text(selection, fight.preview)
            return sentences([deed, aiming_text(selection) if selection.is_aimed else None])
        unit = named(selection.unit.name)
        return aiming_text(selection) or say("{unit} strikes: click one of the marked enemies.", unit=unit)

    def _is_besieged(self) -> bool:
        adviser = self._map.adviser
        return self._conquest.phase == "map" and any(
            each.pos == adviser.castle(adviser.turn) for each in adviser.captures()
        )

    def _map_hint(self, army: Army | None, cursor: Pos | None) -> Words:
        adviser = self._map.adviser
        if army and cursor and cursor != army.pos:
            command, enemy = adviser.command(army, cursor), self._conquest.army_at(cursor)
            if not command.refusal:
                odds = adviser.win_chance(army, enemy) if enemy and command.deed == "attack" else None
                leaves = command.deed != "attack" and any(each.pos == army.pos for each in adviser.captures())
                warning = say("That gives up the capture of its cell.") if leaves else None
                chance = None if odds is None else odds_text(odds)
                return sentences([_RIGHT_CLICKS[command.deed], warning, chance])
        for capture in sorted(adviser.captures(), key=lambda capture: capture.side == adviser.turn):
            if capture.pos == adviser.castle(adviser.turn):
                return say_count(
                    "Your castle falls in {count} turn, and the game with it: "
                    "beat the army that stands on it!",
                    "Your castle falls in {count} turns, and the game with it: "
                    "beat the army that stands on it!",
                    capture.turns_left,
                )
            if army and capture.pos == army.pos:
                return say_count(
                    "Keep this army here for {count} turn to capture the cell. Leaving resets the count.",
                    "Keep this army here for {count} turns to capture the cell. Leaving resets the count.",
                    capture.turns_left,
                )
        if not any(each.side == adviser.turn for each in self._conquest.armies):
            return say("Click your castle to hire warriors.")
        if ready := adviser.ready_armies():
            if army in ready:
                return say(
                    "Right click a marked cell to go there, or click any cell to see what can be done."
                )
            return say("Click an army to command it, or any cell to see what can be done.")
        return say("Your armies have done all they can. Hire in your castle, or end the turn.")


def _figure(title: Message, caption: Message, points: float, width: float | None) -> Widget:
    words = [Text(title, points, bold=True), Text(caption, theme.SMALL, theme.faded(theme.TEXT, 0.85))]
    return Column([spring(), *words, spring()], 0, width=width)
