"""Who plays each side, and the AI's thinking, spread over frames."""

from game.battle import Game
from game.battle.events import Event
from game.battle.game import Thinking
from game.content import SIDES, Player, Side
from game.view.play.thinking import think_until

HUMAN: Player = "human"
_STAND_IN = "normal"  # for a side that is handed over for the moment


class Seats:
    is_replay = False

    def __init__(self, game: Game) -> None:
        self.game = game
        self.paused = False
        self.handed_over: set[int] = set()  # human sides for which the AI plays for the moment
        # A seat that is handed over goes to its own AI, or else to one as strong as the opponent's.
        ais: list[Player] = [*(name for name in self.players.values() if name != HUMAN), "normal"]
        self._ai = {side: ais[0] if name == HUMAN else name for side, name in self.players.items()}
        self._one_step = False
        self._thinking: Thinking | None = None

    @property
    def players(self) -> dict[int, Player]:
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
        players = self.players
        players[side] = self._ai[side] if players[side] == HUMAN else HUMAN
        self.game.set_players(list(players.values()))
        self.paused = self.paused and not self.humans
        self.interrupt()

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
        """Thinks until the deadline, and returns the turn's events once it has been played."""
        player = self.players[self.game.side]
        self._thinking = self._thinking or self.game.think(_STAND_IN if player == HUMAN else player)
        if (events := think_until(deadline, self._thinking)) is not None:
            self.interrupt()
        return events
