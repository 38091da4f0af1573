"""Who plays each side, and the AI's thinking, spread over frames."""

from collections.abc import Mapping

from game.battle import Game
from game.battle.bot_process import BotProcess
from game.battle.bots import Bot, BotError
from game.battle.events import Event
from game.battle.game import Thinking
from game.content import SIDES, Seat, Side
from game.view.play.thinking import think_until

HUMAN: Seat = "human"
BOT: Seat = "bot"
_STAND_IN: Seat = "normal"  # for a side that is handed over for the moment, and for a bot that is not there


class Seats:
    is_replay = False

    def __init__(self, game: Game, bots: Mapping[Side, Bot]) -> None:
        self.game = game
        self._bots: dict[int, BotProcess] = {side: BotProcess(bot) for side, bot in bots.items()}
        self.paused = False
        self.handed_over: set[int] = set()  # human sides for which the AI plays for the moment
        # A seat that is handed over goes to its own AI, or else to one as strong as the opponent's.
        ais: list[Seat] = [*(name for name in self.players.values() if name not in (HUMAN, BOT)), _STAND_IN]
        self._ai = {side: ais[0] if name == HUMAN else name for side, name in self.players.items()}
        self._one_step = False
        self._thinking: Thinking | None = None

    @property
    def players(self) -> dict[int, Seat]:
        return dict(enumerate(self.game.level.options.players, 1))

    @property
    def humans(self) -> list[Side]:
        return [side for side in SIDES if self.players[side] == HUMAN]

    @property
    def human_decides(self) -> bool:
        side = self.game.side
        return self.players[side] == HUMAN and side not in self.handed_over and not self.game.over

    @property
    def ai_is_due(self) -> bool:
        return not (self.game.over or self.human_decides) and (self._one_step or not self.paused)

    def swap(self, side: int) -> None:
        """Takes command of a side, or hands it to the AI."""
        self._seat(side, self._ai[side] if self.players[side] == HUMAN else HUMAN)

    def replace_bot(self, side: int) -> None:
        self._seat(side, _STAND_IN)
        self.paused = False

    def replace_absent_bots(self) -> list[Side]:
        """A save knows where a bot sat, and no more. Gives those sides."""
        sides = [side for side in SIDES if self.players[side] == BOT and side not in self._bots]
        for side in sides:
            self.replace_bot(side)
            self._ai[side] = _STAND_IN
        return sides

    def close(self) -> None:
        self.forget_thoughts()
        for bot in self._bots.values():
            bot.end()

    def toggle_pause(self) -> None:
        self.paused, self._one_step = not self.paused, False

    def step(self) -> None:
        self.paused = self._one_step = True

    def interrupt(self) -> None:
        """The game has changed under the AI, and a step that was asked for is void."""
        self._thinking, self._one_step = None, False

    def forget_thoughts(self) -> None:
        self._thinking = None

    def think(self, deadline: float) -> list[Event] | None:
        """Thinks until the deadline, and returns the turn's events once it has been played.

        Raises BotError, and pauses.
        """
        self._thinking = self._thinking or self._begin_thought()
        try:
            events = think_until(deadline, self._thinking)
        except BotError:
            self.paused = True
            self.interrupt()
            raise
        if events is not None:
            self.interrupt()
        return events

    def _begin_thought(self) -> Thinking:
        player = self.players[self.game.side]
        if player == BOT:
            return self._bots[self.game.side].think(self.game)
        return self.game.think(_STAND_IN if player == HUMAN else player)

    def _seat(self, side: int, player: Seat) -> None:
        self.game.set_players(list((self.players | {side: player}).values()))
        self.paused = self.paused and not self.humans
        self.interrupt()
