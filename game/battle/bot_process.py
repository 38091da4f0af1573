"""A bot in a process of its own, where nothing that it does can hold up or end the window."""

from typing import TYPE_CHECKING, Any

from game.battle.bots import Bot, BotError, name_of
from game.battle.game import Game, Thinking
from game.battle.slices import Slices
from game.messages import say
from game.processes import Child

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_SLICE_SECONDS = 0.002


class BotProcess:
    """The bot must be picklable. It starts afresh after a fault, and after a thought that was dropped."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._child: Child | None = None

    def think(self, game: Game) -> Thinking:
        """As `Game.think`. Raises BotError."""
        try:
            if self._child is None:
                self._child = Child(_serve, self._bot)
                # Until it listens, a long game would fill the pipe and block the sender.
                yield from self._receive(self._child)
            self._child.pipe.send(game)
            orders = yield from self._receive(self._child)
        except (EOFError, OSError):
            self.end()
            raise BotError(say("The process of the bot {bot} has ended.", bot=name_of(self._bot))) from None
        except BaseException:
            self.end()
            raise
        return game.apply_together(orders, by_ai=True)

    def end(self) -> None:
        child, self._child = self._child, None
        if child:
            child.end()

    def _receive(self, child: Child) -> Slices[Any]:
        while not child.has_sent(_SLICE_SECONDS):
            yield
        answer = child.pipe.recv()
        if isinstance(answer, BotError):
            raise answer
        return answer


def _serve(bot: Bot, pipe: "Connection") -> None:
    pipe.send(None)
    while True:
        try:
            pipe.send(pipe.recv().orders_of(bot))
        except BotError as error:
            pipe.send(error)
