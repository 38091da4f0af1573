"""How each event on the map is shown. They play one after another, as there are few."""

from collections.abc import Callable, Sequence

from game.battle.events import Event
from game.conquest import Army, events
from game.content import Pos, gap
from game.messages import Words, named, say
from game.view.conquest.board import MapBoard
from game.view.paint import theme
from game.view.paint.theme import Color
from game.view.play.playback import Cue
from game.view.scene import effects
from game.view.scene.intervals import Interval, parallel
from game.view.ui import Action

_BEAT = 0.35  # seconds
_PAUSE = 0.9


class MapCues:
    def __init__(self, board: MapBoard, show_map: Action, by_ai: bool) -> None:
        """`show_map` brings the map back, if a fight has taken its place."""
        self._board = board
        self._show_map = show_map
        self._by_ai = by_ai

    def cue(self, event: Event) -> Cue:
        board = self._board
        match event:
            case events.Hired():
                return self._beat(lambda: self._hired(event))
            case events.Marched():
                return self._slide(event.army.id, event.start, event.army)
            case events.Merged():
                return self._slide(event.joined.id, event.joined.pos, event.army)
            case events.ArmyHealed():
                return self._beat(
                    lambda: self._tell(event.army, f"+{event.amount}", theme.HEAL, say("healed"))
                )
            case events.Held():
                return self._beat(lambda: self._held(event))
            case events.Captured():
                return self._beat(lambda: self._captured(event))
            case events.IncomePaid():
                return self._beat(lambda: self._paid(event))
            case events.FightBegan():
                return self._on_map(effects.BLINK_SECONDS + _BEAT, lambda: self._attacked(event))
            case events.FightEnded():
                return Cue(seconds=_PAUSE, end=lambda: self._fought(event), is_barrier=True)
            case events.RansomOffered():
                return Cue(seconds=_PAUSE, is_barrier=True)
            case events.Ransomed():
                return self._slide(event.army.id, event.start, event.army)
            case events.ArmyLost():
                return self._on_map(
                    _PAUSE, lambda: self._lost(event.army), lambda: board.remove(event.army.id)
                )
        return Cue(is_barrier=True)

    def _on_map(
        self, seconds: float, begin: Callable[[], Interval | None], end: Callable[[], None] = lambda: None
    ) -> Cue:
        def start() -> Interval | None:
            self._show_map()
            return begin()

        return Cue(seconds=seconds, begin=start, end=end, is_barrier=True)

    def _beat(self, show: Callable[[], Interval | None]) -> Cue:
        """Whatever `show` sets going outlasts the beat."""
        return Cue(seconds=_BEAT if self._by_ai else 0, end=show, is_barrier=True)

    def _slide(self, army_id: int, start: Pos, result: Army) -> Cue:
        board = self._board
        steps = gap(start, result.pos)
        seconds = effects.slide_seconds(steps + 1)

        def begin() -> Interval | None:
            node = board.show_army(board.armies[army_id]).node
            return effects.slide(node, (start, result.pos), seconds) if steps else None

        def end() -> None:
            board.remove(army_id)
            board.show_army(result)

        return self._on_map(seconds, begin, end)

    def _tell(self, army: Army, text: Words, color: Color, note: Words = "") -> Interval:
        self._board.show_army(army)
        return self._labels([army.pos], text, color, note)

    def _labels(self, cells: Sequence[Pos], text: Words, color: Color, note: Words) -> Interval:
        return parallel(
            *(effects.floating_label(self._board.stage, pos, text, color, note, 0.7) for pos in cells)
        )

    def _hired(self, event: events.Hired) -> Interval:
        self._board.gold[event.side] = event.gold
        return self._tell(event.army, f"−{event.warrior.cost}", theme.GOLD, named(event.warrior.name))

    def _held(self, event: events.Held) -> None:
        self._board.show_army(event.army, event.turns_left)

    def _captured(self, event: events.Captured) -> Interval:
        self._board.owners[event.army.pos] = event.side
        self._board.draw_owners()
        return self._tell(event.army, say("Captured"), theme.PALETTE[event.side].text)

    def _paid(self, event: events.IncomePaid) -> Interval:
        self._board.gold[event.side] = event.gold
        return self._labels(event.fields, f"+{event.amount // len(event.fields)}", theme.GOLD, say("gold"))

    def _attacked(self, event: events.FightBegan) -> Interval:
        board, attacker, defender = self._board, event.attacker, event.defender
        blinks = effects.blink(board.tokens[attacker.id].node, board.tokens[defender.id].node)
        color = theme.PALETTE[attacker.side].walk
        return effects.with_arrow(board.stage, (attacker.pos, defender.pos), color, blinks)

    def _fought(self, event: events.FightEnded) -> None:
        for army in (event.attacker, event.defender):
            if army.warriors:
                self._board.show_army(army, self._board.countdowns.get(army.id))

    def _lost(self, army: Army) -> Interval:
        fade = effects.fade(self._board.tokens[army.id].node, 1, 0)
        return parallel(fade, self._labels([army.pos], say("Army lost"), theme.WARNING, ""))
